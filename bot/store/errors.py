"""What can go wrong with the database, each as one line that an admin can act on."""


class StoreError(Exception):
    """The database cannot be used."""


class DatabaseInUseError(StoreError):
    """Another process has the database."""


class DatabaseUnavailableError(StoreError):
    """One transaction failed, and was rolled back. A later one may work."""

    def __init__(self, message: str, *, disk_full: bool) -> None:
        super().__init__(message)
        self.disk_full = disk_full
