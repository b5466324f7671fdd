"""A decision as a question and its controls: usual moves on buttons, and rare ones in a menu."""

from dataclasses import replace
from math import ceil
from typing import assert_never

from cogs.duel import verbs
from cogs.duel.cards import DEFENCE, PASS, SHOT, signed
from cogs.duel.commentary import COLOUR_SIGNS
from cogs.duel.scene import Scene
from cogs.duel.scoreline import percent
from cogs.ui.controls import game_control
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Style, rows
from rules import duel
from rules.duel import effects
from rules.duel.moves import CardMove

_CARDS_ON_BUTTONS = 14
"""With more, scouts go to their menu: a panel then stays within Discord's 40 components."""
_SCOUTS_ON_BUTTONS = 2
"""With more, their buttons and descriptions would fill a phone's screen."""
_NAME_ON_A_BUTTON = 20


def question(scene: Scene) -> list[str]:
    """What to do now, and in small print what the buttons' figures mean."""
    view, words = scene.view, scene.words
    attacker, defender = view.sides[view.attacker], view.sides[1 - view.attacker]
    role = "attacking" if view.seat == view.attacker else "defending"
    total = attacker.totals.pass_ if view.action == "pass" else attacker.totals.shot
    attack = total + attacker.spent - attacker.booking + (attacker.die or 0)
    defence = defender.totals.defence + defender.spent - defender.booking + (defender.die or 0)
    topic: str = view.phase
    if view.phase == "play" and view.moves == (duel.Stop(),):
        topic = "stop"
    elif view.phase == "play" and view.has_played:
        kinds = {type(move) for move in view.moves}
        topic = "play-again" if duel.Play in kinds else "motivate" if duel.Motivate in kinds else "end-turn"
    asked = words(
        f"duel-ask-{topic}",
        role=role,
        action=view.action or "",
        pile=view.removing_from or "",
        card=scene.cards.name(view.special_shot) if view.special_shot else "",
        attack=attack,
        defence=defence,
    )
    return [f"👉 **{asked}**", *(f"-# {line}" for line in _small_print(scene, role))]


def controls(scene: Scene, menu_page: int, hinted: duel.Move | None) -> list[Block]:
    """Every legal move."""
    view, scouts = scene.view, scouts_in_a_menu(scene.view)
    usual = [move for move in view.moves if duel.is_usual(view, move)]
    pressed = [move for move in usual if move not in scouts]
    offers = [move for move in pressed if isinstance(move, duel.Motivate | duel.Scout)]
    endings = [move for move in pressed if isinstance(move, duel.Stop | duel.EndTurn)]
    passes = [move for move in pressed if isinstance(move, duel.Attack) and move.action == "pass"]
    main = [move for move in pressed if move not in offers + endings + passes]
    groups = (main, passes, offers + endings)
    width = 2 if view.phase in ("attack", "defend") else 5
    blocks: list[Block] = [
        row for group in groups for row in rows((_button(scene, move, hinted) for move in group), width)
    ]
    variants = [move for move in view.moves if move not in usual and isinstance(move, CardMove)]
    return blocks + _scout_menu(scene, scouts, hinted) + _variant_menu(scene, variants, menu_page)


def scouts_in_a_menu(view: duel.View) -> list[duel.Scout]:
    usual = [move for move in view.moves if isinstance(move, CardMove) and duel.is_usual(view, move)]
    scouts = [move for move in usual if isinstance(move, duel.Scout)]
    return scouts if len(scouts) > _SCOUTS_ON_BUTTONS or len(usual) > _CARDS_ON_BUTTONS else []


def name_move(scene: Scene, move: duel.Move) -> str:
    """As its button or its line in the menu reads. Not escaped."""
    if isinstance(move, CardMove) and not duel.is_usual(scene.view, move):
        return _variant(scene, move).label
    return _face(scene, move)[0]


def _small_print(scene: Scene, role: str) -> list[str]:
    view, words = scene.view, scene.words
    defender = view.sides[1 - view.attacker]
    if view.phase in ("defend", "reroll"):
        return [words("duel-figures", role=role, action=view.action or "")]
    if view.phase == "colour":
        odds = duel.odds_of_move(view, view.moves[0])
        assert odds is not None
        return [words("duel-figures-colour", goal=percent(odds.goal))]
    if view.phase != "attack":
        return []
    can_spend = any(isinstance(move, duel.Attack) and move.tokens for move in view.moves)
    lines = [words("duel-figures-attack", tokens=int(can_spend))]
    if tokens := defender.tokens.defence:
        shot, pass_ = (duel.odds(view, action, defence_tokens=tokens).success for action in ("shot", "pass"))
        lines.append(words("duel-figures-tokens", count=tokens, shot=percent(shot), passing=percent(pass_)))
    return lines


def _button(scene: Scene, move: duel.Move, hinted: duel.Move | None) -> Button:
    label, emoji = _face(scene, move)
    is_aside = isinstance(move, duel.Stop | duel.EndTurn | duel.Scout | duel.Motivate)
    style = Style.PLAIN if is_aside and len(scene.view.moves) > 1 else Style.MAIN
    if move == hinted:
        style, emoji = Style.GO, "💡"
    return scene.button(label, verbs.MOVE, duel.write_move(move), style, emoji)


