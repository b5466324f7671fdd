"""Take back and Plan on a panel: their buttons, and the word that either leaves for a coach."""

from bot.duel.planning import planning_of
from cogs.duel import plan_page, verbs
from cogs.duel.scene import Scene
from cogs.ui.controls import game_control
from cogs.ui.screen import Button
from rules.duel import plans


def buttons(scene: Scene) -> list[Button]:
    game, words, offered = scene.game, scene.words, []
    if game.undoable is not None:
        offered.append(Button(words("take-back"), game_control(game.game_id, verbs.TAKE_BACK, game.undoable)))
    if plans.can_plan(scene.view):
        is_set = planning_of(game.coach, game.rounds_played).is_set
        offered.append(
            Button(words("plan"), plan_page.control(scene, verbs.PLAN), emoji="✅" if is_set else None)
        )
    return offered


def note(scene: Scene) -> str:
    if (told := scene.game.coach.note) is None:
        return ""
    return scene.words(f"note-{told.why}", card=scene.cards.name(told.card) if told.card else "")
