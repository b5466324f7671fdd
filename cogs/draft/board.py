"""The channel's one living board, from the lobby to the final whistle."""

from bot.draft.names import Timer
from bot.draft.state import Source
from cogs.draft import pictures
from cogs.draft.phrases import (
    goals_text,
    names_text,
    tell_counts,
    tell_event,
    tell_leaders,
    tell_mascots,
    tell_note,
)
from cogs.draft.scene import COLOUR, ENDED_COLOUR, Scene
from cogs.draft.shootout import shootout_blocks
from cogs.draft.tables import player_lines, prediction_lines
from cogs.draft.verbs import Verb
from cogs.ui.screen import Block, Button, Divider, Row, Screen, Style
from cogs.ui.text import timestamp
from rules import draft
from rules.draft import Phase

_EVENTS_SHOWN = 4
_NOTES_SHOWN = 3
_BAR_LENGTH = 10
_GOALS = range(draft.FOUR_PLUS + 1)


def board(scene: Scene) -> Screen:
    if scene.setup.ending:
        return Screen([scene.heading(), scene.ending()], ENDED_COLOUR)
    if scene.phase is None:
        blocks = _lobby(scene)
    elif scene.phase.before_kick_off:
        blocks = [*_drafting(scene), _buttons(scene)]
    else:
        blocks = [*_match(scene), _buttons(scene)]
    trouble = scene.words("draft-feed-is-down") if scene.setup.feed_is_down else ""
    return Screen([scene.heading(), trouble, *blocks], COLOUR, floats=scene.is_open)


def kick_off_line(scene: Scene) -> str:
    setup = scene.setup
    if scene.kickoff is not None:
        return scene.words(
            "draft-kick-off-at", time=timestamp(scene.kickoff, "f"), when=timestamp(scene.kickoff)
        )
    return scene.words(f"draft-kick-off-{setup.source}", host=scene.name(setup.host))


def start_line(scene: Scene) -> str:
    if scene.waits_for_a_second_player:
        return scene.words("draft-starts-after-two")
    key = "draft-starts" if len(scene.players) >= draft.FEWEST_PLAYERS else "draft-starts-with-two"
    return scene.words(key, when=scene.due(Timer.LOBBY))


def latest_lines(scene: Scene, table: draft.TableView | None) -> list[str]:
    """The last events, and what they fired."""
    events = [tell_event(event, scene.teams, scene.words) for event in scene.view.timeline[-_EVENTS_SHOWN:]]
    fired = tell_counts(scene.setup.fired, scene.words) if table is None else action_lines(scene, table)
    return [*events, *(f"-# {line}" for line in fired)]


def action_lines(scene: Scene, table: draft.TableView) -> list[str]:
    old_news = () if scene.view.phase.before_kick_off else (draft.Action.TRANSFER, draft.Action.TEAMPLAYER)
    notes = [note for note in table.log if note.action and note.action not in old_news]
    return [tell_note(note, scene.name, scene.words) for note in notes[-_NOTES_SHOWN:]]


def _lobby(scene: Scene) -> list[Block]:
    words, setup = scene.words, scene.setup
    names = names_text(sorted(scene.players), scene.name, words, 400)
    small_print = [words("draft-hosted-by", name=scene.name(setup.host)), _who_begins(scene)]
    if setup.slow:
        small_print.append(words("draft-is-slow"))
    if len(setup.reportable) < len(draft.EventKind):
        small_print.append(words("draft-fewer-actions"))
    if setup.spoiler_seconds:
        small_print.append(words("draft-delay-answers"))
    extras = [scene.button("draft-who-begins", Verb.HOST)]
    if setup.voting and scene.is_one_table:
        extras.insert(0, scene.button("draft-vote", Verb.PANEL, style=Style.MAIN))
    return [
        words("draft-pitch"),
        "" if scene.kickoff is None else kick_off_line(scene),
        words(f"draft-unfollowed-{setup.unfollowed}", host=scene.name(setup.host))
        if setup.unfollowed
        else "",
        Divider(),
        words("draft-joined", count=len(scene.players), names=names),
        start_line(scene),
        f"-# {' '.join(small_print)}",
        Row(
            (
                scene.button("draft-join", Verb.JOIN, style=Style.GO),
                scene.button("draft-leave", Verb.LEAVE, style=Style.DANGER),
                scene.button("draft-start", Verb.START, style=Style.MAIN),
                scene.button("draft-cancel", Verb.ASK_TO_CANCEL, style=Style.DANGER),
            )
        ),
        Row(tuple(extras)),
    ]


