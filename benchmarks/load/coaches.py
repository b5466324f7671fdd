"""Members who play duels on the rig, by their buttons."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tests.rig import Channel, Control, Interaction, Member, Message, Unanswered
from tests.rig.interactions import Callback
from tests.rig.waiting import until

PATIENCE = 300
TRIES = 20


def controls(message: Message, verb: str) -> list[Control]:
    return [one for one in message.controls if one.custom_id.split(":")[2:3] == [verb]]


def is_refusal(message: Message | None) -> bool:
    return message is None or message.text.startswith("⚠️")


async def _answer_to(asking: Interaction) -> Message | None:
    answer = (await asking.answered(within=PATIENCE)).message
    if answer and answer.content and asking.callback is Callback.DEFERRED_MESSAGE:
        # A slow command's public answer follows the plain text that settles its private "thinking".
        return (await until(lambda: asking.followups, PATIENCE))[0]
    return answer


async def _insist(ask: Callable[[], Interaction]) -> Message:
    """As a member would when the bot says that it is busy."""
    for _ in range(TRIES):
        answer = await _answer_to(ask())
        if answer and not is_refusal(answer):
            return answer
        await asyncio.sleep(1)
    raise RuntimeError(f"Refused {TRIES} times: {answer}")


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """From each accepted click to its updated panel."""
    acknowledgements: list[float] = field(default_factory=list)
    opponents_waits: list[float] = field(default_factory=list)
    with_picture: int = 0
    refused: int = 0
    unanswered: int = 0


class Pair:
    """Two coaches who play one duel after another."""

    def __init__(self, channel: Channel, number: int) -> None:
        assert channel.guild
        self.channel = channel
        self.coaches = [channel.guild.member(f"Coach {number}{side}") for side in "ab"]
        self.game_id = 0
        self.boards: list[Message] = []
        self.panels: dict[Member, Message] = {}
        self.pressed: dict[int, set[tuple[int, str]]] = defaultdict(set)
        """By game: the decisions that were answered, as coach and number."""
        self.seen_accepted: dict[int, set[tuple[int, str]]] = defaultdict(set)
        self._whims = Random(number)

    async def kick_off(self, **options: object) -> None:
        challenger, opponent = self.coaches
        board = await _insist(
            lambda: challenger.run(self.channel, "duel", opponent=opponent, first_game=False, **options)
        )
        self.boards.append(board)
        [accept] = controls(board, "accept")
        self.game_id = int(accept.custom_id.split(":")[1])
        await _insist(lambda: opponent.press(board, accept))
        self.panels = {coach: await coach.wait_for(self._is_panel, within=PATIENCE) for coach in self.coaches}

    async def play(self, tally: Tally, period: float, seconds: float) -> None:
        """A click every period, whether or not the last has been answered."""
        start = time.monotonic()
        due = start + self._whims.uniform(0, period)
        async with asyncio.TaskGroup() as clicks:
            while due < start + seconds:
                await asyncio.sleep(due - time.monotonic())
                if any(controls(panel, "rematch") for panel in self.panels.values()):
                    try:
                        await self.kick_off()
                    except Unanswered:
                        tally.unanswered += 1
                    due = time.monotonic()
                else:
                    clicks.create_task(self.move(tally))
                due += period * self._whims.uniform(0.5, 1.5)

    async def move(self, tally: Tally) -> None:
        asked = [coach for coach, panel in self.panels.items() if controls(panel, "move")]
        if not asked:
            return
        coach, game_id = asked[0], self.game_id
        panel = self.panels[coach]
        [other] = (theirs for theirs in self.panels.values() if theirs is not panel)
        version = other.version
        button = self._whims.choice(controls(panel, "move"))
        decision = coach.id, button.custom_id.split(":")[3]
        self.pressed[game_id].add(decision)
        click = coach.press(panel, button)
        try:
            await click.answered(within=30)
        except Unanswered:
            tally.unanswered += 1
            return
        assert click.acknowledged_at is not None
        tally.acknowledgements.append(click.acknowledged_at - click.sent_at)
        # After a late acknowledgement the panel's next change passes for the answer, so look at what it asks.
        still_asked = any(one.custom_id == button.custom_id for one in panel.controls)
        if still_asked or is_refusal(click.message) or decision in self.seen_accepted[game_id]:
            tally.refused += 1
            return
        self.seen_accepted[game_id].add(decision)
        tally.waits.append(click.latency)
        tally.with_picture += panel.has_picture
        if not controls(panel, "move"):
            try:
                await other.changed(since=version, within=5)
            except TimeoutError:
                tally.opponents_waits.append(5)
            else:
                tally.opponents_waits.append(other.changed_at - click.sent_at)

    async def resign(self) -> None:
        coach = self.coaches[0]
        for verb in ("resign", "give-up"):
            await coach.press(self.panels[coach], controls(self.panels[coach], verb)[0])

    def _is_panel(self, message: Message) -> bool:
        return any(one.custom_id.startswith(f"g:{self.game_id}:resign:") for one in message.controls)
