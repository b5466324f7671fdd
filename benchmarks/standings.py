"""What the standings cost in the database as one server grows tenfold, in games and in members.

    python -m benchmarks.standings [GAMES]

The larger server has a member for every 20 games. Three games in four are duels, and the rest are drafts of
six. Figures are medians of CPU time, without the wait for the disk. Exits with 1 if one more than doubles.
"""

import random
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import click

from bot.store import standings
from bot.store.games import GameRow
from bot.store.schema import connect_to_write
from bot.store.standings.leaderboard import Wanted, load_leaderboard
from bot.store.standings.profiles import load_profile
from rules.draft.winning import Accuracy
from tests.standings.archive import Archive, made_up_draft

GAMES_PER_MEMBER = 20
SAMPLES = 300


class Server:
    def __init__(self, path: Path, games: int) -> None:
        self.connection = connect_to_write(path)
        self.connection.execute("PRAGMA synchronous = OFF")
        self.archive = Archive(self.connection)
        self.members = range(1, games // GAMES_PER_MEMBER + 1)
        self.chance = random.Random(games)
        self.connection.execute("BEGIN")
        self.first_duel, self.first_draft = self.duel(), self.draft()
        with click.progressbar(range(2, games), label=f"Storing {games:,} games", file=sys.stderr) as numbers:
            for number in numbers:
                self.archive.now += 300
                self.duel() if number % 4 else self.draft()
        self.connection.execute("COMMIT")

    def duel(self) -> GameRow:
        winners = self.chance.choice([(0,), (1,), (0, 1)])
        return self.archive.duel(*self.chance.sample(self.members, 2), winners=winners)

    def draft(self, players: int = 6) -> GameRow:
        field = {one: self.chance.choice(list(Accuracy)) for one in self.chance.sample(self.members, players)}
        return self.archive.draft(field, match=self.chance.choice([None, str(self.archive.now // 10_000)]))

    def leaderboard(self) -> None:
        load_leaderboard(self.connection, 1, self.chance.choice(self.members), Wanted())

    def profile(self) -> None:
        load_profile(self.connection, 1, *self.chance.sample(self.members, 2))

    def milliseconds(self, work: Callable[["Server"], object]) -> float:
        began = process_time()
        self.connection.execute("BEGIN")
        work(self)
        self.connection.execute("COMMIT")
        return 1000 * (process_time() - began)


def report_corrections(server: Server) -> None:
    archive, players = server.archive, min(1000, len(server.members))
    print(f"Storing a draft of {players}: {server.milliseconds(lambda _: server.draft(players)):.0f} ms")
    corrected = made_up_draft(["miss"] * 6)
    cost = server.milliseconds(lambda _: archive.finish(server.first_draft, corrected))
    print(f"Correcting the oldest draft: {cost:.1f} ms")
    batches = [server.milliseconds(lambda _: archive.void(server.first_duel))]
    while standings.is_behind(server.connection):
        batches.append(server.milliseconds(lambda _: standings.catch_up(server.connection)))
    print(
        f"Voiding the oldest duel: {sum(batches) / 1000:.1f} s in {len(batches)} transactions "
        f"(median {median(batches):.0f} ms, longest {max(batches):.0f} ms)"
    )


@click.command()
@click.argument("games", type=click.IntRange(2000), default=100_000)
def main(games: int) -> None:
    work = {
        "Storing a duel": Server.duel,
        "Storing a draft": Server.draft,
        "/leaderboard": Server.leaderboard,
        "/profile": Server.profile,
    }
    with TemporaryDirectory() as folder:
        small, large = (Server(Path(folder, f"{size}.db"), size) for size in (games // 10, games))
        with closing(small.connection), closing(large.connection):
            ratios = []
            for name, one in work.items():
                pairs = [(small.milliseconds(one), large.milliseconds(one)) for _ in range(SAMPLES)]
                before, after = map(median, zip(*pairs, strict=True))
                ratios.append(after / before)
                print(
                    f"{name}: {before:.2f} ms, then {after:.2f} ms ({after / before:.2f} times)", flush=True
                )
            report_corrections(large)
    sys.exit(max(ratios) > 2)


if __name__ == "__main__":
    main()
