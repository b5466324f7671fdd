"""A message: how the bot's requests change it, and what a member reads in it."""

from __future__ import annotations

import mimetypes
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from tests.rig.payloads import CONTROLS, Part, check_mentions, check_message, media_of, walk
from tests.rig.waiting import PATIENCE, Watched
from tests.rig.wire import Json, Upload, invalid, timestamp

if TYPE_CHECKING:
    from tests.rig.channels import Channel
    from tests.rig.interactions import Interaction
    from tests.rig.members import Member

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
COMPONENTS_V2 = 1 << 15

STYLES = {1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "link"}


@dataclass(frozen=True, slots=True)
class Control:
    kind: Part
    custom_id: str  # empty for a link
    label: str  # a button's label or, without one, its emoji; a select's placeholder
    style: str | None = None
    options: tuple[tuple[str, str], ...] = ()  # (label, value)
    min_values: int = 1
    max_values: int = 1
    url: str | None = None

    @classmethod
    def read(cls, part: Json) -> Control:
        return cls(
            Part(part["type"]),
            part.get("custom_id", ""),
            part.get("label") or part.get("placeholder") or (part.get("emoji") or {}).get("name") or "",
            STYLES.get(part.get("style", 0)),
            tuple((option["label"], option["value"]) for option in part.get("options", ())),
            part.get("min_values", 1),
            part.get("max_values", 1),
            part.get("url"),
        )


