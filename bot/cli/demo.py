"""`dugout demo`."""

import importlib
import logging
import tempfile
from functools import partial
from pathlib import Path

import click

from bot.app import create_bot
from bot.cli.demo_competition import start_demo_cup
from bot.cli.discord_login import prepare_library
from bot.cli.exits import SetupError, explained_exit
from bot.cli.shutdown import run_until_stopped
from bot.feeds.leagues import DEMO_CUP
from bot.ops.logs import start_logging
from bot.settings import Settings, load_settings

_NEEDS_EXTRA = 'The demo needs the demo extra. In the checkout: script/run demo, or pip install ".[demo]"'


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port on 127.0.0.1. By default a free one.")
@explained_exit()
def demo(port: int | None) -> None:
    """Play in a simulated Discord in your browser. Needs no token, and keeps nothing."""
    try:
        # Before the log starts: importing SimCord makes a client that discord.py warns about.
        importlib.import_module("bot.ops.demo")
    except ModuleNotFoundError:
        raise SetupError(_NEEDS_EXTRA) from None
    with tempfile.TemporaryDirectory(prefix="dugout-demo-") as folder:
        # The admin's own packs stay, so that they can be tried here.
        settings = load_settings().for_a_scratch_bot(Path(folder), token=None, leagues=(DEMO_CUP.id,))
        start_logging(settings, at_least=logging.WARNING)
        prepare_library(settings)
        run_until_stopped(_serve(settings, port))


async def _serve(settings: Settings, port: int | None) -> None:
    from bot.ops.demo import MEMBERS, PageError, demo_page

    bot = create_bot(settings)
    bot.is_demo = True
    try:
        async with demo_page(bot, port, partial(start_demo_cup, bot, MEMBERS[0])) as page:
            click.echo(f"Open this page in your browser:\n\n    {page.url}\n")
            click.echo(f"You are {MEMBERS[0]}; switch viewer to play the others. Ctrl-C stops the demo.")
            await page.wait_closed()
    except PageError as error:
        raise SetupError(f"The demo's page cannot open: {error}") from None
