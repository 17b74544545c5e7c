"""Deciding a question from a set of statements. All of it is written once, above the backends."""
