"""The bot's commands, which all state where they can be installed and used."""

from typing import Any

from discord import app_commands


class CommandTree(app_commands.CommandTree[Any]):
    """Gives every command to servers alone, and also to the bot's DMs unless it is `guild_only`.

    A command that states nothing takes the application's settings, which may offer it where the bot cannot
    post. The tree's own `allowed_contexts` would not do: discord.py adds its DMs to `guild_only` commands.
    """

    def add_command(self, command: Any, /, **options: Any) -> None:
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=not command.guild_only, private_channel=False
        )
        super().add_command(command, **options)
