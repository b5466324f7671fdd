"""The shootout, card by card. Of a crowd it shows the best few, and how the rest stand."""

from cogs.draft import pictures
from cogs.draft.phrases import MASCOT, goals_text
from cogs.draft.scene import Scene
from cogs.ui.screen import Block
from rules import draft

_BEST_SHOWN = 6
_LAST_CARDS_SHOWN = 10
_REGULAR_ROUNDS = 5


def shootout_blocks(scene: Scene, shootout: draft.ShootoutView, *, with_picture: bool) -> list[Block]:
    words = scene.words
    shown = shootout.entrants if shootout.by_hand else shootout.best[:_BEST_SHOWN]
    is_on = scene.phase is draft.Phase.SHOOTOUT
    stage = "draft-shootout-round" if shootout.round <= _REGULAR_ROUNDS else "draft-shootout-sudden-death"
    blocks: list[Block] = [
        f"**{words(stage, round=shootout.round) if is_on else words('draft-shootout-over')}**",
        f"-# {words('draft-shootout-how', count=len(shootout.entrants))}",
        *(entrant_line(scene, entrant) for entrant in shown),
    ]
    if is_on and not shootout.by_hand:
        tally = (words("draft-shootout-tally", hits=hits, count=count) for hits, count in shootout.tally)
        blocks.append(f"-# {' · '.join(tally)}")
    if with_picture:
        blocks.append(pictures.shootout(shootout, scene.label, words))
    if shootout.drawer is not None:
        name, when = scene.name(shootout.drawer), scene.turn_ends(shootout.drawer)
        blocks.append(words("draft-shootout-drawer", name=name, when=when))
    return blocks


def entrant_line(scene: Scene, entrant: draft.EntrantView) -> str:
    names = " & ".join(map(scene.name, entrant.seats))
    cards = " ".join(map(_card, entrant.cards[-_LAST_CARDS_SHOWN:]))
    return f"**{entrant.hits}** ⚽ · {names if entrant.still_in else f'~~{names}~~'} {cards}".rstrip()


def _card(card: draft.ShootoutCard) -> str:
    return ("✅" if draft.is_hit(card) else "❌") + (MASCOT if card == "mascot" else goals_text(card))
