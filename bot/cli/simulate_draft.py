"""`dugout simulate draft`: computer players draft, and the deck's balance is counted."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import cycle, repeat
from pathlib import Path

import click

from bot.cli.exits import read_or_exit
from bot.cli.pack import playable_text
from bot.cli.simulating import pack_option, seed_option, seeds
from bot.draft.typed_scores import read_score
from bot.limits import MAX_GOALS
from rules.chance import Chance
from rules.draft import FEWEST_PLAYERS, LEVELS, MOST_PLAYERS, Level, Score, read_pack
from rules.draft.balance import Balance, Share, simulated_game

_PLAYERS_IN_A_DEFAULT_RUN = 6000
_FEWEST_WINS_FOR_AN_INTERVAL = 10
_MOST_RESULTS_BYTES = 20_000_000
_SCORE_COLUMNS = ("home_score", "away_score")
_NOT_PLAYED = {"", "NA"}


@click.command()
@click.option("--players", type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS), default=6, show_default=True)
@click.option("--games", type=click.IntRange(min=1), help="[default: 6,000 divided by the players]")
@seed_option
@click.option("--result", metavar="3-1", help="Every match ends like this.")
@click.option(
    "--results",
    "results_file",
    type=click.Path(path_type=Path),
    metavar="CSV",
    help="Matches end like the rows of this file, which has the columns home_score and away_score.",
)
@pack_option
@click.option("--level", type=click.Choice(LEVELS), default="normal", show_default=True)
@click.option(
    "--hopes/--no-hopes", default=True, help="Whether each player hopes for a score. [default: yes]"
)
@click.option("--json", "as_json", is_flag=True, help="Print each game's record instead of a summary.")
def draft(
    players: int,
    games: int | None,
    seed: str,
    result: str | None,
    results_file: Path | None,
    pack_file: Path | None,
    level: Level,
    hopes: bool,
    as_json: bool,
) -> None:
    """Play drafts between computer players, each on a simulated match."""
    pack = read_pack(playable_text(pack_file, "draft"))
    results = _results(result, results_file, seed)
    balance = Balance()
    games = games or _PLAYERS_IN_A_DEFAULT_RUN // players
    for its_seed, score in zip(seeds(seed, games, as_json), results, strict=False):
        game = simulated_game(pack, its_seed, players, level=level, hopeful=hopes, result=score)
        if as_json:
            click.echo(json.dumps(game))
        else:
            balance.add(game)
    if not as_json:
        click.echo(f"{balance.games:,} drafts between {players:,} {level} players, seed {seed}")
        click.echo("\n".join(_summary(balance)))


def _results(result: str | None, file: Path | None, seed: str) -> Iterator[Score | None]:
    if result is not None and file is not None:
        raise click.UsageError("Give --result or --results, not both.")
    if file is not None:
        scores = _read_results(file)
        # A short run would otherwise see only the oldest matches.
        Chance(seed).branch("results").shuffle(scores)
        return cycle(scores)
    try:
        return repeat(None if result is None else read_score(result))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--result") from None


def _read_results(file: Path) -> list[Score]:
    text = read_or_exit(file, _MOST_RESULTS_BYTES)
    # Spreadsheets in many languages save with semicolons, and Excel may say so in a line of its own.
    if stated := re.match(r'(?i)"?sep=([,;|\t]).*', text):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    scores = []
    try:
        header = [re.sub(r"[\s_-]", "", name).lower() for name in next(filter(any, rows), [])]
        if missing := [column for column in _SCORE_COLUMNS if column.replace("_", "") not in header]:
            raise click.ClickException(f"{file} has no column {' or '.join(missing)}.")
        places = [header.index(column.replace("_", "")) for column in _SCORE_COLUMNS]
        for row in rows:
            cells = [row[place].strip() if place < len(row) else "" for place in places]
            if not set(cells) <= _NOT_PLAYED:
                home, away = map(_goals, _SCORE_COLUMNS, cells)
                scores.append((home, away))
    except (ValueError, csv.Error) as error:
        raise click.ClickException(f"{file}, line {rows.line_num}: {error}.") from None
    if not scores:
        raise click.ClickException(f"{file} has no results.")
    return scores


def _goals(column: str, cell: str) -> int:
    # A column with gaps comes out of pandas as 2.0.
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0+|(?<=^4)\+)?", unicodedata.normalize("NFKC", cell))
    if not found or int(found[1]) > MAX_GOALS:
        shown = repr(cell[:40]) if cell else "empty"
        raise ValueError(f"{column} is {shown}, and must be a whole number from 0 to {MAX_GOALS}")
    return int(found[1])


def _summary(balance: Balance) -> Iterator[str]:
    yield "Won by: " + ", ".join(
        f"{name} {balance.reasons[reason] / balance.games:.0%}"
        for reason, name in {
            "exact": "the only exact score",
            "goal-difference": "goal difference",
            "shootout": "shootout",
        }.items()
    )
    yield "Wins are times a fair share, with 95% intervals. A shared win is split."
    yield f"\n{'Seat':<16}{'Wins':>6}"
    for seat, share in balance.seats.items():
        yield _row(str(seat + 1), share)
    yield f"\n{'Action drafted':<16}{'Wins':>6}{'Players':>20}"
    for action, share in sorted(balance.actions.items(), key=lambda item: (-item[1].mean, item[0])):
        yield f"{_row(action, share):<32}{share.players:>10,}"
    if balance.mascot.players:
        yield "\n" + _row("Mascot's owner", balance.mascot)


def _row(name: str, share: Share) -> str:
    margin = f"{share.margin:.2f}" if share.wins >= _FEWEST_WINS_FOR_AN_INTERVAL else "?"
    return f"{name:<16}{share.mean:>6.2f} ± {margin}"
