"""`kill -9` at seeded random moments of busy games. `script/kills` runs it at length."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random

import click

from tests.faults.audit import audit, query
from tests.rig import BotProcess, Rig
from tests.rig.players import Table, game_shown_in
from tests.rig.waiting import until

# The bot begins to catch up on its messages two seconds after it has connected.
LONGEST_LIFE_SECONDS = 3.0
LONGEST_START_SECONDS = 1.5
SHARE_KILLED_WHILE_STARTING = 0.05
SHARE_WITH_CLOSED_DMS = 0.25
SECONDS_TO_FINISH = 300
KINDS = ("short duel", "refereed", "duel", "refereed", "short duel", "simulated")


@dataclass
class Findings:
    figures: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


class Club:
    """Keeps games going, each with members and a channel of its own, and plays any game that shows up."""

    def __init__(self, rig: Rig, whims: Random, pause: float) -> None:
        self.tables: dict[Table, asyncio.Task[None]] = {}
        self._rig, self._whims, self._pause = rig, whims, pause
        self._guild = rig.guild()
        self._numbers = count()
        self._expected = {}
        rig.watchers.append(self._notice)

    @property
    def playing(self) -> int:
        return sum(not task.done() for task in self.tables.values())

    async def keep_busy(self, games: int, kinds: list[str]) -> None:
        while True:
            await until(lambda: self._rig.gateway.online and self.playing < games, within=None)
            number = next(self._numbers)
            command = self._begin(number, kinds[number % len(kinds)])
            await until(lambda command=command: command.answered_at or command.age > 3)

    def _begin(self, number: int, kind: str):
        channel = self._guild.channel(f"game-{number}")
        size = 2 if "duel" in kind else self._whims.randint(2, 5)
        first, *others = members = [self._guild.member(f"Player {number}.{seat}") for seat in range(size)]
        for member in members:
            member.dms_open = self._whims.random() >= SHARE_WITH_CLOSED_DMS
        self._expected[channel] = members
        if "duel" in kind:
            return first.run(channel, "duel", opponent=others[0], first_game=kind == "short duel")
        return first.run(channel, "draft start", **({"match": "Ajax - PSV"} if kind == "refereed" else {}))

    def _notice(self, message) -> None:
        """A command that was never answered may still have made its game."""
        channel = message.channel
        if channel in self._expected and (game_id := game_shown_in(channel)):
            table = Table(channel, self._expected.pop(channel), game_id)
            self.tables[table] = asyncio.create_task(table.play(self._pause))


async def play_through_kills(
    kills: int, seed: int, *, games: int, pause: float, on_kill: Callable[[], None] = lambda: None
) -> Findings:
    whims, found = Random(seed), Findings()
    async with Rig(seed=seed) as rig, BotProcess(rig) as bot:
        rig.limits.buckets.clear()
        club = Club(rig, Random(seed), pause)
        kinds = list(KINDS)
        await bot.start()
        newcomers = asyncio.create_task(club.keep_busy(games, kinds))
        try:
            await until(lambda: len(club.tables) >= games)
            for left in range(kills, 0, -1):
                # A simulated match takes three minutes, which nobody should have to wait for at the end.
                if left < 120 and "simulated" in kinds:
                    kinds.remove("simulated")
                await asyncio.sleep(whims.uniform(0, LONGEST_LIFE_SECONDS) if rig.gateway.online else 0)
                found.figures["games going on at a kill, summed"] += club.playing
                await bot.kill()
                found.figures["kills"] += 1
                on_kill()
                if left > 1 and whims.random() < SHARE_KILLED_WHILE_STARTING:
                    await bot.launch()
                    await asyncio.sleep(whims.uniform(0, LONGEST_START_SECONDS))
                else:
                    await bot.start()
            newcomers.cancel()
            await _let_games_end(club, bot, found)
        finally:
            for task in (newcomers, *club.tables.values()):
                task.cancel()
        await bot.terminate()
        _check(club, bot, found)
    return found


async def _let_games_end(club: Club, bot: BotProcess, found: Findings) -> None:
    unfinished = "SELECT id FROM games WHERE status = 'open' OR owed"
    try:
        await until(lambda: not club.playing and not query(bot.database, unfinished), SECONDS_TO_FINISH)
    except TimeoutError:
        found.faults.append(f"games did not end, or still owe a message: {query(bot.database, unfinished)}")
    for task in club.tables.values():
        if task.done():
            task.result()


def _check(club: Club, bot: BotProcess, found: Findings) -> None:
    for table in club.tables:
        found.faults += audit(table, bot.database)
        moves = [press for press in table.presses if press.offer.verb in ("move", "report")]
        found.figures["moves seen accepted"] += sum(press.was_accepted for press in moves)
        found.figures["repeats refused"] += sum(press.click.is_refusal for press in moves)
        found.figures["moves never answered"] += sum(not press.click.answered_at for press in moves)
        found.figures["challenges or lobbies left doubled"] += len(
            table.offers("accept") + table.offers("join")
        )
    stored = dict(query(bot.database, "SELECT kind || 's', count(*) FROM games GROUP BY kind"))
    found.figures.update(stored)
    if sum(stored.values()) != len(club.tables):
        found.faults.append(f"{stored} are stored, but members saw {len(club.tables)} games")
    if (integrity := query(bot.database, "PRAGMA integrity_check")) != [("ok",)]:
        found.faults.append(f"integrity_check: {integrity}")
    found.faults += [f"orphan: {row}" for row in query(bot.database, "PRAGMA foreign_key_check")]
    found.faults += [line for line in bot.log.splitlines() if "ERROR" in line or "Traceback" in line]


@click.command()
@click.option("--kills", default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--games", default=8, show_default=True, help="How many go on at once.")
def main(kills: int, seed: int, games: int) -> None:
    """Kill the bot in busy games, and check that no move is lost or doubled."""
    with click.progressbar(length=kills, label="Killing") as bar:
        found = asyncio.run(
            play_through_kills(kills, seed, games=games, pause=0.15, on_kill=lambda: bar.update(1))
        )
    for name, figure in found.figures.items():
        click.echo(f"{figure:>8,}  {name}")
    click.echo("\n".join(found.faults) or "Nothing lost or doubled, one result each, integrity_check ok.")
    raise SystemExit(bool(found.faults))


if __name__ == "__main__":
    main()
