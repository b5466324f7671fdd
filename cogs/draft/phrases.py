"""Cards, scores, events and actions in words. Teams come raw; a seat's name comes escaped."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from bot.draft.state import Setup
from bot.feeds.nations import team_name
from cogs.ui.text import plain
from cogs.ui.wording import Words
from rules import draft
from rules.draft import Action, EventKind, NoteKind
from rules.game import Seat

Teams: TypeAlias = tuple[str, str]
NameOf: TypeAlias = Callable[[Seat], str]

MASCOT = "🦁"
TEAM_LENGTH = 30
ACTION_EMOJI = {
    Action.LINESMAN: "🚩",
    Action.TACTICAL_SUB: "🔄",
    Action.COACH: "📋",
    Action.TEAMPLAYER: "🤝",
    Action.REFEREE: "🟨",
    Action.STRIKER: "⚽",
    Action.VAR: "📺",
    Action.SUPER_SUB: "⭐",
    Action.CHANGE_OF_ENDS: "🔀",
    Action.RED_CARD: "🟥",
    Action.TRANSFER: "💼",
    Action.GOALKEEPER: "🧤",
}
EVENT_EMOJI = {
    EventKind.KICK_OFF: "▶️",
    EventKind.GOAL: "⚽",
    EventKind.DISALLOWED: "📺",
    EventKind.OFFSIDE: "🚩",
    EventKind.SUBSTITUTION: "🔄",
    EventKind.YELLOW: "🟨",
    EventKind.RED: "🟥",
    EventKind.HALF_TIME: "⏸️",
    EventKind.SECOND_HALF: "▶️",
    EventKind.FINAL_WHISTLE: "🏁",
}

_NAMES_LENGTH = 160
_NOTES_IN_FULL = 4


def teams_of(setup: Setup, words: Words) -> Teams:
    if setup.teams is None:
        return words("draft-simulated-home"), words("draft-simulated-away")
    home, away = setup.teams
    if setup.fixture is None:
        return home, away
    return team_name(home, words.language), team_name(away, words.language)


def goals_text(goals: int) -> str:
    return "4+" if goals == draft.FOUR_PLUS else str(goals)


def prediction_text(prediction: draft.Score) -> str:
    return f"{goals_text(prediction[0])}–{goals_text(prediction[1])}"


def score_text(score: Sequence[int]) -> str:
    return f"{score[0]}–{score[1]}"


def action_name(action: Action, words: Words) -> str:
    return words(f"draft-action-{action}")


def card_text(card: draft.Card, words: Words) -> str:
    """The brackets keep a card's score from reading as a count."""
    return f"[{goals_text(card.score)}] {action_name(card.action, words)}"


def cards_text(cards: Sequence[draft.Card], words: Words) -> str:
    return " · ".join(card_text(card, words) for card in cards)


def scoreline(teams: Teams, score: draft.Score | None) -> str:
    home, away = (plain(team, TEAM_LENGTH) for team in teams)
    return f"{home} {'–' if score is None else score_text(score)} {away}"


def names_text(
    entrants: Sequence[Seat | draft.Entrant], name_of: NameOf, words: Words, length: int = _NAMES_LENGTH
) -> str:
    """As many as fit in the length, and how many more there are."""
    names: list[str] = []
    for entrant in entrants:
        name = name_of(entrant) if isinstance(entrant, int) else " & ".join(map(name_of, entrant))
        length -= len(name) + 2
        if names and length < 0:
            return words("draft-and-more", names=words.listed(names), count=len(entrants) - len(names))
        names.append(name)
    return words.listed(names)


def event_name(event: draft.MatchEvent | draft.CorrectScore, teams: Teams, words: Words) -> str:
    """The teams are used as they are, so that this serves a label too."""
    if isinstance(event, draft.CorrectScore):
        return words("draft-event-correction", score=score_text(event.score))
    name = words(f"draft-event-{event.kind}")
    return f"{name} · {teams[event.side is draft.Side.AWAY]}" if event.side else name


def tell_event(event: draft.MatchEvent | draft.CorrectScore, teams: Teams, words: Words) -> str:
    name = event_name(event, (plain(teams[0], TEAM_LENGTH), plain(teams[1], TEAM_LENGTH)), words)
    if isinstance(event, draft.CorrectScore):
        return f"✏️ {name}"
    minute = f"{event.clock}′ " if event.minute else ""
    return f"{EVENT_EMOJI[event.kind]} {minute}{f'**{name}**' if event.goals else name}"


def tell_note(note: draft.Note, name_of: NameOf, words: Words) -> str:
    key = f"draft-note-{note.kind}"
    if note.kind in (NoteKind.MASCOT, NoteKind.TRADED) and note.target is not None:
        key += "-with"
    text = words(
        key,
        name=name_of(note.seat),
        target="" if note.target is None else name_of(note.target),
        lost=card_text(note.lost, words) if note.lost else "",
        gained=card_text(note.gained, words) if note.gained else "",
    )
    return f"{ACTION_EMOJI[note.action]} {action_name(note.action, words)}: {text}" if note.action else text


def tell_counts(fired: Mapping[Action, int], words: Words) -> list[str]:
    return [
        f"{ACTION_EMOJI[action]} {words('draft-fired', action=action_name(action, words), count=count)}"
        for action, count in fired.items()
    ]


def tell_leaders(leaders: Sequence[draft.Entrant], name_of: NameOf, words: Words) -> str:
    key = "draft-would-win" if len(leaders) == 1 else "draft-would-shoot"
    return words(key, names=names_text(leaders, name_of, words), count=len(leaders))


def tell_mascots(owners: Sequence[Seat], name_of: NameOf, words: Words) -> str:
    if not owners:
        return ""
    return f"{MASCOT} {words('draft-mascot-owners', names=names_text(owners, name_of, words, 60))}"


def tell_frame(frame: draft.Frame, teams: Teams, name_of: NameOf, words: Words) -> list[str]:
    """One moment of a replay."""
    if len(frame.fired) <= _NOTES_IN_FULL:
        fired = [tell_note(note, name_of, words) for note in frame.fired]
    else:
        fired = tell_counts(Counter(note.action for note in frame.fired if note.action), words)
    event = frame.event
    if isinstance(event, draft.MatchEvent) and event.kind is EventKind.FINAL_WHISTLE:
        leaders = words("draft-winners", names=names_text(frame.leaders, name_of, words))
    else:
        leaders = tell_leaders(frame.leaders, name_of, words)
    lines = [f"**{scoreline(teams, frame.score)}**", tell_event(event, teams, words), *fired, leaders]
    return [line for line in (*lines, tell_mascots(frame.mascots, name_of, words)) if line]
