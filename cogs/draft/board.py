"""The draft's message in the channel, which is edited from the lobby to the final whistle."""

from dataclasses import replace

from bot.draft.state import Source
from cogs.draft import pictures
from cogs.draft.lobby import kick_off_line, lobby_board
from cogs.draft.phrases import names_text, tell_leaders, tell_note
from cogs.draft.recent_events import latest_lines
from cogs.draft.scene import COLOUR, ENDED_COLOUR, Scene
from cogs.draft.shootout import shootout_blocks
from cogs.draft.verbs import Verb
from cogs.ui.controls import panel_button
from cogs.ui.screen import Block, Button, Row, Screen, Style
from rules import draft
from rules.draft import EventKind, Phase

_BAR_LENGTH = 10
_ORDER_LENGTH = 320


def board(scene: Scene) -> Screen:
    blocks: list[Block] = [f"## {scene.scoreline()}", _subtitle(scene)]
    if scene.setup.feed_is_down and scene.game.is_open:
        blocks.append(scene.words("draft-feed-is-down"))
    if scene.setup.ending:
        blocks += [*(latest_lines(scene) if scene.has_kicked_off else []), scene.ending()]
    elif scene.phase is None:
        blocks += lobby_board(scene)
    else:
        blocks += [*latest_lines(scene), *(_match(scene) if scene.has_kicked_off else _drafting(scene))]
    if scene.phase is not None:
        blocks.append(Row(tuple(_buttons(scene))))
    blocks.append(scene.credit())
    colour = ENDED_COLOUR if scene.setup.ending else COLOUR
    return Screen(blocks, colour, moment=_moment(scene), headline=_headline(scene))


def _subtitle(scene: Scene) -> str:
    setup = scene.setup
    is_told_below = scene.phase is None and setup.unfollowed
    facts = [scene.period(), "" if is_told_below else scene.source()]
    if setup.spoiler_seconds and setup.source is Source.FOLLOWED:
        facts.append(scene.words("draft-delayed", seconds=setup.spoiler_seconds))
    return f"-# {' · '.join(filter(None, facts))}" if any(facts) else ""


def _moment(scene: Scene) -> str:
    """Changes at kick-off, a goal, half-time and a shootout. The result is a message of its own."""
    if not scene.has_kicked_off:
        return ""
    view = scene.view
    had_a_break = any(event.kind is EventKind.HALF_TIME for event in view.timeline)
    return f"{1 + had_a_break}:{view.score[0]}-{view.score[1]}{':shootout' * bool(view.shootout)}"


def _headline(scene: Scene) -> str:
    outcome = scene.game.rules and scene.game.rules.outcome
    if scene.setup.ending:
        return f"{scene.scoreline()} · {scene.words('draft-no-result')}"
    if outcome:
        winners = names_text([outcome.winners], scene.name, scene.words)
        return f"{scene.scoreline()} · {scene.words('draft-winners', names=winners)}"
    if scene.phase is None:
        return f"{scene.scoreline()} · {scene.words('draft-predict-it')}"
    return scene.scoreline()


def _drafting(scene: Scene) -> list[Block]:
    words, view = scene.words, scene.view
    whole, table = view.board, view.table
    assert whole is not None
    blocks: list[Block] = []
    if table is None:
        blocks.append(words("draft-crowd", count=view.player_count, tables=view.table_count))
    else:
        order = names_text([player.seat for player in table.players], scene.name, words, _ORDER_LENGTH)
        blocks.append(words("draft-joined", count=view.player_count, names=order))
    if scene.phase is Phase.LOCKED:
        return [*blocks, scene.locked()]
    if scene.setup.host is None and whole.laid < view.player_count:
        blocks.append(words("draft-come-and-pick"))
    elif table is None and any(one.picker is not None for one in whole.tables):
        blocks.append(_progress(scene, whole))
    elif table and table.picker is not None:
        picks = [note for note in table.log if note.kind is draft.NoteKind.PICKED]
        blocks += [f"-# {tell_note(note, scene.name, words)}" for note in picks[-1:]]
        # The pickers' own panels matter more.
        blocks += [replace(pictures.open_cards(table.open_cards, words), spare=True), picking_line(scene)]
    elif table and table.windows:
        blocks.append(words(f"draft-stage-{table.stage}"))
    if whole.laid or (table and table.stage is draft.TableStage.LAYING):
        blocks.append(words("draft-laid-count", laid=whole.laid, count=view.player_count))
    return [*blocks, f"-# {kick_off_line(scene)}"]


def picking_line(scene: Scene) -> str:
    table = scene.view.table
    assert table is not None and table.picker is not None
    return scene.words("draft-picking", name=scene.name(table.picker), when=scene.turn_ends(table.picker))


def _progress(scene: Scene, whole: draft.Board) -> str:
    made = sum(table.picks_made for table in whole.tables)
    total = sum(table.picks_total for table in whole.tables)
    filled = _BAR_LENGTH * made // total
    return (
        f"{'▰' * filled}{'▱' * (_BAR_LENGTH - filled)} {scene.words('draft-picks', made=made, total=total)}"
    )


def _match(scene: Scene) -> list[Block]:
    """Who leads, or the shootout. Once it is over, the result's message has the winners."""
    words, view = scene.words, scene.view
    assert view.board is not None
    if view.shootout:
        return shootout_blocks(scene, view.shootout)
    leaders = "" if view.outcome else tell_leaders(view.leading, scene.name, words)
    if view.table is None:
        return [leaders, pictures.grid(view.board.grid, view.board.leaders, view.score, scene.teams, words)]
    if view.outcome:
        return []
    return [leaders, pictures.standings(view.results, scene.label, words)]


def _buttons(scene: Scene) -> list[Button]:
    setup, find = scene.setup, scene.button("draft-find", Verb.FIND)
    if setup.ending:
        return [find, *[scene.button("draft-moderate", Verb.MODERATE)] * bool(setup.ruling)]
    buttons = [panel_button(scene.game.game_id, scene.words), find]
    if scene.phase is Phase.DRAFTING:
        buttons.insert(0, scene.button("draft-join", Verb.JOIN, style=Style.GO))
    if not scene.game.is_open:
        return [*buttons, scene.button("draft-moderate", Verb.MODERATE)]
    return [*buttons, *_host_button(scene)]


def _host_button(scene: Scene) -> list[Button]:
    """If anyone runs the draft, and has something left to do."""
    setup = scene.setup
    is_run_by_someone = setup.host is not None or setup.is_own_match
    if not is_run_by_someone or scene.phase is Phase.SHOOTOUT:
        return []
    if setup.source is Source.REFEREED:
        return [scene.button("draft-referee", Verb.HOST)]
    has_tools = setup.source is Source.FOLLOWED or scene.game.host_may_cancel
    return [scene.button("draft-host", Verb.HOST)] if has_tools else []
