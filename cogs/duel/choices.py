"""A decision as a question and its controls: usual moves on buttons, and rarer ones in a menu."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.duel import answers
from cogs.duel import labels, length, verbs
from cogs.duel.labels import percent
from cogs.duel.scene import Scene
from cogs.ui.screen import MAX_OPTIONS, Button, Menu, Style
from rules import duel
from rules.duel.moves import CardMove

_CARDS_BESIDE_SCOUTS = 4
"""With more card buttons than this, the scouts go to the menu."""
_MOST_LINES_OF_NOTES = 6


class Choices(NamedTuple):
    notes: list[str]
    """What the buttons have no room for."""
    buttons: list[Button]
    menus: list[Menu]


def question(scene: Scene) -> list[str]:
    """What to do now, and in small print what bears on it."""
    view = scene.view
    topic: str = view.phase
    if view.phase == "play" and view.has_played:
        topic = "play-again" if any(isinstance(move, duel.Play) for move in view.moves) else "motivate"
    asked = scene.words(
        f"duel-ask-{topic}", role=scene.role, action=view.action or "", pile=view.removing_from or ""
    )
    small_print = _small_print(scene)
    return [f"👉 **{asked}**", f"-# {small_print}" if small_print else ""]


def choices(scene: Scene, hinted: duel.Move | None) -> Choices:
    """Every sensible move, once."""
    view = scene.view
    moves = answers.sensible_moves(view)
    usual = [move for move in moves if duel.is_usual(view, move) and not answers.only_outbids(view, move)]
    if sum(isinstance(move, CardMove) for move in usual) > _CARDS_BESIDE_SCOUTS:
        usual = [move for move in usual if not isinstance(move, duel.Scout)]
    notes: list[str] = []
    buttons: dict[duel.Move, Button] = {}
    for move in usual:
        text, note = labels.label(scene, move)
        if note and length.lines([*notes, note]) > _MOST_LINES_OF_NOTES * scene.cards.in_full:
            continue
        notes += [note] if note else []
        is_aside = isinstance(move, duel.Stop | duel.EndTurn | duel.Scout | duel.Motivate)
        style = Style.GO if move == hinted else Style.PLAIN if is_aside else Style.MAIN
        emoji = "💡" if move == hinted else None
        buttons[move] = scene.button(text, verbs.MOVE, duel.write_move(move), style, emoji)
    rest = [move for move in moves if move not in buttons]
    return Choices(notes, list(buttons.values()), menus(scene, rest, _prompt(scene, rest), hinted))


def menus(
    scene: Scene, moves: Sequence[duel.Move], prompt: str, hinted: duel.Move | None = None
) -> list[Menu]:
    """As many as these moves need."""
    options = [replace(labels.option(scene, move), emoji="💡" if move == hinted else None) for move in moves]
    return [
        Menu(scene.control(verbs.MOVE_MENU, start or ""), prompt, tuple(options[start:][:MAX_OPTIONS]))
        for start in range(0, len(options), MAX_OPTIONS)
    ]


def _prompt(scene: Scene, moves: Sequence[duel.Move]) -> str:
    """Names what the menu holds."""
    kinds = {_kind(scene.view, move) for move in moves}
    if kinds == {"scouts", "variants"}:
        return scene.words("duel-menu-scouts-and-more")
    return scene.words(f"duel-menu-{kinds.pop() if len(kinds) == 1 else 'cards'}")


def _kind(view: duel.View, move: duel.Move) -> str:
    if isinstance(move, duel.Attack):
        return "tokens"
    if isinstance(move, duel.Scout):
        return "scouts"
    return "cards" if duel.is_usual(view, move) else "variants"


def _small_print(scene: Scene) -> str:
    view, words = scene.view, scene.words
    tokens = view.sides[1 - view.attacker].tokens.defence
    match view.phase:
        case "play" if any(side.area for side in view.sides):
            shot, pass_ = (
                percent(answers.own_chance(view, duel.Attack(action))) for action in ("shot", "pass")
            )
            return words("duel-chances", role=scene.role, shot=shot, passing=pass_)
        case "attack" if tokens:
            return words("duel-their-tokens", count=tokens)
        case "colour":
            chance = percent(answers.own_chance(view, view.moves[0]))
            return words("duel-colour-chance", role=scene.role, chance=chance)
    return ""
