"""What a duel's screens may know for one seat, or for the channel: no seed, and no other hand."""

from collections.abc import Mapping, Sequence

from bot.duel import challenge, clocks
from bot.duel.banks import Bank
from bot.duel.state import SEATS, CalledOff, Coach, Duel, Terms, TieDecision
from bot.hosting import Game
from bot.hosting.clock import now
from bot.hosting.turn_clocks import turn_key
from bot.store.members import Member
from rules import duel
from rules.frozen import frozen
from rules.game import Seat
from rules.standings.scoring import Scoring


@frozen
class DuelView:
    game_id: int
    guild_id: int
    channel_id: int | None
    pack: duel.Pack
    terms: Terms
    members: Mapping[Seat, Member]
    is_open: bool
    is_voided: bool
    ended_at: float | None
    has_board: bool
    """Whether a channel is sure to show the game."""
    cup: int | None
    """The id of the cup of which it is a tie."""
    called_off: CalledOff | None
    ruling: TieDecision | None
    is_learning: bool
    is_first_game: bool
    is_practice: bool
    move_seconds: int
    expires: float | None
    """When the challenge does."""
    match: duel.View | None
    """None until the challenge is accepted."""
    rounds_played: int
    missed_rounds: Sequence[duel.Round]
    """The rounds before the last that ended without a question for the seat."""
    goals: Sequence[duel.Round]
    """The rounds that ended in a goal, once the duel is over."""
    due: Mapping[Seat, float | None]
    """When each decider's clock runs out. The computer has none."""
    bank: Bank | None
    banks_left: Mapping[Seat, float]
    """The seconds in each coach's bank after their last decision."""
    running_banks: frozenset[Seat]
    """The seats whose clock, when it runs, is their bank."""
    undoable: int | None
    """The number of the seat's decision whose answer can be taken back."""
    their_take_back: int
    """A number that changes each time that the opponent takes a move back."""
    coach: Coach
    """The seat's own notes. The channel's are blank."""
    is_skipped: bool
    """The seat's decision is about to be taken for them, which only they may know."""
    is_resting: bool
    """It is the seat's quiet hours."""
    is_reminded: bool
    """By post: the seat's time is nearly up."""
    report: duel.Report | None
    """Once the duel is over."""
    scoring: Mapping[Seat, Scoring]


def view_of(game: Game[Duel], seat: Seat | None) -> DuelView:
    state, setup = game.state, game.state.setup
    # A member who was only told of the challenge has a negative number, and knows what the channel knows.
    seat = seat if seat in SEATS else None
    match = state.view(seat) if state.match else None
    bank, people = clocks.bank_of(setup), [one for one in SEATS if one != setup.computer]
    quiet = None if seat is None else setup.coaches[seat].quiet
    is_over = bool(match and match.outcome)
    all_rounds = state.rounds.events() if is_over else []
    missed = [] if seat is None else state.rounds.events(setup.coaches[seat].seen[0], -1)
    return DuelView(
        game_id=game.id,
        guild_id=game.guild_id,
        channel_id=game.channel_id,
        pack=state.pack,
        terms=setup.terms,
        members=dict(game.members),
        is_open=game.is_open,
        is_voided=game.voided,
        ended_at=game.ended_at,
        has_board=game.channel_id is not None and not setup.terms.cup,
        cup=game.parent[0] if game.parent and setup.terms.cup else None,
        called_off=setup.called_off,
        ruling=setup.ruling,
        is_learning=setup.is_learning,
        is_first_game=setup.is_first_game,
        is_practice=setup.is_practice,
        move_seconds=clocks.move_seconds(setup),
        expires=game.due(challenge.EXPIRY),
        match=match,
        rounds_played=len(state.rounds),
        missed_rounds=duel.replay(missed),
        goals=[one for one in duel.replay(all_rounds) if one.outcome == "goal"],
        due={decider: game.due(turn_key(decider)) for decider in match.deciders} if match else {},
        bank=bank,
        banks_left={one: clocks.bank_left(bank, setup.coaches[one]) for one in people} if bank else {},
        running_banks=frozenset(one for one in people if bank and clocks.bank_runs(setup, one)),
        undoable=state.undo.decision if state.undo and state.undo.seat == seat else None,
        their_take_back=0 if seat is None else setup.coaches[1 - seat].retaking,
        coach=Coach() if seat is None else setup.coaches[seat].model_copy(),
        is_skipped=seat is not None and clocks.skip_key(seat) in game.deadlines,
        is_resting=bool(quiet and quiet.rest_left(now())),
        is_reminded=setup.terms.pace == "post"
        and (seat is None or clocks.REMINDER_KEYS[seat] not in game.deadlines),
        report=duel.report(all_rounds) if is_over else None,
        scoring=game.scoring,
    )
