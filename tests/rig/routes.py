"""What each REST route does. Limits and faults are applied before, in `rest`."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tests.rig.channels import Channel, ChannelType
from tests.rig.guilds import Guild
from tests.rig.interactions import Interaction
from tests.rig.members import Member
from tests.rig.messages import Message
from tests.rig.payloads import check_commands
from tests.rig.permissions import Permission, Role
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
    lag: float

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

    def member(self) -> Member:
        guild, user = self.guild(), self.user()
        if user.id not in guild.members:
            raise ApiError(404, 10007, "Unknown Member")
        return user

    def role_to_give(self) -> Role:
        guild = self.guild()
        role = self._find(guild.roles, "role", 10011)
        may_manage = Permission.MANAGE_ROLES in guild.bot_role.permissions
        if not may_manage or role.managed or not 0 < role.position < guild.bot_role.position:
            raise ApiError(403, 50013, "Missing Permissions")
        if guild.demands_2fa:
            raise ApiError(403, 60003, "Two factor is required for this operation")
        return role

    def spend(self, limit: tuple[int, float], on: tuple[str, str], code: int, text: str) -> None:
        """For limits that no header tells of."""
        if not (allowance := self.rig.windows.take(on, *limit)).granted:
            raise ApiError(429, code, text, allowance.reset_after)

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
        "bot_public": call.rig.is_public,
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
    ids = {(command.get("type"), command["name"]): command["id"] for command in rig.commands}
    stamp = {"application_id": str(rig.bot.id), "version": str(rig.new_id())}
    rig.commands = [
        each | stamp | {"id": ids.get((each.get("type"), each["name"])) or str(rig.new_id())}
        for each in call.body
    ]
    rig.counters.command_syncs += 1
    return rig.commands


def get_user(call: Call) -> Json:
    return call.user().user_payload()


def get_guild(call: Call) -> Json:
    return call.guild().payload()


def get_member(call: Call) -> Json:
    return call.guild().member_payload(call.member())


def get_roles(call: Call) -> list[Json]:
    return [role.payload() for role in call.guild().roles.values()]


def give_role(call: Call) -> None:
    call.role_to_give().holders.add(call.member().id)


def take_role(call: Call) -> None:
    call.role_to_give().holders.discard(call.member().id)


def open_dm(call: Call) -> Json:
    """Succeeds even if the member's DMs are closed: only sending finds that out."""
    member = call.rig.users.get(int(call.body["recipient_id"]))
    if member is None:
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    member.dm = member.dm or Channel(call.rig, f"DM with {member.name}", ChannelType.DM, recipient=member)
    return member.dm.payload()


def get_channel(call: Call) -> Json:
    return call.channel().payload()


def start_thread(call: Call) -> Json:
    """From a message, whose id it takes."""
    channel, starter = call.channel(), call.message()
    if starter.id in call.rig.channels:
        raise ApiError(400, 160004, "A thread has already been created for this message")
    return _new_thread(call, channel, ChannelType.PUBLIC_THREAD, starter)


def start_bare_thread(call: Call) -> Json:
    kind = ChannelType(call.body.get("type") or ChannelType.PRIVATE_THREAD)
    return _new_thread(call, call.channel(), kind, None)


def _new_thread(call: Call, parent: Channel, kind: ChannelType, starter: Message | None) -> Json:
    rig, guild = call.rig, parent.guild
    if parent.kind != ChannelType.TEXT:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    is_public = kind == ChannelType.PUBLIC_THREAD
    _require(parent, Permission.CREATE_PUBLIC_THREADS if is_public else Permission.CREATE_PRIVATE_THREADS)
    name = _thread_name(guild, call.body.get("name") or "")
    if (
        sum(bool(each.parent) and not each.archived for each in guild.channels.values())
        >= rig.limits.active_threads
    ):
        raise ApiError(400, 160006, "Maximum number of active threads reached")
    return Channel(rig, name, kind, guild, parent=parent, starter=starter, owner=rig.bot).payload()


def _thread_name(guild: Guild, name: str) -> str:
    if not 1 <= len(name.strip()) <= 100:
        raise invalid("name: must be between 1 and 100 in length")
    if any(word.casefold() in name.casefold() for word in guild.blocked_words):
        raise ApiError(400, 200001, "Title was blocked by automatic moderation")
    return name


def join_thread(call: Call) -> None:
    thread = call.channel()
    thread.check_not_archived()
    thread.add_bot()


def edit_thread(call: Call) -> Json:
    """Anyone may revive a thread. Only its maker may archive or rename it."""
    thread, body = call.channel(), call.body
    is_allowed = body == {"archived": False} or (
        thread.owner is call.rig.bot and set(body) <= {"archived", "name", "auto_archive_duration"}
    )
    if not thread.parent or thread.locked or not is_allowed:
        raise ApiError(403, 50013, "Missing Permissions")
    if body.get("archived") is not False:
        thread.check_not_archived()
    if "name" in body:
        name = _thread_name(thread.guild, body["name"])
        call.spend(
            call.rig.limits.thread_renames, ("rename", str(thread.id)), 0, "You are being rate limited."
        )
        thread.name = name
    thread.archive(body.get("archived", False))
    return thread.payload()


def delete_thread(call: Call) -> Json:
    """Even its maker needs Manage Threads."""
    thread = call.channel()
    _require(thread, Permission.MANAGE_THREADS)
    thread.delete()
    return thread.payload()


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
    if channel.kind == ChannelType.FORUM:
        raise ApiError(400, 50008, "Cannot send messages in a non-text channel")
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
    limits = call.rig.limits
    if time.monotonic() - message.posted_at > limits.old_message_age:
        text = "Maximum number of edits to messages older than 1 hour reached."
        call.spend(limits.old_message_edits, ("old edit", str(message.channel.id)), 30046, text)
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
    interaction.lag = call.lag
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
        ("GET", "/guilds/{guild}/roles", get_roles),
        ("PUT", "/guilds/{guild}/members/{user}/roles/{role}", give_role),
        ("DELETE", "/guilds/{guild}/members/{user}/roles/{role}", take_role),
        ("POST", "/users/@me/channels", open_dm),
        ("GET", "/channels/{channel}", get_channel),
        ("PATCH", "/channels/{channel}", edit_thread),
        ("DELETE", "/channels/{channel}", delete_thread),
        ("POST", "/channels/{channel}/messages/{message}/threads", start_thread),
        ("POST", "/channels/{channel}/threads", start_bare_thread),
        ("PUT", "/channels/{channel}/thread-members/@me", join_thread),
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
