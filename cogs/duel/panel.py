"""A coach's private panel while the match is on."""

from collections import Counter
from dataclasses import replace

from cogs.duel import choices, pictures, scoreline, verbs
from cogs.duel.commentary import COLOUR_SIGNS
from cogs.duel.scene import Scene
from cogs.ui.controls import OPEN_PANEL
from cogs.ui.screen import Block, Divider, Row, Screen, Style
from cogs.ui.text import plain, timestamp
from rules import duel
from rules.chance import Chance
from rules.game import Json


def panel(scene: Scene, page: Json) -> Screen:
    """`page` is what its owner has turned to: a name, and the decision at which they did."""
    view = scene.view
    assert view.seat is not None
    name = str(page.get("name", ""))
    match name:
        case verbs.RESIGN:
            body = _resignation(scene)
        case verbs.MARKET:
            body = [*_market(scene), *_way_back(scene, verbs.PILES)]
        case verbs.PILES:
            body = [*_piles(scene), *_way_back(scene, verbs.MARKET)]
        case _:
            is_current = view.decision is not None and page.get("decision") == view.decision.number
            body = _match(scene, name if is_current else "")
    return Screen([*scoreline.heading(scene), *body], pictures.TEAM_COLOURS[view.seat])


def _match(scene: Scene, page: str) -> list[Block]:
    view, words = scene.view, scene.words
    hinted = _hint(view) if page == verbs.HINT and scene.is_practice else None
    menu_page = page.removeprefix(verbs.MENU)
    footer = [
        *(scene.button(words(f"duel-page-{name}"), verbs.PAGE, name) for name in (verbs.PILES, verbs.MARKET)),
        scene.button(words("duel-resign"), verbs.RESIGN, style=Style.DANGER),
    ]
    if scene.is_practice and view.decision:
        footer.insert(0, scene.button(words("duel-hint"), verbs.PAGE, verbs.HINT, emoji="💡"))
    return [
        pictures.pitch(view, words),
        *scoreline.sides(scene),
        *_cards(scene),
        *scoreline.story(scene),
        Divider(),
        scoreline.news(scene),
        scoreline.chances(scene),
        *_turn(scene),
        words("duel-hinted", move=plain(choices.name_move(scene, hinted))) if hinted else "",
        *choices.controls(scene, int(menu_page) if menu_page.isdecimal() else 0, hinted),
        Row(tuple(footer)),
    ]


def _hint(view: duel.View) -> duel.Move:
    return duel.choose("normal", view, Chance(f"{view.decision}{view.hand}"))


def _cards(scene: Scene) -> list[Block]:
    """In full what is being chosen from, next to the buttons; the rest in short."""
    view, words, cards = scene.view, scene.words, scene.cards
    if view.phase == "take":
        return [*_hand_while_taking(scene), *_titled(scene, "duel-field"), *_listed(scene, view.field)]
    if view.phase not in ("play", "remove"):
        return _in_short(scene, "duel-hand-in-short", view.hand)
    if view.phase == "remove" and view.removing_from == "discard" and view.decision:
        pile = tuple(move.card for move in view.moves if isinstance(move, duel.Remove) and move.card)
        return [words("duel-removable"), *_listed(scene, pile)]
    bought = (move.card for move in view.moves if isinstance(move, duel.Scout | duel.Motivate))
    offers = dict.fromkeys(bought)
    later = tuple(card for card in view.affordable if card not in offers)
    in_a_menu = tuple(move.card for move in choices.scouts_in_a_menu(view))
    return [
        *_in_short(scene, "duel-field-in-short", view.field),
        *_in_short(scene, "duel-affordable", later),
        *(_titled(scene, "duel-hand") if view.hand else [words("duel-hand-empty")]),
        *_listed(scene, view.hand),
        words("duel-offers") if offers else "",
        *(cards.offer(card) for card in offers if card not in in_a_menu),
        *_in_short(scene, "duel-scouts-in-short", in_a_menu),
    ]


