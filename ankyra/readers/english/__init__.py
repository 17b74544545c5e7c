"""The built-in reader: a grammar for a subset of English, which docs/english.md describes.

A sentence goes through `tokens`, the `grammar` and `meaning`. Once the whole text is read, `links`, `people` and
`folding` add to its formulas what depends on the other sentences, and `clashes` looks for what may be misread.
"""

from ankyra.readers.english.reader import EnglishReader

__all__ = ["EnglishReader"]
