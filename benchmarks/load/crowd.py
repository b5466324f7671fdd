"""Members who join a draft, and answer whatever their panels ask."""

import asyncio
import time
from math import inf
from random import Random

from benchmarks.load.buttons import controls, decision_of, game_of, insist, is_refusal, moves_on, press
from tests.rig import Channel, Member, Message, Unanswered


class Crowd:
    """One draft's players. The first is its host."""

    def __init__(self, channel: Channel, players: int) -> None:
        assert channel.guild
        self.channel = channel
        self.members = [channel.guild.member(f"Player {n}") for n in range(players)]
        self.game_id = 0
        self.panels: dict[Member, Message] = {}
        self.thinking: float | None = None
        """The most seconds from a panel's question to its answer. With None, nobody answers."""
        self.shown: dict[tuple[int, int], float] = {}
        """When each decision, as member and number, first reached a panel."""
        self.answered: set[tuple[int, int]] = set()
        self.refused = 0
        self.unanswered = 0
        self._answering: set[asyncio.Task[None]] = set()
        self._whims = Random(players)
        for member in self.members:
            member.watchers.append(self._see)

    async def gather(self, seconds: float, **options: object) -> list[float]:
        """Opens the lobby, and all join within this time. Gives how long each Join waited for its answer."""
        host, *guests = self.members
        lobby = await insist(lambda: host.run(self.channel, "draft start", **options))
        [join] = controls(lobby, "join")
        self.game_id = game_of(join)
        start, clicks = time.monotonic(), []
        for number, guest in enumerate(guests):
            await asyncio.sleep(start + number * seconds / len(guests) - time.monotonic())
            clicks.append(guest.press(lobby, join))
        for click in clicks:
            try:
                self.refused += (await click).is_refusal
            except Unanswered:
                self.unanswered += 1
            if click.is_refusal or not click.answered_at:
                await insist(lambda guest=click.member: guest.press(lobby, join))
        return [click.latency if click.answered_at else inf for click in clicks]

    async def start(self) -> None:
        board = await self.channel.wait_for(lambda message: controls(message, "start"))
        await insist(lambda: self.members[0].press(board, controls(board, "start")[0]))

    @property
    def is_idle(self) -> bool:
        return not self._answering

    def stop(self) -> None:
        self.thinking = None
        for task in self._answering:
            task.cancel()

    def _see(self, panel: Message) -> None:
        member = panel.reader
        if panel.deleted or not (moves := moves_on(panel)):
            return
        self.panels[member] = panel
        decision = member.id, decision_of(moves[0])
        if decision not in self.shown:
            self.shown[decision] = panel.changed_at
            if self.thinking is not None:
                task = asyncio.create_task(self._answer(member, decision[1], self.thinking))
                self._answering.add(task)
                task.add_done_callback(self._answering.discard)

    async def _answer(self, member: Member, number: int, thinking: float) -> None:
        """Presses again for as long as the panel still asks."""
        await asyncio.sleep(self._whims.uniform(0, thinking))
        while moves := [one for one in moves_on(self.panels[member]) if decision_of(one) == number]:
            if self.panels[member].deleted:
                return
            try:
                click = await press(member, self.panels[member], self._whims.choice(moves), self._whims)
            except Unanswered:
                self.unanswered += 1
            else:
                if not is_refusal(click.message):
                    self.answered.add((member.id, number))
                    return
                self.refused += 1
            await asyncio.sleep(1)
