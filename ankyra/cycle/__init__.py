"""The guided cycle: while a question is open, the model makes one proposal a wave, and the contract classes it."""

from ankyra.cycle.waves import guide

__all__ = ["guide"]
