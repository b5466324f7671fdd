"""What the engine needs to know about a kind of game."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol

from bot.hosting.game import Game, State, Venue
from bot.hosting.step import Step
from bot.store.matches import MatchNews
from bot.store.members import Member
from bot.store.signals import Signal
from rules.game import Json, Seat


class Flow(Protocol[State]):
    """How a game is run around its rules: invitations, clocks, absence, and which screens are owed.

    A flow inherits from this, and writes the methods from `prepare` on only if it needs them.
    """

    def load(self, parts: Mapping[str, Json], pack_text: str) -> State: ...

    def take_changes(self, state: State, /) -> Mapping[str, Json]:
        """The parts of the state that this step changed. Called once, as each step ends."""

    def view(self, game: Game[State], seat: Seat | None) -> Any:
        """What this kind's presenter is given to make a seat's screens, or with no seat the channel's."""

    def expire(self, step: Step[State], key: str, prepared: Any) -> Awaitable[None] | None:
        """Act on a deadline that has come, and has been removed. It may be awaited, to read rows."""

    def lose_channel(self, step: Step[State]) -> None:
        """Go on or end without the channel: it is deleted, or the first message could not be sent.

        If the game has a `lost_channel_id`, the bot was removed from the server and may return.
        """

    def lose_member(self, step: Step[State], seat: Seat) -> None:
        """Go on or end without a member who has asked to be forgotten."""

    def prepare(self, game: Game[State], key: str) -> Callable[[], Awaitable[Any]] | None:
        """Slow work that a deadline needs, such as a search or a feed's reply. The game goes on meanwhile."""
        return None

    async def start(self, venue: Venue, members: Sequence[Member], terms: Json) -> None:
        """Create the child that `Step.start_child` asked for, at this venue. A refusal goes to the parent."""
        raise TypeError(f"{type(self).__name__} starts no child games")

    def end(self, step: Step[State], data: Json, /) -> None:
        """Obey the parent's `Step.end_child`. This game may be over already."""
        if step.game.is_open:
            step.drop()

    def hear(self, step: Step[State], signal: Signal) -> None:
        """News of a child. This game may be over already."""
        return

    async def hear_matches(self, step: Step[State], news: Sequence[MatchNews]) -> None:
        """News of real matches that this game follows. It may be over already."""
        return
