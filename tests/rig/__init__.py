"""A small Discord on loopback, with real sockets, for fault tests and benchmarks.

It follows Discord's documentation and has been tried against discord.py, never against the real service.
"""

from tests.rig.guilds import Channel, Guild, Permission
from tests.rig.interactions import Interaction, Unanswered
from tests.rig.limits import Limits
from tests.rig.members import Member
from tests.rig.messages import Control, Message
from tests.rig.process import BotProcess, dugout
from tests.rig.server import Rig

__all__ = [
    "BotProcess",
    "Channel",
    "Control",
    "Guild",
    "Interaction",
    "Limits",
    "Member",
    "Message",
    "Permission",
    "Rig",
    "Unanswered",
    "dugout",
]
