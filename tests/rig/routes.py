"""What each REST route does. Limits and faults are applied before, in `rest`."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tests.rig.guilds import Channel, Guild, Permission
from tests.rig.interactions import Interaction
from tests.rig.members import Member
from tests.rig.messages import Message
from tests.rig.payloads import check_commands
from tests.rig.wire import ApiError, Json, Upload, invalid

if TYPE_CHECKING:
    from tests.rig.server import Rig


@dataclass(frozen=True, slots=True)
class Call:
    rig: Rig
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    uploads: list[Upload]

    def channel(self) -> Channel:
        channel = self._find(self.rig.channels, "channel", 10003)
        channel.check_access()
        return channel

    def message(self) -> Message:
        return self._find(self.channel().by_id, "message", 10008)

    def own_message(self) -> Message:
        message = self.message()
        if message.author is not self.rig.bot:
            raise ApiError(403, 50005, "Cannot change a message authored by another user")
        message.channel.check_not_archived()
        return message

    def guild(self) -> Guild:
        return self._find(
            {key: each for key, each in self.rig.guilds.items() if each.has_bot}, "guild", 10004
        )

    def user(self) -> Member:
        return self._find(self.rig.users, "user", 10013)

    def interaction(self) -> Interaction:
        """The acknowledged interaction whose token is in the path, while that lasts."""
        interaction = self.rig.interactions.get(self.path["token"])
        if interaction is None or interaction.age > self.rig.limits.token_life:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if interaction.callback is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        return interaction

    def _find(self, known: Mapping[int, Any], what: str, code: int) -> Any:
        key = self.path[what]
        if not key.isdecimal() or int(key) not in known:
            raise ApiError(404, code, f"Unknown {what.title()}")
        return known[int(key)]


@dataclass(frozen=True, slots=True)
class Route:
    name: str
    method: str
    path: str
    handle: Callable[[Call], Any]

    @property
    def by_token(self) -> bool:
        """Interaction endpoints need no bot token, and are exempt from the global limit."""
        return "{token}" in self.path


def login(call: Call) -> Json:
    return call.rig.bot.user_payload()


def application(call: Call) -> Json:
    return {
        "id": str(call.rig.bot.id),
        "name": call.rig.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": call.rig.owner.user_payload(),
        "verify_key": "0" * 64,
        "flags": 0,
        "approximate_guild_count": sum(guild.has_bot for guild in call.rig.guilds.values()),
    }


def gateway(call: Call) -> Json:
    left = 1000 - call.rig.counters.identifies
    starts = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    return {"url": call.rig.gateway_url, "shards": 1, "session_start_limit": starts}


def get_commands(call: Call) -> list[Json]:
    if call.query.get("with_localizations", "").lower() in ("1", "true"):
        return call.rig.commands
    return [_unlocalized(command) for command in call.rig.commands]


def _unlocalized(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unlocalized(each) for key, each in value.items() if not key.endswith("_localizations")}
    return [_unlocalized(each) for each in value] if isinstance(value, list) else value


def sync_commands(call: Call) -> list[Json]:
    rig = call.rig
    check_commands(call.body)
    ids = {command["name"]: command["id"] for command in rig.commands}
    stamp = {"application_id": str(rig.bot.id), "version": str(rig.new_id())}
    rig.commands = [each | stamp | {"id": ids.get(each["name"]) or str(rig.new_id())} for each in call.body]
    rig.counters.command_syncs += 1
    return rig.commands


def get_user(call: Call) -> Json:
    return call.user().user_payload()


def get_guild(call: Call) -> Json:
    return call.guild().payload()


def get_member(call: Call) -> Json:
    guild, user = call.guild(), call.user()
    if user.id not in guild.members:
        raise ApiError(404, 10007, "Unknown Member")
    return guild.member_payload(user)


def open_dm(call: Call) -> Json:
    """Succeeds even if the member's DMs are closed: only sending finds that out."""
    member = call.rig.users.get(int(call.body["recipient_id"]))
    if member is None:
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    member.dm = member.dm or Channel(call.rig, f"DM with {member.name}", recipient=member)
    return member.dm.payload()


def get_channel(call: Call) -> Json:
    return call.channel().payload()


def edit_thread(call: Call) -> Json:
    channel = call.channel()
    if not channel.parent or channel.locked or set(call.body) != {"archived"}:
        raise ApiError(403, 50013, "Missing Permissions")
    channel.archive(call.body["archived"])
    return channel.payload()


