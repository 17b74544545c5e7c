"""A finished proof, retold by a model. The retelling is for reading, and decides nothing."""

from ankyra.narration.narrator import narrated

__all__ = ["narrated"]
