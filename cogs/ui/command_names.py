"""Declaring slash commands, with names and descriptions in each member's language."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

import discord
from discord import app_commands

from cogs.ui.screen import MAX_OPTIONS
from cogs.ui.text import bare
from cogs.ui.wording import language_of, words_in

Suggestions = list[app_commands.Choice[str]]
_Command = app_commands.Command[Any, ..., None]
_LONGEST_CHOICE = 100
_NAME_KEYS = {
    app_commands.TranslationContextLocation.command_name: "command-name",
    app_commands.TranslationContextLocation.group_name: "command-name",
    app_commands.TranslationContextLocation.parameter_name: "option-name",
}


def described(key: str) -> app_commands.locale_str:
    """A description, or a choice's name, from the catalogues."""
    return app_commands.locale_str(words_in("en")(key), key=key)


def command(name: str, group: app_commands.Group | None = None) -> Callable[[Any], _Command]:
    """Declare a cog's method as a slash command, with descriptions from the catalogues.

    For `/cup start [pace]` their keys are `command-cup-start` and `option-cup-pace`.
    """
    path = [group.name, name] if group else [name]

    def declare(method: Any) -> _Command:
        _self, _interaction, *options = inspect.signature(method).parameters
        keys = {option: described(f"option-{path[0]}-{option.replace('_', '-')}") for option in options}
        make = (group or app_commands).command(name=name, description=described("-".join(["command", *path])))
        return make(app_commands.describe(**keys)(method))

    return declare


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An option's fixed choices, each named by the key `<prefix>-<value>`."""
    return [app_commands.Choice(name=described(f"{prefix}-{value}"), value=str(value)) for value in values]


def suggestions(labels: Mapping[str, str]) -> Suggestions:
    """An autocomplete's answer from labels by value, cut to Discord's limits."""
    first = islice(labels.items(), MAX_OPTIONS)
    return [app_commands.Choice(name=bare(label, _LONGEST_CHOICE), value=value) for value, label in first]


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
