"""The way of a question, from a theory and its source to a result."""
