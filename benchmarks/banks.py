"""How often does each time bank run out, and how long does a duel with one take?

    python -m benchmarks.banks [GAMES]

The decisions are those of real duels between `normal` coaches. The players' speed is an assumption, since no
member's game has been timed: a log-normal time a decision, a second of lag, and a minute away now and then.
Exits with 1 if an ordinary player ever runs out, or if the latest end is passed too often.
"""

import math
import random
import statistics
import sys
from collections.abc import Sequence

import click

from bot.duel.banks import BANKS, MOST_DECISIONS, Bank, latest_end
from tests.duel.offline import hosted, questions

MEDIAN_SECONDS = {"ordinary": 6, "slow": 12}
SPREAD, LAG_SECONDS = 0.7, 1
AWAY_SECONDS, AWAY_CHANCE = 60, 0.01


def decisions_in(seed: str) -> tuple[list[int], int]:
    """How many each coach was asked, and how many there were in all, with those that are skipped."""
    game = hosted(seed=seed)
    asked = list(questions(game))
    return [asked.count(0), asked.count(1)], sum(side.moves_made for side in game.state.match.sides)


def thinking(decisions: int, median: float, whims: random.Random) -> list[float]:
    return [
        whims.lognormvariate(math.log(median), SPREAD)
        + LAG_SECONDS
        + AWAY_SECONDS * (whims.random() < AWAY_CHANCE)
        for _ in range(decisions)
    ]


def runs_out(bank: Bank, thoughts: Sequence[float]) -> bool:
    left = 60.0 * bank.minutes
    return any((left := left + bank.seconds - seconds) < 0 for seconds in thoughts)


@click.command()
@click.argument("games", default=3000)
def main(games: int) -> None:
    whims, duels = random.Random(1), [decisions_in(f"banks-{number}") for number in range(games)]
    clocked = sorted(count for _, count in duels)
    longer = sum(count > MOST_DECISIONS for count in clocked)
    click.echo(f"Decisions in a duel: median {statistics.median(clocked):g}, most {clocked[-1]}")
    click.echo(f"Duels with over {MOST_DECISIONS}: {longer} of {games}")
    is_met = longer <= games / 1000
    for player, median in MEDIAN_SECONDS.items():
        coaches = [thinking(count, median, whims) for asked, _ in duels for count in asked]
        click.echo(f"Two {player} players take {2 * statistics.median(map(sum, coaches)) / 60:.0f} minutes")
        for name, bank in BANKS.items():
            out = sum(runs_out(bank, thoughts) for thoughts in coaches)
            is_met &= player != "ordinary" or not out
            click.echo(
                f"  {name}: {out} of {len(coaches)} run out; latest end {latest_end(bank) // 60} minutes"
            )
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
