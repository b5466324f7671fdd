"""The match's latest events with their minutes, each above what it fired."""

from collections.abc import Sequence

from cogs.draft.phrases import event_name, plain_teams, tell_event, tell_fired
from cogs.draft.scene import Scene
from rules import draft
from rules.draft.storage import LAST_EVENTS_SHOWN


def latest_lines(scene: Scene, *, with_actions: bool = True) -> list[str]:
    """The last few, and the latest goal however old. Before kick-off, the trades and the pairs."""
    view = scene.view
    fired = view.board.fired if view.board and with_actions else ()
    if not view.timeline:
        return [*_fired_by(scene, None, fired), *_amendments(scene, 0)]
    events, lines = list(enumerate(view.timeline)), []
    latest_goal = [(place, event) for place, event in events if event.goals][-1:]
    # The mascot changes hands so often that only its latest move is news.
    moved = max((note.cause or 0 for note in fired if note.kind is draft.NoteKind.MASCOT), default=None)
    fired = tuple(note for note in fired if note.kind is not draft.NoteKind.MASCOT or note.cause == moved)
    shown = dict([*latest_goal, *events[-LAST_EVENTS_SHOWN:]])
    for place, event in sorted(shown.items()):
        lines += [tell_event(event, scene.teams, scene.words), *_fired_by(scene, place, fired)]
        lines += _amendments(scene, place + 1)
    return lines


def _fired_by(scene: Scene, place: int | None, fired: Sequence[draft.Note]) -> list[str]:
    notes = [note for note in fired if note.cause == place]
    return [f"-# {line}" for line in tell_fired(notes, scene.name, scene.words)]


def _amendments(scene: Scene, after: int) -> list[str]:
    """A referee's undo or new score, with who it was."""
    lines = []
    for amendment in scene.setup.amendments:
        move = draft.read_move(amendment.move)
        if amendment.after == after and isinstance(move, draft.MatchEvent | draft.CorrectScore):
            key = "draft-undid" if amendment.undone else "draft-amended"
            what = event_name(move, plain_teams(scene.teams), scene.words)
            lines.append(scene.words(key, name=scene.name(amendment.seat), what=what))
    return lines