class Message(Watched):
    """A live message: the same object shows every later edit."""

    def __init__(self, channel: Channel, author: Member, only_for: Member | None = None) -> None:
        super().__init__()
        self.id = channel.rig.new_id()
        self.channel = channel
        self.author = author
        self.only_for = only_for
        self.content = ""
        self.embeds: list[Json] = []
        self.components: list[Json] = []
        self.files: dict[int, Upload] = {}
        self.flags = EPHEMERAL if only_for else 0
        self.pinged: frozenset[int | str] = frozenset()  # ids of members and roles, and "everyone"
        self.mentioned = self.pinged  # those highlighted now: each edit decides that afresh
        self.version = 0
        self.posted_at = self.changed_at = time.monotonic()
        self.deleted = False
        self.origin: Json = {}  # payload fields that tell which interaction or nonce made it
        self.deferred_clicks: list[Interaction] = []
        self._created = timestamp()
        self._edited: str | None = None

    def __repr__(self) -> str:
        return f"<Message {self.id} {self.text!r} {[control.label for control in self.controls]}>"

    @property
    def ephemeral(self) -> bool:
        return self.only_for is not None

    @property
    def reader(self) -> Member | None:
        """The one member who can see it, if it is ephemeral or a DM."""
        return self.only_for or self.channel.recipient

    @property
    def loading(self) -> bool:
        return bool(self.flags & LOADING)

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)

    @property
    def downloads(self) -> dict[str, bytes]:
        """The files that a reader is offered. A V2 message hides those that no File component names."""
        named = {part["file"].get("attachment_id") for part in walk(self.components) if "file" in part}
        return {
            file.filename: file.content
            for key, file in self.files.items()
            if str(key) in named or not self.flags & COMPONENTS_V2
        }

    @property
    def text(self) -> str:
        pieces = [self.content]
        for embed in self.embeds:
            pieces += [embed.get("title"), embed.get("description")]
        pieces += [part["content"] for part in walk(self.components) if part["type"] == Part.TEXT]
        return "\n".join(filter(None, pieces))

    @property
    def alt_texts(self) -> list[str]:
        galleries = (part for part in walk(self.components) if part["type"] == Part.GALLERY)
        return [item.get("description") or "" for gallery in galleries for item in gallery["items"]]

    @property
    def controls(self) -> list[Control]:
        """The enabled buttons and selects, links aside."""
        return [control for control in self._enabled() if control.custom_id]

    @property
    def links(self) -> list[Control]:
        return [control for control in self._enabled() if control.url]

    @property
    def has_picture(self) -> bool:
        return any(
            "attachment_id" not in media or int(media["attachment_id"]) in self.files
            for media in media_of(list(walk(self.components)))
        )

    def control(self, name: str) -> Control:
        """The enabled control with this label or custom id."""
        for control in self.controls:
            if name in (control.label, control.custom_id):
                return control
        raise LookupError(f"no enabled control {name!r} on {self!r}")

    async def changed(self, since: int | None = None, *, within: float = PATIENCE) -> Message:
        """Waits for an edit or the deletion, after version `since` (by default, the present one)."""
        seen = self.version if since is None else since
        return await self.until(lambda message: message.version > seen, within=within)

    async def until(self, test: Callable[[Message], object], *, within: float = PATIENCE) -> Message:
        return await self._wait(lambda: self if test(self) else None, within)

    def backdate(self, seconds: float) -> None:
        """Makes it older, for the limit on editing old messages."""
        self.posted_at -= seconds

    def write(self, body: Json, uploads: list[Upload]) -> None:
        """Applies a create or edit request: all of it or, if it is invalid, none."""
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        settable = COMPONENTS_V2 if self.version else COMPONENTS_V2 | SILENT
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & settable
        files = self._files_after(body, uploads)
        check_message(content, embeds, components, v2=bool(flags & COMPONENTS_V2), files=len(files))
        check_mentions(body.get("allowed_mentions") or {})
        if "components" in body:
            lists_kept = "attachments" in body and not self.channel.rig.forgets_kept_pictures
            listed = {key: file for key, file in files.items() if lists_kept or key not in self.files}
            self._resolve(list(walk(components)), listed)
        self.content, self.embeds, self.components = content, embeds, components
        self.flags, self.files = flags, files
        self.mentioned = _mentioned(self.text, body.get("allowed_mentions"))
        if self.version:
            self._edited = timestamp()
        else:
            self.pinged = self.mentioned

    def payload(self) -> Json:
        # Discord leaves files that components show out of `attachments`.
        shown = {media.get("attachment_id") for media in media_of(list(walk(self.components)))}
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": self.author.user_payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [
                {"id": str(key), "filename": file.filename, "size": file.size, **self._address(key, file)}
                for key, file in self.files.items()
                if str(key) not in shown
            ],
            "flags": self.flags,
            "timestamp": self._created,
            "edited_timestamp": self._edited,
            "tts": False,
            "pinned": False,
            "mention_everyone": "everyone" in self.pinged,
            "mentions": [],
            "mention_roles": [],
            **self.origin,
        }

    def _enabled(self) -> list[Control]:
        parts = walk(self.components)
        return [Control.read(part) for part in parts if part["type"] in CONTROLS and not part.get("disabled")]

    def _files_after(self, body: Json, uploads: list[Upload]) -> dict[int, Upload]:
        files = dict(self.files)
        if "attachments" in body:
            kept = {int(attachment["id"]) for attachment in body["attachments"] or ()}
            files = {key: file for key, file in files.items() if key in kept}
        return files | {self.channel.rig.new_id(): upload for upload in uploads}

    def _resolve(self, parts: list[Json], files: dict[int, Upload]) -> None:
        """Numbers the components, and turns `attachment://` references into media items."""
        taken = {part.get("id") for part in parts}
        free = (number for number in count(1) if number not in taken)
        for part in parts:
            part["id"] = part.get("id") or next(free)
        keys = {f"attachment://{file.filename}": key for key, file in files.items()}
        own = re.compile(rf"{re.escape(self.channel.rig.url)}/attachments/{self.channel.id}/(\d+)/")
        for media in media_of(parts):
            if key := keys.get(media["url"]):
                media.update(self._address(key, files[key]), attachment_id=str(key), loading_state=2)
            elif address := own.match(media["url"]):  # which shows only as long as its attachment lives
                media["attachment_id"] = address[1]
            elif not media["url"].startswith(("http://", "https://")):
                raise invalid(f"the referenced attachment {media['url']!r} was not found")

    def _address(self, key: int, file: Upload) -> Json:
        url = f"{self.channel.rig.url}/attachments/{self.channel.id}/{key}/{file.filename}"
        return {"url": url, "proxy_url": url, "content_type": mimetypes.guess_type(file.filename)[0]}


def _mentioned(text: str, allowed: Json | None) -> frozenset[int | str]:
    allowed = {"parse": ["everyone", "users", "roles"]} if allowed is None else allowed
    parse = allowed.get("parse", ())
    pinged: set[int | str] = set()
    if "everyone" in parse and re.search("@(everyone|here)", text):
        pinged.add("everyone")
    for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
        listed = {int(each) for each in allowed.get(kind, ())}
        pinged.update(each for each in map(int, re.findall(pattern, text)) if kind in parse or each in listed)
    return frozenset(pinged)
