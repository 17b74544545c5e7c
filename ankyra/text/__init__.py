"""A source text as sentences, and its description apart from its questions."""
