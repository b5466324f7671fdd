"""Discord's limits on the shape and size of messages, modals, choices and commands."""

import re
from collections.abc import Iterator, Sized
from enum import IntEnum

from tests.rig.wire import ApiError, Json, invalid


class Part(IntEnum):
    """Discord's component types."""

    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    MENTIONABLE_SELECT = 7
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


SELECTS = {
    Part.STRING_SELECT,
    Part.USER_SELECT,
    Part.ROLE_SELECT,
    Part.MENTIONABLE_SELECT,
    Part.CHANNEL_SELECT,
}
CONTROLS = {Part.BUTTON, *SELECTS}
IN_CONTAINER = {Part.ROW, Part.SECTION, Part.TEXT, Part.GALLERY, Part.FILE, Part.SEPARATOR}
LINK_STYLE = 5
SLASH_COMMAND, MEMBER_MENU, MESSAGE_MENU = 1, 2, 3


def walk(components: list[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        if "components" in part:
            yield from walk(part["components"])
        if inner := part.get("accessory") or part.get("component"):
            yield inner


def media_of(parts: list[Json]) -> Iterator[Json]:
    for part in parts:
        match part["type"]:
            case Part.GALLERY:
                yield from (item["media"] for item in part["items"])
            case Part.THUMBNAIL:
                yield part["media"]
            case Part.FILE:
                yield part["file"]


def check_message(content: str, embeds: list[Json], components: list[Json], *, v2: bool, files: int) -> None:
    parts = list(walk(components))
    if not (content or embeds or components or (files and not v2)):
        raise ApiError(400, 50006, "Cannot send an empty message")
    if v2:
        if content or embeds:
            raise invalid("content and embeds cannot be used with IS_COMPONENTS_V2")
        _only(components, {*IN_CONTAINER, Part.CONTAINER}, "a message")
        _length("components", parts, 1, 40)
        text = "".join(part.get("content") or "" for part in parts if part["type"] == Part.TEXT)
        _length("text of all components", text, 0, 4000)
    else:
        _only(components, {Part.ROW}, "a message without IS_COMPONENTS_V2")
        _length("rows", components, 0, 5)
        _length("content", content, 0, 2000)
        _length("embeds", embeds, 0, 10)
    _length("attachments", range(files), 0, 10)
    _check_parts(parts)


def check_modal(modal: Json) -> None:
    _length("custom_id", modal.get("custom_id"), 1, 100)
    _length("title", modal.get("title"), 1, 45)
    _length("a modal's components", modal.get("components"), 1, 5)
    _only(modal["components"], {Part.ROW, Part.LABEL, Part.TEXT}, "a modal")
    _check_parts([part for part in walk(modal["components"]) if part["type"] != Part.ROW])


def check_choices(choices: list[Json]) -> None:
    _length("choices", choices, 0, 25)
    for choice in choices:
        _length("a choice's name", choice.get("name"), 1, 100)
        _length("a choice's value", str(choice["value"]), 0, 100)


def check_mentions(allowed: Json) -> None:
    for kind in ("users", "roles"):
        _length(f"allowed_mentions.{kind}", allowed.get(kind), 0, 100)
        if allowed.get(kind) and kind in (allowed.get("parse") or ()):
            raise invalid(f"allowed_mentions cannot both parse {kind} and list them")


def check_commands(commands: list[Json]) -> None:
    slash = [command for command in commands if command.get("type", SLASH_COMMAND) == SLASH_COMMAND]
    _check_options(slash, 100)
    for command in slash:
        _length(f"all the text of /{command['name']}", range(_characters(command)), 0, 8000)
    for kind in (MEMBER_MENU, MESSAGE_MENU):
        menus = [command for command in commands if command.get("type") == kind]
        _length("commands of a menu", menus, 0, 15)
        _unique("name", [menu["name"] for menu in menus])
        for menu in menus:
            _length("description of a menu's command", menu.get("description"), 0, 0)
            for name in _in_all_languages(menu, "name"):
                _length("name of a menu's command", name, 1, 32)


def _in_all_languages(named: Json, key: str) -> list[str]:
    return [named.get(key) or "", *(named.get(f"{key}_localizations") or {}).values()]


def _characters(named: Json) -> int:
    """Of each text, only the longest translation counts."""
    own = sum(max(map(len, _in_all_languages(named, key))) for key in ("name", "description"))
    inner = [*(named.get("options") or ()), *(named.get("choices") or ())]
    return own + len(str(named.get("value", ""))) + sum(map(_characters, inner))


def _check_options(commands: list[Json], most: int) -> None:
    """Checks slash commands or, with the same rules, the options of one."""
    _length("commands or options", commands, 0, most)
    required = [bool(command.get("required")) for command in commands]
    if required != sorted(required, reverse=True):
        raise invalid("required options must come before the others")
    for language in {each for command in commands for each in command.get("name_localizations") or ()}:
        _unique(
            "name", [(each.get("name_localizations") or {}).get(language, each["name"]) for each in commands]
        )
    _unique("name", [command["name"] for command in commands])
    for command in commands:
        for name in _in_all_languages(command, "name"):
            if not re.fullmatch(r"[-_'\w]{1,32}", name) or name != name.lower():
                raise invalid(f"{name!r} is no valid name for a command or an option")
        for text in _in_all_languages(command, "description"):
            _length(f"description of {command['name']}", text, 1, 100)
        check_choices(command.get("choices") or [])
        if command.get("choices") and command.get("autocomplete"):
            raise invalid(f"{command['name']} cannot have both choices and autocomplete")
        _check_options(command.get("options") or [], 25)


def _check_parts(parts: list[Json]) -> None:
    _unique("custom_id", [part["custom_id"] for part in parts if "custom_id" in part])
    _unique("component id", [part["id"] for part in parts if part.get("id")])
    for part in parts:
        _check_part(part)


def _check_part(part: Json) -> None:
    children = part.get("components") or []
    match part["type"]:
        case Part.ROW:
            _only(children, CONTROLS, "a row")
            _length("a row", children, 1, 1 if any(child["type"] in SELECTS for child in children) else 5)
        case Part.BUTTON:
            _length("a button's label", part.get("label"), 0 if part.get("emoji") else 1, 80)
            if part.get("style") == LINK_STYLE:
                _length("a link button's url", part.get("url"), 1, 512)
                _length("a link button's custom_id", part.get("custom_id"), 0, 0)
            else:
                _length("custom_id", part.get("custom_id"), 1, 100)
        case kind if kind in SELECTS:
            _check_select(part)
        case Part.SECTION:
            _only(children, {Part.TEXT}, "a section")
            _length("a section", children, 1, 3)
            _only([part.get("accessory") or {}], {Part.BUTTON, Part.THUMBNAIL}, "a section's accessory")
        case Part.TEXT:
            _length("a text display", part.get("content"), 1, 4000)
        case Part.THUMBNAIL:
            _length("alt text", part.get("description"), 0, 1024)
        case Part.GALLERY:
            _length("a gallery", part.get("items"), 1, 10)
            for item in part["items"]:
                _length("alt text", item.get("description"), 0, 1024)
        case Part.CONTAINER:
            _only(children, IN_CONTAINER, "a container")
            _length("a container", children, 1, 40)
        case Part.LABEL:
            _length("a label", part.get("label"), 1, 45)
            _length("a label's description", part.get("description"), 0, 100)
        case Part.TEXT_INPUT:
            _length("custom_id", part.get("custom_id"), 1, 100)
            _length("a label", part.get("label"), 0, 45)
            _length("placeholder", part.get("placeholder"), 0, 100)


def _check_select(select: Json) -> None:
    _length("custom_id", select.get("custom_id"), 1, 100)
    _length("placeholder", select.get("placeholder"), 0, 150)
    most = 25
    if select["type"] == Part.STRING_SELECT:
        _length("options", select.get("options"), 1, 25)
        _unique("option value", [option["value"] for option in select["options"]])
        for option in select["options"]:
            _length("an option's label", option.get("label"), 1, 100)
            _length("an option's value", option["value"], 1, 100)
            _length("an option's description", option.get("description"), 0, 100)
        most = len(select["options"])
    if not 0 <= select.get("min_values", 1) <= select.get("max_values", 1) <= most:
        raise invalid(f"min_values and max_values must be in order, and at most {most}")
    if select.get("min_values") == 0 and select.get("required", True):
        raise invalid("a select that is required cannot have min_values 0")
    chosen = select.get("default_values") or [
        each for each in select.get("options", ()) if each.get("default")
    ]
    if chosen:
        _length("a select's defaults", chosen, select.get("min_values", 1), select.get("max_values", 1))


def _length(what: str, value: Sized | None, least: int, most: int) -> None:
    length = len(value or ())
    if not least <= length <= most:
        raise invalid(f"{what}: the length must be {least} to {most}, not {length}")


def _unique(what: str, values: list[object]) -> None:
    if len(set(values)) < len(values):
        raise invalid(f"{what} {max(values, key=values.count)!r} is used twice")


def _only(parts: list[Json], allowed: set[Part], where: str) -> None:
    for part in parts:
        if part.get("type") not in allowed:
            raise invalid(f"a component of type {part.get('type')} cannot be in {where}")
