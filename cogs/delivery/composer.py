"""Asks a game's stage for a screen, in the right language."""

from dataclasses import dataclass, replace

from bot.app import Dugout
from bot.store.members import Member
from cogs.screen import Screen
from cogs.stage import Cue, Stage
from cogs.wording import Words, language_of, words_in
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
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self.stages: dict[str, Stage] = {}

    async def words_of_guild(self, guild_id: int) -> Words:
        guild = self._bot.get_guild(guild_id)
        chosen = (await self._bot.preferences.of_guild(guild_id)).language
        return words_in(chosen or language_of(guild.preferred_locale if guild else None))

    async def compose(
        self, game_id: int, screen: str, seat: Seat | None, data: Json, words: Words | None = None
    ) -> Composed:
        """A seat's screen is in its member's language, and the channel's in the server's."""
        async with self._bot.host.read(game_id) as game:
            member = None if seat is None else game.members.get(seat)
            if words is None and member and member.language:
                words = words_in(member.language)
            words = words or await self.words_of_guild(game.guild_id)
            made = self.stages[game.kind].screen(game, Cue(screen, seat, words, data))
            return Composed(made, words, game.guild_id, game.channel_id, member, game.is_open)


def with_note(screen: Screen, note: str | None) -> Screen:
    return replace(screen, blocks=[note, *screen.blocks]) if note else screen
