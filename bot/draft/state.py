"""A draft's state, and its stored parts. A new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from pydantic import TypeAdapter

from bot.feeds.matches import Unfollowed
from bot.hosting import Game, RefusalError, Step
from bot.store.games import Status
from rules import draft
from rules.draft.engine import table_mates
from rules.draft.winning import Accuracy
from rules.game import Json, Seat
from rules.matches import Happening, HomeOrAway, MatchView, Ruling


class Source(StrEnum):
    SIMULATED = "simulated"
    REFEREED = "refereed"
    FOLLOWED = "followed"


class Ending(StrEnum):
    """Why a draft has no result."""

    LAPSED = "lapsed"
    CANCELLED = "cancelled"
    VOIDED = "voided"
    POSTPONED = "postponed"
    ABANDONED = "abandoned"
    EXPIRED = "expired"
    CHANNEL_LOST = "channel-lost"
    NO_POINTS = "no-points"
    MATCH_VOIDED = "match-voided"
    """A moderator's ruling voided its match. NO_POINTS is the same, where the moderator is not known."""
    NO_RESULT_YET = "no-result-yet"
    """The ruling that settled it was lifted, and its match has no other result."""
    COMPETITION_ENDED = "competition-ended"


@dataclass(slots=True)
class Amendment:
    """A referee's undo, or the score that they set."""

    seat: Seat
    move: str
    undone: bool
    after: int
    """How many of the match's events came before it."""


@dataclass(slots=True)
class DraftSetup:
    """What anyone may know. It stays small however many play."""

    source: Source
    pick_seconds: int
    slow: bool = False
    teams: tuple[str, str] | None = None
    fixture: str | None = None
    """Names a feed's match in the standings. It stays when the host takes over."""
    match_id: int | None = None
    """The real match in `bot.store.matches`."""
    feeds: list[str] = field(default_factory=list)
    """Those whose data it has shown."""
    ruling: Ruling | None = None
    """The server's ruling on the match, as the draft last applied it."""
    unfollowed: Unfollowed | None = None
    """Why the host referees a match that they typed."""
    kickoff: float | None = None
    clock_lost: float | None = None
    """A simulated kick-off waits for outages. This is what the game clock had lost when it was set."""
    reportable: tuple[draft.EventKind, ...] = tuple(draft.EventKind)
    spoiler_seconds: int = 0
    host: Seat | None = 0
    """None in a competition's draft."""
    referees: list[Seat] = field(default_factory=list)
    """Those with whom the host shares the referee's panel."""
    starter: Seat | None = None
    voting: bool = False
    with_computers: bool = False
    """Whether computer players fill the table to four."""
    reports_made: int = 0
    """Undos too. A referee's control carries it, which tells what its presser had seen."""
    amendments: list[Amendment] = field(default_factory=list)
    """The latest few."""
    competition: str | None = None
    """The name of the one that dealt it."""
    points: dict[Accuracy, int] | None = None
    """What the cards earn there. None if an older version dealt it, to everyone who named a score."""
    feed_is_down: bool = False
    ending: Ending | None = None
    ended_by: Seat | None = None
    field_size: int | None = None
    """How many members played to the end. A later correction of the score does not count them again."""
    version: Literal[1] = 1

    @property
    def is_own_match(self) -> bool:
        """Whether its match is the server's own: a manager added it, and no feed has it."""
        return self.match_id is not None and self.fixture is None

    @property
    def locks_at(self) -> float | None:
        """When predictions lock by themselves. In other drafts, a referee or the simulation locks them."""
        return self.kickoff if self.fixture or self.is_own_match else None

    def is_run_by(self, seat: Seat | None) -> bool:
        return seat is not None and (seat == self.host or seat in self.referees)


@dataclass(slots=True)
class Report:
    """A referee's report that still stands."""

    number: int
    kind: draft.EventKind
    side: HomeOrAway | None
    seat: Seat
    at: float


@dataclass(slots=True)
class Held:
    """An event that an older version held back for the spoiler delay."""

    due: float
    happening: Happening


@dataclass(slots=True)
class Relaid:
    """A changed prediction: the two cards that lay there until then."""

    at: float
    seat: Seat
    left: int
    right: int


