"""Ordeals on disk: the live tables in a roster's folder, and the file that one downloads as."""

from t13book.store.ordeals.file import LARGEST, read_ordeal, write_ordeal
from t13book.store.ordeals.live import LiveOrdeal, Stale
from t13book.store.ordeals.shelf import Shelf

__all__ = ["LARGEST", "LiveOrdeal", "Shelf", "Stale", "read_ordeal", "write_ordeal"]
