"""Explaining a surprise: hypotheses are proposed, their consequences deduced, and a test named for each."""

from ankyra.explaining.findings import Explanation, Explanations, Observation
from ankyra.explaining.inquiry import explain

__all__ = ["Explanation", "Explanations", "Observation", "explain"]
