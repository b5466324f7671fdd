"""A cup's pictures: its bracket or table, with live scores, and its trophy."""

from cogs.cups.pictures.bracket import bracket
from cogs.cups.pictures.table import league_table
from cogs.cups.pictures.trophy import trophy
from cogs.cups.scene import Scene
from cogs.ui.screen import Picture

__all__ = ["standing", "trophy"]


def standing(scene: Scene) -> Picture:
    cup = scene.view.cup
    assert cup is not None
    return (bracket if cup.format == "knockout" else league_table)(scene, cup)
