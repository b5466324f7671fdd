"""The step of `script/run` that sees to a token. It exits with 3 if there is none."""

import os
import re
import sys

import click

from bot.cli.exits import NeedsMendingError, explained_exit
from bot.settings import ENV_FILE, TOKEN_NAME, load_settings, tidy_secret
from bot.typed_files import read_typed_file

_NO_TOKEN = 3
_HOW_TO_GET_ONE = f"""\
Dugout has no bot token yet. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.
  3. Give it to script/run when it asks, or write {TOKEN_NAME}=<the token> in {ENV_FILE}.
"""


@click.command()
@explained_exit()
def first_run() -> None:
    if load_settings().token is not None:
        return
    click.echo(_HOW_TO_GET_ONE)
    token = _ask() if _on_a_terminal() else ""
    if not token:
        click.echo("No token, so here is the demo: the real bot in a simulated Discord.")
        sys.exit(_NO_TOKEN)
    _save(token)
    click.echo(f"The token is saved in {ENV_FILE.resolve()}.")

    from bot.invite import application_in, invite_link  # Loads discord.py, which slows every start.

    if application_id := application_in(token):
        click.echo(f"Invite the bot to your server: {invite_link(application_id)}")


def _on_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _ask() -> str:
    while True:
        pasted = click.prompt(
            "Paste the token (it stays hidden), or press Enter for the demo",
            default="",
            show_default=False,
            hide_input=True,
        )
        try:
            return tidy_secret(pasted)
        except ValueError as error:
            click.echo(f"That is not a token: {error}.")


def _save(token: str) -> None:
    """Keeps the other settings, and leaves a file that only its owner can read."""
    target = ENV_FILE.resolve()
    lines = read_typed_file(target).splitlines() if target.is_file() else []
    kept = [line for line in lines if not re.match(rf"(?i)\s*(export\s+)?{TOKEN_NAME}\s*=", line)]
    unfinished = target.with_name(f"{target.name}.new")
    try:
        with open(unfinished, "w", encoding="utf-8", opener=_open_privately) as file:
            file.writelines(f"{line}\n" for line in [*kept, f"{TOKEN_NAME}={token}"])
        unfinished.replace(target)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        raise NeedsMendingError(f"The token cannot be saved in {target}: {error.strerror}.") from None


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


if __name__ == "__main__":
    first_run()
