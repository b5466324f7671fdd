"""The channel's other messages: reminders, one-off notices, and the result."""

from itertools import groupby

from bot.draft.names import Notice
from cogs.draft.board import kick_off_line
from cogs.draft.phrases import MASCOT, names_text, prediction_text, score_text, scoreline
from cogs.draft.scene import COLOUR, ENDED_COLOUR, URGENT_COLOUR, Scene
from cogs.draft.shootout import entrant_line
from cogs.draft.verbs import Verb
from cogs.standings.gains import tell_scoring
from cogs.ui.replays import replay_button
from cogs.ui.screen import Block, Divider, Row, Screen, Style
from cogs.ui.text import mention_of, timestamp
from rules import draft
from rules.game import Json, Seat
from rules.standings.points import PREDICTION_POINTS

_ENTRANTS_SHOWN = 3


def call(scene: Scene, page: int) -> Screen | None:
    called = sorted(scene.called(page), key=lambda one: one[1]) if scene.is_open else []
    if not called:
        return None
    lines = [
        f"{scene.words(f'draft-call-{question}')} {_mentions(scene, [seat for seat, _, _ in asked])}"
        for question, asked in groupby(called, key=lambda one: one[1])
    ]
    pings = tuple(
        member.id for seat, _, is_new in called if is_new and (member := scene.members[seat]).id > 0
    )
    button = scene.button("open-panel", Verb.PANEL, style=Style.MAIN)
    return Screen([f"-# {scoreline(scene.teams, None)}", *lines, Row((button,))], URGENT_COLOUR, pings)


def notice(scene: Scene, data: Json) -> Screen:
    words, about = scene.words, Notice(data["about"])
    title, key = f"-# {scoreline(scene.teams, None)}", f"draft-notice-{about}"
    match about:
        case Notice.ENDED:
            return Screen([title, scene.ending()], ENDED_COLOUR)
        case Notice.VOTE:
            tally = (f"{scene.name(seat)}: {votes}" for seat, votes in data["tally"])
            return Screen([title, words(key, name=scene.name(data["seat"])), " · ".join(tally)], COLOUR)
        case Notice.HITS:
            text = words(key, names=names_text(data["seats"], scene.name, words, 1500))
            return Screen([title, text, Row((scene.button("open-panel", Verb.PANEL),))], COLOUR)
        case Notice.MOVED:
            return Screen([title, words(key), kick_off_line(scene)], COLOUR)
        case Notice.FEED_SETTLED | Notice.CHANGED_BACK | Notice.LATE_CHOICES:
            return Screen([title, words(key)], COLOUR)
        case Notice.FEED_DOWN | Notice.FEED_UNCLEAR:
            return _summons(scene, title, key, [scene.setup.host], "draft-host")
        case Notice.FEED_SAYS_OFF:
            return _summons(
                scene, title, key, [scene.setup.host], "draft-host", when=timestamp(data["until"])
            )
        case Notice.KICK_OFF_IS_DUE:
            return _summons(scene, title, key, [scene.setup.host], "draft-referee")
        case Notice.SHARED:
            return _summons(scene, title, key, data["seats"], "draft-referee")
        case Notice.TOOK_OVER | Notice.STOOD_IN:
            return Screen([title, words(key, name=scene.name(data["seat"]))], COLOUR)
        case Notice.CORRECTED:
            before, after = score_text(data["from"]), score_text(data["to"])
            key = "draft-notice-confirmed" if before == after else key
            return Screen(
                [title, words(key, name=scene.name(data["seat"]), before=before, after=after)], COLOUR
            )


def result(scene: Scene) -> Screen | None:
    words, outcome, shootout = scene.words, scene.public.outcome, scene.public.shootout
    if outcome is None:
        return None
    if scene.setup.ending:
        return Screen([scene.heading(level=3), scene.ending()], ENDED_COLOUR)
    best = sorted(outcome.players, key=lambda player: (not player.won, -_points(scene, player.seat)))
    shown = best if scene.is_one_table else best[:8]
    blocks: list[Block] = [
        f"## {words('draft-winners', names=names_text([outcome.winners], scene.name, words))}",
        f"**{scoreline(scene.teams, outcome.result)}** · {words(f'draft-source-{scene.setup.source}')}",
        words(f"draft-won-by-{outcome.reason}"),
        *([] if shootout is None else (entrant_line(scene, one) for one in shootout.best[:_ENTRANTS_SHOWN])),
        Divider(),
        *(_result_line(scene, player) for player in shown),
    ]
    if any(player.counts_as != player.prediction for player in shown):
        blocks.append(f"-# {words('draft-result-arrow', mascot=MASCOT)}")
    if len(shown) < len(best):
        blocks.append(f"-# {words('draft-result-rest', count=len(best) - len(shown))}")
    if scoring := scene.scoring.get(outcome.winners[0]):
        blocks.append(f"-# {words(f'draft-counts-for-{scoring.table}')}")
    blocks.append(Row((replay_button(scene.game_id, words), scene.button("open-panel", Verb.PANEL))))
    return Screen(blocks, COLOUR)


def _result_line(scene: Scene, player: draft.PlayerResult) -> str:
    line = f"**{prediction_text(player.prediction)}** {scene.name(player.seat)}{f' {MASCOT}' * player.mascot}"
    if player.partner is not None:
        line += " 🤝"
    if player.counts_as != player.prediction:
        line += f" → {prediction_text(player.counts_as)}"
    scoring = scene.scoring.get(player.seat)
    if scoring is None:
        return line
    points = scene.words("draft-points", points=scoring.gain)
    if scoring.accuracy and player.won:
        predicted = PREDICTION_POINTS[scoring.accuracy]
        points += f" ({predicted} + 🏆{scoring.gain - predicted})"
    return f"{line} · {tell_scoring(scoring, scene.words) if scoring.uncounted else points}"


def _points(scene: Scene, seat: Seat) -> int:
    scoring = scene.scoring.get(seat)
    return scoring.gain if scoring else 0


def _mentions(scene: Scene, seats: list[Seat]) -> str:
    return " ".join(mention_of(scene.members[seat], scene.words) for seat in seats)


def _summons(scene: Scene, title: str, key: str, seats: list[Seat], label: str, **facts: str) -> Screen:
    pings = tuple(member.id for seat in seats if (member := scene.members[seat]).id > 0)
    text = scene.words(key, members=_mentions(scene, seats), **facts)
    return Screen(
        [title, text, Row((scene.button(label, Verb.HOST, style=Style.MAIN),))], URGENT_COLOUR, pings
    )