def _who_begins(scene: Scene) -> str:
    setup = scene.setup
    if scene.is_one_table and setup.starter is not None:
        return scene.words("draft-begins-named", name=scene.name(setup.starter))
    return scene.words(
        "draft-begins-by-vote" if scene.is_one_table and setup.voting else "draft-begins-by-lot"
    )


def _drafting(scene: Scene) -> list[Block]:
    words, view = scene.words, scene.public
    assert view.board is not None
    table = view.table
    if scene.phase is Phase.LOCKED:
        status = [words("draft-locked")]
    elif table and table.picker is not None:
        status = [words("draft-picking", name=scene.name(table.picker), when=scene.turn_ends(table.picker))]
    elif table and table.windows:
        status = [words(f"draft-stage-{table.stage}")]
    elif not table and not view.board.laid:
        status = [words("draft-crowd-picks")]
    else:
        status = [words("draft-laid-count", laid=view.board.laid, count=view.player_count)]
    if scene.phase is Phase.DRAFTING:
        status.append(f"-# {kick_off_line(scene)}")
    if table is None:
        return [*_progress(scene, view.board), *status]
    fired = [f"-# {line}" for line in action_lines(scene, table)]
    cards = [pictures.open_cards(table.open_cards, words)] if table.picker is not None else []
    players = [f"-# {words('draft-players-in-order')}", *player_lines(scene, table, table.picker)]
    return [Divider(), *players, *cards, Divider(), *fired, *status]


def _progress(scene: Scene, whole: draft.Board) -> list[str]:
    made = sum(table.picks_made for table in whole.tables)
    total = sum(table.picks_total for table in whole.tables)
    filled = _BAR_LENGTH * made // total
    return [
        scene.words("draft-crowd", count=len(scene.players), tables=len(whole.tables)),
        f"{'▰' * filled}{'▱' * (_BAR_LENGTH - filled)} {scene.words('draft-picks', made=made, total=total)}",
    ]


def _match(scene: Scene) -> list[Block]:
    words, view = scene.words, scene.public
    whole = view.board
    assert whole is not None
    predictions = prediction_lines(scene, view.table) if view.table else [_grid_text(scene, whole)]
    if view.outcome:
        leaders = words("draft-winners", names=names_text([view.outcome.winners], scene.name, words))
    else:
        leaders = "" if view.shootout else tell_leaders(whole.leaders, scene.name, words)
    if view.shootout:
        shootout = shootout_blocks(scene, view.shootout, with_picture=True)
        return [leaders, Divider(), *predictions, Divider(), *shootout]
    return [
        leaders,
        tell_mascots(whole.mascots, scene.name, words),
        Divider(),
        *predictions,
        pictures.grid(whole.grid, whole.leaders, view.score, scene.teams, words),
        *latest_lines(scene, view.table),
    ]


def _grid_text(scene: Scene, whole: draft.Board) -> str:
    counts = {cell.prediction: len(cell.seats) for cell in whole.grid}
    lines = ["   │" + "".join(f"{goals_text(away):>4}" for away in _GOALS)]
    for home in _GOALS:
        lines.append(
            f"{goals_text(home):>2} │" + "".join(f"{counts.get((home, away), '·'):>4}" for away in _GOALS)
        )
    return "\n".join([scene.words("draft-grid", count=len(scene.players)), "```", *lines, "```"])


def _buttons(scene: Scene) -> Row:
    buttons: list[Button] = []
    shootout = scene.public.shootout
    if shootout and shootout.drawer is not None:
        buttons.append(scene.button("draft-draw", Verb.DRAW, decision=shootout.round, style=Style.GO))
    if scene.phase is Phase.DRAFTING:
        buttons.append(scene.button("draft-join", Verb.JOIN, style=Style.GO))
    buttons += [
        scene.button("open-panel", Verb.PANEL, style=Style.MAIN),
        scene.button("draft-find", Verb.FIND),
    ]
    if not scene.is_open:
        buttons.append(scene.button("draft-moderate", Verb.MODERATE))
    else:
        is_refereed = scene.setup.source is Source.REFEREED
        buttons.append(scene.button("draft-referee" if is_refereed else "draft-host", Verb.HOST))
    return Row(tuple(buttons))
