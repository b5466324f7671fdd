"""Who may ask for what, checked before anything is done."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot import limits
from bot.hosting import RefusalError
from cogs.delivery.pace import Allowance
from cogs.interactions.reply import Reply

_NEEDED = ("view_channel", "send_messages", "embed_links", "attach_files")
_NEEDED_IN_THREADS = ("view_channel", "send_messages_in_threads", "embed_links", "attach_files")


async def check_new_game(reply: Reply) -> None:
    """Refuse a game that could not be played in this channel, or by this member."""
    interaction = reply.interaction
    channel = interaction.channel
    allowed = (await reply.bot.preferences.of_guild(reply.guild_id)).channels
    if allowed and not {interaction.channel_id, getattr(channel, "parent_id", None)} & set(allowed):
        raise RefusalError("not-in-this-channel", channels=reply.words.listed(f"<#{one}>" for one in allowed))
    needed = _NEEDED_IN_THREADS if isinstance(channel, discord.Thread) else _NEEDED
    granted = interaction.app_permissions
    if not granted.administrator and (missing := [name for name in needed if not getattr(granted, name)]):
        names = (reply.words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise RefusalError("missing-permissions", permissions=reply.words.listed(names))
    await reply.bot.engine.check_room_for(reply.member.id)


class ClickLimit:
    """Holds each member to `limits.CLICKS_A_SECOND`.

    Someone who waits for each answer takes one place at a time however fast they are, so they pass freely.
    """

    def __init__(self) -> None:
        self._allowances: dict[int, Allowance] = {}
        self._inside: Counter[int] = Counter()

    @contextmanager
    def admitting(self, member_id: int) -> Iterator[None]:
        if self._inside[member_id] and not self._allowance(member_id).take():
            raise RefusalError("too-fast")
        self._inside[member_id] += 1
        try:
            yield
        finally:
            self._inside[member_id] -= 1
            if not self._inside[member_id]:
                del self._inside[member_id]

    def forget_rested(self) -> None:
        self._allowances = {member: left for member, left in self._allowances.items() if not left.is_full}

    def _allowance(self, member_id: int) -> Allowance:
        fresh = Allowance(limits.CLICKS_A_SECOND, limits.CLICKS_IN_A_BURST)
        return self._allowances.setdefault(member_id, fresh)
