"""The words for a move: on its button, in a menu, and in a sentence."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, assert_never

from bot.duel import offered_moves
from bot.duel.offered_moves import FirstPlay
from cogs.duel import text_size
from cogs.duel.card_preview import Preview, preview
from cogs.duel.card_text import SIGNS, CardWords, signed
from cogs.duel.commentary import colour_label
from cogs.duel.scene import Scene
from cogs.ui.screen import Option
from rules import duel
from rules.duel import dice, effects
from rules.duel.moves import CardMove
from rules.duel.pack import FATIGUE
from rules.duel.plans import TAKEN, Pick

_COLUMNS_ON_A_BUTTON = 36
"""A phone cuts a longer label short."""
_SHORTEST_NAME = 7


class Label(NamedTuple):
    text: str
    note: str = ""
    """What the button has no room for, as a line of small print."""


class _Offer(NamedTuple):
    """All that a card's words take from the position. The same few come up again and again."""

    move: CardMove
    seen: Preview
    played_first: str | None
    """The player whom a motivation from the hand plays."""
    role: str


def percent(chance: Fraction | float) -> str:
    """The chance as a percentage. 0% and 100% are kept for what is certain."""
    rounded = round(float(chance) * 100)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def name_move(move: duel.Move, cards: CardWords) -> str:
    """The move's name, without its position: "Play Hyuga"."""
    words = cards.words
    match move:
        case duel.Take(card):
            return words("duel-take", card=cards.name(card)) if card else words("duel-take-blind")
        case duel.Play(card):
            return words("duel-play", card=cards.name(card))
        case duel.Scout(card):
            return words("duel-scout", card=cards.name(card))
        case duel.Motivate(card):
            return words("duel-motivate", card=cards.name(cards.pack.by_id[card].replaces or card))
        case duel.Stop():
            return words("duel-stop")
        case duel.EndTurn():
            return words("duel-end-turn")
        case duel.Remove(card):
            return words("duel-remove", card=cards.name(card)) if card else words("duel-keep-all")
        case duel.Attack(action, tokens):
            return words(f"duel-{action}", tokens=tokens)
        case duel.Defend(tokens):
            return words("duel-defend", tokens=tokens)
        case duel.RollAgain(wanted):
            return words("duel-roll-again" if wanted else "duel-let-stand")
        case duel.PickColour(colour):
            return colour_label(colour, words)
        case duel.Forfeit():
            return words("duel-resign")
        case _:
            assert_never(move)


def name_pick(pick: Pick, cards: CardWords) -> str:
    """A planned card's name: "Hyuga", or "Motivate Hyuga"."""
    if pick.card == TAKEN:
        return cards.words("plan-taken")
    name = cards.name(cards.pack.by_id[pick.card].replaces or pick.card)
    match pick.how:
        case "play":
            return cards.name(pick.card)
        case "plain":
            return cards.words("duel-variant", card=cards.name(pick.card), only=0)
        case how:
            return cards.words(f"duel-{how}", card=name)


def label(scene: Scene, move: duel.Move, lead: FirstPlay | None = None) -> Label:
    """What the move does and costs. A percentage is always the reader's own chance."""
    match move:
        case duel.Play() | duel.Scout() | duel.Motivate():
            return _card_label(_offer(scene, move, lead), scene.cards)
        case duel.Take(str(card)):
            return Label(scene.labels.name(card))
        case duel.Remove(str(card)):
            removed, cards = scene.view.pack.by_id[card], scene.cards
            # Without its abilities, a card that has no values would look as useless as fatigue.
            abilities = [] if any(removed.values) or card == FATIGUE else cards.abilities(removed)
            note = f"-# **{cards.name(card)}**: {' · '.join(abilities)}" if abilities else ""
            return Label(f"{scene.labels.name(card)} {signed(removed.values)}", note)
        case duel.Attack() | duel.Defend() | duel.RollAgain():
            return Label(
                f"{name_move(move, scene.labels)} · {percent(offered_moves.own_chance(scene.view, move))}"
            )
    return Label(name_move(move, scene.labels))


def option(scene: Scene, move: duel.Move, lead: FirstPlay | None = None) -> Option:
    view, words, cards = scene.view, scene.words, scene.labels
    if not isinstance(move, CardMove):
        description = None
        if isinstance(move, duel.Attack) and view.sides[1 - view.attacker].tokens.defence:
            chance = percent(offered_moves.own_chance(view, move, against_all_tokens=True))
            description = words("duel-against-all-tokens", chance=chance)
        return Option(label(scene, move).text, duel.write_move(move), description)
    is_variant = lead is None and not duel.is_usual(view, move)
    return _card_option(_offer(scene, move, lead), cards, is_variant)


def _offer(scene: Scene, move: CardMove, lead: FirstPlay | None) -> _Offer:
    return _Offer(move, preview(scene.view, move, lead), lead.play.card if lead else None, scene.role)


