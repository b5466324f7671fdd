"""Compares the bot's slash commands with those that Discord has registered."""

from collections.abc import Iterable, Mapping
from typing import Any

_Json = Mapping[str, Any]

_LIMITS = ("required", "autocomplete", "min_value", "max_value", "min_length", "max_length")
_SLASH_COMMAND = 1


def differing_commands(ours: Iterable[_Json], registered: Iterable[_Json]) -> list[str]:
    """The names of those that are missing, left over, or take other options."""
    wanted, found = _by_name(ours), _by_name(registered)
    return sorted(name for name in wanted.keys() | found.keys() if wanted.get(name) != found.get(name))


def _by_name(commands: Iterable[_Json]) -> dict[str, object]:
    return {command["name"]: _shape(command) for command in commands}


def _shape(command: _Json) -> object:
    """The fields that decide what a member can send: Discord adds others, and omits empty ones."""
    return (
        command.get("type") or _SLASH_COMMAND,
        [command.get(limit) or None for limit in _LIMITS],
        {choice["value"] for choice in command.get("choices") or ()},
        set(command.get("channel_types") or ()),
        _by_name(command.get("options") or ()),
    )
