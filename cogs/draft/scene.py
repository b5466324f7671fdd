"""Holds a view and its reader's language, and makes the names, clocks and buttons of every screen."""

from bot.draft.state import Source
from bot.draft.view import DraftView
from cogs.draft.phrases import credit_for, player_name, scoreline
from cogs.draft.verbs import Verb
from cogs.standings.phrases import teams_of
from cogs.ui.controls import game_control
from cogs.ui.screen import Button, Style
from cogs.ui.text import timestamp
from cogs.ui.wording import Words
from rules import draft
from rules.game import Json, Seat

COLOUR = 0x2E9E5B
URGENT_COLOUR = 0xF0B232
ENDED_COLOUR = 0x80848E

ROW_ON_A_PHONE = 4
"""A fifth button of a score wraps onto a line of its own."""

_NAME_LENGTH = 20


class Scene:
    def __init__(self, game: DraftView, words: Words, page: Json | None = None) -> None:
        self.game, self.words, self.page = game, words, page or {}
        self.seat, self.setup, self.attendee = game.seat, game.setup, game.attendee
        self.phase = game.rules.phase if game.rules else None
        # A match has one name, the board's, whatever language its reader's app is in.
        self.teams = teams_of(game.setup.teams, game.setup.fixture, words)

    @property
    def view(self) -> draft.View:
        """From the deal on."""
        assert self.game.rules is not None
        return self.game.rules

    @property
    def has_kicked_off(self) -> bool:
        return self.phase is not None and not self.phase.before_kick_off

    @property
    def referees(self) -> bool:
        """Whether the reader reports the match."""
        return self.setup.source is Source.REFEREED and self.setup.is_run_by(self.seat)

    def turn_ends(self, seat: Seat) -> str:
        moment = self.game.clocks.get(seat)
        return "" if moment is None else timestamp(moment)

    def name(self, seat: Seat | None) -> str:
        return "" if seat is None else player_name(seat, self.game.members, self.words, _NAME_LENGTH)

    def label(self, seat: Seat) -> str:
        return player_name(seat, self.game.members, self.words, _NAME_LENGTH, as_label=True)

    def control(self, verb: Verb, argument: str | int = "", decision: int = 0) -> str:
        return game_control(self.game.game_id, verb, decision, argument)

    def button(
        self, key: str, verb: Verb, argument: str | int = "", *, decision: int = 0, style: Style = Style.PLAIN
    ) -> Button:
        return Button(self.words(key), self.control(verb, argument, decision), style)

    def scoreline(self) -> str:
        """The teams, and from kick-off the score."""
        return scoreline(self.teams, self.view.score if self.has_kicked_off else None)

    def period(self) -> str:
        return (
            self.words(f"draft-phase-{self.phase}") if self.has_kicked_off and not self.setup.ending else ""
        )

    def title(self) -> str:
        """The first line of a private screen."""
        return " · ".join(filter(None, [f"**{self.scoreline()}**", self.period()]))

    def alert(self, what: str) -> str:
        """For a lock screen: what is wanted, then the match and its score."""
        return self.words("draft-alert", what=what, match=self.scoreline())

    def call_to(self, question: str) -> str:
        return self.alert(f"{self.name(self.seat)}: {self.words(f'draft-call-{question}')}")

    def source(self) -> str:
        """Where the match's events come from."""
        return self.words(f"draft-source-{'own-match' if self.setup.is_own_match else self.setup.source}")

    def credit(self) -> str:
        """The small print that a feed's terms ask for, if any."""
        return credit_for(self.setup.feeds, self.setup.fixture, self.words)

    def locked(self) -> str:
        is_unrefereed = self.setup.is_own_match and not self.setup.referees
        return self.words("draft-locked-until-result" if is_unrefereed else "draft-locked")

    def ending(self) -> str:
        return self.words(f"draft-ended-{self.setup.ending}", name=self.name(self.setup.ended_by))
