"""What a question explains to someone who meets it for the first time. The names are stored."""

from collections.abc import Collection

from rules import draft

PICK = "pick"
LAY = "lay"
MASCOT = "mascot"


def due(view: draft.View, learned: Collection[str]) -> list[str]:
    """The explanations that go with a seat's decision. An action's has the action's name."""
    if view.decision is None or view.table is None:
        return []
    lessons = []
    if view.decision.kind == draft.Question.LAY:
        lessons = [LAY]
    elif view.decision.kind == draft.Question.PICK:
        actions = dict.fromkeys(card.action for card in view.table.open_cards)
        moves_mascot = any(action in actions for action in draft.MASCOT_ACTIONS.values())
        lessons = [PICK, *(action.value for action in actions), *[MASCOT] * moves_mascot]
    return [lesson for lesson in lessons if lesson not in learned]
