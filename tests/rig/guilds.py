"""Servers, and channels of all three kinds: text channels, threads and DMs."""

from __future__ import annotations

import time
from collections.abc import Callable
from enum import IntFlag
from typing import TYPE_CHECKING

from tests.rig.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, GUILDS
from tests.rig.members import Member
from tests.rig.messages import Message
from tests.rig.waiting import PATIENCE, Watched
from tests.rig.wire import ApiError, Json, timestamp

if TYPE_CHECKING:
    from tests.rig.server import Rig


class Permission(IntFlag):
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_EVENTS = 1 << 33
    SEND_MESSAGES_IN_THREADS = 1 << 38
    MODERATE_MEMBERS = 1 << 40

    MODERATOR = MANAGE_GUILD | MANAGE_MESSAGES | MANAGE_EVENTS | MODERATE_MEMBERS


EVERYONE = Permission(sum(each for each in Permission if each not in Permission.MODERATOR))


class Guild:
    def __init__(self, rig: Rig, name: str, locale: str) -> None:
        self.rig = rig
        self.id = rig.new_id()
        self.name = name
        self.locale = locale
        self.has_bot = False
        self.members: dict[int, Member] = {}
        self.moderators: set[int] = set()
        self.channels: dict[int, Channel] = {}
        self._moderator_role = rig.new_id()
        self._created = timestamp()
        self.general = self.channel("general")

    def channel(self, name: str, parent: Channel | None = None) -> Channel:
        """A new text channel or, with a parent, a new thread."""
        channel = Channel(self.rig, name, self, parent)
        self.channels[channel.id] = channel
        channel.announce("CREATE")
        return channel

    def member(
        self, name: str, *, locale: str = "en-US", moderator: bool = False, bot: bool = False
    ) -> Member:
        return self.admit(Member(self.rig, name, locale, bot=bot), moderator=moderator)

    def admit(self, member: Member, *, moderator: bool = False) -> Member:
        self.members[member.id] = member
        if moderator:
            self.moderators.add(member.id)
        return member

    def remove(self, member: Member) -> None:
        """The member leaves. Without the privileged members intent, the bot is not told."""
        del self.members[member.id]
        self.moderators.discard(member.id)

    def add_bot(self) -> None:
        self.has_bot = True
        self.admit(self.rig.bot)
        self.rig.gateway.dispatch("GUILD_CREATE", self.payload, GUILDS)

    def kick_bot(self) -> None:
        self.has_bot = False
        self.remove(self.rig.bot)
        self.rig.gateway.dispatch("GUILD_DELETE", lambda: {"id": str(self.id)}, GUILDS)

    def delete(self) -> None:
        if self.has_bot:
            self.kick_bot()
        for channel in list(self.channels.values()):
            if not channel.parent:
                channel.delete()
        del self.rig.guilds[self.id]

    def permissions(self, member: Member) -> Permission:
        return EVERYONE | Permission.MODERATOR if member.id in self.moderators else EVERYONE

    def member_payload(self, member: Member) -> Json:
        return {
            "user": member.user_payload(),
            "nick": None,
            "roles": [str(self._moderator_role)] if member.id in self.moderators else [],
            "joined_at": self._created,
            "deaf": False,
            "mute": False,
            "flags": 0,
        }

    def payload(self) -> Json:
        channels = self.channels.values()
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.rig.owner.id),
            "preferred_locale": self.locale,
            "joined_at": self._created,
            "features": [],
            "member_count": len(self.members),
            "roles": [
                _role(self.id, "@everyone", EVERYONE, 0),
                _role(self._moderator_role, "Moderator", Permission.MODERATOR, 1),
            ],
            "members": [self.member_payload(self.rig.bot)],
            "channels": [each.payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in channels if each.parent and not each.archived],
        }


def _role(key: int, name: str, permissions: Permission, position: int) -> Json:
    return {"id": str(key), "name": name, "permissions": str(permissions.value), "position": position}


