"""Judges one decision from the coach's view alone, by playing its round out on many deals."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple, TypeAlias

from rules.chance import Chance
from rules.duel import contest, dice, engine
from rules.duel.coach import normal
from rules.duel.coach.hard import copy_of, is_worth_trying
from rules.duel.coach.redeal import redeal
from rules.duel.coach.win_chance import CardWorths, finish_values, prospects
from rules.duel.moves import Attack, CardMove, Defend, Move
from rules.duel.pack import FATIGUE
from rules.duel.state import State, totals
from rules.duel.views import View
from rules.game import Seat

SMALLEST_MISTAKE = 0.02
"""Of the chance to win. Less than this is within the error of judging the rounds to come."""
STANDARD_ERRORS = 3
DECIDED = 0.05
"""No move is a mistake where the best leaves less chance than this, or the move played leaves less doubt."""

Reason: TypeAlias = Literal["goal", "ball", "fatigue", "tokens", "hand", "cards"]

_SIFTING = ((14, 3), (4, 7), (2, 10))
"""How many of the best moves so far are tried on how many new deals."""
_FIRST_DEALS, _FURTHER_DEALS, _FEWEST_DEALS = 20, 80, 12
_NO_DIFFERENCE = 0.002


class Ending(NamedTuple):
    """How a round is expected to end, for the coach who decides."""

    chance: float
    """To win the match."""
    goal: float
    """That the attacker scores."""
    ball: float
    """That the attacker keeps the ball."""
    tokens: float
    """Theirs, less the opponent's."""
    fatigue: float
    hand: float


_Trials: TypeAlias = list[list[Ending]]
"""For each deal, the ending of each move that was tried on it."""


@dataclass(frozen=True, slots=True)
class Verdict:
    half: int
    round: int
    additional: bool
    score: tuple[int, int]
    attacking: bool
    played: Move
    better: Move
    """The move played, if none was found that may be better."""
    after_played: Ending
    after_better: Ending
    noise: float
    """The standard error of the cost."""

    @property
    def cost(self) -> float:
        return self.after_better.chance - self.after_played.chance

    @property
    def is_sound(self) -> bool:
        """Whether no other move is surely better, by however little. It holds in a lost game too."""
        chance = self.after_better.chance
        return self.cost <= max(STANDARD_ERRORS * self.noise, _NO_DIFFERENCE * 4 * chance * (1 - chance))

    @property
    def is_mistake(self) -> bool:
        is_open = self.after_better.chance >= DECIDED and self.after_played.chance <= 1 - DECIDED
        return is_open and not self.is_sound and self.cost >= SMALLEST_MISTAKE

    @property
    def reason(self) -> Reason:
        """What most sets the better move apart. Failing all else it is the cards that it leaves."""
        played, better, side = self.after_played, self.after_better, 1 if self.attacking else -1
        in_goals: dict[Reason, float] = {
            "goal": side * (better.goal - played.goal),
            "ball": side * (better.ball - played.ball) * normal.BALL_IN_GOALS,
            "fatigue": (played.fatigue - better.fatigue) * 0.1,
            "tokens": (better.tokens - played.tokens) * 0.06,
            "hand": (better.hand - played.hand) * 0.04,
            "cards": max(0.03, self.cost),
        }
        return max(in_goals, key=in_goals.__getitem__)


def judge(view: View, played: Move, worths: CardWorths, effort: float = 1) -> Verdict:
    """The same view and move give the same verdict. Less effort takes fewer deals, and so finds less."""
    seat = view.seat
    assert seat is not None
    chance = Chance(f"review/{view.sides[seat].moves_made}")

    def tried(moves: list[Move], deals: int) -> _Trials:
        # Every move meets the same deals, so that luck does not decide between them.
        dealt = (redeal(view, chance) for _ in range(deals))
        return [[_ending(copy_of(deal), seat, move, worths) for move in moves] for deal in dealt]

    others = [move for move in view.moves if move != played and is_worth_trying(view, move)]
    others.sort(key=lambda move: -normal.worth(view, seat, move))
    best = _sifted([played, *others], tried, effort)
    if best == played:
        return _verdict(view, played, best, tried([played], 1))
    # New deals: on those that chose it, the best of many moves looks better than it is.
    trials = tried([played, best], max(_FEWEST_DEALS, round(_FIRST_DEALS * effort)))
    if _verdict(view, played, best, trials).cost >= SMALLEST_MISTAKE / 2:
        trials += tried([played, best], round(_FURTHER_DEALS * effort))
    return _verdict(view, played, best, trials)


