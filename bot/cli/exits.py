"""How a command stops: one line, and an exit code that tells a supervisor whether to try again."""

import click

from bot.settings import Settings, SettingsError, load_settings


class NeedsMendingError(click.ClickException):
    """Trying again cannot help until the admin has changed something."""

    exit_code = 78  # EX_CONFIG


class PassingError(click.ClickException):
    """Trying again later may work."""

    exit_code = 75  # EX_TEMPFAIL


def settings_or_exit() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        raise NeedsMendingError(str(error)) from None
