"""Coaches who hold a cup by presses alone, and remember the pairings that they were shown."""

import asyncio
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from random import Random

from tests.faults.kills.asking import heard, insist, online
from tests.faults.kills.tables import AidedTable
from tests.rig import Channel, Member, Message, Rig
from tests.rig.players import Offer, Press, offers_on

PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Grounds:
    """A channel and its threads, read as one."""

    channel: Channel

    @property
    def rig(self) -> Rig:
        return self.channel.rig

    @property
    def messages(self) -> list[Message]:
        return [one for place in (self.channel, *self.channel.threads) for one in place.messages]


class Cup:
    """Alone in its channel. The first coach organises it."""

    def __init__(self, channel: Channel, coaches: list[Member], cup_id: int, format: str) -> None:
        self.channel, self.coaches, self.format, self.id = channel, coaches, format, cup_id
        self.duels: dict[int, AidedTable] = {}
        self.presses: list[Press] = []
        self.pairings: dict[int, set[frozenset[int]]] = defaultdict(set)
        """By round: every pair of members' ids that its post has ever shown."""
        self.calls: dict[int, set[Message]] = defaultdict(set)
        self.last_panels: dict[Member, str] = {}
        self._done: set[tuple[Member, str, int]] = set()
        channel.rig.watchers.append(self._read_call)

    @property
    def endings(self) -> list[Message]:
        return [one for one in self.channel.messages if [o.verb for o in offers_on(one)] == ["table"]]

    async def play(self, pause: float) -> None:
        whims, looked_at = Random(self.channel.name), time.monotonic()
        async with asyncio.TaskGroup() as duels:
            while not self.endings:
                await asyncio.sleep(whims.uniform(0, 4 * pause))
                await online(self.channel.rig)
                for table in self._new_duels():
                    duels.create_task(table.play(pause))
                if wanted := self._wanted():
                    await self._press(*whims.choice(wanted), times=2 if whims.random() < 0.1 else 1)
                elif time.monotonic() - looked_at > PATIENCE_SECONDS:
                    await self._look_at_my_cup()
                    looked_at = time.monotonic()
        for coach in self.coaches:
            self.last_panels[coach] = (await insist(coach.rig, lambda coach=coach: self._back(coach))).text

    def _wanted(self) -> list[tuple[Member, Offer]]:
        if starts := self._offers(self.channel.messages, "start"):
            joins = self._offers(self.channel.messages, "join")
            entries = self._undone([(coach, joins[-1]) for coach in self.coaches])
            return entries or self._undone([(self.coaches[0], starts[-1])])
        posts = [post for posts in self.calls.values() for post in posts if not post.deleted]
        called = [
            (coach, offer)
            for offer in self._offers(posts, "ready")
            for coach in self.coaches
            if coach.id in offer.message.mentioned
        ]
        kicks = [
            (coach, Random(f"{coach.name}:{offers[0].decision}").choice(offers))
            for coach in self.coaches
            for message in coach.private
            if (offers := self._offers([message], "kick"))
        ]
        ways_in = [
            (coach, offer)
            for coach in self.coaches
            for message in coach.private
            for offer in offers_on(message)
            if offer.verb == "enter" and (table := self.duels.get(offer.game_id))
            if not table.results and not table.offers("resign", coach)
        ]
        return self._undone([*called, *kicks, *ways_in])

    def _undone(self, wanted: list[tuple[Member, Offer]]) -> list[tuple[Member, Offer]]:
        """What was seen accepted is never pressed again, so that losing it would show."""
        return [(coach, offer) for coach, offer in wanted if self._key(coach, offer) not in self._done]

    def _key(self, coach: Member, offer: Offer) -> tuple[Member, str, int]:
        return coach, offer.verb, offer.decision if offer.game_id == self.id else offer.game_id

    async def _press(self, coach: Member, offer: Offer, times: int = 1) -> None:
        press, *_ = presses = [Press(offer, coach.press(offer.message, offer.control)) for _ in range(times)]
        self.presses += presses
        await heard(press.click)
        is_in_already = offer.verb == "join" and "already" in press.click.text
        if press.was_accepted or is_in_already:
            self._done.add(self._key(coach, offer))

    def _new_duels(self) -> list[AidedTable]:
        """A coach sits down at each duel that their private messages lead to."""
        known = set(self.duels)
        for coach in self.coaches:
            for offer in (offer for message in coach.private for offer in offers_on(message)):
                if offer.verb in ("enter", "resign"):
                    if offer.game_id not in self.duels:
                        self.duels[offer.game_id] = AidedTable(Grounds(self.channel), [], offer.game_id)
                    if coach not in (members := self.duels[offer.game_id].members):
                        members.append(coach)
        return [table for duel_id, table in self.duels.items() if duel_id not in known]

    async def _look_at_my_cup(self) -> None:
        """For those who are at no duel, and whom no DM can call."""
        playing = {coach for table in self.duels.values() if not table.results for coach in table.members}
        for coach in self.coaches:
            if coach not in playing and not coach.dms_open:
                for offer in self._offers(self.channel.messages, "panel")[:1]:
                    await self._press(coach, offer)

    def _back(self, coach: Member):
        """From a duel's result to the cup, whose own messages have no such button once it is over."""
        offer = self._offers(Grounds(self.channel).messages, "panel")[-1]
        return coach.press(offer.message, offer.control)

    def _offers(self, messages: list[Message], verb: str) -> list[Offer]:
        return [o for one in messages for o in offers_on(one) if (o.game_id, o.verb) == (self.id, verb)]

    def _read_call(self, message: Message) -> None:
        if message.channel is not self.channel or message.ephemeral or self._offers([message], "manage"):
            return
        for ready in self._offers([message], "ready"):
            self.calls[ready.decision].add(message)
        # A call begins as plain text, which mentions everyone in one line.
        for number, posts in self.calls.items():
            for line in message.text.splitlines() if message in posts and not message.content else ():
                named = {one.id for one in self.coaches if re.search(f"{one.name}|<@{one.id}>", line)}
                if len(named) == 2:
                    self.pairings[number].add(frozenset(named))
