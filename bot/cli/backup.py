"""`dugout backup` and `dugout restore`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from bot import backups
from bot.cli.exits import explained_exit
from bot.settings import load_settings


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@explained_exit()
def backup(file: Path) -> None:
    """Copy the database to FILE. The bot may be running."""
    database = load_settings().database
    backups.back_up(database, file)
    click.echo(f"Backed up {database} to {file}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@explained_exit()
def restore(file: Path) -> None:
    """Check the backup in FILE and make it the database. Stop the bot first."""
    database = load_settings().database
    replaced = backups.restore(file, database, datetime.now(UTC))
    click.echo(f"Restored {file} to {database}.")
    if replaced:
        click.echo(f"The database that it replaced is kept as {replaced}.")
