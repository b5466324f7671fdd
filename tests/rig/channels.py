"""Channels of every kind: text and voice channels, forums, threads and DMs."""

from __future__ import annotations

import time
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING

from tests.rig.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, GUILDS
from tests.rig.messages import Message
from tests.rig.permissions import EVERYONE, NONE, Permission
from tests.rig.waiting import PATIENCE, Watched
from tests.rig.wire import ApiError, Json, timestamp

if TYPE_CHECKING:
    from tests.rig.guilds import Guild
    from tests.rig.members import Member
    from tests.rig.server import Rig


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


class Channel(Watched):
    def __init__(
        self,
        rig: Rig,
        name: str,
        kind: ChannelType,
        guild: Guild | None = None,
        *,
        parent: Channel | None = None,
        recipient: Member | None = None,
        starter: Message | None = None,
        owner: Member | None = None,
    ) -> None:
        super().__init__()
        self.rig = rig
        self.id = starter.id if starter else rig.new_id()
        self.name = name
        self.kind = kind
        self.owner = owner or rig.owner
        self.bot_has_joined = self.owner is rig.bot  # of a thread
        self.posts = 0  # all that the bot ever posted here for everyone to see, deleted or not
        self.guild = guild
        self.parent = parent
        self.recipient = recipient
        self.archived = False
        self.locked = False
        self.deleted = False
        self.by_id: dict[int, Message] = {}
        self._denied = NONE
        self._created = timestamp()
        rig.channels[self.id] = self
        if guild:
            guild.channels[self.id] = self
            self.announce("CREATE")

    def __repr__(self) -> str:
        return f"<Channel {self.name} ending in {self.messages[-3:]}>"

    @property
    def messages(self) -> list[Message]:
        """Oldest first, without the ephemeral and the deleted."""
        return list(self.by_id.values())

    @property
    def bot_permissions(self) -> Permission:
        granted = EVERYONE | self.guild.bot_role.permissions if self.guild else EVERYONE
        return granted & ~(self.parent or self)._denied

    @property
    def threads(self) -> list[Channel]:
        return [each for each in self.guild.channels.values() if each.parent is self] if self.guild else []

    @property
    def is_hidden_thread(self) -> bool:
        """Commands come from it, but the bot is told nothing else, and can do nothing in it."""
        return self.kind == ChannelType.PRIVATE_THREAD and not self.bot_has_joined

    @property
    def bot_has_access(self) -> bool:
        needed = Permission.VIEW_CHANNEL | (Permission.CONNECT if self.kind == ChannelType.VOICE else NONE)
        return not self.guild or (
            self.guild.has_bot and needed in self.bot_permissions and not self.is_hidden_thread
        )

    async def wait_for(self, test: Callable[[Message], object], *, within: float = PATIENCE) -> Message:
        """The newest message that passes the test, as soon as there is one."""
        return await self._wait(lambda: next(filter(test, reversed(self.by_id.values())), None), within)

    def thread(self, name: str, *, private: bool = False) -> Channel:
        """A member's new thread or, in a forum, their post."""
        assert self.guild, "a DM has no threads"
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        return Channel(self.rig, name, kind, self.guild, parent=self)

    def add_bot(self) -> None:
        """The bot joins this thread, as it does when a member mentions it there."""
        self.bot_has_joined = True
        self.announce("CREATE")

    def deny(self, permissions: Permission) -> None:
        """Sets what the bot may not do in this channel and its threads."""
        self._denied = permissions
        self.announce("UPDATE")

    def archive(self, archived: bool = True, *, locked: bool = False) -> None:
        self.archived, self.locked = archived, locked
        self.announce("UPDATE")

    def delete(self) -> None:
        assert self.guild, "a DM cannot be deleted"
        for thread in self.threads:
            thread.delete()
        self.deleted = True
        for message in self.messages:
            self.remove(message)
        del self.guild.channels[self.id], self.rig.channels[self.id]
        self.announce("DELETE")

    def check_access(self) -> None:
        if self.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if not self.bot_has_access:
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
            if message.author is self.rig.bot:
                self._count(message)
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
        if self.guild and self.guild.has_bot and not self.is_hidden_thread:
            self.rig.gateway.dispatch(
                f"{'THREAD' if self.parent else 'CHANNEL'}_{what}", self.payload, GUILDS
            )

    def payload(self) -> Json:
        if not self.guild:
            assert self.recipient
            return {"id": str(self.id), "type": self.kind, "recipients": [self.recipient.user_payload()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name, "type": self.kind}
        if not self.parent:
            denial = {"id": str(self.rig.bot.id), "type": 1, "allow": "0", "deny": str(self._denied.value)}
            voice = {"bitrate": 64000, "user_limit": 0} if self.kind == ChannelType.VOICE else {}
            return {**common, **voice, "position": 0, "permission_overwrites": [denial]}
        joined = {"member": {"join_timestamp": self._created, "flags": 0}} if self.bot_has_joined else {}
        return {
            **common,
            **joined,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": self._created,
            },
        }

    def _count(self, message: Message) -> None:
        counters, users = self.rig.counters, self.rig.users
        self.posts += 1
        if self.recipient:
            counters.dms += 1
            called = [self.recipient]
        else:
            counters.posts += 1
            counters.mentions += len(message.pinged)
            called = [users[each] for each in message.pinged if each in users]
        for member in () if message.silent else called:
            member.notifications.append(message.content)
            counters.blank_notifications += not message.content

    def _changed(self, message: Message) -> None:
        message.version += 1
        message.changed_at = time.monotonic()
        while message.deferred_clicks:
            message.deferred_clicks.pop().mark_answered(message)
        for watched in filter(None, (message, self, message.reader)):
            watched.wake()
        for watcher in [*self.rig.watchers, *(message.reader.watchers if message.reader else ())]:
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
        elif self.bot_has_access:
            self.rig.gateway.dispatch(name, data, GUILD_MESSAGES)
