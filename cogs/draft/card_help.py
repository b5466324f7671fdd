"""What the cards do: in a line for a newcomer, and in full one press from the panel."""

from bot.draft import lessons
from cogs.draft.phrases import ACTION_EMOJI, MASCOT, action_name
from cogs.draft.scene import Scene
from rules import draft
from rules.draft import Action

_ANSWERED_BEHIND_A_DELAY = (Action.VAR, Action.RED_CARD, Action.SUPER_SUB)


def lesson_lines(scene: Scene) -> list[str]:
    """The explanations that the reader has not had yet. Each action's sign is on its button."""
    lines = []
    for lesson in scene.game.lessons:
        text = scene.words(f"draft-lesson-{lesson}")
        if lesson == lessons.MASCOT:
            text = f"{MASCOT} {text}"
        elif lesson not in (lessons.PICK, lessons.LAY):
            text = f"{ACTION_EMOJI[Action(lesson)]} {text}{_catch(scene, Action(lesson))}"
        lines.append(f"-# {text}")
    return lines


def cards_page(scene: Scene) -> list[str]:
    """The actions that can still fire at the reader's table, their own first."""
    words, me, table = scene.words, scene.view.me, scene.view.table
    assert me and table
    held = [card for player in (me, *table.players) for card in player.cards if card not in player.spent]
    on_offer = table.open_cards if table.picker is not None or Action.SUPER_SUB in table.windows else ()
    lines = [f"-# {words('draft-lesson-lay')}"]
    for action in dict.fromkeys(card.action for card in (*held, *on_offer)):
        text = words(f"draft-does-{action}") + _catch(scene, action)
        lines.append(f"{ACTION_EMOJI[action]} **{action_name(action, words)}** {text}")
    return [*lines, f"{MASCOT} {words('draft-mascot-does')}"]


def _catch(scene: Scene, action: Action) -> str:
    """A warning, if in this game the action does not do what its card says."""
    if action is Action.TEAMPLAYER and scene.view.player_count <= draft.FEWEST_PLAYERS:
        return f" {scene.words('draft-catch-two-players')}"
    if action in _ANSWERED_BEHIND_A_DELAY and scene.setup.spoiler_seconds:
        return f" {scene.words('draft-catch-delay')}"
    return ""
