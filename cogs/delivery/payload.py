"""A screen packed for one request: its components, its new files, and the files that the message keeps."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord

from cogs.delivery.painter import Painter
from cogs.ui.layout import to_view
from cogs.ui.screen import File, Screen

MOST_PINGS = 100


@dataclass(frozen=True, slots=True)
class _KeptFile:
    """Stands in for a discord.Attachment, which a Components V2 message does not list."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class Payload:
    screen: Screen
    files: Mapping[str, bytes | int]
    """By filename, in the screen's order: the bytes to upload, or the id of the attachment to keep."""

    def as_new_message(self) -> dict[str, Any]:
        pings = [discord.Object(member_id) for member_id in self.screen.pings[:MOST_PINGS] if member_id > 0]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=pings or False, replied_user=False
        )
        uploads = {"files": self._attachments()} if self.files else {}
        return {"view": to_view(self.screen, self.files), "allowed_mentions": mentions, **uploads}

    def as_edit(self) -> dict[str, Any]:
        return {
            "view": to_view(self.screen, self.files),
            "allowed_mentions": discord.AllowedMentions.none(),
            "attachments": self._attachments(),
        }

    def attachment_ids(self, message: discord.Message) -> dict[str, int]:
        """The ids that Discord gave this parcel's files."""
        galleries = [
            child
            for container in message.components
            for child in getattr(container, "children", ())
            if isinstance(child, discord.MediaGalleryComponent)
        ]
        ids = [gallery.items[0].media.attachment_id for gallery in galleries]
        if len(ids) != len(self.files):
            return {}
        return {name: attachment for name, attachment in zip(self.files, ids, strict=True) if attachment}

    def _attachments(self) -> list[discord.File | _KeptFile]:
        return [
            discord.File(io.BytesIO(file), name) if isinstance(file, bytes) else _KeptFile(file, name)
            for name, file in self.files.items()
        ]


async def pack(screen: Screen, painter: Painter, attached: Mapping[str, int] | None = None) -> Payload:
    """A picture that the message already has is neither drawn nor sent again."""
    files: dict[str, bytes | int] = {}
    for picture in screen.pictures:
        if file := (attached or {}).get(picture.filename) or await painter.paint(picture):
            files[picture.filename] = file
    files |= {block.filename: block.content for block in screen.blocks if isinstance(block, File)}
    return Payload(screen, files)
