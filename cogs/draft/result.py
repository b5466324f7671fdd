"""The result: who won and why, and what each player hoped, held and earned."""

from cogs.draft.phrases import held_text, names_text, tell_why
from cogs.draft.scene import COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.standings.gains import tell_scoring
from cogs.standings.phrases import prediction_text
from cogs.ui.replays import replay_button
from cogs.ui.screen import Block, Divider, Row, Screen
from rules import draft
from rules.competitions.points import DRAFT_POINTS, points_for
from rules.game import Seat

_SHOWN_OF_A_CROWD = 8


def result(scene: Scene) -> Screen | None:
    """For the channel. Once a draft is voided its board says so, and this goes."""
    words, game, outcome = scene.words, scene.game, scene.view.outcome
    if outcome is None or scene.setup.ending:
        return None
    best = sorted(outcome.players, key=lambda player: (not player.won, -_points(scene, player.seat)))
    shown = best if game.is_one_table else best[:_SHOWN_OF_A_CROWD]
    winners = words("draft-winners", names=names_text([outcome.winners], scene.name, words))
    blocks: list[Block] = [
        f"## {winners}",
        f"**{scene.scoreline()}** · {words(f'draft-source-{scene.setup.source}')}",
        _why(scene),
        Divider(),
        *(_line(scene, player) for player in shown),
    ]
    if len(shown) < len(best):
        blocks.append(f"-# {words('draft-result-rest', count=len(best) - len(shown))}")
    if scoring := game.scoring.get(outcome.winners[0]):
        blocks.append(f"-# {words(f'draft-counts-for-{scoring.table}')}")
    if scene.setup.competition is not None:
        blocks.append(f"-# {words('competition-draft-counts', points=DRAFT_POINTS)}")
    blocks.append(Row((replay_button(game.game_id, words), scene.button("open-panel", Verb.PANEL))))
    return Screen(blocks, COLOUR)


def own_result(scene: Scene) -> list[str]:
    """For a panel."""
    words, view = scene.words, scene.view
    assert view.outcome and view.standing
    if view.standing.won:
        verdict = words("draft-you-won")
    else:
        names = names_text([view.outcome.winners], scene.name, words)
        verdict = words("draft-won-with", names=names, held=held_text(view.leading[0]))
    held = _hoped_and_held(scene, "draft-you", view.hope, view.standing)
    if scene.setup.competition is None:
        return [verdict, _why(scene), held, tell_scoring(scene.game.scoring.get(view.standing.seat), words)]
    added = words("competition-draft-adds", points=DRAFT_POINTS * view.standing.won)
    if view.hope is None:
        return [verdict, held, added]
    points = points_for(view.hope, view.outcome.result)
    return [
        verdict,
        held,
        f"{words('competition-named-earns', score=prediction_text(view.hope), points=points)} {added}",
    ]


def _why(scene: Scene) -> str:
    shootout = scene.view.shootout
    return tell_why(scene.view.leading[0], len(shootout.entrants) if shootout else 0, scene.words)


def _line(scene: Scene, player: draft.PlayerResult) -> str:
    held = _hoped_and_held(scene, "draft-result", scene.game.hopes.get(player.seat), player)
    line = f"**{scene.name(player.seat)}** {held}"
    if (scoring := scene.game.scoring.get(player.seat)) is None:
        return line
    points = scene.words("draft-points", points=scoring.gain)
    return f"{line} · {tell_scoring(scoring, scene.words) if scoring.uncounted else points}"


def _hoped_and_held(scene: Scene, key: str, hope: draft.Score | None, player: draft.PlayerResult) -> str:
    if hope is None:
        return scene.words(f"{key}-held", held=held_text(player))
    if hope == player.prediction:
        return scene.words(f"{key}-held-hope", held=held_text(player))
    return scene.words(f"{key}-hoped", hope=prediction_text(hope), held=held_text(player))


def _points(scene: Scene, seat: Seat) -> int:
    scoring = scene.game.scoring.get(seat)
    return scoring.gain if scoring else 0
