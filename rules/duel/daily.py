"""Today's duel: a second half against the computer, chosen from a secret seed.

It is a whole game whose first half two computer coaches have played, so Review and replays need nothing new.
It has no extra time, which would nearly double its length.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from rules.chance import Chance
from rules.duel import engine
from rules.duel.coach import Level, choose
from rules.duel.coach.hard import copy_of
from rules.duel.history import STAND_IN
from rules.duel.match import new_game
from rules.duel.pack import Pack
from rules.duel.state import State
from rules.duel.views import view
from rules.game import Event, Seat

LEVEL: Level = "normal"
"""The computer's."""
GIVEN = "daily"
"""The "why" of the stand-in event that marks each move of the first half."""

_CANDIDATES = 6
_TRIES = 10
"""How often a careful player, and a careless one, tries each candidate."""
_MOST_FIRST_HALVES = 200


class Position(NamedTuple):
    """All that is needed to start the day's game. The seed gives away the cards and dice: keep it secret."""

    seed: str
    seat: Seat
    """The member's."""


def choose_position(pack: Pack, secret: str) -> Position:
    """Of a few positions, the one in which careful play gains most over careless play.

    The same pack and secret give the same position. It takes about half a second of CPU.
    """
    candidates = islice(_candidates(pack, secret), _CANDIDATES)
    return max(candidates, key=lambda candidate: _gain_from_care(candidate[1], candidate[0].seat))[0]


def kick_off(pack: Pack, seed: str) -> tuple[State, list[Event]]:
    """The game at the start of its second half, and all its events so far."""
    state, events = new_game(pack, seed, extra_time=False)
    chance = Chance(seed).branch("first-half")
    while state.half == 1:
        seat = engine.deciders(state)[0]
        events.append({"type": STAND_IN, "seat": seat, "why": GIVEN})
        events += engine.apply(state, seat, choose("normal", view(state, seat), chance))
    return state, events


def computers_chance(state: State, seat: Seat) -> Chance:
    """What the computer decides its next move with. The same moves meet the same answers."""
    return state.chance.branch(f"computer/{state.sides[seat].moves_made}")


def play_out(start: State, seat: Seat, level: str, chance: Chance, slips: float = 0) -> float:
    """What a coach of that level gets from the position: 1 for a win and a half for a draw.

    `slips` is the share of their decisions that the easy coach makes.
    """
    state = copy_of(start)
    while seats := engine.deciders(state):
        seen = view(state, seats[0])
        if seats[0] == seat:
            move = choose("easy" if chance.fraction() < slips else level, seen, chance)
        else:
            move = choose(LEVEL, seen, computers_chance(state, seats[0]))
        engine.apply(state, seats[0], move)
    assert state.result is not None
    return (seat in state.result.winners) / len(state.result.winners)


def _candidates(pack: Pack, secret: str) -> Iterator[tuple[Position, State]]:
    """Second halves that begin level or a goal down. The secret says which, so that both kinds come up."""
    chance = Chance(secret)
    goals_down = chance.below(2)
    for number in count():
        seed, seat = chance.branch(f"position/{number}").seed, chance.below(2)
        state, _ = kick_off(pack, seed)
        behind = [state.sides[1 - one].score - state.sides[one].score for one in (0, 1)]
        if number >= _MOST_FIRST_HALVES:
            # A lopsided pack may never give that score. The side that is not ahead must do.
            yield Position(seed, behind.index(max(behind))), state
        elif goals_down in behind:
            yield Position(seed, seat if behind[seat] == goals_down else 1 - seat), state


def _gain_from_care(state: State, seat: Seat) -> float:
    """The careful player slips now and then, so that no single run of dice decides."""
    chance = state.chance.branch("tries")
    return sum(
        play_out(state, seat, "normal", chance, slips=0.2) - play_out(state, seat, "easy", chance)
        for _ in range(_TRIES)
    )
