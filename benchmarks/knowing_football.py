"""Whether knowing football shows in a competition's table.

    python -m benchmarks.knowing_football RESULTS.csv [--seasons N]

The file has a row for each match, with `home_score` and `away_score`. Each match's draft is played by the
real rules: whoever attends picks to win it, and for the others the stand-in plays for their prediction.
"""

import csv
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import TextIO

import click

from rules import draft
from rules.chance import Chance
from rules.competitions.points import DRAFT_POINTS, POINTS, Tally, points_for, ranked
from rules.draft.winning import Accuracy

MATCHES = 100
SCORES = list(product(range(draft.FOUR_PLUS + 1), repeat=2))
WAYS = ("the best score", "any score", "a real result")
"""What a member names: the score with the most expected points, or one at random, evenly or as they occur."""
FIELD = [(way, attends) for way in WAYS for attends in (True, False) for _ in range(10)]


def best_score(results: Sequence[draft.Score]) -> draft.Score:
    return max(SCORES, key=lambda score: sum(points_for(score, result) for result in results))


def play_season(results: Sequence[draft.Score], seed: str, matches: int = MATCHES) -> dict[int, int]:
    """Each member's rank, by their place in FIELD."""
    chance, best, pack = Chance(seed), best_score(results), draft.read_pack(draft.builtin_pack_text())
    points: Counter[int] = Counter()
    exact: Counter[int] = Counter()
    for number in range(matches):
        result = chance.choice(results)
        named = [
            {WAYS[0]: best, WAYS[1]: chance.choice(SCORES), WAYS[2]: chance.choice(results)}[way]
            for way, _ in FIELD
        ]
        named = [(min(home, draft.FOUR_PLUS), min(away, draft.FOUR_PLUS)) for home, away in named]
        hopes = {seat: None if attends else named[seat] for seat, (_, attends) in enumerate(FIELD)}
        game, _ = draft.new_game(pack, f"{seed}:{number}", range(len(FIELD)), hopes=hopes)
        draft.play_out(
            game, draft.simulated_match(chance, result), lambda view: draft.choose("normal", view, chance)
        )
        for seat, score in enumerate(named):
            points[seat] += points_for(score, result)
            exact[seat] += points_for(score, result) == POINTS[Accuracy.EXACT]
        points.update(dict.fromkeys(draft.outcome(game).winners, DRAFT_POINTS))
    return {
        place.member_id: place.rank
        for place in ranked(Tally(seat, points[seat], exact[seat]) for seat in points)
    }


def share_above(seasons: Sequence[dict[int, int]], one: tuple[str, bool], other: tuple[str, bool]) -> float:
    """Of all pairs of these two kinds of member in one season. Sharing a rank is not ending above."""
    pairs = [(a, b) for a, b in product(range(len(FIELD)), repeat=2) if (FIELD[a], FIELD[b]) == (one, other)]
    return sum(ranks[a] < ranks[b] for ranks in seasons for a, b in pairs) / len(pairs) / len(seasons)


@click.command()
@click.argument("file", type=click.File(encoding="utf-8"))
@click.option("--seasons", default=20, type=click.IntRange(1))
def main(file: TextIO, seasons: int) -> None:
    results = [(int(row["home_score"]), int(row["away_score"])) for row in csv.DictReader(file)]
    click.echo(f"{len(results)} results; the best score to name is {best_score(results)}")
    played = [play_season(results, f"season-{number}") for number in range(seasons)]
    for way, knows_attends, other_attends in product(WAYS[1:], (True, False), (True, False)):
        share = share_above(played, (WAYS[0], knows_attends), (way, other_attends))
        click.echo(f"best (attends: {knows_attends}) above {way} (attends: {other_attends}): {share:.1%}")


if __name__ == "__main__":
    main()
