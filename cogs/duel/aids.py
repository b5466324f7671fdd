"""Take back and Plan on a panel: their buttons, and the word that either leaves for a coach."""

from bot.duel.planning import planning_of
from cogs.duel import plan_page, verbs
from cogs.duel.scene import Scene
from cogs.ui.controls import game_control
from cogs.ui.screen import Button
from rules.duel import plans


def take_back(scene: Scene) -> list[Button]:
    game = scene.game
    if game.undoable is None:
        return []
    return [Button(scene.words("take-back"), game_control(game.game_id, verbs.TAKE_BACK, game.undoable))]


def plan(scene: Scene) -> list[Button]:
    if not plans.can_plan(scene.view):
        return []
    is_set = planning_of(scene.game.coach, scene.game.rounds_played).is_set
    return [Button(scene.words("plan"), plan_page.control(scene, verbs.PLAN), emoji="✅" if is_set else None)]


def note(scene: Scene) -> str:
    if (told := scene.game.coach.note) is None:
        return ""
    return scene.words(f"note-{told.why}", card=scene.cards.name(told.card) if told.card else "")
