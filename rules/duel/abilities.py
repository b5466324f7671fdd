"""What abilities and their consequences do when a card is played: D7, D8, D15-D19."""

from rules.duel import match
from rules.duel.effects import (
    TEAMS,
    PlayAbility,
    Values,
)
from rules.duel.pack import FATIGUE, MOST_TOKENS, Card
from rules.duel.state import DRAW_LIMIT, RED, YELLOW, Played, Side, State
from rules.game import Seat


def usable(state: State, seat: Seat, card: Card) -> tuple[int, ...]:
    """The places of the abilities that could do something if the card were played now.

    This rests on public facts alone, so a choice of abilities betrays no hidden card.
    """
    places: tuple[int, ...] = ()
    for place, ability in card.play_abilities.items():
        if ability.when and not _is_the_moment(state, seat, ability.when):
            continue
        if ability.partners and not _has_partner(state, seat, ability.partners):
            continue
        if _could_act(state, seat, ability):
            places += (place,)
    return places


def _is_the_moment(state: State, seat: Seat, when: str) -> bool:
    if when == "behind":
        return state.sides[seat].score < state.sides[1 - seat].score
    return (when == "attacking") == (seat == state.attacker)


def _has_partner(state: State, seat: Seat, partners: tuple[str, ...]) -> bool:
    cards = state.pack.by_id
    return any(card in partners or cards[card].replaces in partners for card, _ in state.sides[seat].area)


def _could_act(state: State, seat: Seat, ability: PlayAbility) -> bool:
    # Matching on the name, since class patterns on pydantic models are many times slower.
    match ability.effect:
        case "tokens" | "draw" | "play-again" | "remove":
            return True
        case "boost":
            return bool(ability.shot or ability.pass_ if seat == state.attacker else ability.defence)
        case "injury":
            return bool(state.sides[1 - seat].hand)
        case "foul":
            return state.sides[1 - seat].booking != RED
        case "substitution":
            return state.sides[seat].booking == YELLOW
        case "special-shot":
            # D15: only that team, attacking, can use it.
            return seat == state.attacker and ability.team == TEAMS[seat]
        case "advance":
            return seat == state.attacker


def use(state: State, seat: Seat, card: Card, places: tuple[int, ...]) -> None:
    """D7: use abilities of a card that now lies in the play area. D2: its consequence is forced."""
    side = state.sides[seat]
    for place in places:
        ability = card.play_abilities[place]
        match ability.effect:
            case "boost":
                _boost(state, seat, card, ability.values)
            case "tokens":
                _gain_tokens(state, seat, ability.values)
            case "draw":
                drawn = match.draw(state, side, max(0, min(ability.count, DRAW_LIMIT - len(side.hand))))
                state.tell({"type": "draw", "seat": seat, "amount": drawn})
            case "play-again":
                state.extra_plays += 1
            case "remove":
                state.phase, state.removing_from = "remove", ability.pile
            case "injury":
                _injure(state, 1 - seat)
            case "foul":
                _book(state, 1 - seat)
            case "substitution":
                # D19: substitution removes a yellow. Nothing removes a red.
                side.booking = 0
                state.tell({"type": "substitution", "seat": seat})
    last = card.play_abilities[places[-1]].effect
    consequence = card.consequence
    if consequence and consequence.effect == "fatigue":
        _tire(state, seat, consequence.count)
    if last in ("special-shot", "advance") or (consequence and consequence.effect == "leave"):
        side.area = [played for played in side.area if played.card != card.id]
        remove_from_game(state, seat, card.id)
    if last == "special-shot":
        # D15: each coach secretly picks one of three colours.
        state.phase, state.special_shot = "colour", card.id
    elif last == "advance":
        # D16: it counts as a won pass, and the round ends.
        match.end_round(state, {"action": "advance", "keeper_die": None, "outcome": "kept"}, 1.0, card.id)


def _boost(state: State, seat: Seat, card: Card, boost: Values) -> None:
    area = state.sides[seat].area
    for place, (played, values) in enumerate(area):
        if played == card.id:
            area[place] = Played(played, values.plus(boost))
    state.tell({"type": "boost", "seat": seat, "card": card.id, "values": list(boost)})


def _gain_tokens(state: State, seat: Seat, offered: Values) -> None:
    """D8: at most 5 of a kind are held."""
    side = state.sides[seat]
    gained = [min(more, MOST_TOKENS - held) for more, held in zip(offered, side.tokens, strict=True)]
    side.tokens = side.tokens.plus(Values(*gained))
    state.tell({"type": "tokens", "seat": seat, "values": gained})


def _tire(state: State, seat: Seat, count: int) -> None:
    """D17: fatigue goes to its coach's discard pile; with all 8 taken, nothing happens."""
    if count := min(count, state.fatigue_left):
        state.fatigue_left -= count
        state.sides[seat].discard += [FATIGUE] * count
        state.tell({"type": "fatigue", "seat": seat, "amount": count})


def _injure(state: State, victim: Seat) -> None:
    """D18: a random card of the opponent's hand goes to their discard pile."""
    side = state.sides[victim]
    if side.hand:
        card = state.chance.choice(side.hand)
        reveal_from_hand(side, card)
        side.discard.append(card)
        state.tell({"type": "injury", "seat": victim, "card": card})


def _book(state: State, seat: Seat) -> None:
    """D19: a yellow card; if they have one, it turns red."""
    side = state.sides[seat]
    side.booking = min(side.booking + 1, RED)
    state.tell({"type": "booking", "seat": seat, "amount": side.booking})


def reveal_from_hand(side: Side, card: str) -> None:
    side.hand.remove(card)
    if card in side.blind:
        side.blind.remove(card)
    elif card in side.shown:
        side.shown.remove(card)


def remove_from_game(state: State, seat: Seat, card: str) -> None:
    state.removed.append(card)
    state.tell({"type": "remove", "seat": seat, "card": card})
