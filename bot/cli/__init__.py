"""The `dugout` command."""

import importlib
from collections.abc import Mapping
from typing import Any

import click


class _LazyGroup(click.Group):
    """Imports a subcommand only when it is asked for, so that the bot carries none of the others."""

    def __init__(self, *args: Any, lazy: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lazy = lazy

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._lazy, *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._lazy:
            return super().get_command(ctx, cmd_name)
        command: click.Command = getattr(importlib.import_module(f"bot.cli.{self._lazy[cmd_name]}"), cmd_name)
        return command


@click.group(
    cls=_LazyGroup,
    lazy={
        "run": "run",
        "demo": "demo",
        "doctor": "doctor",
        "backup": "backup",
        "restore": "backup",
        "export": "export",
        "pack": "pack",
        "feed": "feed",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="dugout", prog_name="dugout")
def main() -> None:
    """A Discord bot for two football card games: the draft and the duel.

    Settings come from the environment, or from .env in the working directory.
    """


@main.group(cls=_LazyGroup, lazy={"duel": "simulate_duel", "draft": "simulate_draft", "cup": "simulate_cup"})
def simulate() -> None:
    """Let computer players play, and show how balanced the cards are."""
