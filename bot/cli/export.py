"""`dugout export`."""

import json
import sqlite3
from contextlib import closing

import click

from bot.cli.exits import explained_exit
from bot.settings import load_settings
from bot.store.errors import StoreError
from bot.store.records import finished_records
from bot.store.schema import checked_version, connect_to_read


@click.command()
@explained_exit()
def export() -> None:
    """Print every finished game, one JSON object a line. The bot may be running."""
    database = load_settings().database
    if not database.exists():
        click.echo(f"There is no database at {database}, so no game has been played.", err=True)
        return
    with closing(connect_to_read(database)) as connection:
        if not checked_version(connection, database):
            return
        try:
            for record in finished_records(connection):
                click.echo(json.dumps(record))
        except sqlite3.Error as error:
            raise StoreError(f"Cannot read {database}: {error}.") from None
