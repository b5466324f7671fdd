"""Screens and checks that the rig's own tests share."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import discord
import pytest
from discord import ui


def panel(text: str, *controls: ui.Item, picture: str | None = None) -> ui.LayoutView:
    box = ui.Container(ui.TextDisplay(text))
    if picture:
        box.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{picture}")))
    for control in controls or [ui.Button(label="Shoot", custom_id="shoot")]:
        box.add_item(ui.ActionRow(control))
    view = ui.LayoutView().add_item(box)
    view.stop()
    return view


def file(name: str, content: bytes = b"\r\n--picture\r\n\r\n") -> discord.File:
    return discord.File(io.BytesIO(content), name)


@contextmanager
def refused(code: int, match: str | None = None) -> Iterator[None]:
    with pytest.raises(discord.HTTPException, match=match) as caught:
        yield
    assert caught.value.code == code
