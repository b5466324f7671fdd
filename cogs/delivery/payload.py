"""A screen packed for one request, and what is known of its message once that request is answered."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from cogs.ui.layout import to_plain_view, to_view
from cogs.ui.screen import Beside, Screen

MOST_PINGS = 100
LONGEST_CONTENT = 2000
LONGEST_ALERT = 300


@dataclass(frozen=True, slots=True)
class _KeptFile:
    """Stands in for a discord.Attachment, which a Components V2 message does not list."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class Sent:
    message_id: int
    attached: Mapping[str, int]
    """The ids that Discord gave its pictures."""
    is_whole: bool
    """If it is not, an edit is still to bring the rest."""

    @property
    def created_at(self) -> float:
        return discord.utils.snowflake_time(self.message_id).timestamp()


@dataclass(frozen=True, slots=True)
class Payload:
    screen: Screen
    files: Mapping[str, bytes | int] = field(default_factory=dict)
    """By filename, in the screen's order: the bytes to upload, or the id of the attachment to keep."""
    content: str | None = None
    """With this it is a plain message, which has only the screen's controls."""
    is_whole: bool = True

    @property
    def size(self) -> int:
        """Of its uploads."""
        return sum(len(file) for file in self.files.values() if isinstance(file, bytes))

    def without_uploads(self) -> "Payload":
        kept = {name: file for name, file in self.files.items() if isinstance(file, int)}
        return replace(self, files=kept, is_whole=False)

    def as_new_message(self) -> dict[str, Any]:
        uploads = {"files": self._attachments()} if self.files else {}
        return {**self._body(), **uploads}

    def as_edit(self) -> dict[str, Any]:
        """Discord drops whatever picture or mention an edit does not list again."""
        return {"content": None, **self._body(), "attachments": self._attachments()}

    def sent_as(self, message: discord.Message) -> Sent:
        ids = [
            child.items[0].media.attachment_id
            for container in message.components
            for child in getattr(container, "children", ())
            if isinstance(child, discord.MediaGalleryComponent)
        ]
        names = [picture.filename for picture in self.screen.pictures if picture.filename in self.files]
        pairs = zip(names, ids, strict=True) if len(names) == len(ids) else ()
        return Sent(message.id, {name: file for name, file in pairs if file}, self.is_whole)

    def _body(self) -> dict[str, Any]:
        users = [discord.Object(member_id) for member_id in _pings(self.screen)]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=users or False, replied_user=False
        )
        if self.content is None:
            return {"view": to_view(self.screen, self.files), "allowed_mentions": mentions}
        return {"content": self.content, "view": to_plain_view(self.screen), "allowed_mentions": mentions}

    def _attachments(self) -> list[discord.File | _KeptFile]:
        return [
            discord.File(io.BytesIO(file), name) if isinstance(file, bytes) else _KeptFile(file, name)
            for name, file in self.files.items()
        ]


def alert_of(screen: Screen) -> Payload | None:
    """The plain message that a call begins as, since a Components V2 message's notification is blank.

    A screen without an alert lends its first lines. None if the mentions do not fit: they matter more.
    """
    texts = (block.text if isinstance(block, Beside) else block for block in screen.without_pictures().blocks)
    lines = [
        line.lstrip("#").strip() for text in texts if isinstance(text, str) for line in text.splitlines()
    ]
    alert = screen.alert or "\n".join([one for one in lines if one and len(one) <= LONGEST_ALERT][:2])
    mentions = [mention for member_id in _pings(screen) if (mention := f"<@{member_id}>") not in alert]
    content = " ".join([*mentions, alert] if len(mentions) == 1 else [alert, *mentions]).strip()
    return Payload(screen, content=content, is_whole=False) if 0 < len(content) <= LONGEST_CONTENT else None


def _pings(screen: Screen) -> list[int]:
    return [member_id for member_id in screen.pings[:MOST_PINGS] if member_id > 0]
