"""Works out what a card would add, cost and do if it were played now, for its button."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.duel.offered_moves import FirstPlay, room
from rules import duel
from rules.duel.effects import PlayAbility
from rules.duel.moves import CardMove
from rules.duel.pack import FATIGUE, MOST_TOKENS
from rules.duel.state import RED

_NOTHING = duel.Values()


@dataclass(slots=True, unsafe_hash=True)
class Preview:
    values: duel.Values
    """Added to the play area's totals."""
    price: duel.Values
    keeper: int
    """1 if it gives the play area its first goalkeeper, and -1 if it takes the last away."""
    rerolls: int
    tokens: duel.Values = _NOTHING
    draws: int = 0
    plays_again: bool = False
    removes: bool = False
    injuries: int = 0
    booking: int = 0
    """The opponent's, if it changes."""
    substitutes: bool = False
    ending: str | None = None
    """The effect that ends the round."""
    fatigue: int = 0
    leaves: bool = False
    better_after: str | None = None
    """A partner in the hand, without whom an ability is lost."""


def preview(view: duel.View, move: CardMove, lead: FirstPlay | None = None) -> Preview:
    """What a move would do. With a lead, that is its play and the motivation together."""
    if lead is None:
        return _alone(view, move)
    first, then = _alone(view, lead.play), _alone(lead.after, move)
    return replace(
        then,
        values=first.values.plus(then.values),
        keeper=first.keeper + then.keeper,
        rerolls=first.rerolls + then.rerolls,
        tokens=first.tokens.plus(then.tokens),
        draws=first.draws + then.draws,
        plays_again=first.plays_again or then.plays_again,
        injuries=first.injuries + then.injuries,
        booking=then.booking or first.booking,
        substitutes=first.substitutes or then.substitutes,
        fatigue=first.fatigue + then.fatigue,
        better_after=first.better_after,
    )


def _alone(view: duel.View, move: CardMove) -> Preview:
    """The card's own values and price, then what its abilities add, less what the position cancels."""
    assert view.seat is not None
    card, side = view.pack.by_id[move.card], view.sides[view.seat]
    replaced = view.pack.by_id[card.replaces] if card.replaces and isinstance(move, duel.Motivate) else None
    others = [one for one in side.area if not replaced or one.card != replaced.id]
    has_keeper = card.is_goalkeeper or any(view.pack.by_id[one.card].is_goalkeeper for one in others)
    seen = Preview(
        values=card.values.minus(replaced.values) if replaced else card.values,
        price=_NOTHING if isinstance(move, duel.Play) else card.price,
        keeper=has_keeper - side.has_goalkeeper,
        rerolls=card.rerolls - (replaced.rerolls if replaced else 0),
        better_after=_missed_partner(view, move),
    )
    if move.abilities and card.consequence:
        seen.leaves = card.consequence.effect == "leave"
        if card.consequence.effect == "fatigue":
            seen.fatigue = min(card.consequence.count, view.fatigue_left)
    hand = list(view.hand)
    if isinstance(move, duel.Play):
        hand.remove(move.card)
    for place in move.abilities:
        _add(seen, card.play_abilities[place], view, hand)
    takes_room = not (replaced and view.has_played)
    has_room = room(view) - takes_room + seen.leaves > 0
    # Once the opponent has stopped, every turn is this coach's anyway.
    seen.plays_again &= has_room and bool(hand or seen.draws) and not view.sides[1 - view.seat].stopped
    if seen.ending:
        seen.values = _NOTHING
    elif seen.leaves:
        # It adds nothing, and takes with it what the player whom it replaces had added.
        had_added = next((one.values for one in side.area if one not in others), _NOTHING)
        seen.values = _NOTHING.minus(had_added)
    return seen


def _add(seen: Preview, ability: PlayAbility, view: duel.View, hand: list[str]) -> None:
    assert view.seat is not None
    side, other = view.sides[view.seat], view.sides[1 - view.seat]
    match ability.effect:
        case "boost":
            seen.values = seen.values.plus(ability.values)
        case "tokens":
            wanted = zip(seen.tokens.plus(ability.values), side.tokens.minus(seen.price), strict=True)
            seen.tokens = duel.Values(*(min(more, MOST_TOKENS - held) for more, held in wanted))
        case "draw":
            most = min(duel.DRAW_LIMIT - len(hand), len(view.deck) + len(side.discard))
            seen.draws = max(0, min(seen.draws + ability.count, most))
        case "play-again":
            seen.plays_again = True
        case "remove":
            if ability.pile == "hand":
                pile, gains = hand, seen.draws
            else:
                pile, gains = list(side.discard) if seen.draws <= len(view.deck) else [], seen.fatigue
            seen.removes = gains > 0 or any(card == FATIGUE or view.pack.team_of(card) for card in pile)
        case "injury":
            seen.injuries = min(seen.injuries + 1, other.hand_size)
        case "foul":
            seen.booking = min((seen.booking or other.booking) + 1, RED)
        case "substitution":
            seen.substitutes = True
        case "special-shot" | "advance":
            seen.ending = ability.effect


def _missed_partner(view: duel.View, move: CardMove) -> str | None:
    assert view.seat is not None
    cards, attacks = view.pack.by_id, view.seat == view.attacker
    moments = {None, "attacking" if attacks else "defending"}
    if view.score[view.seat] < view.score[1 - view.seat]:
        moments.add("behind")
    for ability in cards[move.card].play_abilities.values():
        if not ability.partners or ability.when not in moments or room(view) < 2:
            continue
        if ability.effect == "boost" and not (ability.shot or ability.pass_ if attacks else ability.defence):
            continue
        in_play = (played.card for played in view.sides[view.seat].area)
        playable = (other.card for other in view.moves if isinstance(other, duel.Play))
        if _partner_among(view, in_play, ability) is None and (
            partner := _partner_among(view, playable, ability)
        ):
            return partner
    return None


def _partner_among(view: duel.View, cards: Iterable[str], ability: PlayAbility) -> str | None:
    wanted = ability.partners
    return next((card for card in cards if card in wanted or view.pack.by_id[card].replaces in wanted), None)
