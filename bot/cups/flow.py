"""The cup as the engine knows it: its deadlines, and the news of its duels."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.cups import clocks, coaching, lobby, organising, rounds, screens, ties
from bot.cups.state import CupGame, CupStep, HostedCup, load
from bot.cups.view import view_of
from bot.hosting import Flow
from bot.store.database import Database
from bot.store.signals import Signal, SignalType
from rules.chance import Chance
from rules.cups.pairing import next_round
from rules.cups.results import conceded
from rules.cups.state import Cup, Tie
from rules.game import Seat


class CupFlow(Flow[HostedCup]):
    load = staticmethod(load)
    take_changes = staticmethod(HostedCup.take_changes)
    view = staticmethod(view_of)

    def __init__(self, database: Database) -> None:
        self._database = database

    def prepare(self, game: CupGame, key: str) -> Callable[[], Awaitable[Any]] | None:
        if key == clocks.NEXT:
            return partial(_pair, game.state.cup.model_copy(deep=True), game.state.chance)
        return partial(lobby.read_ratings, self._database, game) if key == clocks.START else None

    def expire(self, step: CupStep, key: str, prepared: Any) -> None:
        match key.split(":"):
            case [clocks.START]:
                lobby.begin_or_lapse(step, prepared)
            case [clocks.NEXT]:
                _open_next_round(step, *prepared)
            case [clocks.DUE]:
                rounds.call_or_put_off(step)
            case [clocks.PAUSE]:
                organising.resume(step)
            case [clocks.EARLY, number]:
                step.state.setup.meetings[int(number)].ready = []
                ties.show(step, int(number))
            case [clocks.READY, number]:
                ties.give_walkover(step, int(number))
                rounds.go_on(step)
            case [clocks.OVERRUN, number]:
                ties.overrun(step, int(number))
            case [clocks.KICK, number]:
                ties.pick_by_lot(step, int(number), for_all=True)
                rounds.go_on(step)

    def hear(self, step: CupStep, signal: Signal) -> None:
        state = step.state
        duels = [meeting.duel_id for meeting in state.setup.meetings]
        number = duels.index(signal.child_id) if signal.child_id in duels else None
        if signal.type is SignalType.VOIDED:
            _hear_void(step, signal, number)
        elif number is not None and step.game.is_open and state.stage(number) == "playing":
            _hear_of_duel(step, signal, number)
            rounds.go_on(step)

    def lose_channel(self, step: CupStep) -> None:
        """Close a lobby. A cup that has begun goes on in DMs."""
        state = step.state
        if state.rules is None:
            lobby.call_off(step, "lapsed")
        for number in range(len(state.ties)):
            if state.stage(number) == "waiting":
                ties.call_privately(step, number)

    def lose_member(self, step: CupStep, seat: Seat) -> None:
        if seat in step.state.coaches:
            coaching.withdraw(step, seat)
        if seat == step.state.setup.organiser and step.game.is_open:
            organising.hand_on(step)


async def _pair(cup: Cup, chance: Chance) -> tuple[Cup, list[Tie] | None]:
    """Pair the next round in a thread, since a large Swiss would delay other games' presses."""
    return cup, await asyncio.to_thread(next_round, cup, chance)


def _open_next_round(step: CupStep, paired_from: Cup, paired: list[Tie] | None) -> None:
    state, setup = step.state, step.state.setup
    if paired_from != state.cup:
        paired = next_round(state.cup, state.chance)
    due_at = clocks.next_due(setup.due_at, step.now) if setup.terms.pace == "weekly" else step.now
    rounds.open_round(step, paired, due_at)


def _hear_of_duel(step: CupStep, signal: Signal, number: int) -> None:
    tie = step.state.ties[number]
    match signal.type, signal.data:
        case SignalType.PROGRESS, {"score": [nankatsu, toho]}:
            step.state.setup.meetings[number].score = nankatsu, toho
            ties.show(step, number)
        case SignalType.PROGRESS, {"absent": side}:
            ties.settle(step, number, conceded(tie, tie.coaches[1 - side], "walkover"))
        case SignalType.FINISHED, result:
            ties.hear_result(step, number, result)
        case _:
            ties.hear_failure(step, number)


def _hear_void(step: CupStep, signal: Signal, number: int | None) -> None:
    """Have a duel that a moderator voided played again, while T10 allows it."""
    state = step.state
    round_number, place, _ = map(int, signal.slot.split("-"))
    tie = state.cup.rounds[round_number - 1][place]
    was_struck = round_number == len(state.cup.rounds) and number is None
    if was_struck or state.setup.called_off or (tie.result and tie.result.ended == "awarded"):
        return
    if number is not None and clocks.may_change(step.game, step.now):
        step.reopen()
        ties.play_again(step, number, screens.Notice.VOIDED)
        rounds.go_on(step)
    else:
        step.announce(screens.NOTICE, {"about": screens.Notice.VOIDED_LATE, "coaches": tie.coaches})
