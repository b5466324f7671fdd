import asyncio
import gc
import tempfile
from pathlib import Path

import click

from benchmarks.load.drafts import measure_drafts
from benchmarks.load.duels import measure_duels
from benchmarks.load.figures import Sheet
from benchmarks.load.floor import measure_floor
from benchmarks.load.machine import leave_the_bots_core
from benchmarks.load.stored import Archive
from tests.rig import Rig

PARTS = ("duels", "drafts", "stored", "drawing")


@click.command()
@click.option("--quick", is_flag=True, help="Shorter runs and a smaller database, in under 50 s.")
@click.option("--seconds", type=click.IntRange(3), help="How long the 100 duels are played. [default: 900]")
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(quick: bool, seconds: int | None, parts: tuple[str, ...]) -> None:
    """Measures the real bot against the loopback Discord. Exits with 1 if a target is missed."""
    leave_the_bots_core()
    # The rig's own collector pauses would count as the bot's latency.
    gc.set_threshold(50_000, 50, 1000)
    sheet, parts = Sheet(), parts or PARTS
    if "drawing" in parts and not quick:
        from benchmarks.load.drawing import measure_drawing

        measure_drawing(sheet, 10_000)
    asyncio.run(_measure(sheet, quick, seconds or (6 if quick else 900), parts))
    click.echo(f"\nMissed: {'; '.join(sheet.missed)}." if sheet.missed else "\nEvery target is met.")
    raise SystemExit(bool(sheet.missed))


async def _measure(sheet: Sheet, quick: bool, seconds: int, parts: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory(prefix="dugout-bench-") as folder:
        async with Rig(openapi=False) as rig:
            archive = Archive(rig, Path(folder), *((500, 5000) if quick else (10_000, 100_000)))
            filling = archive.fill() if "stored" in parts else asyncio.sleep(0)
            if "duels" in parts:
                bare_memory = await measure_floor(sheet, 30 if quick else 500)
                await measure_duels(sheet, bare_memory, seconds, quick, filling)
            else:
                await filling
            if "drafts" in parts:
                await measure_drafts(sheet, quick)
            if "stored" in parts:
                await archive.measure(sheet, *((1, 9) if quick else (5, 41)))


main(prog_name="script/bench")
