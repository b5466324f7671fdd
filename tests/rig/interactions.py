"""An interaction: what the bot may do with it, and what the member who began it sees."""

from __future__ import annotations

import time
from collections.abc import Generator
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from tests.rig.messages import EPHEMERAL, LOADING, Message
from tests.rig.payloads import Part, check_choices, check_modal, walk
from tests.rig.waiting import PATIENCE, Watched
from tests.rig.wire import ApiError, Json, Upload, invalid

if TYPE_CHECKING:
    from tests.rig.channels import Channel
    from tests.rig.members import Member


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL = 5


class Callback(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class Unanswered(TimeoutError):
    """The member saw "This interaction failed", or is still waiting."""


class Interaction(Watched):
    """Await it for the bot's first visible answer. Times are `time.monotonic()`."""

    __slots__ = (
        "_first_seen",
        "_followups",
        "_original",
        "acknowledged_at",
        "answered_at",
        "callback",
        "channel",
        "choices",
        "id",
        "kind",
        "lag",
        "member",
        "message",
        "modal",
        "sent_at",
        "source",
    )

    def __init__(self, kind: Kind, member: Member, channel: Channel, source: Message | None) -> None:
        super().__init__()
        self.id = member.rig.new_id()
        self.kind = kind
        self.member = member
        self.channel = channel
        self.source = source  # the message that was pressed
        self.sent_at = time.monotonic()
        self.lag = 0.0  # the round trip of its first answer
        self.acknowledged_at: float | None = None
        self.answered_at: float | None = None
        self.callback: Callback | None = None
        self.message: Message | None = None  # the message that the answer made or changed
        self.modal: Json | None = None
        self.choices: list[Json] | None = None
        self._first_seen: list[Json] = []
        self._original: Message | None = None
        self._followups: tuple[Message, ...] = ()

    def __repr__(self) -> str:
        return f"<{self.kind.name} by {self.member.name!r}, callback {self.callback and self.callback.name}>"

    def __await__(self) -> Generator[Any, None, Interaction]:
        return self.answered().__await__()

    @property
    def token(self) -> str:
        return f"token-{self.id}"

    @property
    def age(self) -> float:
        return time.monotonic() - self.sent_at

    @property
    def latency(self) -> float:
        """Seconds from the click to the first visible answer."""
        assert self.answered_at is not None, f"{self!r} has no answer"
        return self.answered_at - self.sent_at

    @property
    def text(self) -> str:
        """The answer as the member first saw it, whatever has become of its message since."""
        return "\n".join(part["content"] for part in walk(self._first_seen) if part["type"] == Part.TEXT)

    @property
    def control_ids(self) -> list[str]:
        return [part["custom_id"] for part in walk(self._first_seen) if "custom_id" in part]

    @property
    def has_own_answer(self) -> bool:
        """Not so if it was deferred: what its message showed next may be the answer to another press."""
        return self.callback in (Callback.MESSAGE, Callback.UPDATE)

    @property
    def is_refusal(self) -> bool:
        return self.text.startswith("⚠️")

    @property
    def followups(self) -> list[Message]:
        return list(self._followups)

    async def acknowledged(self) -> Interaction:
        left = self.member.rig.limits.acknowledge_within - self.age
        await self._expect(lambda: self.callback, left, "acknowledged in time")
        return self

    async def answered(self, *, within: float = PATIENCE) -> Interaction:
        await self.acknowledged()
        await self._expect(lambda: self.answered_at, within, "answered")
        return self

    def mark_answered(self, message: Message | None) -> None:
        if self.answered_at is None:
            self.answered_at, self.message = time.monotonic(), message
            self._first_seen = message.components if message else []
        self.wake()

    def respond(self, callback: int, data: Json, uploads: list[Upload]) -> Json:
        """Takes the bot's callback, and gives the reply to `with_response`."""
        if callback not in self._allowed_callbacks():
            raise invalid(f"callback type {callback} does not suit this interaction")
        match callback:
            case Callback.MESSAGE:
                self._original = self._post(data, uploads)
            case Callback.DEFERRED_MESSAGE:
                self._original = self._new_message(data)
                self._original.flags |= LOADING
                self.channel.publish(self._original)
            case Callback.DEFERRED_UPDATE:
                self._original = self.source
                # A private panel that changes next, by whatever route, is this click's answer.
                if self.source and self.source.reader:
                    waiting = self.source.deferred_clicks
                    waiting[:] = [*waiting[-9:], self]
            case Callback.UPDATE:
                self._original = self.edit(_existing(self.source), data, uploads)
            case Callback.CHOICES:
                check_choices(data["choices"])
                self.choices = data["choices"]
                self.mark_answered(None)
            case Callback.MODAL:
                check_modal(data)
                self.modal = data
                self.mark_answered(None)
        self.callback = Callback(callback)
        self.acknowledged_at = self.answered_at or time.monotonic()
        self.wake()
        return self._callback_reply()

    def follow_up(self, body: Json, uploads: list[Upload]) -> Message:
        if self._original and self._original.loading and not self._original.deleted:
            # Straight after a defer, a follow-up fills the waiting message and cannot make it ephemeral.
            return self.edit(self._original, body, uploads)
        message = self._post(body, uploads)
        self._followups += (message,)
        return message

    def reply(self, key: str) -> Message:
        """The message that the token reaches as `@original` or by its id."""
        if key == "@original":
            return _existing(self._original)
        reachable = filter(None, (self._original, *self._followups))
        return _existing(next((message for message in reachable if str(message.id) == key), None))

    def edit(self, message: Message, body: Json, uploads: list[Upload]) -> Message:
        message.write(body, uploads)
        self.mark_answered(message)
        self.channel.publish(message)
        return message

    def payload(self) -> Json:
        rig, guild = self.member.rig, self.channel.guild
        common = {
            "id": str(self.id),
            "application_id": str(rig.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "locale": self.member.locale,
            "app_permissions": str(self.channel.bot_permissions.value),
            "attachment_size_limit": rig.limits.upload_bytes,
            "entitlements": [],
            "authorizing_integration_owners": {},
        }
        if not guild or guild.has_commands:
            common["authorizing_integration_owners"]["0"] = str(guild.id if guild else 0)
        if self.member.has_installed_app:
            common["authorizing_integration_owners"]["1"] = str(self.member.id)
        if not guild:
            return common | {"context": 1, "user": self.member.user_payload()}
        permissions = str(guild.permissions(self.member).value)
        return common | {
            "context": 0,
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": guild.features},
            "guild_locale": guild.locale,
            "member": guild.member_payload(self.member) | {"permissions": permissions},
        }

    async def _expect(self, look: Any, within: float, what: str) -> None:
        try:
            await self._wait(look, within)
        except TimeoutError:
            errors = self.member.rig.refusals[-3:]
            raise Unanswered(f"{self!r} was not {what}; the last errors sent to the bot: {errors}") from None

    def _allowed_callbacks(self) -> list[Callback]:
        if self.kind == Kind.AUTOCOMPLETE:
            return [Callback.CHOICES]
        allowed = [Callback.MESSAGE, Callback.DEFERRED_MESSAGE]
        if self.source:
            allowed += [Callback.UPDATE, Callback.DEFERRED_UPDATE]
        return allowed if self.kind == Kind.MODAL else [*allowed, Callback.MODAL]

    def _new_message(self, body: Json) -> Message:
        if self.channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        bot = self.member.rig.bot
        message = Message(self.channel, bot, self.member if (body.get("flags") or 0) & EPHEMERAL else None)
        message.origin = {
            "type": 20 if self.kind == Kind.COMMAND else 19,
            "webhook_id": str(bot.id),
            "application_id": str(bot.id),
            "interaction_metadata": {
                "id": str(self.id),
                "type": self.kind,
                "user": self.member.user_payload(),
            },
        }
        return message

    def _post(self, body: Json, uploads: list[Upload]) -> Message:
        return self.edit(self._new_message(body), body, uploads)

    def _callback_reply(self) -> Json:
        interaction: Json = {"id": str(self.id), "type": self.kind}
        resource: Json = {"type": self.callback}
        if message := self._original:
            interaction |= {
                "response_message_id": str(message.id),
                "response_message_loading": message.loading,
                "response_message_ephemeral": message.ephemeral,
            }
            if self.callback in (Callback.MESSAGE, Callback.UPDATE):
                resource["message"] = message.payload()
        return {"interaction": interaction, "resource": resource}


def _existing(message: Message | None) -> Message:
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message
