"""What every T13 panel shares: the roster, the house rules and the visitor's page."""

from t13book.store.merging.receipts import Receipt
from t13book.widgets.book.book import Book, Who
from t13book.widgets.book.panel import BookPanel

__all__ = ["Book", "BookPanel", "Receipt", "Who"]
