from tests.support.scorebook import book, other_book

__all__ = ["book", "other_book"]