@dataclass(slots=True)
class Secrets:
    """What no screen may show."""

    seed: str
    script: list[str] = field(default_factory=list)
    """A simulated match's events that are still to come."""
    reports: list[Report] = field(default_factory=list)
    events_known: int = 0
    """How many of a real match's events it has looked at, counting those behind the spoiler delay."""
    events_played: int = 0
    held: list[Held] = field(default_factory=list)
    off_told_at: float = 0.0
    """When the host was last told that the feed calls the match off."""
    chose_at: float = 0.0
    """When a player last made a choice before kick-off that cannot be changed back."""
    relaid: list[Relaid] = field(default_factory=list)
    began_early: bool = False
    """Such a choice came after the real kick-off."""
    chose_late: list[Seat] = field(default_factory=list)
    """Those who made one. Their cards earn nothing in a competition."""
    locked_at_kick_off: bool = False
    break_ends_at: float | None = None
    """When the choices that were open as its match was voided would have closed."""
    confirmed: draft.Score | None = None
    """The final score according to the feed, or to a moderator who did not play."""


@dataclass(slots=True)
class Timeout:
    """What the bot chose when a player's time ran out: a card, a prediction, a player, or nothing."""

    question: draft.Question
    after: int
    """How many of the match's events came before it."""
    card: draft.Card | None = None
    prediction: draft.Score | None = None
    target: Seat | None = None
    was_expected: bool = False
    """They had left their cards to the bot, so they were not late."""


@dataclass(slots=True)
class Attendee:
    """One seat's own business. From the deal on, the rules keep the hope."""

    plays: bool = False
    hope: draft.Score | None = None
    autopilot: bool = False
    """They pressed Play for me."""
    vote: Seat | None = None
    away: bool = False
    """Their time ran out, and they have pressed nothing since."""
    timeout: Timeout | None = None
    resting: bool = False
    """They named a score or joined in a competition, and pressed nothing since. Nothing calls them."""
    plays_by_hand: bool = False
    """They have made a move or asked to be called, so naming a score does not mean that they left."""
    chose_at: float = 0.0
    """When they last made a choice before kick-off that cannot be changed back."""
    saw_decision: int = 0
    """The number of the decision that a latecomer was shown on joining, which needs no call."""
    wants_dms: bool = False
    was_sent_panel: bool = False
    learned: list[str] | None = None
    """The explanations that they have had. None until their earlier drafts have been looked up."""
    moderates: bool = False
    """They stood in as a moderator, which a press in a DM cannot tell."""

    @property
    def is_absent(self) -> bool:
        return self.away or self.resting or self.autopilot


@dataclass(slots=True)
class Calls:
    """Whom the channel's reminders mention."""

    decisions: dict[Seat, int] = field(default_factory=dict)
    """The newly called come first."""
    newly_called: int = 0
    pages: int = 0
    made_at: float = 0.0
    posts: int = 0
    """How many reminders the channel has had."""


read_pack = lru_cache(maxsize=4)(draft.read_pack)

_SETUP = TypeAdapter(DraftSetup)
_SECRETS = TypeAdapter(Secrets)
_ATTENDEE = TypeAdapter(Attendee)
_CALLS = TypeAdapter(Calls)
_ATTENDEE_PART = "seat-"


