"""Reminders, and the channel's one-off notices."""

from collections.abc import Sequence
from itertools import groupby

from bot.draft.names import Notice
from cogs.draft.lobby import kick_off_line
from cogs.draft.scene import COLOUR, URGENT_COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.ui.controls import panel_button
from cogs.ui.screen import Row, Screen, Style
from cogs.ui.text import mention_of, score_text, timestamp
from rules.game import Json, Seat


def call(scene: Scene, page: int) -> Screen | None:
    """The channel's reminder. It goes once everyone in it has answered."""
    called = sorted((one for one in scene.game.called if one.page == page), key=lambda one: one.question)
    if not called:
        return None
    asked = {
        scene.words(f"draft-call-{question}"): [one.seat for one in group]
        for question, group in groupby(called, key=lambda one: one.question)
    }
    lines = [f"**{what}** {_mentions(scene, seats)}" for what, seats in asked.items()]
    button = panel_button(scene.game.game_id, scene.words)
    return Screen(
        [f"-# {scene.scoreline()}", *lines, Row((button,))],
        URGENT_COLOUR,
        _ids(scene, [one.seat for one in called if one.is_new]),
        alert=scene.alert(" / ".join(asked)),
    )


def reminder(scene: Scene) -> Screen | None:
    """One player's, by DM. It is no secret, so it can go to the channel if their DMs are closed."""
    decision = scene.game.rules and scene.game.rules.decision
    if not decision or scene.seat is None or not scene.game.is_open or scene.attendee.resting:
        return None
    what = scene.words(f"draft-call-{decision.kind}")
    button = panel_button(scene.game.game_id, scene.words)
    return Screen(
        [f"-# {scene.scoreline()}", f"**{what}** {_mentions(scene, [scene.seat])}", Row((button,))],
        URGENT_COLOUR,
        _ids(scene, [scene.seat]),
        secret=False,
        alert=scene.alert(what),
    )


def notice(scene: Scene, data: Json) -> Screen | None:
    if data["about"] not in tuple(Notice):
        # An older version can have left one in the outbox.
        return None
    words, about, host = scene.words, Notice(data["about"]), scene.setup.host
    key = f"draft-notice-{about}"
    match about:
        case Notice.VOTE:
            tally = (f"{scene.name(seat)}: {votes}" for seat, votes in data["tally"])
            lines = [words(key, name=scene.name(data["seat"])), " · ".join(tally)]
        case Notice.MOVED:
            lines = [words(key), kick_off_line(scene)]
        case Notice.LATE_CHOICES if scene.setup.points is not None:
            lines = [words(key), words("draft-late-cards-earn-nothing")]
        case Notice.FEED_SETTLED | Notice.CHANGED_BACK | Notice.LATE_CHOICES:
            lines = [words(key)]
        case Notice.TOOK_OVER | Notice.STOOD_IN | Notice.REFEREES | Notice.RULING_LIFTED:
            lines = [words(key, name=scene.name(data["seat"]))]
        case Notice.RULED:
            lines = [words(key, name=scene.name(data["seat"]), after=score_text(data["to"]))]
        case Notice.CORRECTED | Notice.FEED_CORRECTED:
            before, after = score_text(data["from"]), score_text(data["to"])
            key = "draft-notice-confirmed" if before == after else key
            lines = [words(key, name=scene.name(data["seat"]), before=before, after=after)]
        case Notice.FEED_DOWN | Notice.FEED_UNCLEAR | Notice.FEED_SAYS_OFF:
            text = words(key, when=timestamp(data["until"]) if "until" in data else "")
            quietly = scene.game.host_rests
            return None if host is None else _summons(scene, text, [host], "draft-host", quietly=quietly)
        case Notice.KICK_OFF_IS_DUE | Notice.HOST_LEFT:
            return None if host is None else _summons(scene, words(key), [host], "draft-referee")
        case Notice.SHARED:
            return _summons(scene, words(key), data["seats"], "draft-referee")
    return Screen([f"-# {scene.scoreline()}", *lines], COLOUR)


def _ids(scene: Scene, seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(member.id for seat in seats if (member := scene.game.members[seat]).id > 0)


def _mentions(scene: Scene, seats: Sequence[Seat]) -> str:
    return " ".join(mention_of(scene.game.members[seat], scene.words) for seat in seats)


def _summons(scene: Scene, text: str, seats: list[Seat], label: str, *, quietly: bool = False) -> Screen:
    """Calls those who run the game. One who named a score and left is only named."""
    who = f"**{scene.name(seats[0])}**" if quietly else _mentions(scene, seats)
    row = Row((scene.button(label, Verb.HOST, style=Style.MAIN),))
    blocks = (f"-# {scene.scoreline()}", f"{who} · {text}", row)
    if quietly:
        return Screen(blocks, COLOUR)
    first_sentence = text.replace("。", ". ").partition(". ")[0].rstrip(".")
    return Screen(blocks, URGENT_COLOUR, _ids(scene, seats), alert=scene.alert(first_sentence))