@lru_cache(maxsize=1024)
def _card_option(offer: _Offer, cards: CardWords, is_variant: bool) -> Option:
    move, seen, words, title = offer.move, offer.seen, cards.words, _title(offer, cards)
    if is_variant:
        title = words("duel-variant", card=title, only=move.abilities[0] + 1 if move.abilities else 0)
    title, details = _with_values(title, offer), [*_drawbacks(seen, cards), *_gains(seen, cards)]
    if isinstance(move, duel.Motivate):
        # A phone shows only the start of a description, so the price moves up to make room for the loss.
        title += f" · {words('duel-tag-price', count=sum(seen.price))}"
        details = [
            *cards.upgrade(cards.pack.by_id[move.card]),
            *_price(seen, cards),
            *_drawbacks(seen, cards),
        ]
    else:
        details = [*_price(seen, cards), *details]
    return Option(title, duel.write_move(move), " · ".join(details) or None)


@lru_cache(maxsize=1024)
def _card_label(offer: _Offer, in_text: CardWords) -> Label:
    text, left_out = _card_button(offer, in_text)
    noted = [*_price(offer.seen, in_text), *left_out]
    if isinstance(offer.move, duel.Motivate):
        upgrade = in_text.upgrade(in_text.pack.by_id[offer.move.card])
        noted = [*noted[:1], *upgrade, *(one for one in noted[1:] if one not in " ".join(upgrade))]
    # The note is headed like its button, since the same player can also be played for free.
    return Label(text, f"-# **{_title(offer, in_text)}**: {' · '.join(noted)}" if noted else "")


def _card_button(offer: _Offer, in_text: CardWords) -> tuple[str, list[str]]:
    """The button's text, and what it has no room for. The gains give way first, and then the name."""
    seen, cards = offer.seen, in_text.for_labels
    costs = [cards.words("duel-tag-price", count=sum(seen.price))] if any(seen.price) else []
    costs += _drawbacks(seen, cards)
    head = _with_values(_title(offer, cards), offer)
    for briefly in (False, True):
        text = " · ".join([head, *_gains(seen, cards, briefly=briefly), *costs])
        if text_size.columns(text) <= _COLUMNS_ON_A_BUTTON:
            return text, []
    costs += [cards.words("duel-tag-too-early")] if seen.better_after else []
    for limit in range(cards.name_limit, _SHORTEST_NAME - 1, -3):
        title = _title(offer, replace(cards, name_limit=limit))
        text = " · ".join([_with_values(title, offer), *costs])
        if text_size.columns(text) <= _COLUMNS_ON_A_BUTTON:
            return text, _gains(seen, in_text)
    # The phone will cut off the label's end, where the drawbacks are.
    return text, [*_gains(seen, in_text), *_drawbacks(seen, in_text)]


def _title(offer: _Offer, cards: CardWords) -> str:
    if offer.played_first:
        return cards.words("duel-play-and-motivate", card=cards.name(offer.played_first))
    return cards.name(offer.move.card) if isinstance(offer.move, duel.Play) else name_move(offer.move, cards)


def _with_values(title: str, offer: _Offer) -> str:
    """The title, with what the move adds to the totals that count for this coach now."""
    kinds = (effects.SHOT, effects.PASS) if offer.role == "attacking" else (effects.DEFENCE,)
    added = (f"{SIGNS[kind]}{offer.seen.values[kind]}" for kind in kinds if offer.seen.values[kind])
    return " ".join([title, *added])


def _price(seen: Preview, cards: CardWords) -> list[str]:
    return [cards.price(seen.price)] if any(seen.price) else []


def _drawbacks(seen: Preview, cards: CardWords) -> list[str]:
    counts = {
        "fatigue": seen.fatigue,
        "leaves": seen.leaves,
        "no-keeper": seen.keeper < 0,
        "no-reroll": seen.rerolls < 0,
    }
    return [cards.words(f"duel-tag-{tag}", count=int(count)) for tag, count in counts.items() if count]


def _gains(seen: Preview, cards: CardWords, *, briefly: bool = False) -> list[str]:
    words = cards.words
    tags = []
    if seen.ending == "special-shot":
        tags.append(words("duel-tag-special-shot", chance=percent(dice.SPECIAL_SHOT_CHANCE)))
    if any(seen.tokens):
        brief = words("duel-tag-tokens-briefly", count=sum(seen.tokens))
        tags.append(brief if briefly else words("duel-tag-tokens", tokens=cards.tokens(seen.tokens)))
    counts = {
        "advance": seen.ending == "advance",
        "keeper": seen.keeper > 0,
        "reroll": max(0, seen.rerolls),
        "draw": seen.draws,
        "play-again": seen.plays_again,
        "remove": seen.removes,
        "injury": seen.injuries,
        "foul": seen.booking,
        "substitution": seen.substitutes,
    }
    tags += [words(f"duel-tag-{tag}", count=int(count)) for tag, count in counts.items() if count]
    if seen.better_after:
        tags.append(words("duel-tag-better-after", partner=cards.name(seen.better_after)))
    return tags
