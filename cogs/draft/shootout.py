"""The shootout, round by round. Of a crowd it shows the best few, and how the rest stand."""

from cogs.draft import pictures
from cogs.draft.phrases import held_text, kicks_text
from cogs.draft.scene import Scene
from cogs.ui.screen import Block
from rules import draft
from rules.draft.shootout import CARDS_EACH


def shootout_blocks(scene: Scene, shootout: draft.ShootoutView) -> list[Block]:
    """For the board."""
    words = scene.words
    picture = pictures.shootout(shootout, scene.label, words)
    if scene.phase is not draft.Phase.SHOOTOUT:
        return [words("draft-shootout"), picture]
    how = "exact" if scene.view.leading[0].exact else "closest"
    rule = words("draft-shootout-how" if shootout.round <= CARDS_EACH else "draft-shootout-sudden-death")
    blocks: list[Block] = [
        words("draft-shootout-why", count=len(shootout.entrants), how=how),
        f"-# {rule}",
        picture,
    ]
    if not shootout.by_hand:
        tally = (words("draft-shootout-tally", hits=hits, count=count) for hits, count in shootout.tally)
        blocks.append(f"-# {' · '.join(tally)}")
    return blocks


def own_shootout(scene: Scene, shootout: draft.ShootoutView) -> list[str]:
    """For a panel: the reader's own cards, or why they are not in it."""
    words, count = scene.words, len(shootout.entrants)
    for entrant in shootout.entrants:
        if scene.seat in entrant.seats:
            return [words("draft-you-shoot", count=count), kicks_text(entrant.cards)]
    first = scene.view.leading[0]
    return [words("draft-others-shoot", name=scene.name(first.seat), held=held_text(first), count=count - 1)]
