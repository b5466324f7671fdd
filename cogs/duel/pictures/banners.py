"""Banners for the messages about a goal, a special shot and the result."""

from collections.abc import Collection
from typing import NamedTuple

from cogs.drawing import scoreboard
from cogs.drawing.canvas import WIDTH, Box, Canvas
from cogs.drawing.icons import Icon
from cogs.drawing.palette import GOLD, INK, PAPER, SIDES, SLATE, Colour, mix
from cogs.duel.pictures.signs import draw_pick, team_names
from cogs.ui.screen import Picture
from cogs.ui.wording import Words
from rules import duel

_STAGE = 176


class Banner(NamedTuple):
    title: str
    subtitle: str
    emblem: Icon
    colour: Colour
    teams: tuple[str, str]
    score: tuple[int, int]
    picks: tuple[str, ...] = ()


def moment(pack: duel.Pack, played: duel.Round, words: Words) -> Picture:
    """For a goal, or for a special shot that was saved."""
    scored, teams = played.outcome == "goal", team_names(pack, words)
    card = pack.by_id[played.card].name.in_language(words.language) if played.card else None
    banner = Banner(
        words("picture-goal" if scored else "picture-saved"),
        card or teams[played.attacker],
        Icon.BALL if scored else Icon.GLOVE,
        SIDES[played.attacker if scored else 1 - played.attacker],
        teams,
        played.score,
        tuple(side.colour for side in played.sides if side.colour),
    )
    return _picture(banner, words)


def result(pack: duel.Pack, score: tuple[int, int], winners: Collection[int], words: Words) -> Picture:
    teams = team_names(pack, words)
    if len(winners) == 1:
        (winner,) = winners
        title, colour = words("picture-wins", team=teams[winner]), SIDES[winner]
    else:
        title, colour = words("picture-both-win"), GOLD
    return _picture(Banner(title, words("picture-full-time"), Icon.CUP, colour, teams, score), words)


def _picture(banner: Banner, words: Words) -> Picture:
    (left, right), (left_goals, right_goals) = banner.teams, banner.score
    score = f"{left} {left_goals}–{right_goals} {right}"
    alt = words("picture-banner-alt", title=banner.title, subtitle=banner.subtitle, score=score)
    return Picture(draw_banner, banner, alt)


def draw_banner(banner: Banner) -> bytes:
    canvas = Canvas.blank(WIDTH, _STAGE + scoreboard.HEIGHT)
    canvas.plate(Box(-60, 0, 276, _STAGE), SLATE)
    canvas.plate(Box(192, 0, 48, _STAGE), banner.colour)
    canvas.plate(Box(212, 0, 40, _STAGE), mix(INK, banner.colour, 0.5))
    centre = 98, 66 if banner.picks else _STAGE // 2
    size = 96 if banner.picks else 128
    if banner.emblem is Icon.BALL:
        canvas.icon(Icon.DISC, centre, size, INK)
    canvas.icon(banner.emblem, centre, size, GOLD if banner.emblem is Icon.CUP else PAPER)
    for seat, pick in enumerate(banner.picks):
        draw_pick(canvas, pick, (68 + 60 * seat, 144), 54)
    canvas.text(banner.title, Box(254, 6, 410, 116), 92, banner.colour, slanted=True)
    canvas.text(banner.subtitle, Box(246, 116, 418, 48), 32, PAPER)
    scoreboard.draw_scoreboard(canvas, banner.teams, banner.score, top=_STAGE)
    return canvas.encoded()
