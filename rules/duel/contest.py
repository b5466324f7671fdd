"""Shoot or pass, the dice, the goalkeeper and the special shot's colours: D9-D13, D15."""

from collections.abc import Sequence

from rules.duel import dice, match
from rules.duel.effects import DEFENCE, PASS, SHOT, Values
from rules.duel.moves import Attack, Colour, Defend, Move
from rules.duel.pack import MOST_TOKENS, Pack
from rules.duel.state import Played, Side, State
from rules.game import Json, Seat

_SHOTS = [Attack("shot", tokens) for tokens in range(MOST_TOKENS + 1)]
_PASSES = [Attack("pass", tokens) for tokens in range(MOST_TOKENS + 1)]
_DEFENCES = [Defend(tokens) for tokens in range(MOST_TOKENS + 1)]


def attacks(side: Side) -> list[Move]:
    """D9, D10: shoot or pass, with any number of matching tokens."""
    return [*_SHOTS[: side.tokens.shot + 1], *_PASSES[: side.tokens.pass_ + 1]]


def defences(side: Side) -> list[Move]:
    return [*_DEFENCES[: side.tokens.defence + 1]]


def attack(state: State, seat: Seat, move: Attack) -> None:
    """D9: the attacker chooses. D10: the attacker spends tokens first."""
    side = state.sides[seat]
    side.spent = move.tokens
    side.tokens = side.tokens.minus(Values(move.tokens) if move.action == "shot" else Values(0, move.tokens))
    state.action = move.action
    state.tell({"type": move.action, "seat": seat, "amount": move.tokens})
    state.phase, state.turn = "defend", 1 - seat


def defend(state: State, seat: Seat, tokens: int) -> None:
    """D10: then the defender spends tokens. D11: both roll a die."""
    side = state.sides[seat]
    side.spent = tokens
    side.tokens = side.tokens.minus(Values(0, 0, tokens))
    state.tell({"type": "defend", "seat": seat, "amount": tokens})
    _roll(state, state.attacker, "roll")
    _roll(state, seat, "roll")
    _offer_reroll(state)


def roll_again(state: State, seat: Seat, wanted: bool) -> None:
    """D11: the new roll stands, and this repeats while the one behind has a re-roll and wants it."""
    if wanted:
        state.sides[seat].rerolls_used += 1
        _roll(state, seat, "reroll")
        _offer_reroll(state)
    else:
        _settle(state, _lead(state))


def _roll(state: State, seat: Seat, kind: str) -> None:
    die = state.sides[seat].die = state.chance.roll()
    state.tell({"type": kind, "seat": seat, "amount": die})


def _offer_reroll(state: State) -> None:
    """D11: the coach who is behind may use a re-roll; on a tie the defender is behind."""
    attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
    lead = _lead(state)
    if lead + attacker.die >= defender.die:
        behind, a_six_would_do = 1 - state.attacker, lead + attacker.die < 6
    else:
        behind, a_six_would_do = state.attacker, lead + 6 >= defender.die
    side = state.sides[behind]
    if a_six_would_do and rerolls(state.pack, side.area) > side.rerolls_used:
        state.phase, state.turn = "reroll", behind
    else:
        _settle(state, lead)


def _lead(state: State) -> int:
    """The attacker's total less the defender's, before the dice. D19: yellow is -1 and red is -2."""
    attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
    attack = _value(attacker, SHOT if state.action == "shot" else PASS) + attacker.spent - attacker.booking
    return attack - (_value(defender, DEFENCE) + defender.spent - defender.booking)


def _value(side: Side, kind: int) -> int:
    """D9: that value, summed over the play area."""
    return sum([values[kind] for _, values in side.area])


def rerolls(pack: Pack, area: Sequence[Played]) -> int:
    cards = pack.by_id
    return sum([cards[card].rerolls for card, _ in area])


def has_goalkeeper(pack: Pack, area: Sequence[Played]) -> bool:
    cards = pack.by_id
    return any(cards[card].is_goalkeeper for card, _ in area)


def _settle(state: State, lead: int) -> None:
    """D11: the higher total wins; a tie goes to the attacker. D13: the result."""
    attacker, defender = state.sides[state.attacker], state.sides[1 - state.attacker]
    shot = state.action == "shot"
    keeper = shot and has_goalkeeper(state.pack, defender.area)
    keeper_die = None
    if lead + attacker.die < defender.die:
        outcome = "lost"
    elif keeper:
        # D12: one roll, however many keepers, and never re-rolled.
        keeper_die = state.chance.roll()
        outcome = dice.KEEPER_TABLE[keeper_die]
    else:
        outcome = "goal" if shot else "kept"
    kind = SHOT if shot else PASS
    record = {
        "action": state.action,
        "attack": _effort(attacker, kind),
        "defence": _effort(defender, DEFENCE),
        "keeper_die": keeper_die,
        "outcome": outcome,
    }
    chance = dice.success_chance(
        lead, rerolls(state.pack, attacker.area), rerolls(state.pack, defender.area), keeper
    )
    match.end_round(state, record, chance, _leading_card(attacker, kind))


def _effort(side: Side, kind: int) -> Json:
    return {
        "cards": [card for card, _ in side.area],
        "value": _value(side, kind),
        "tokens": side.spent,
        "penalty": side.booking,
        "die": side.die,
    }


def _leading_card(side: Side, kind: int) -> str | None:
    """Whom the commentary credits: the card that gave most, if any gave something."""
    leader, most = None, 0
    for card, values in side.area:
        if values[kind] > most:
            leader, most = card, values[kind]
    return leader


def pick_colour(state: State, seat: Seat, colour: Colour) -> None:
    """D15: both are shown at once. Same colour: saved. Different: goal. The ball changes sides."""
    state.sides[seat].colour = colour
    colours = [state.sides[state.attacker].colour, state.sides[1 - state.attacker].colour]
    if None not in colours:
        outcome = "lost" if colours[0] == colours[1] else "goal"
        record = {"action": "special", "colours": colours, "keeper_die": None, "outcome": outcome}
        match.end_round(state, record, float(dice.SPECIAL_SHOT_CHANCE), state.special_shot)
