"""A competition as the engine sees it: one deadline, and news of its drafts."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from bot.competitions import nights
from bot.competitions.arranging import arrange
from bot.competitions.following import Heard, ask_feed, follow
from bot.competitions.state import MANAGER, Competition, CompetitionGame, CompetitionStep, Progress
from bot.feeds.client import Feeds
from bot.hosting import Flow, Starter
from bot.hosting.clock import now
from bot.store.competitions import fixtures, headers
from bot.store.members import Member
from rules.game import Json, Seat

_PROGRESS = TypeAdapter(Progress)


@dataclass(frozen=True, slots=True)
class CompetitionView:
    """What its screens need beside its rows."""

    id: int
    closed: tuple[str, ...]
    manager: Member
    member: Member | None


class CompetitionFlow(Flow[Competition]):
    hear = staticmethod(nights.hear)

    def __init__(self, starter: Starter, feeds: Feeds) -> None:
        self._database = starter.database
        self._preferences = starter.preferences
        self._feeds = feeds

    def load(self, parts: Mapping[str, Json], pack_text: str) -> Competition:
        return Competition(_PROGRESS.validate_python(parts["progress"]), parts["progress"])

    def take_changes(self, state: Competition) -> Mapping[str, Json]:
        before, state.saved = state.saved, _PROGRESS.dump_python(state.progress, mode="json")
        return {} if state.saved is None or state.saved == before else {"progress": state.saved}

    def view(self, game: CompetitionGame, seat: Seat | None) -> CompetitionView:
        member = None if seat is None else game.members.get(seat)
        return CompetitionView(game.id, tuple(game.state.progress.closed), game.members[MANAGER], member)

    def prepare(self, game: CompetitionGame, key: str) -> Callable[[], Awaitable[Heard]]:
        progress = replace(game.state.progress)

        async def ask() -> Heard:
            header = await self._database.read(headers.load, game.id)
            assert header is not None
            leagues = (await self._preferences.of_guild(game.guild_id)).leagues or self._feeds.leagues
            due = await self._database.read(fixtures.to_poll, game.guild_id, game.id, now())
            return await ask_feed(self._feeds, header, progress, leagues, due, now())

        return ask

    async def expire(self, step: CompetitionStep, key: str, prepared: Any) -> None:
        season = await self._database.read(fixtures.load_season, step.game.id)
        follow(step, season, prepared, (await self._preferences.of_guild(step.game.guild_id)).spoiler_seconds)
        await arrange(step, season, self._database)

    def lose_channel(self, step: CompetitionStep) -> None:
        """Predictions and points go on. A manager can move it to another channel."""

    def lose_member(self, step: CompetitionStep, seat: Seat) -> None:
        """Do nothing: their rows have gone already."""
