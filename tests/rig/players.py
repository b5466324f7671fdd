"""Members who play both games on the rig by their controls alone, and remember what they pressed."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass
from random import Random

from tests.rig.channels import Channel
from tests.rig.interactions import Interaction
from tests.rig.members import Member
from tests.rig.messages import Control, Message
from tests.rig.payloads import Part
from tests.rig.waiting import until

REPORTS = ("kick-off", "goal:home", "offside", "half-time", "second-half", "goal:away", "goal:home")
FINAL_WHISTLE = "final-whistle"


@dataclass(frozen=True)
class Offer:
    """A game's button, and the message that it is on."""

    message: Message
    control: Control
    game_id: int
    verb: str
    decision: int
    argument: str


def offers_on(message: Message) -> list[Offer]:
    buttons = (one for one in message.controls if one.kind == Part.BUTTON and one.custom_id.startswith("g:"))
    return [
        Offer(message, button, int(game_id), verb, int(decision), argument)
        for button in buttons
        for _, game_id, verb, decision, argument in [button.custom_id.split(":", 4)]
    ]


@dataclass(frozen=True)
class Press:
    offer: Offer
    click: Interaction

    @property
    def was_accepted(self) -> bool:
        return self.click.has_own_answer and not self.click.is_refusal

    @property
    def was_refused(self) -> bool:
        return self.click.has_own_answer and self.click.is_refusal


class Table:
    """One game, alone in its channel. The first member began it, and is Nankatsu or the host."""

    def __init__(self, channel: Channel, members: list[Member], game_id: int) -> None:
        self.channel = channel
        self.members = members
        self.id = game_id
        self.presses: list[Press] = []
        self.panels_fetched = 0
        """How often someone gave up waiting, and pressed My panel."""
        self._answered: set[tuple[Member, str, int]] = set()

    def offers(self, verb: str, member: Member | None = None) -> list[Offer]:
        """In the member's private messages, or in the channel. The newest message comes first."""
        messages = reversed(member.private if member else self.channel.messages)
        return [o for one in messages for o in offers_on(one) if (o.game_id, o.verb) == (self.id, verb)]

    def next_move(self, member: Member) -> Offer | None:
        """The same decision always gets the same answer, so that pressing again is a true repeat."""
        offered = self.offers("move", member)
        newest = max(offered, key=lambda offer: offer.decision, default=None)
        if newest is None or (member, "move", newest.decision) in self._answered:
            return None
        choices = [offer for offer in offered if offer.message is newest.message]
        return Random(f"{member.name}:{newest.decision}").choice(choices)

    def to_move(self) -> list[tuple[Member, Offer]]:
        return [(member, offer) for member in self.members if (offer := self.next_move(member))]

    def press(self, member: Member, offer: Offer) -> Interaction:
        click = member.press(offer.message, offer.control)
        self.presses.append(Press(offer, click))
        return click

    async def press_and_wait(self, member: Member, offer: Offer, times: int = 1) -> bool:
        """Gives whether there was an answer, which there is not if the bot went away."""
        gateway, longest = member.rig.gateway, member.rig.limits.acknowledge_within
        session = gateway.session_id
        click, *_ = [self.press(member, offer) for _ in range(times)]
        await until(lambda: click.answered_at or click.age > longest or gateway.session_id != session, None)
        if click.has_own_answer:
            self._answered.add((member, offer.verb, offer.decision))
        return click.answered_at is not None

    async def move(self) -> None:
        """Waits until someone is asked, and makes their move."""
        member, offer = (await until(self.to_move))[0]
        await self.press_and_wait(member, offer)

    @property
    def results(self) -> list[Message]:
        """The channel's messages that tell the result. A duel's last board has no report."""
        replay = f"replay:open:{self.id}:"
        return [
            message
            for message in self.channel.messages
            if any(control.custom_id.startswith(replay) for control in message.controls)
            and len(message.text.splitlines()) > 2
        ]

    async def play(self, pause: float = 0.0, patience: float = 5.0) -> None:
        """To the end, with a double click now and then. After `patience` seconds, panels are fetched."""
        whims, moved_at = Random(self.members[0].name), time.monotonic()
        gateway = self.channel.rig.gateway
        while not self.results:
            await asyncio.sleep(whims.uniform(0, 2 * pause))
            if gateway.online and (wanted := self._wanted()):
                await self.press_and_wait(*whims.choice(wanted), times=2 if whims.random() < 0.1 else 1)
                moved_at = time.monotonic()
            elif gateway.online and time.monotonic() - moved_at > patience:
                await self._fetch_panels()
                moved_at = time.monotonic()
            else:
                await asyncio.sleep(0.05)

    def _wanted(self) -> list[tuple[Member, Offer]]:
        host, *guests = self.members
        if not self.offers("panel") or self.offers("start"):
            entries = [
                (guest, offer) for guest in guests for offer in self._unanswered(guest, "accept", "join")
            ]
            if wanted := entries or [(host, offer) for offer in self._unanswered(host, "start")]:
                return wanted
        return self.to_move() or [(host, offer) for offer in self._next_report(host)]

    def _unanswered(self, member: Member, *verbs: str) -> list[Offer]:
        return [o for verb in verbs for o in self.offers(verb)[:1] if (member, verb, 0) not in self._answered]

    def _next_report(self, host: Member) -> list[Offer]:
        """A referee's control carries the number of reports so far."""
        offered = self.offers("report", host)
        made = max((offer.decision for offer in offered), default=0)
        if (host, "report", made) in self._answered:
            return []
        wanted = (*REPORTS, FINAL_WHISTLE)[made]
        found = [
            offer
            for offer in offered + self.offers("host-page", host)
            if offer.decision == made and offer.argument in (wanted, wanted.removeprefix("final-"))
        ]
        # The kick-off's button turns green once everyone has laid their cards.
        return [offer for offer in found if made or offer.control.style == "success"][:1]

    async def _fetch_panels(self) -> None:
        self._answered.clear()
        for member, verb in [*((member, "panel") for member in self.members), (self.members[0], "host")]:
            for offer in self.offers(verb)[:1]:
                self.panels_fetched += 1
                await self.press_and_wait(member, offer)


def game_shown_in(channel: Channel) -> int | None:
    """The one in the newest message."""
    return next((offer.game_id for message in channel.messages[::-1] for offer in offers_on(message)), None)


async def start_duel(channel: Channel, challenger: Member, opponent: Member, **options: object) -> Table:
    """A rated duel, up to the moment that both have their panel."""
    options = {"team": "nankatsu", "first_game": False} | options
    await challenger.run(channel, "duel", opponent=opponent, **options)
    table = Table(channel, [challenger, opponent], await until(lambda: game_shown_in(channel)))
    await table.press(opponent, table.offers("accept")[0])
    await until(lambda: all(table.offers("resign", member) for member in table.members))
    return table


async def start_draft(channel: Channel, host: Member, *guests: Member, **options: object) -> Table:
    """A draft, up to the deal."""
    await host.run(channel, "draft start", **options)
    table = Table(channel, [host, *guests], await until(lambda: game_shown_in(channel)))
    for guest in guests:
        await table.press(guest, table.offers("join")[0])
    await table.press(host, table.offers("start")[0])
    return table