def _hand_while_taking(scene: Scene) -> list[Block]:
    """A rated live duel draws one picture a move, shared by all, so that a server can carry many."""
    view = scene.view
    if view.hand and (scene.is_practice or scene.terms.pace == "post"):
        return [*_in_short(scene, "duel-hand-in-short", view.hand), pictures.hand(view, scene.words)]
    briefly = replace(scene, cards=replace(scene.cards, with_abilities=False))
    return [scene.words("duel-hand" if view.hand else "duel-hand-empty"), *_listed(briefly, view.hand)]


def _titled(scene: Scene, key: str) -> list[str]:
    """While a coach gets help, the signs are explained too."""
    return [scene.words(key), f"-# {scene.words('duel-signs')}" if scene.lesson else ""]


def _in_short(scene: Scene, key: str, card_ids: tuple[str, ...]) -> list[Block]:
    return [f"-# {scene.cards.roll_call(key, card_ids)}"] if card_ids else []


def _listed(scene: Scene, card_ids: tuple[str, ...]) -> list[str]:
    return [scene.cards.line(card, copies) for card, copies in Counter(card_ids).items()]


def _turn(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    lines = [words("duel-missed", left=scene.misses_left)] if scene.misses_left else []
    if view.colour:
        colour = f"{COLOUR_SIGNS[view.colour]} {words(f'duel-colour-{view.colour}')}"
        lines.append(words("duel-picked", colour=colour))
    if view.seat is None or (due := scene.due.get(view.seat)) is None:
        return lines + scoreline.waiting(scene)
    if scene.lesson:
        lines.append(f"🔰 {words(f'duel-lesson-{scene.lesson}')}")
    return [*lines, *choices.question(scene), f"-# {words('duel-time-left', due=timestamp(due))}"]


def _resignation(scene: Scene) -> list[Block]:
    words = scene.words
    give_up = scene.button(words("duel-give-up"), verbs.GIVE_UP, style=Style.DANGER)
    play_on = scene.button(words("duel-play-on"), OPEN_PANEL, style=Style.MAIN)
    return [words("duel-resign-question"), *_clock(scene), Row((give_up, play_on))]


def _market(scene: Scene) -> list[Block]:
    view, words, cards = scene.view, scene.words, scene.cards
    assert view.seat is not None
    lines: list[Block] = []
    for key, offered in (("duel-scouts", view.scouts), ("duel-motivation", view.sides[view.seat].motivation)):
        if offered:
            lines.append(words(key))
            lines += [("✅ " if card in view.affordable else "") + cards.offer(card) for card in offered]
    return lines


def _piles(scene: Scene) -> list[Block]:
    view, words, cards = scene.view, scene.words, scene.cards
    assert view.seat is not None
    piles = {
        "duel-pile-deck": view.deck,
        "duel-pile-discard": view.sides[view.seat].discard,
        "duel-pile-their-discard": view.sides[1 - view.seat].discard,
        "duel-pile-removed": view.removed,
    }
    field = [words("duel-field"), *_listed(scene, view.field)] if view.field else []
    hand: list[Block] = [words("duel-hand"), pictures.hand(view, words)] if view.hand else []
    listed = (cards.roll_call(key, pile) for key, pile in piles.items())
    return [f"-# {words('duel-signs')}", *hand, *_listed(scene, view.hand), *field, *listed]


def _way_back(scene: Scene, other_page: str) -> list[Block]:
    back = scene.button(scene.words("back"), OPEN_PANEL, style=Style.MAIN)
    other = scene.button(scene.words(f"duel-page-{other_page}"), verbs.PAGE, other_page)
    return [Divider(), *_clock(scene), Row((back, other))]


def _clock(scene: Scene) -> list[str]:
    """On a page without the moves, so that nobody misses their turn there."""
    if scene.view.seat is None or (due := scene.due.get(scene.view.seat)) is None:
        return scoreline.waiting(scene)
    return [
        f"👉 **{scene.words('duel-your-turn')}**",
        f"-# {scene.words('duel-time-left', due=timestamp(due))}",
    ]
