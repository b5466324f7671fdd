"""Cards, scores, events and actions in words. Players' names are passed in escaped, and teams' are not."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from bot.store.members import Member
from cogs.standings.phrases import goals_text, prediction_text
from cogs.ui.credit import feed_credit
from cogs.ui.text import bare_name_of, name_of, plain, score_text
from cogs.ui.wording import Words
from rules import draft
from rules.draft import Action, EventKind, NoteKind
from rules.game import Seat

TeamNames: TypeAlias = tuple[str, str]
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
_NOTES_IN_FULL = 2
_KICKS_SHOWN = 10
_LEADING_PREDICTIONS_SHOWN = 3
_AIMED = (NoteKind.TRADED, NoteKind.SWAPPED, NoteKind.SENT_OFF)


def plain_teams(teams: TeamNames) -> TeamNames:
    return plain(teams[0], TEAM_LENGTH), plain(teams[1], TEAM_LENGTH)


def player_name(
    seat: Seat, members: Mapping[Seat, Member], words: Words, limit: int, *, as_label: bool = False
) -> str:
    """Returns a member's or a computer player's name: for a message, or else for a label or a picture."""
    if seat in draft.COMPUTER_SEATS:
        return words("draft-computer", number=1 + draft.COMPUTER_SEATS.index(seat))
    return (bare_name_of if as_label else name_of)(members[seat], words, limit)


def credit_for(feeds: Sequence[str], fixture: str | None, words: Words) -> str:
    """Returns the credit that a draft's feeds ask for. An older draft names its feed only in its fixture."""
    return feed_credit(words, [*feeds, fixture and fixture.partition(":")[0]])


def held_text(player: draft.PlayerResult) -> str:
    """A prediction, and what the mascot or a partner makes it count as."""
    laid, counts_as = player.prediction, player.counts_as
    if counts_as == laid:
        return prediction_text(laid)
    is_a_goal_more = sorted((counts_as[0] - laid[0], counts_as[1] - laid[1])) == [0, 1]
    sign = MASCOT if player.mascot and is_a_goal_more else ACTION_EMOJI[Action.TEAMPLAYER]
    return f"{prediction_text(laid)} → {prediction_text(counts_as)} {sign}"


def action_name(action: Action, words: Words) -> str:
    return words(f"draft-action-{action}")


def card_text(card: draft.Card, words: Words) -> str:
    """The brackets keep a card's score from reading as a count."""
    return f"[{goals_text(card.score)}] {action_name(card.action, words)}"


def own_card_text(card: draft.Card, owner: draft.PlayerView, words: Words) -> str:
    """As `card_text`, but without an action that is spent."""
    return f"[{goals_text(card.score)}]" if card in owner.spent else card_text(card, words)


def kicks_text(cards: Sequence[draft.ShootoutCard]) -> str:
    """The latest of an entrant's cards in a shootout."""
    return " ".join(
        ("✅" if draft.is_hit(card) else "❌") + (MASCOT if card == "mascot" else goals_text(card))
        for card in cards[-_KICKS_SHOWN:]
    )


def scoreline(teams: TeamNames, score: draft.Score | None) -> str:
    home, away = plain_teams(teams)
    return f"{home} {'–' if score is None else score_text(score)} {away}"


def names_text(
    entrants: Sequence[Seat | draft.Entrant], name_for: NameOf, words: Words, length: int = _NAMES_LENGTH
) -> str:
    """As many as fit in the length, and how many more there are."""
    names: list[str] = []
    for entrant in entrants:
        name = name_for(entrant) if isinstance(entrant, int) else " & ".join(map(name_for, entrant))
        length -= len(name) + 2
        if names and length < 0:
            return words("draft-and-more", names=words.listed(names), count=len(entrants) - len(names))
        names.append(name)
    return words.listed(names)


def event_name(event: draft.MatchEvent | draft.CorrectScore, teams: TeamNames, words: Words) -> str:
    """The event in a few words. The teams are used as they are, so that this serves a label too."""
    if isinstance(event, draft.CorrectScore):
        return words("draft-event-correction", score=score_text(event.score))
    name = words(f"draft-event-{event.kind}")
    return f"{name} · {teams[event.side == 'away']}" if event.side else name


def tell_event(event: draft.MatchEvent | draft.CorrectScore, teams: TeamNames, words: Words) -> str:
    name = event_name(event, plain_teams(teams), words)
    if isinstance(event, draft.CorrectScore):
        return f"✏️ {name}"
    minute = f"{event.clock}′ " if event.minute else ""
    return f"{EVENT_EMOJI[event.kind]} {minute}{f'**{name}**' if event.goals else name}"


def tell_note(
    note: draft.Note, name_for: NameOf, words: Words, reader: Seat | None = None, clock: str = ""
) -> str:
    """What a card did. It says "you" of the reader."""
    key = f"draft-note-{note.kind}"
    if note.kind in (NoteKind.MASCOT, NoteKind.TRADED) and note.target is not None:
        key += "-with"
    is_target = note.target is not None and reader == note.target
    text = words(
        key,
        reader="doer" if reader == note.seat else "target" if is_target else "other",
        name=name_for(note.seat),
        target="" if note.target is None else name_for(note.target),
        lost=card_text(note.lost, words) if note.lost else "",
        gained=card_text(note.gained, words) if note.gained else "",
    )
    if note.action is None:
        return text
    minute = f"{clock}′ " if clock else ""
    return f"{ACTION_EMOJI[note.action]} {minute}{action_name(note.action, words)}: {text}"


def tell_fired(notes: Sequence[draft.Note], name_for: NameOf, words: Words) -> list[str]:
    """What one event fired: each note, or if they are many a line for each action, with whom it hit (P21)."""
    if len(notes) <= _NOTES_IN_FULL:
        return [tell_note(note, name_for, words) for note in notes]
    lines = []
    for action in dict.fromkeys(note.action for note in notes if note.action):
        alike = [note for note in notes if note.action is action and note.kind is not NoteKind.LAPSED]
        hit = dict.fromkeys(note.target for note in alike if note.kind in _AIMED and note.target is not None)
        names = names_text(list(hit or dict.fromkeys(note.seat for note in alike)), name_for, words, 80)
        key = "draft-fired-at" if hit else "draft-fired-for"
        if alike:
            lines.append(
                f"{ACTION_EMOJI[action]} {words(key, action=action_name(action, words), names=names)}"
            )
    return lines


def tell_leaders(leading: Sequence[draft.PlayerResult], name_for: NameOf, words: Words) -> str:
    """Who would win now, and with which prediction."""
    seats: dict[str, list[Seat]] = {}
    for player in leading:
        seats.setdefault(held_text(player), []).append(player.seat)
    groups = sorted(seats.items(), key=lambda group: -len(group[1]))
    shown, rest = groups[:_LEADING_PREDICTIONS_SHOWN], groups[_LEADING_PREDICTIONS_SHOWN:]
    names = " · ".join(f"{names_text(group, name_for, words, 50)} ({held})" for held, group in shown)
    if rest:
        names = words("draft-and-more", names=names, count=sum(len(group) for _, group in rest))
    entrants = sum(player.partner is None or player.seat < player.partner for player in leading)
    return words("draft-would-win" if entrants == 1 else "draft-would-shoot", names=names)


def tell_why(result: draft.PlayerResult, entrants: int, words: Words) -> str:
    """How the winner came to win. `entrants` is the size of the shootout, if there was one."""
    if entrants:
        return words("draft-won-by-shootout", count=entrants, how="exact" if result.exact else "closest")
    return words("draft-won-by-exact" if result.exact else "draft-won-by-goal-difference")
