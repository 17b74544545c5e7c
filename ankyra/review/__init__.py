"""A second look at the lines that an answer rests on. It can remove the answer, and never make one."""

from ankyra.review.reviewer import Reviewer

__all__ = ["Reviewer"]
