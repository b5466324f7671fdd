"""How a command stops: one line, and an exit code that tells a supervisor whether to try again."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bot.files.text import MAX_BYTES, TypedFileError, read_typed_file
from bot.settings import SettingsError
from bot.store.errors import DatabaseInUseError, DatabaseUnavailableError, StoreError


class NeedsMendingError(click.ClickException):
    """A failure that lasts until the admin has changed something."""

    exit_code = 78  # EX_CONFIG


class PassingError(click.ClickException):
    """A failure that may pass, so that trying again later can work."""

    exit_code = 75  # EX_TEMPFAIL


@contextmanager
def explained_exit() -> Iterator[None]:
    try:
        yield
    except (DatabaseInUseError, DatabaseUnavailableError) as error:
        raise PassingError(str(error)) from None
    except (SettingsError, StoreError) as error:
        raise NeedsMendingError(str(error)) from None


def read_or_exit(file: Path, max_bytes: int = MAX_BYTES) -> str:
    try:
        return read_typed_file(file, max_bytes)
    except TypedFileError as error:
        raise click.ClickException(str(error)) from None
