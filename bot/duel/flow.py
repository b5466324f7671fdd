"""The duel as the engine knows it."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import BrokenExecutor
from functools import partial

from bot.duel import challenge, play, state
from bot.duel.state import Duel
from bot.hosting import Game, Step
from bot.hosting.thinker import Thinker
from rules import duel
from rules.game import Json, Seat

log = logging.getLogger(__name__)


class DuelFlow:
    kind = "duel"

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    def load(self, parts: Mapping[str, Json], pack_text: str) -> Duel:
        return state.load(parts, pack_text)

    def take_changes(self, hosted: Duel, /) -> Mapping[str, Json]:
        return state.take_changes(hosted)

    def view(self, game: Game[Duel], seat: Seat | None) -> Game[Duel]:
        return game

    def prepare(self, game: Game[Duel], key: str) -> Callable[[], Awaitable[duel.Move | None]] | None:
        return partial(self._think, play.computers_choice(game.state)) if key == play.THINKING else None

    def expire(self, step: Step[Duel], key: str, prepared: duel.Move | None) -> None:
        match key.split(":"):
            case [challenge.EXPIRY]:
                challenge.call_off(step, "expired")
            case [play.THINKING]:
                play.end_thinking(step, prepared)
            case ["turn", seat]:
                play.run_out_of_time(step, int(seat))
            case ["notice" | "reminder", seat]:
                play.call(step, int(seat))

    def lose_channel(self, step: Step[Duel]) -> None:
        """A duel that has begun goes on in DMs."""
        if step.state.match is None:
            challenge.call_off(step, "expired")

    def lose_member(self, step: Step[Duel], seat: Seat) -> None:
        if step.state.match is not None:
            play.resign(step, seat)
        else:
            is_challenger = seat == step.state.setup.terms.challenger
            challenge.call_off(step, "withdrawn" if is_challenger else "declined")

    async def _think(self, search: Callable[[], duel.Move]) -> duel.Move | None:
        try:
            return await self._thinker.think(search)
        except (BrokenExecutor, OSError) as error:
            log.warning("The hard coach cannot search, so the normal one moves for it: %r", error)
            return None
