"""Brings a member's quiet hours to their duels by post, each of which keeps a copy."""

from contextlib import suppress

from bot.duel import clocks
from bot.hosting import RefusalError, Starter
from bot.store import open_games
from bot.store.quiet_hours import QuietHours


async def set_quiet_hours(starter: Starter, member_id: int, quiet: QuietHours | None) -> None:
    await starter.preferences.change_member(member_id, quiet_hours=quiet)
    for seating in await starter.database.read(open_games.seatings_of, member_id):
        with suppress(RefusalError):
            async with starter.engine.step(seating.game_id) as step:
                if step.game.kind == "duel":
                    clocks.set_quiet_hours(step, seating.seat, quiet)