def _sifted(moves: list[Move], tried: Callable[[list[Move], int], _Trials], effort: float) -> Move:
    """The best of these moves, found by trying ever fewer of them on ever more deals."""
    scores = dict.fromkeys(moves, 0.0)
    for width, deals in _SIFTING:
        moves = moves[:width]
        for endings in tried(moves, max(1, round(deals * effort))):
            for move, ending in zip(moves, endings, strict=True):
                scores[move] += ending.chance
        moves.sort(key=lambda move: -scores[move])
    return moves[0]


def _verdict(view: View, played: Move, best: Move, trials: _Trials) -> Verdict:
    """In each trial, the first ending is that of the move played, and the last that of the best."""
    after_played, after_best = _mean([one[0] for one in trials]), _mean([one[-1] for one in trials])
    costs = [one[-1].chance - one[0].chance for one in trials]
    noise = stdev(costs) / sqrt(len(costs)) if best != played else 0.0
    moment = view.half, view.round, view.additional, view.score
    return Verdict(*moment, view.seat == view.attacker, played, best, after_played, after_best, noise)


def _mean(endings: list[Ending]) -> Ending:
    return Ending(*map(fmean, zip(*endings, strict=True)))


def _ending(state: State, seat: Seat, move: Move, worths: CardWorths) -> Ending:
    """Two normal coaches play the round's other cards. The dice are not rolled but reckoned."""
    attacker, this_round, score = state.attacker, (state.half, state.round), state.sides[state.attacker].score
    if not isinstance(move, Attack | Defend):
        engine.apply(state, seat, move)
        while state.phase in ("take", "play", "remove", "reroll") and (state.half, state.round) == this_round:
            moves = engine.legal_moves(state, state.turn)
            if state.turn == seat and state.half == 1:
                # So early, fatigue costs more than its boost gives. The card is not to blame for that.
                moves = [move for move in moves if not _has_consequence(state, move)]
            engine.apply(state, state.turn, normal.best_move(state, state.turn, moves, state.chance))
    side = state.sides[seat]
    tokens = sum(side.tokens) - sum(state.sides[1 - seat].tokens)
    if state.phase in ("attack", "defend"):
        values = finish_values(state, worths)
        last = move if isinstance(move, Attack | Defend) else max(values, key=values.__getitem__)
        goal, ball = _odds(state, last)
        sign = 1 if seat == state.turn else -1
        value, tokens = sign * values[last], tokens - sign * last.tokens
    else:
        value, is_special = prospects(state, seat, worths), state.phase == "colour"
        goal = float(dice.SPECIAL_SHOT_CHANCE) if is_special else state.sides[attacker].score - score
        ball = not is_special and state.last_happenings[-1]["record"]["outcome"] in ("kept", "corner")
    fatigue = sum(pile.count(FATIGUE) for pile in (side.deck, side.hand, side.discard))
    fatigue += sum(card == FATIGUE for card, _ in side.area)
    return Ending((value + 1) / 2, goal, ball, tokens, fatigue, len(side.hand))


def _has_consequence(state: State, move: Move) -> bool:
    return isinstance(move, CardMove) and bool(move.abilities and state.pack.by_id[move.card].consequence)


def _odds(state: State, move: Attack | Defend) -> tuple[float, float]:
    """Of a goal, and of the attacker keeping the ball, as on the move's button."""
    attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
    action, tokens = (move.action, move.tokens) if isinstance(move, Attack) else (state.action, -move.tokens)
    shot, pass_, _ = totals(attacker.area)
    lead = (shot if action == "shot" else pass_) + attacker.spent + tokens - attacker.booking
    lead -= totals(defender.area).defence - defender.booking
    rerolls = contest.rerolls(state.pack, attacker.area), contest.rerolls(state.pack, defender.area)
    win = dice.success_chance(lead, *rerolls, False)
    if action == "pass":
        return 0.0, win
    return (win / 2, win / 3) if contest.has_goalkeeper(state.pack, defender.area) else (win, 0.0)