def _face(scene: Scene, move: duel.Move) -> tuple[str, str | None]:
    """A move's label and emoji."""
    words, cards = scene.words, replace(scene.labels, name_limit=_NAME_ON_A_BUTTON)
    match move:
        case duel.Take(card):
            return (cards.name(card), None) if card else (words("duel-take-blind"), "❔")
        case duel.Play():
            return f"{cards.name(move.card)} {_gives(scene, move)}".strip(), None
        case duel.Scout() | duel.Motivate():
            return f"{cards.name(move.card)} {_gives(scene, move)}".strip(), "🪙"
        case duel.Stop():
            return words("duel-stop"), "✋"
        case duel.EndTurn():
            return words("duel-end-turn"), None
        case duel.Remove(card):
            return cards.name(card) if card else words("duel-keep-all"), None
        case duel.Attack(action, tokens):
            label = words(f"duel-{action}", tokens=tokens, chance=_chance(scene, move))
            return label, SHOT if action == "shot" else PASS
        case duel.Defend(tokens):
            return words("duel-defend", tokens=tokens, chance=_chance(scene, move)), DEFENCE
        case duel.RollAgain(wanted):
            label = words("duel-roll-again" if wanted else "duel-let-stand", chance=_chance(scene, move))
            return label, "🎲" if wanted else None
        case duel.PickColour(colour):
            return words(f"duel-colour-{colour}"), COLOUR_SIGNS[colour]
        case duel.Forfeit():
            return words("duel-resign"), None
        case _:
            assert_never(move)


def _chance(scene: Scene, move: duel.Move) -> str:
    """That the round goes this coach's way."""
    odds = duel.odds_of_move(scene.view, move)
    assert odds is not None
    return percent(odds.success if scene.view.seat == scene.view.attacker else 1 - odds.success)


def _gives(scene: Scene, move: CardMove) -> str:
    """What the move adds to the totals that count for this coach now, and signs for what else matters."""
    card = scene.view.pack.by_id[move.card]
    used = [card.abilities[place] for place in move.abilities]
    if any(isinstance(ability, effects.SpecialShot) for ability in used):
        return "🔥"
    if any(isinstance(ability, effects.Advance) for ability in used):
        return "⏩"
    if used and isinstance(card.consequence, effects.Leave):
        return ""
    values = card.values
    for ability in used:
        if isinstance(ability, effects.Boost):
            values = values.plus(ability.values)
    sign = ""
    if card.replaces and isinstance(move, duel.Motivate):
        values, sign = values.minus(scene.view.pack.by_id[card.replaces].values), "+"
    shot, pass_, defence = (f"{value:{sign}}" for value in values)
    attacks = scene.view.seat == scene.view.attacker
    counted = f"{SHOT}{shot} {PASS}{pass_}" if attacks else f"{DEFENCE}{defence}"
    return counted + (" 🧤" if card.is_goalkeeper else "") + (" 💤" if used and card.consequence else "")


def _scout_menu(scene: Scene, moves: list[duel.Scout], hinted: duel.Move | None) -> list[Block]:
    if not moves or scene.view.decision is None:
        return []
    options = []
    for move in moves:
        card, cards = scene.view.pack.by_id[move.card], scene.labels
        details = " · ".join([cards.price(card), *cards.abilities(card)])
        label, emoji = f"{cards.name(card.id)} {signed(card.values)}", "💡" if move == hinted else "🪙"
        options.append(Option(label, duel.write_move(move), details, emoji))
    control = game_control(scene.game_id, verbs.SCOUT_MENU, scene.view.decision.number)
    return [Menu(control, scene.words("duel-buy-scout", count=len(moves)), tuple(options))]


def _variant_menu(scene: Scene, moves: list[CardMove], page: int) -> list[Block]:
    if not moves or scene.view.decision is None:
        return []
    pages = ceil(len(moves) / MAX_OPTIONS)
    page %= pages
    options = tuple(_variant(scene, move) for move in moves[page * MAX_OPTIONS :][:MAX_OPTIONS])
    control = game_control(scene.game_id, verbs.MOVE_MENU, scene.view.decision.number)
    menu = Menu(control, scene.words("duel-without-ability"), options)
    if pages == 1:
        return [menu]
    label = scene.words("duel-more-moves", page=page + 1, pages=pages)
    return [menu, Row((scene.button(label, verbs.PAGE, f"{verbs.MENU}{(page + 1) % pages}"),))]


def _variant(scene: Scene, move: CardMove) -> Option:
    words, cards, card = scene.words, scene.labels, scene.view.pack.by_id[move.card]
    label = words(
        "duel-variant", card=cards.name(move.card), only=move.abilities[0] + 1 if move.abilities else 0
    )
    details = [_gives(scene, move)]
    if any(card.price):
        details.append(cards.price(card))
    details += [cards.ability(card.abilities[place]) for place in move.abilities]
    description = " · ".join(filter(None, details))
    return Option(label, duel.write_move(move), description, "🪙" if any(card.price) else None)
