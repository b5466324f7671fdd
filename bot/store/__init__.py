"""SQLite. Queries are plain functions of a connection; `Database` runs each as one transaction."""

from bot.store.errors import StoreError

__all__ = ["StoreError"]
