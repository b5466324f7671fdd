"""Commands' names and descriptions in each member's language."""

import discord
from discord import app_commands

from cogs.ui.wording import language_of, words_in

_NAME_KEYS = {
    app_commands.TranslationContextLocation.command_name: "command-name",
    app_commands.TranslationContextLocation.group_name: "command-name",
    app_commands.TranslationContextLocation.parameter_name: "option-name",
}


def described(key: str) -> app_commands.locale_str:
    """A description, or a choice's name, from the catalogues."""
    return app_commands.locale_str(words_in("en")(key), key=key)


class CommandTranslator(app_commands.Translator):
    """Names are looked up as `command-name-<name>` and `option-name-<name>`."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale)
        if language == "en":
            return None
        if key := string.extras.get("key"):
            return words_in(language)(key)
        if prefix := _NAME_KEYS.get(context.location):
            return words_in(language)(f"{prefix}-{string.message.replace('_', '-')}")
        return None
