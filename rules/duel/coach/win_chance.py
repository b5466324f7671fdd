"""Estimates how likely a seat is to win the match, from the score, the time left and the decks."""

from collections.abc import Iterator
from math import sqrt

from rules.duel import contest, dice
from rules.duel.coach.normal import worth_in_role
from rules.duel.match import MOST_ADDITIONAL_ROUNDS
from rules.duel.moves import Attack, Defend
from rules.duel.pack import Pack
from rules.duel.state import HAND_SIZE, Side, State, totals
from rules.game import Json, Seat

# Fitted to the results of games between normal coaches. Worth is counted in goals.
_DECK_POINT, _HAND_POINT = 0.034, 0.024
_TOKEN_TO_SPEND, _TOKEN_A_ROUND_LEFT = 0.016, 0.0065
"""An early token is worth more, since the card that it buys is drawn more often."""
_BALL, _BALL_IN_ADDITIONAL_TIME = 0.13, 0.19
_LEAST_VARIANCE, _VARIANCE_A_ROUND = 0.02, 0.226
_BOOKING_IN_POINTS = 1.4
_ADDITIONAL_ROUNDS = 1.8

CardWorths = list[dict[str, tuple[float, float]]]
"""By seat and card: its points when defending, and when attacking."""


def card_worths(pack: Pack) -> CardWorths:
    return [
        {card.id: (worth_in_role(card, seat, False), worth_in_role(card, seat, True)) for card in pack.cards}
        for seat in (0, 1)
    ]


def prospects(state: State, seat: Seat, worths: CardWorths) -> float:
    """From -1 to 1. The state has just come out of the attack phase, or is at the start of a round."""
    if state.result:
        return (seat in state.result.winners) - (1 - seat in state.result.winners)
    if state.phase == "attack":
        attackers = max(value for value, _ in _attack_values(state, worths))
    else:
        future = _Future(state, worths)
        if state.phase == "colour":
            goal = float(dice.SPECIAL_SHOT_CHANCE)
            attackers = goal * future.after(1, False, 0) + (1 - goal) * future.after(0, False, 0)
        else:
            attackers = future.after(0, True, 0)
    return attackers if seat == state.attacker else -attackers


def finish_values(state: State, worths: CardWorths) -> dict[Attack | Defend, float]:
    """The decider's prospects after each shot, pass or defence, with the fewest tokens first."""
    values = _attack_values if state.phase == "attack" else _defence_values
    return {move: value for value, move in values(state, worths)}


def _attack_values(state: State, worths: CardWorths) -> Iterator[tuple[float, Attack | Defend]]:
    """The attacker's prospects after each shot or pass, against the best answer to it."""
    future = _Future(state, worths)
    attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
    answers = defender.tokens.defence
    for shot, held in ((True, attacker.tokens.shot), (False, attacker.tokens.pass_)):
        values = [future.after_roll(shot, more) for more in range(-answers, held + 1)]
        for tokens in range(held + 1):
            yield min(values[tokens : tokens + answers + 1]), Attack("shot" if shot else "pass", tokens)


def _defence_values(state: State, worths: CardWorths) -> Iterator[tuple[float, Attack | Defend]]:
    future = _Future(state, worths)
    for tokens in range(state.sides[1 - state.attacker].tokens.defence + 1):
        yield -future.after_roll(state.action == "shot", -tokens), Defend(tokens)


def luck_of_round(state: State, worths: CardWorths, record: Json) -> float:
    """What the dice or the colours gave the attacker over their due. The state is of the last choice."""
    future = _Future(state, worths)
    goals, keeps_ball = int(record["outcome"] == "goal"), record["outcome"] in ("kept", "corner")
    if record["action"] == "special":
        return future.after(goals, False, 0) - prospects(state, state.attacker, worths)
    tokens = record["attack"]["tokens"] - record["defence"]["tokens"]
    return future.after(goals, keeps_ball, tokens) - future.after_roll(record["action"] == "shot", tokens)


