"""What can go wrong with the database, each as one line that an admin can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(Exception):
    """The database cannot be used."""


class DatabaseInUseError(StoreError):
    """Another process has the database."""


class DatabaseUnavailableError(StoreError):
    """One transaction failed, and was rolled back. A later one may work."""

    def __init__(self, message: str, *, disk_full: bool) -> None:
        super().__init__(message)
        self.disk_full = disk_full


@contextmanager
def explained(attempt: str) -> Iterator[None]:
    """Raise a failure of the system or of SQLite as a StoreError that begins with these words."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{attempt}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"{attempt}: {error}.") from None
