"""Permissions, and the roles that carry them."""

from dataclasses import dataclass, field
from enum import IntFlag

from tests.rig.wire import Json


class Permission(IntFlag):
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    CONNECT = 1 << 20
    MANAGE_ROLES = 1 << 28
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_EVENTS = 1 << 33
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    CREATE_PRIVATE_THREADS = 1 << 36
    SEND_MESSAGES_IN_THREADS = 1 << 38
    MODERATE_MEMBERS = 1 << 40

    MODERATOR = (
        MANAGE_GUILD | MANAGE_MESSAGES | MANAGE_ROLES | MANAGE_EVENTS | MANAGE_THREADS | MODERATE_MEMBERS
    )


NONE = Permission(0)
EVERYONE = Permission(sum(each for each in Permission if each not in Permission.MODERATOR))


@dataclass(eq=False)
class Role:
    id: int
    name: str
    position: int
    permissions: Permission = NONE
    managed: bool = False  # an integration's own, which nobody can give
    holders: set[int] = field(default_factory=set)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions.value),
            "position": self.position,
            "managed": self.managed,
        }
