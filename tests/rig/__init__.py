"""A small Discord on loopback, with real sockets, for fault tests and benchmarks.

It follows Discord's documentation and has been tried against discord.py, never against the real service.
Where other bots report that Discord is stricter than its documentation, so is the rig.
"""

from tests.rig.channels import Channel
from tests.rig.guilds import Guild
from tests.rig.interactions import Interaction, Unanswered
from tests.rig.limits import Limits
from tests.rig.members import Member
from tests.rig.messages import Control, Message
from tests.rig.network import REAL_LAG, Network
from tests.rig.permissions import Permission, Role
from tests.rig.process import BotProcess, dugout
from tests.rig.server import Rig

__all__ = [
    "REAL_LAG",
    "BotProcess",
    "Channel",
    "Control",
    "Guild",
    "Interaction",
    "Limits",
    "Member",
    "Message",
    "Network",
    "Permission",
    "Rig",
    "Role",
    "Unanswered",
    "dugout",
]
