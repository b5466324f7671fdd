"""Asks a game's presenter for a screen, in the right language."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from bot.app import Dugout
from bot.store.members import Member
from cogs.ui.presenter import Presenter, ScreenRequest
from cogs.ui.screen import Screen
from cogs.ui.wording import Words, language_of, words_in
from rules.game import Json, Seat


@dataclass(frozen=True, slots=True)
class Composed:
    """A screen, with what delivery needs to know of its game."""

    screen: Screen | None
    words: Words
    guild_id: int
    channel_id: int | None
    member: Member | None
    is_open: bool


class Composer:
    def __init__(self, bot: Dugout, presenters: Mapping[str, Presenter]) -> None:
        self._bot = bot
        self._presenters = presenters

    async def words_of_guild(self, guild_id: int) -> Words:
        guild = self._bot.get_guild(guild_id)
        chosen = (await self._bot.preferences.of_guild(guild_id)).language
        return words_in(chosen or language_of(guild.preferred_locale if guild else None))

    async def compose(
        self, game_id: int, screen: str, seat: Seat | None, data: Json, words: Words | None = None
    ) -> Composed:
        """A seat's screen is in its member's language, and the channel's in the server's."""
        async with self._bot.engine.read(game_id) as game:
            member = None if seat is None else game.members.get(seat)
            if words is None and member and member.language:
                words = words_in(member.language)
            channel_words = await self.words_of_guild(game.guild_id)
            words = words or channel_words
            view = self._bot.engine.flows[game.kind].view(game, seat)
            made = self._presenters[game.kind].screen(
                view, ScreenRequest(screen, seat, words, data, channel_words)
            )
            if made and seat is None and not self._may_attach_files(game.guild_id, game.channel_id):
                made = made.without_pictures()
            return Composed(made, words, game.guild_id, game.channel_id, member, game.is_open)

    def _may_attach_files(self, guild_id: int, channel_id: int | None) -> bool:
        """The permission can be taken away in mid-game, and the text alone is enough."""
        guild = self._bot.get_guild(guild_id)
        channel = guild and guild.get_channel_or_thread(channel_id or 0)
        channel = channel.parent if isinstance(channel, discord.Thread) else channel
        return not (guild and guild.me and channel) or not _forbids_files(channel.permissions_for(guild.me))


def _forbids_files(permissions: discord.Permissions) -> bool:
    # Without Send Messages, which a thread does not need, discord.py reports Attach Files as missing too.
    return permissions.send_messages and not permissions.attach_files


def with_note(screen: Screen, note: str | None) -> Screen:
    return replace(screen, blocks=[note, *screen.blocks]) if note else screen
