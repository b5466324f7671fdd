"""Members who play duels on the rig, by their buttons."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

from benchmarks.load.buttons import (
    PATIENCE,
    controls,
    decision_of,
    game_of,
    insist,
    is_refusal,
    moves_on,
    press,
)
from tests.rig import Channel, Member, Message, Unanswered


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """From each accepted press to its updated panel, less one round trip."""
    acknowledgements: list[float] = field(default_factory=list)
    handovers: list[float] = field(default_factory=list)
    """From a press to the opponent's panel that it made ask, less one round trip."""
    asks: int = 0
    asks_with_picture: int = 0
    refused: int = 0
    unanswered: int = 0

    @property
    def presses(self) -> int:
        return len(self.waits) + self.refused + self.unanswered


class Pair:
    """Two coaches who play one duel after another. Each uses the newest panel that they were sent."""

    def __init__(self, channel: Channel, number: int) -> None:
        assert channel.guild
        self.channel = channel
        self.coaches = [channel.guild.member(f"Coach {number}{side}") for side in "ab"]
        self.game_id = 0
        self.tally = Tally()
        self.pressed: dict[int, set[tuple[int, int]]] = defaultdict(set)
        """By game: the decisions that were answered, as coach and number."""
        self.seen_accepted: dict[int, set[tuple[int, int]]] = defaultdict(set)
        self._panels: dict[Member, Message] = {}
        self._asked: dict[Member, int] = {}
        self._last_press: tuple[Member, float] | None = None
        self._is_over = False
        self._changed = asyncio.Event()
        self._whims = Random(number)
        for coach in self.coaches:
            coach.watchers.append(self._see)

    async def kick_off(self, **options: object) -> None:
        challenger, opponent = self.coaches
        board = await insist(
            lambda: challenger.run(self.channel, "duel", opponent=opponent, first_game=False, **options)
        )
        [accept] = controls(board, "accept")
        self.game_id, self._is_over, self._last_press = game_of(accept), False, None
        self._panels, self._asked = {}, {}
        await insist(lambda: opponent.press(board, accept))
        async with asyncio.timeout(PATIENCE):
            while len(self._panels) < len(self.coaches):
                await self._next_change()

    async def play(self, period: float, seconds: float) -> None:
        """A press every period on average, or as soon after as a panel asks for one."""
        start = time.monotonic()
        due = start + self._whims.uniform(0, period)
        while due < start + seconds and time.monotonic() < start + seconds:
            await asyncio.sleep(due - time.monotonic())
            if self._is_over:
                try:
                    await self.kick_off()
                except Unanswered:
                    self.tally.unanswered += 1
                due = time.monotonic()
            else:
                await self.move()
            due += period * self._whims.uniform(0.5, 1.5)

    async def move(self) -> None:
        async with asyncio.timeout(PATIENCE):
            while not (asked := [coach for coach, panel in self._panels.items() if moves_on(panel)]):
                if self._is_over:
                    return
                await self._next_change()
        coach, tally = asked[0], self.tally
        panel = self._panels[coach]
        button = self._whims.choice(moves_on(panel))
        decision = coach.id, decision_of(button)
        self.pressed[self.game_id].add(decision)
        click = press(coach, panel, button, self._whims)
        self._last_press = coach, click.sent_at
        try:
            await click.answered(within=30)
        except Unanswered:
            tally.unanswered += 1
            return
        assert click.acknowledged_at is not None
        tally.acknowledgements.append(click.acknowledged_at - click.sent_at)
        # After a late acknowledgement the panel's next change passes for the answer, so look at what it asks.
        if (
            button in panel.controls
            or is_refusal(click.message)
            or decision in self.seen_accepted[self.game_id]
        ):
            tally.refused += 1
        else:
            self.seen_accepted[self.game_id].add(decision)
            tally.waits.append(click.latency - click.lag)

    async def resign(self) -> None:
        coach = self.coaches[0]
        panel = self._panels[coach]
        asking = (await coach.press(panel, controls(panel, "resign")[0])).message
        # An update that was on its way may pass for the answer.
        await asking.until(lambda message: controls(message, "give-up"), within=PATIENCE)
        await coach.press(asking, controls(asking, "give-up")[0])

    async def _next_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    def _see(self, message: Message) -> None:
        coach = message.reader
        own = [one for one in message.controls if one.custom_id.startswith(f"g:{self.game_id}:")]
        is_reminder = own == controls(message, "panel")
        if not own or is_reminder or message.deleted:
            return
        self._panels[coach] = message
        self._is_over |= bool(controls(message, "rematch"))
        if (moves := moves_on(message)) and self._asked.get(coach) != decision_of(moves[0]):
            self._asked[coach] = decision_of(moves[0])
            self.tally.asks += 1
            self.tally.asks_with_picture += message.has_picture
            if self._last_press and self._last_press[0] is not coach:
                usual_lag = sum(coach.rig.network.lag) / 2
                self.tally.handovers.append(message.changed_at - self._last_press[1] - usual_lag)
        self._changed.set()
