"""Duels played by commands and clicks alone."""

from dataclasses import dataclass, field
from random import Random

from tests.world.messages import Seen
from tests.world.people import Person
from tests.world.server import World

BOARD_SECONDS = 10


@dataclass
class Duel:
    world: World
    id: int
    board: Seen
    """As it was first posted: `board.again()` is how it is now."""
    coaches: list[Person]
    whims: Random = field(default_factory=lambda: Random(1))

    def controls(self, message, verb):
        return message.with_id(f"^g:{self.id}:{verb}:")

    def panel(self, person):
        """Their newest panel of this game."""
        messages = reversed(person.private_messages)
        return next((one for one in messages if self.controls(one, "(resign|give-up|page|rematch)")), None)

    def to_move(self):
        """The coaches whose panel offers a move."""
        return [one for one in self.coaches if (panel := self.panel(one)) and self.controls(panel, "move")]

    @property
    def is_over(self):
        return any((panel := self.panel(one)) and self.controls(panel, "rematch") for one in self.coaches)

    async def move(self, person=None):
        """Press one of the move buttons, for this coach or for whoever is asked."""
        person = person or self.to_move()[0]
        panel = self.panel(person)
        answer = await person.press(panel, self.whims.choice(self.controls(panel, "move")))
        assert not answer.is_refusal, answer.message
        await sit_out_pauses(self.world)
        return answer

    async def play(self, moves=None):
        """Make that many moves, or play to the end."""
        made = idle = 0
        while made != moves and not self.is_over:
            if asked := self.to_move():
                await self.move(asked[0])
                made, idle = made + 1, 0
                continue
            idle += 1
            assert idle < 30, f"Nobody can move:\n{[self.panel(one) for one in self.coaches]}"
            await self.world.wait(1)
            await self.open_missing_panels()
        await self.world.wait(BOARD_SECONDS)

    async def open_missing_panels(self):
        for person in self.coaches:
            if self.panel(person) is None:
                board = self.board.again()
                await person.press(board, self.controls(board, "panel")[0])

    async def resign(self, person):
        panel = self.panel(person)
        asked = (await person.press(panel, self.controls(panel, "resign")[0])).message
        return await person.press(asked, self.controls(asked, "give-up")[0])


async def sit_out_pauses(world):
    """Wait while a step is about to be taken for a coach in a live duel."""
    for _ in range(3):
        if not world.query("SELECT 1 FROM deadlines WHERE key LIKE 'skip:%'"):
            break
        await world.wait(6)


def _is_board(message):
    return message.with_id(":panel:") and message.text.startswith("### ")


def duel_on(world, board, coaches):
    """The duel whose challenge or board this is."""
    return Duel(world, int(board.with_id("^g:")[0].id.split(":")[1]), board, coaches)


async def start_duel(world, challenger, opponent=None, **options):
    """With no opponent, against the computer. The challenger is Nankatsu unless `team` says otherwise."""
    whom = {"opponent": opponent} if opponent else {"level": "normal"}
    answer = await challenger.command("duel", **{"team": "nankatsu"} | whom | options)
    assert not answer.is_refusal, answer.message
    if opponent is None:
        board = next(one for one in reversed(world.messages_in(challenger.channel)) if _is_board(one))
        return duel_on(world, board, [challenger])
    duel = duel_on(world, answer.message, [challenger, opponent])
    accepted = await opponent.press(duel.board, duel.controls(duel.board, "accept")[0])
    assert not accepted.is_refusal, accepted.message
    return duel


async def play_duel(world, challenger, opponent=None, **options):
    duel = await start_duel(world, challenger, opponent, **options)
    await duel.play()
    return duel
