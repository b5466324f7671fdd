"""dugout feed: what the bot makes of a feed's replies."""

import json
from pathlib import Path

import click

from bot.cli.exits import read_or_exit
from bot.feeds.errors import BadReplyError
from bot.feeds.formats import read_any_reply
from bot.feeds.replies import MAX_REPLY_BYTES


@click.group()
def feed() -> None:
    """Look into the feeds of real matches."""


@feed.command()
@click.argument("file", type=click.Path(path_type=Path))
def read(file: Path) -> None:
    """Print the matches in a saved ESPN or football-data.org reply, one JSON object a line."""
    try:
        matches = read_any_reply(read_or_exit(file, MAX_REPLY_BYTES))
    except BadReplyError as error:
        raise click.ClickException(f"{file} is no feed reply that can be read: {error}.") from None
    if not matches:
        click.echo(f"{file} lists no match that can be read.", err=True)
    for match in matches:
        click.echo(json.dumps(match.record()))
