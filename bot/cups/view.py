"""All that a cup's screens may know: no seed, and nobody else's colour for the penalty to come."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.cups import deadlines
from bot.cups.coach_actions import kick_number
from bot.cups.state import CalledOff, CupGame, EarlyEnd, Terms, TieStage
from bot.store.members import Member
from rules.cups.penalties import Shootout
from rules.cups.state import Cup, Tie, TieResult
from rules.game import Seat
from rules.matches import Score


@dataclass(frozen=True, slots=True)
class TieView:
    coaches: tuple[Seat, ...]
    result: TieResult | None = None
    stage: TieStage = "over"
    score: Score = (0, 0)
    """As it stands, or as it counts."""
    ready: tuple[Seat, ...] = ()
    duel_id: int | None = None
    shootout: Shootout | None = None
    kick: int = 0
    due: float | None = None
    """When the time for Ready, or for a penalty, runs out."""
    ready_until: float | None = None
    """When an early Ready lapses."""


@dataclass(frozen=True, slots=True)
class CupView:
    id: int
    seat: Seat | None
    terms: Terms
    members: Mapping[Seat, Member]
    organiser: Seat | None
    coaches: list[Seat]
    """Those who are still in it."""
    cup: Cup | None
    ties: list[TieView]
    """The current round's."""
    is_open: bool
    lobby_until: float | None
    due_at: float | None
    """In a weekly cup, until the round is due."""
    latest_turn: float
    paused_by: Seat | None
    called_off: CalledOff | None
    called_off_by: Seat | None
    early_end: EarlyEnd | None
    has_zone: bool
    is_reminded: bool
    """Whether a weekly start or round is less than an hour away."""

    @property
    def round(self) -> int:
        return len(self.cup.rounds) if self.cup else 0

    @property
    def own_tie(self) -> TieView | None:
        return next((tie for tie in self.ties if self.seat in tie.coaches), None)

    @property
    def waits_for_seat(self) -> bool:
        """Whether the viewer can press Ready for a tie, or has penalties to take."""
        return self.is_open and self.own_tie is not None and self.own_tie.stage in ("waiting", "penalties")

    def ties_of(self, round_number: int) -> list[TieView]:
        if self.cup is None or round_number == self.round:
            return self.ties
        return [_settled(tie) for tie in self.cup.rounds[round_number - 1]]


def view_of(game: CupGame, seat: Seat | None) -> CupView:
    state, setup = game.state, game.state.setup
    is_timed = deadlines.DUE in game.deadlines or bool(setup.terms.starts_at and game.due(deadlines.START))
    return CupView(
        id=game.id,
        seat=seat,
        terms=setup.terms,
        members=game.members,
        organiser=setup.organiser,
        coaches=state.coaches,
        cup=state.rules,
        ties=[_tie_view(game, number, seat) for number in range(len(state.ties))],
        is_open=game.is_open,
        lobby_until=game.due(deadlines.START),
        due_at=game.due(deadlines.DUE),
        latest_turn=deadlines.latest_turn(game) if state.rules and game.is_open else 0,
        paused_by=setup.paused_by,
        called_off=setup.called_off,
        called_off_by=setup.called_off_by,
        early_end=setup.early_end,
        has_zone=setup.zone is not None,
        is_reminded=is_timed and deadlines.REMIND not in game.deadlines,
    )


def _settled(tie: Tie) -> TieView:
    return TieView(tie.coaches, tie.result, score=tie.result.score if tie.result else (0, 0))


def _tie_view(game: CupGame, number: int, seat: Seat | None) -> TieView:
    state = game.state
    tie, meeting = state.ties[number], state.setup.meetings[number]
    if shootout := meeting.shootout:
        own = {side: colour for side, colour in shootout.picks.items() if tie.coaches[side] == seat}
        shootout = Shootout(kicks=shootout.kicks, picks=own)
    return TieView(
        coaches=tie.coaches,
        result=tie.result,
        stage=state.stage(number),
        score=tie.result.score if tie.result else meeting.score,
        ready=tuple(meeting.ready),
        duel_id=meeting.duel_id,
        shootout=shootout,
        kick=kick_number(len(state.cup.rounds), meeting.attempt, len(shootout.kicks)) if shootout else 0,
        due=game.due(f"{deadlines.KICK if shootout else deadlines.READY}:{number}"),
        ready_until=game.due(f"{deadlines.EARLY}:{number}"),
    )
