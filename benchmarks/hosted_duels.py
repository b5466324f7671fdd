"""Duels played through the real flow, skipped steps and plans included, without Discord or a database."""

from collections.abc import Iterator

from bot.duel import clocks, play
from bot.duel.state import SEATS, Coach, Duel, Setup, Terms
from bot.hosting import Game, Step
from bot.hosting.clock import GameClock
from bot.store.members import Member
from rules import duel
from rules.game import Seat


def asked_in_a_duel(seed: str) -> Iterator[tuple[Step[Duel], Seat]]:
    """Each time that a full duel waits for a coach. The caller answers for them."""
    terms = Terms(challenger=0, pace="post", live_seconds=60, learning=False)
    state = Duel(
        duel.read_pack(duel.builtin_pack_text()), Setup(seed=seed, terms=terms, coaches=(Coach(), Coach()))
    )
    game = Game(
        id=1,
        kind="duel",
        guild_id=1,
        channel_id=1,
        pack_id="",
        created_at=0,
        state=state,
        clock=GameClock(0, 0),
    )
    step = Step(game, 0, int)
    for seat in SEATS:
        step.sit(Member(seat + 1, f"Coach {seat}"), seat)
    play.kick_off(step)
    while state.match and game.is_open:
        seat = duel.deciders(state.match)[0]
        if clocks.skip_key(seat) in game.deadlines:
            play.end_pause(step, seat)
        else:
            yield step, seat


def move_as_normal(step: Step[Duel], seat: Seat) -> None:
    match = step.state.match
    assert match is not None
    play.move(step, seat, match.sides[seat].moves_made + 1, duel.default_move(match, seat))
