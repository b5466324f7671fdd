"""Keeps duels, drafts, cups and competitions going, each with members and a place of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle
from random import Random
from string import ascii_uppercase

from bot.feeds.leagues import LEAGUES
from tests.faults.kills.asking import AGAIN_SECONDS, heard, online
from tests.faults.kills.competitions import Competition
from tests.faults.kills.cups import Cup
from tests.faults.kills.tables import AidedTable
from tests.feeds.loopback import LoopbackFeed
from tests.rig import Channel, Interaction, Member, Message, Rig
from tests.rig.players import game_shown_in
from tests.rig.waiting import until

SHOWS_UP_SECONDS = 20
SHARE_WITH_CLOSED_DMS = 0.25
CUPS = (("knockout", 4), ("swiss", 4), ("league", 3), ("knockout", 3), ("swiss", 5), ("knockout", 6))


@dataclass(frozen=True)
class Programme:
    """How many of each go on at once."""

    games: int
    cups: int = 0
    competitions: int = 0
    kinds: tuple[str, ...] = ("short duel", "refereed", "duel", "refereed", "short duel", "simulated")
    pause: float = 0.15
    """A member's mean wait before a move."""
    patience: float = 900
    """For a start, and for everything to be played out."""


class Club:
    """It plays any game that shows up, since a command that was never answered may still have made one."""

    def __init__(self, rig: Rig, feed: LoopbackFeed, whims: Random, programme: Programme) -> None:
        self.tables: list[AidedTable] = []
        self.cups: list[Cup] = []
        self.competitions: list[Competition] = []
        self.takes_long_games = True
        self._rig, self._feed, self._whims, self._programme = rig, feed, whims, programme
        self._guild = rig.guild()
        self._numbers = count()
        self._kinds, self._formats, self._leagues = cycle(programme.kinds), cycle(CUPS), cycle(LEAGUES)
        self._expected: dict[Channel, Callable[[int], AidedTable | Cup]] = {}
        self._playing: dict[object, asyncio.Task[None]] = {}
        self._slots: list[asyncio.Task[None]] = []
        rig.watchers.append(self._notice)

    @property
    def all_tables(self) -> list[AidedTable]:
        return [*self.tables, *(duel for cup in self.cups for duel in cup.duels.values())]

    @property
    def playing(self) -> int:
        """Raises whatever stopped a member."""
        for task in (*self._playing.values(), *self._slots):
            if task.done() and not task.cancelled():
                task.result()
        return sum(not task.done() for task in self._playing.values())

    def open(self) -> None:
        programme = self._programme
        wanted = (
            [self._hold_game] * programme.games
            + [self._hold_cup] * programme.cups
            + [self._hold_competition] * programme.competitions
        )
        self._slots = [asyncio.create_task(self._keep_busy(hold)) for hold in wanted]

    def begin_no_more(self) -> None:
        for slot in self._slots:
            slot.cancel()

    def close(self) -> None:
        for task in (*self._slots, *self._playing.values()):
            task.cancel()

    async def _keep_busy(self, hold: Callable[[], Awaitable[asyncio.Task[None]]]) -> None:
        await asyncio.wait([await hold()])
        while self.takes_long_games or hold == self._hold_game:
            await asyncio.wait([await hold()])

    async def _hold_game(self) -> asyncio.Task[None]:
        kind = next(one for one in self._kinds if self.takes_long_games or one != "simulated")

        def ask(channel: Channel, members: list[Member]) -> Interaction:
            if "duel" in kind:
                return members[0].run(channel, "duel", opponent=members[1], first_game=kind == "short duel")
            return members[0].run(
                channel, "draft start", **{"match": "Ajax - PSV"} if kind == "refereed" else {}
            )

        return await self._begin(2 if "duel" in kind else self._whims.randint(2, 5), ask, AidedTable)

    async def _hold_cup(self) -> asyncio.Task[None]:
        format, size = next(self._formats)

        def ask(channel: Channel, coaches: list[Member]) -> Interaction:
            return coaches[0].run(channel, "cup start", format=format, first_game=True)

        return await self._begin(size, ask, partial(Cup, format=format))

    async def _hold_competition(self) -> asyncio.Task[None]:
        guild = self._rig.guild(f"Fan club {next(self._numbers)}")
        self.competitions.append(competition := Competition(guild, self._feed, next(self._leagues)))
        self._playing[guild] = asyncio.create_task(competition.play(self._programme.pause))
        return self._playing[guild]

    def _gather(self, size: int) -> tuple[Channel, list[Member]]:
        number = next(self._numbers)
        members = [self._guild.member(f"Player {number}{letter}") for letter in ascii_uppercase[:size]]
        for member in members:
            member.dms_open = self._whims.random() >= SHARE_WITH_CLOSED_DMS
        return self._guild.channel(f"game-{number}"), members

    async def _begin(
        self,
        size: int,
        ask: Callable[[Channel, list[Member]], Interaction],
        game_of: Callable[[Channel, list[Member], int], AidedTable | Cup],
    ) -> asyncio.Task[None]:
        """Gives the game's play. Until one shows up, other members try in another channel."""
        while True:
            channel, members = self._gather(size)
            self._expected[channel] = partial(game_of, channel, members)
            await online(self._rig)
            while await heard(asked := ask(channel, members)) and asked.is_refusal:
                await asyncio.sleep(AGAIN_SECONDS)
                await online(self._rig)
            with suppress(TimeoutError):
                return await until(partial(self._playing.get, channel), SHOWS_UP_SECONDS)

    def _notice(self, message: Message) -> None:
        channel = message.channel
        if channel in self._expected and (game_id := game_shown_in(channel)):
            game = self._expected.pop(channel)(game_id)
            (self.cups if isinstance(game, Cup) else self.tables).append(game)
            self._playing[channel] = asyncio.create_task(game.play(self._programme.pause))