@dataclass(slots=True)
class Draft:
    pack: draft.Pack
    setup: DraftSetup
    secrets: Secrets
    attendees: dict[Seat, Attendee] = field(default_factory=dict)
    calls: Calls = field(default_factory=Calls)
    rules: draft.Game | None = None
    """None in the lobby."""
    players: set[Seat] = field(init=False)
    _unsaved: dict[str, Json] = field(default_factory=dict)
    _saved: dict[str, Json] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.players = {seat for seat, attendee in self.attendees.items() if attendee.plays}

    @property
    def dealt(self) -> draft.Game:
        if self.rules is None:
            raise RefusalError("draft-not-started")
        return self.rules

    @property
    def phase(self) -> draft.Phase | None:
        return None if self.rules is None else draft.phase(self.rules)

    @property
    def is_unlocked(self) -> bool:
        """Whether predictions are still open: in the lobby, and while the cards are drafted."""
        return self.phase in (None, draft.Phase.DRAFTING)

    @property
    def is_one_table(self) -> bool:
        return len(self.players) <= draft.TABLE_SIZE

    @property
    def waits_for_a_second_player(self) -> bool:
        """Whether the countdown waits: with a kick-off ahead, it runs only with enough to play."""
        return self.setup.kickoff is not None and len(self.players) < draft.FEWEST_PLAYERS

    @property
    def has_computers(self) -> bool:
        return draft.COMPUTER_SEATS[0] in self.players

    @property
    def host_may_cancel(self) -> bool:
        """After the lock, a host who is losing must not wipe out a game that runs by itself."""
        return self.is_unlocked or (self.setup.source is Source.REFEREED and self.setup.fixture is None)

    def require_no_shootout(self) -> None:
        if self.phase is draft.Phase.SHOOTOUT:
            raise RefusalError("match-over")

    def attendee(self, seat: Seat) -> Attendee:
        return self.attendees.get(seat) or Attendee()

    def is_attended(self, seat: Seat) -> bool:
        """Whether anyone at this seat's table is there to play their own cards."""
        members = (mate for mate in table_mates(self.dealt, seat) if mate not in draft.COMPUTER_SEATS)
        return not all(self.attendee(mate).resting for mate in members)

    def change_attendee(self, seat: Seat, **changes: Any) -> None:
        self.put_attendee(seat, replace(self.attendee(seat), **changes))

    def put_attendee(self, seat: Seat, attendee: Attendee) -> None:
        if attendee == self.attendees.get(seat):
            return
        self.attendees[seat] = attendee
        (self.players.add if attendee.plays else self.players.discard)(seat)
        self._unsaved[f"{_ATTENDEE_PART}{seat}"] = _ATTENDEE.dump_python(
            attendee, mode="json", exclude_defaults=True
        )

    def put_calls(self, calls: Calls) -> None:
        self.calls = calls
        self._unsaved["calls"] = _CALLS.dump_python(calls, mode="json")

    def take_changed_seats(self) -> list[Seat]:
        changes = draft.take_changes(self.dealt)
        self._unsaved.update(changes.parts)
        return list(changes.seats)

    def take_changes(self) -> dict[str, Json]:
        small = {
            "setup": _SETUP.dump_python(self.setup, mode="json"),
            "backstage": _SECRETS.dump_python(self.secrets, mode="json"),
        }
        changed = self._unsaved | {
            name: part for name, part in small.items() if part != self._saved.get(name)
        }
        self._unsaved, self._saved = {}, small
        return changed


DraftGame: TypeAlias = Game[Draft]
DraftStep: TypeAlias = Step[Draft]


def kick_off_time(game: DraftGame) -> float | None:
    setup = game.state.setup
    if setup.kickoff is None or setup.clock_lost is None:
        return setup.kickoff
    return game.clock.to_real(setup.kickoff - setup.clock_lost)


def fixture_key(match: MatchView) -> str | None:
    """Returns a name for a feed's match that stays the same when another feed takes over."""
    return None if match.league is None else f"match:{match.id}"


def is_restorable(game: DraftGame) -> bool:
    """Returns whether a finished draft lost its result with its match's, and gets it back with it."""
    with_its_match = (Ending.NO_POINTS, Ending.MATCH_VOIDED, Ending.NO_RESULT_YET, Ending.ABANDONED)
    return game.voided and game.state.setup.ending in with_its_match


def is_resumable(game: DraftGame) -> bool:
    """Returns whether a ruling voided its match while it was under way. It goes on if that is lifted."""
    by_a_ruling = game.state.setup.ending in (Ending.NO_POINTS, Ending.MATCH_VOIDED)
    return by_a_ruling and not game.voided and game.state.rules is not None


def may_correct(game: DraftGame) -> bool:
    has_ended = game.state.phase in (draft.Phase.SHOOTOUT, draft.Phase.OVER)
    return (
        has_ended
        and game.state.setup.source is not Source.SIMULATED
        and (may_void(game) or is_restorable(game))
    )


def may_void(game: DraftGame) -> bool:
    return game.status is not Status.DROPPED and not game.voided


def load(parts: Mapping[str, Json], pack_text: str) -> Draft:
    pack = read_pack(pack_text)
    state = Draft(
        pack,
        _SETUP.validate_python(parts["setup"]),
        _SECRETS.validate_python(parts["backstage"]),
        {
            int(name.removeprefix(_ATTENDEE_PART)): _ATTENDEE.validate_python(part)
            for name, part in parts.items()
            if name.startswith(_ATTENDEE_PART)
        },
        _CALLS.validate_python(parts.get("calls", {})),
        draft.load(parts, pack) if "game" in parts else None,
    )
    state.take_changes()
    return state
