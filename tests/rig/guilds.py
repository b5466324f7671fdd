"""Servers, with their members and roles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tests.rig.channels import Channel, ChannelType
from tests.rig.gateway import GUILDS
from tests.rig.members import Member
from tests.rig.permissions import EVERYONE, Permission, Role
from tests.rig.wire import Json, timestamp

if TYPE_CHECKING:
    from tests.rig.server import Rig

BELOW_BOT, BOT, ABOVE_BOT, MODERATOR = 1, 2, 3, 4  # positions of roles


class Guild:
    def __init__(self, rig: Rig, name: str, locale: str, *, community: bool) -> None:
        self.rig = rig
        self.id = rig.new_id()
        self.name = name
        self.locale = locale if community else "en-US"  # as Discord tells it
        self.features = ["COMMUNITY"] if community else []
        self.has_bot = False
        self.has_commands = False
        self.demands_2fa = False  # which the bot's owner lacks
        self.blocked_words: set[str] = set()  # AutoMod's, for threads' names
        self.members: dict[int, Member] = {}
        self.channels: dict[int, Channel] = {}
        self.bot_role = Role(rig.new_id(), "Dugout", BOT, managed=True, holders={rig.bot.id})
        moderator = Role(rig.new_id(), "Moderator", MODERATOR, Permission.MODERATOR)
        self.moderators = moderator.holders
        everyone = Role(self.id, "@everyone", 0, EVERYONE)
        self.roles = {role.id: role for role in (everyone, self.bot_role, moderator)}
        self._created = timestamp()
        self.general = self.channel("general")
        self.system_channel: Channel | None = self.general

    def channel(self, name: str) -> Channel:
        return Channel(self.rig, name, ChannelType.TEXT, self)

    def voice_channel(self, name: str) -> Channel:
        return Channel(self.rig, name, ChannelType.VOICE, self)

    def forum(self, name: str) -> Channel:
        return Channel(self.rig, name, ChannelType.FORUM, self)

    def role(self, name: str, *, above_bot: bool = False) -> Role:
        role = Role(self.rig.new_id(), name, ABOVE_BOT if above_bot else BELOW_BOT)
        self.roles[role.id] = role
        self._tell_bot("GUILD_ROLE_CREATE", {"role": role.payload()})
        return role

    def delete_role(self, role: Role) -> None:
        del self.roles[role.id]
        self._tell_bot("GUILD_ROLE_DELETE", {"role_id": str(role.id)})

    def grant(self, permissions: Permission) -> None:
        """Sets what the bot may do beyond what everyone may."""
        self.bot_role.permissions = permissions
        self._tell_bot("GUILD_ROLE_UPDATE", {"role": self.bot_role.payload()})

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
        for role in self.roles.values():
            role.holders.discard(member.id)

    def add_bot(self) -> None:
        self.has_bot = self.has_commands = True
        self.bot_role.holders.add(self.rig.bot.id)
        self.admit(self.rig.bot)
        self.rig.gateway.dispatch("GUILD_CREATE", self.payload, GUILDS)

    def kick_bot(self) -> None:
        self.has_bot = self.has_commands = False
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
            "roles": [str(role.id) for role in self.roles.values() if member.id in role.holders],
            "joined_at": self._created,
            "deaf": False,
            "mute": False,
            "flags": 0,
        }

    def payload(self) -> Json:
        channels = [each for each in self.channels.values() if not each.is_hidden_thread]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.rig.owner.id),
            "preferred_locale": self.locale,
            "joined_at": self._created,
            "features": self.features,
            "mfa_level": int(self.demands_2fa),
            "system_channel_id": str(self.system_channel.id) if self.system_channel else None,
            "member_count": len(self.members),
            "roles": [role.payload() for role in self.roles.values()],
            "members": [self.member_payload(self.rig.bot)],
            "channels": [each.payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in channels if each.parent and not each.archived],
        }

    def _tell_bot(self, name: str, data: Json) -> None:
        if self.has_bot:
            self.rig.gateway.dispatch(name, lambda: data | {"guild_id": str(self.id)}, GUILDS)