class Channel(Watched):
    def __init__(
        self,
        rig: Rig,
        name: str,
        guild: Guild | None = None,
        parent: Channel | None = None,
        recipient: Member | None = None,
    ) -> None:
        super().__init__()
        self.rig = rig
        self.id = rig.new_id()
        self.name = name
        self.guild = guild
        self.parent = parent
        self.recipient = recipient
        self.archived = False
        self.locked = False
        self.deleted = False
        self.by_id: dict[int, Message] = {}
        self._denied = Permission(0)
        self._created = timestamp()
        rig.channels[self.id] = self

    def __repr__(self) -> str:
        return f"<Channel {self.name} ending in {self.messages[-3:]}>"

    @property
    def messages(self) -> list[Message]:
        """Oldest first, without the ephemeral and the deleted."""
        return list(self.by_id.values())

    @property
    def bot_permissions(self) -> Permission:
        return EVERYONE & ~(self.parent or self)._denied

    async def wait_for(self, test: Callable[[Message], object], *, within: float = PATIENCE) -> Message:
        """The newest message that passes the test, as soon as there is one."""
        return await self._wait(lambda: next(filter(test, reversed(self.by_id.values())), None), within)

    def thread(self, name: str) -> Channel:
        assert self.guild, "a DM has no threads"
        return self.guild.channel(name, self)

    def deny(self, permissions: Permission) -> None:
        """Sets what the bot may not do in this channel and its threads."""
        self._denied = permissions
        self.announce("UPDATE")

    def archive(self, archived: bool = True, *, locked: bool = False) -> None:
        self.archived, self.locked = archived, locked
        self.announce("UPDATE")

    def delete(self) -> None:
        assert self.guild, "a DM cannot be deleted"
        for thread in [each for each in self.guild.channels.values() if each.parent is self]:
            thread.delete()
        self.deleted = True
        for message in self.messages:
            self.remove(message)
        del self.guild.channels[self.id], self.rig.channels[self.id]
        self.announce("DELETE")

    def check_access(self) -> None:
        if self.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if self.guild and not (self.guild.has_bot and Permission.VIEW_CHANNEL in self.bot_permissions):
            raise ApiError(403, 50001, "Missing Access")

    def check_not_archived(self) -> None:
        if self.archived:
            raise ApiError(400, 50083, "Thread is archived")

    def publish(self, message: Message) -> None:
        """Shows a new or changed message to members, and tells the bot of a public one."""
        is_new = message.version == 0
        if is_new and message.only_for:
            message.only_for.show_ephemeral(message)
        elif is_new:
            self.by_id[message.id] = message
            if self.archived and not self.locked:
                self.archive(False)
        self._changed(message)
        if not message.ephemeral:
            self._tell_bot("MESSAGE_CREATE" if is_new else "MESSAGE_UPDATE", lambda: self._event(message))

    def remove(self, message: Message) -> None:
        message.deleted = True
        self.by_id.pop(message.id, None)
        self._changed(message)
        if not message.ephemeral and not self.deleted:
            self._tell_bot("MESSAGE_DELETE", lambda: {"id": str(message.id), **self._place()})

    def announce(self, what: str) -> None:
        if self.guild and self.guild.has_bot:
            self.rig.gateway.dispatch(
                f"{'THREAD' if self.parent else 'CHANNEL'}_{what}", self.payload, GUILDS
            )

    def payload(self) -> Json:
        if not self.guild:
            assert self.recipient
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.user_payload()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if not self.parent:
            denial = {"id": str(self.rig.bot.id), "type": 1, "allow": "0", "deny": str(self._denied.value)}
            return {**common, "type": 0, "position": 0, "permission_overwrites": [denial]}
        return {
            **common,
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.rig.owner.id),
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": self._created,
            },
        }

    def _changed(self, message: Message) -> None:
        message.version += 1
        message.changed_at = time.monotonic()
        while message.deferred_clicks:
            message.deferred_clicks.pop().mark_answered(message)
        for watched in filter(None, (message, self, message.reader)):
            watched.wake()
        for watcher in self.rig.watchers:
            watcher(message)

    def _place(self) -> Json:
        return {"channel_id": str(self.id)} | ({"guild_id": str(self.guild.id)} if self.guild else {})

    def _event(self, message: Message) -> Json:
        event = message.payload() | self._place()
        if self.guild:
            event["member"] = self.guild.member_payload(message.author)
            if message.author is not self.rig.bot:
                event["content"] = ""  # reading it takes a privileged intent
        return event

    def _tell_bot(self, name: str, data: Callable[[], Json]) -> None:
        if not self.guild:
            self.rig.gateway.dispatch(name, data, DIRECT_MESSAGES)
        elif self.guild.has_bot and Permission.VIEW_CHANNEL in self.bot_permissions:
            self.rig.gateway.dispatch(name, data, GUILD_MESSAGES)
