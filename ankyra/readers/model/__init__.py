"""The reader that asks a language model."""

from ankyra.readers.model.reader import ModelReader

__all__ = ["ModelReader"]
