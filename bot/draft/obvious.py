"""Decisions with one sensible answer, which are made for the player.

Who holds which cards is public (P8), so the speed betrays no card.
"""

from itertools import permutations

from rules import draft
from rules.draft import Question
from rules.draft.viewing import view_of_own_table
from rules.game import Seat


def obvious_move(rules: draft.Game, seat: Seat) -> draft.PlayerMove | None:
    decision = draft.decision(rules, seat)
    question = decision and Question(decision.kind)
    if question is Question.COACH:
        return draft.Draw()
    if question not in (Question.LAY, Question.VAR, Question.COACH_LAY):
        return None
    view = view_of_own_table(rules, seat)
    assert view.me is not None
    predictions = set(permutations((card.score for card in view.me.cards), 2))
    if len(predictions) == 1 or (question is Question.LAY and view.hope in predictions):
        return draft.default_move(rules, seat)
    return None
