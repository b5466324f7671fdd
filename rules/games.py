"""Every game. The annotations have mypy hold each package to the protocol."""

from rules import draft, duel
from rules.game import Rules

DUEL: Rules[duel.State, duel.Move, duel.View, duel.Pack] = duel
DRAFT: Rules[draft.Game, draft.Move, draft.View, draft.Pack] = draft