def send(call: Call) -> Json:
    rig, channel = call.rig, call.channel()
    _check_may_send(channel, with_files=bool(call.uploads))
    nonce = str(call.body.get("nonce") or "")
    if len(nonce) > 25:
        raise invalid("nonce: must be 25 or fewer in length")
    oldest = time.monotonic() - rig.limits.nonce_life
    while rig.nonces and next(iter(rig.nonces.values()))[0] < oldest:
        rig.nonces.popitem(last=False)
    if call.body.get("enforce_nonce") and nonce in rig.nonces:
        return rig.nonces[nonce][1].payload()
    message = Message(channel, rig.bot)
    message.write(call.body, call.uploads)
    if nonce:
        message.origin = {"nonce": nonce}
        rig.nonces.setdefault(nonce, (time.monotonic(), message))
    channel.publish(message)
    return message.payload()


def _check_may_send(channel: Channel, *, with_files: bool) -> None:
    if member := channel.recipient:
        if not any(guild.has_bot and member.id in guild.members for guild in channel.rig.guilds.values()):
            raise ApiError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
        if not member.dms_open or member.is_bot:
            raise ApiError(403, 50007, "Cannot send messages to this user")
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")
    _require(channel, Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES)
    if with_files:
        _require(channel, Permission.ATTACH_FILES)


def _require(channel: Channel, permission: Permission) -> None:
    if permission not in channel.bot_permissions:
        raise ApiError(403, 50013, "Missing Permissions")


def get_message(call: Call) -> Json:
    _require(call.channel(), Permission.READ_MESSAGE_HISTORY)
    return call.message().payload()


def edit(call: Call) -> Json:
    message = call.own_message()
    if call.uploads:
        _require(message.channel, Permission.ATTACH_FILES)
    message.write(call.body, call.uploads)
    message.channel.publish(message)
    return message.payload()


def delete(call: Call) -> None:
    call.channel().remove(call.own_message())


def callback(call: Call) -> Json | None:
    rig = call.rig
    interaction = rig.interactions.get(call.path["token"])
    if interaction and interaction.callback:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if interaction is None or interaction.age > rig.limits.acknowledge_within:
        rig.counters.late_acknowledgements += 1
        raise ApiError(404, 10062, "Unknown interaction")
    reply = interaction.respond(call.body.get("type"), call.body.get("data") or {}, call.uploads)
    rig.counters.acknowledged += 1
    return reply if call.query.get("with_response", "").lower() in ("1", "true") else None


def followup(call: Call) -> Json:
    return call.interaction().follow_up(call.body, call.uploads).payload()


def get_reply(call: Call) -> Json:
    return call.interaction().reply(call.path["reply"]).payload()


def edit_reply(call: Call) -> Json:
    interaction = call.interaction()
    message = interaction.reply(call.path["reply"])
    if not message.ephemeral:
        message.channel.check_not_archived()
    return interaction.edit(message, call.body, call.uploads).payload()


def delete_reply(call: Call) -> None:
    interaction = call.interaction()
    message = interaction.reply(call.path["reply"])
    interaction.channel.remove(message)


ROUTES = [
    Route(handle.__name__, method, path, handle)
    for method, path, handle in (
        ("GET", "/users/@me", login),
        ("GET", "/oauth2/applications/@me", application),
        ("GET", "/applications/@me", application),
        ("GET", "/gateway", gateway),
        ("GET", "/gateway/bot", gateway),
        ("GET", "/applications/{application}/commands", get_commands),
        ("PUT", "/applications/{application}/commands", sync_commands),
        ("GET", "/users/{user}", get_user),
        ("GET", "/guilds/{guild}", get_guild),
        ("GET", "/guilds/{guild}/members/{user}", get_member),
        ("POST", "/users/@me/channels", open_dm),
        ("GET", "/channels/{channel}", get_channel),
        ("PATCH", "/channels/{channel}", edit_thread),
        ("POST", "/channels/{channel}/messages", send),
        ("GET", "/channels/{channel}/messages/{message}", get_message),
        ("PATCH", "/channels/{channel}/messages/{message}", edit),
        ("DELETE", "/channels/{channel}/messages/{message}", delete),
        ("POST", "/interactions/{interaction}/{token}/callback", callback),
        ("POST", "/webhooks/{application}/{token}", followup),
        ("GET", "/webhooks/{application}/{token}/messages/{reply}", get_reply),
        ("PATCH", "/webhooks/{application}/{token}/messages/{reply}", edit_reply),
        ("DELETE", "/webhooks/{application}/{token}/messages/{reply}", delete_reply),
    )
]
