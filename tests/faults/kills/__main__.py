import asyncio

import click

from tests.faults.kills.club import Programme
from tests.faults.kills.run import play_through_kills


@click.command()
@click.option("--kills", default=500, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--games", default=8, show_default=True, help="How many duels and drafts go on at once.")
@click.option("--cups", default=3, show_default=True, help="How many cups go on beside them.")
@click.option("--competitions", default=2, show_default=True, help="And how many competitions.")
def main(kills: int, seed: int, games: int, cups: int, competitions: int) -> None:
    """Kill the bot in busy games, and check that no move, prediction, pairing or point is lost or doubled."""
    programme = Programme(games, cups, competitions)
    with click.progressbar(length=kills, label="Killing") as bar:
        found = asyncio.run(play_through_kills(kills, seed, programme, on_kill=lambda: bar.update(1)))
    for name, figure in found.figures.items():
        click.echo(f"{figure:>8,}  {name}")
    click.echo("\n".join(found.faults) or "Nothing lost or doubled, one result each, integrity_check ok.")
    raise SystemExit(bool(found.faults))


main()
