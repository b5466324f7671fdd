"""All that a draft's screens may know: the one filter between them and the state."""

from functools import cached_property

from bot.draft import calls, moderation, pace
from bot.draft.state import Attendee, DraftGame, Source
from bot.hosting.turns import turn_key
from cogs.draft.phrases import scoreline, teams_of
from cogs.draft.verbs import Verb
from cogs.ui.controls import game_control
from cogs.ui.screen import Button, Style
from cogs.ui.text import bare_name_of, name_of, timestamp
from cogs.ui.wording import Words
from rules import draft
from rules.game import Json, Seat

COLOUR = 0x2E9E5B
URGENT_COLOUR = 0xF0B232
ENDED_COLOUR = 0x80848E

_NAME_LENGTH = 24


class Scene:
    def __init__(self, game: DraftGame, seat: Seat | None, words: Words, page: Json | None = None) -> None:
        self._game = game
        self.seat = seat
        self.words = words
        self.page = page or {}
        self.game_id = game.id
        self.is_open = game.is_open
        self.members = game.members
        self.scoring = game.scoring
        self.setup = game.state.setup
        self.kickoff = pace.kick_off_time(game)
        self.players = game.state.players
        self.phase = game.state.phase
        self.is_one_table = game.state.is_one_table
        self.waits_for_a_second_player = game.state.waits_for_a_second_player
        self.host_may_cancel = moderation.host_may_cancel(game.state)
        self.may_correct = moderation.may_correct(game)
        self.may_void = moderation.may_void(game)
        self.attendee = Attendee() if seat is None else game.state.attendee(seat)
        self.teams = teams_of(self.setup, words)

    @cached_property
    def view(self) -> draft.View:
        return draft.view(self._game.state.dealt, self.seat)

    @cached_property
    def public(self) -> draft.View:
        """It takes a look at every table, so it is not for a player's panel."""
        return self.view if self.seat is None else draft.view(self._game.state.dealt, None)

    def table(self, number: int) -> draft.TableView:
        return draft.table_view(self._game.state.dealt, number)

    def table_of(self, seat: Seat) -> int | None:
        return draft.table_of(self._game.state.dealt, seat)

    def called(self, page: int) -> list[tuple[Seat, draft.Question, bool]]:
        return calls.still_called(self._game.state, page)

    def due(self, key: str) -> str:
        """Only for deadlines that are no secret."""
        moment = self._game.due(key)
        return "" if moment is None else timestamp(moment)

    def turn_ends(self, seat: Seat) -> str:
        return self.due(turn_key(seat))

    def name(self, seat: Seat) -> str:
        return name_of(self.members[seat], self.words, _NAME_LENGTH)

    def label(self, seat: Seat) -> str:
        return bare_name_of(self.members[seat], self.words)

    def control(self, verb: Verb, argument: str | int = "", decision: int = 0) -> str:
        return game_control(self.game_id, verb, decision, argument)

    def button(
        self, key: str, verb: Verb, argument: str | int = "", *, decision: int = 0, style: Style = Style.PLAIN
    ) -> Button:
        return Button(self.words(key), self.control(verb, argument, decision), style)

    def heading(self, level: int = 2) -> str:
        """The teams and the score, and what kind of match this is."""
        has_score = self.phase is not None and not self.phase.before_kick_off
        title = scoreline(self.teams, self.view.score if has_score else None)
        facts = [self.words(f"draft-source-{self.setup.source}")]
        if has_score and not self.setup.ending:
            facts.append(self.words(f"draft-phase-{self.phase}"))
        if self.setup.spoiler_seconds and self.setup.source is Source.FOLLOWED:
            facts.append(self.words("draft-delayed", seconds=self.setup.spoiler_seconds))
        return f"{'#' * level} {title}\n{' · '.join(facts)}"

    def ending(self) -> str:
        by = self.setup.ended_by
        return self.words(f"draft-ended-{self.setup.ending}", name="" if by is None else self.name(by))
