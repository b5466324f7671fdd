"""Screens as discord.py's components.

Every view is stopped before it is sent, so discord.py keeps none: the router answers presses by their ids.
"""

import logging
from collections.abc import Collection, Iterator
from typing import Any, assert_never

import discord
from discord import ui

from cogs.ui.screen import (
    MAX_CHARACTERS,
    Beside,
    Block,
    Button,
    Divider,
    File,
    Form,
    Link,
    Menu,
    Picture,
    Row,
    Screen,
    ServerMenu,
)

log = logging.getLogger(__name__)

_PLAIN_ROWS = 5
_TEXT_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


def to_view(screen: Screen, filenames: Collection[str]) -> ui.LayoutView:
    """A Components V2 message. Pictures whose file is not among those given give way to their text."""
    shown = screen.without_pictures(filenames).blocks
    blocks = [block for block in shown if not isinstance(block, File) or block.filename in filenames]
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_item, _fitted(list(_joined(blocks)))), accent_colour=screen.colour))
    view.stop()
    return view


def to_plain_view(screen: Screen) -> ui.View:
    """The screen's first rows of controls, which is all that a plain message can hold of it."""
    view = ui.View(timeout=None)
    controls = [block for block in screen.blocks if isinstance(block, Row | Menu)]
    for number, block in enumerate(controls[:_PLAIN_ROWS]):
        for item in map(_button, block.buttons) if isinstance(block, Row) else [_menu(block)]:
            item.row = number
            view.add_item(item)
    view.stop()
    return view


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=_cut(form.title, 45), custom_id=form.control, timeout=None)
    for number, field in enumerate(form.fields):
        text: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(number), placeholder=_cut(field.hint, 100) or None, max_length=field.longest
        )
        modal.add_item(ui.Label(text=_cut(field.label, 45), component=text))
    modal.stop()
    return modal


def _joined(blocks: list[Block]) -> Iterator[Block]:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, str):
            lines += [block] if block else []
            continue
        if lines:
            yield "\n".join(lines)
            lines = []
        yield block
    if lines:
        yield "\n".join(lines)


def _fitted(blocks: list[Block]) -> list[Block]:
    """A screen that is too long is a mistake, but must not stop its game: its longest texts are cut."""
    texts = [block.text if isinstance(block, Beside) else block for block in blocks]
    excess = sum(len(text) for text in texts if isinstance(text, str)) - MAX_CHARACTERS
    if excess > 0:
        log.error("A screen is %d characters too long", excess)
    lengths = {index: len(block) for index, block in enumerate(blocks) if isinstance(block, str)}
    for index in sorted(lengths, key=lengths.__getitem__, reverse=True):
        if excess <= 0:
            break
        kept = max(1, lengths[index] - excess)
        blocks[index] = _cut(str(blocks[index]), kept)
        excess -= lengths[index] - kept
    return blocks


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Row():
            return ui.ActionRow(*map(_button, block.buttons))
        case Menu():
            return ui.ActionRow(_menu(block))
        case ServerMenu():
            return ui.ActionRow(_server_menu(block))
        case Beside():
            return ui.Section(block.text, accessory=_button(block.button))
        case Divider():
            return ui.Separator()
        case File():
            return ui.File(f"attachment://{block.filename}")
        case Picture():
            item = discord.MediaGalleryItem(
                f"attachment://{block.filename}", description=_cut(block.alt, 256)
            )
            return ui.MediaGallery(item)
        case _:
            assert_never(block)


def _button(button: Button | Link) -> ui.Button[Any]:
    if isinstance(button, Link):
        return ui.Button(label=_cut(button.label, 80), url=button.url)
    return ui.Button(
        label=_cut(button.label, 80),
        custom_id=button.control,
        style=button.style.value,
        disabled=not button.enabled,
        emoji=button.emoji,
    )


def _menu(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=_cut(option.label, 100),
            value=option.value,
            description=_cut(option.description, 100) if option.description else None,
            emoji=option.emoji,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=menu.control,
        placeholder=_cut(menu.prompt, 150),
        options=options,
        required=menu.least > 0,
        min_values=menu.least,
        max_values=menu.most,
    )


def _server_menu(menu: ServerMenu) -> ui.Item[Any]:
    shared: dict[str, Any] = {
        "custom_id": menu.control,
        "placeholder": _cut(menu.prompt, 150),
        "min_values": menu.least,
        "max_values": menu.most,
        "default_values": [discord.Object(chosen) for chosen in menu.chosen],
    }
    if menu.of == "channels":
        return ui.ChannelSelect(channel_types=_TEXT_CHANNELS, **shared)
    return ui.UserSelect(**shared) if menu.of == "members" else ui.RoleSelect(**shared)


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