class _Future:
    """The attacker's prospects after each way in which this round can end."""

    def __init__(self, state: State, worths: CardWorths) -> None:
        attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
        self._score_lead = attacker.score - defender.score
        shot, pass_, _ = totals(attacker.area)
        against = totals(defender.area).defence - defender.booking + attacker.booking - attacker.spent
        self._shot_lead, self._pass_lead = shot - against, pass_ - against
        self._rerolls = contest.rerolls(state.pack, attacker.area), contest.rerolls(state.pack, defender.area)
        self._keeper = contest.has_goalkeeper(state.pack, defender.area)
        ours, theirs = _Squad(attacker, worths[state.attacker]), _Squad(defender, worths[1 - state.attacker])
        self._outlooks = []
        for keeps_ball in (False, True):
            half_goes_on = not state.additional or (
                keeps_ball and state.round < state.regular_rounds + MOST_ADDITIONAL_ROUNDS
            )
            rounds = _rounds_left(state, half_goes_on)
            token = _TOKEN_TO_SPEND * min(1.0, 0.1 + rounds / 3) + _TOKEN_A_ROUND_LEFT * rounds
            edge = (ours.points_a_round - theirs.points_a_round) * rounds * _DECK_POINT
            edge += (sum(attacker.tokens) - sum(defender.tokens)) * token
            if half_goes_on:
                edge += (ours.hand_points(keeps_ball) - theirs.hand_points(not keeps_ball)) * _HAND_POINT
                ball = _BALL_IN_ADDITIONAL_TIME if state.round >= state.regular_rounds else _BALL
                edge += ball if keeps_ball else -ball
            self._outlooks.append((edge, token, sqrt(_LEAST_VARIANCE + rounds * _VARIANCE_A_ROUND)))

    def after(self, goals: int, keeps_ball: bool, tokens_lost: int) -> float:
        edge, token, spread = self._outlooks[keeps_ball]
        lead = (self._score_lead + goals + edge - tokens_lost * token) / spread
        # An S-curve near the normal one, from arithmetic that gives the same bits on every machine.
        return lead / sqrt(1.0 + lead * lead)

    def after_roll(self, shot: bool, tokens: int) -> float:
        """`tokens` is how many more the attacker spends than the defender."""
        lead = (self._shot_lead if shot else self._pass_lead) + tokens
        win = dice.success_chance(lead, *self._rerolls, False)
        lost = self.after(0, False, tokens)
        if not shot:
            won = self.after(0, True, tokens)
        elif self._keeper:
            won = self.after(1, False, tokens) / 2 + self.after(0, True, tokens) / 3 + lost / 6
        else:
            won = self.after(1, False, tokens)
        return win * won + (1 - win) * lost


class _Squad:
    """What a coach's cards will give in the rounds to come."""

    def __init__(self, side: Side, worths: dict[str, tuple[float, float]]) -> None:
        owned = [*side.deck, *side.hand, *side.discard, *(card for card, _ in side.area)]
        defending = attacking = 0.0
        for card in owned:
            defending += worths[card][False]
            attacking += worths[card][True]
        self._means = defending / max(1, len(owned)), attacking / max(1, len(owned))
        self._hand = [worths[card] for card in side.hand]
        mean = (self._means[0] + self._means[1]) / 2
        self.points_a_round = mean * (HAND_SIZE - 0.5) - side.booking * _BOOKING_IN_POINTS

    def hand_points(self, attacking: bool) -> float:
        """What the kept cards give next round, over those that would be drawn in their place."""
        points = 0.0
        for worth in self._hand:
            points += worth[attacking] - self._means[attacking]
        return points


def _rounds_left(state: State, half_goes_on: bool) -> float:
    rounds = max(0, state.regular_rounds - state.round) + _ADDITIONAL_ROUNDS if half_goes_on else 0.0
    if state.half in (1, 3):
        rounds += state.regular_rounds + _ADDITIONAL_ROUNDS
    return rounds
