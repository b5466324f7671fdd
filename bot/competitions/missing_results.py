"""Tells the manager when a result is needed: for an own match, or because the feed has none."""

from bot.competitions.state import FEED_TROUBLE, RESULT_WANTED
from bot.competitions.working_copy import WorkingCopy
from bot.store import matches
from rules.durations import DAY, HOUR, MINUTE

OWN_MATCH_SECONDS = 2 * HOUR
"""An own match is taken to be over this long after its kick-off."""

# How long trouble must last before the manager hears of it. That is on the game clock, so that the feed
# gets its chance after an outage of the bot's own.
_PATIENCE_WHEN_OVERDUE = MINUTE
_PATIENCE_IN_A_MATCH = 30 * MINUTE
_PATIENCE = DAY


async def watch(rows: WorkingCopy) -> list[float]:
    """Ask for the results that are due, and start or stop the wait for the feed. Gives when to look again."""
    step, wakes = rows.step, []
    for fixture in rows.counted:
        if fixture.match.league or fixture.match.is_settled:
            continue
        wakes.append(due := fixture.kickoff + OWN_MATCH_SECONDS)
        if (is_due := rows.now >= due) != fixture.result_asked:
            fixture.result_asked = is_due
            if is_due:
                step.announce(RESULT_WANTED, {"match": fixture.match.id})
    patience, waiting = await _patience(rows), step.game.deadlines.get(FEED_TROUBLE)
    if patience is None:
        rows.progress.told_of_trouble = False
        step.cancel(FEED_TROUBLE)
    elif not rows.progress.told_of_trouble and (waiting is None or waiting.tag != patience):
        step.after(FEED_TROUBLE, patience, patience)
    return wakes


async def tell_of_trouble(rows: WorkingCopy) -> None:
    if await _patience(rows) is not None:
        rows.progress.told_of_trouble = True
        rows.step.announce(FEED_TROUBLE)


async def _patience(rows: WorkingCopy) -> int | None:
    """How long the feed's trouble may last before the manager is told. None if there is no trouble."""
    waiting = [
        one.match
        for one in rows.counted
        if one.match.league and (one.match.is_coming or one.match.is_live) and one.kickoff <= rows.now
    ]
    if any(one.is_overdue for one in waiting):
        return _PATIENCE_WHEN_OVERDUE
    if await rows.database.read(matches.failing_since, {one.league or "" for one in waiting}):
        return _PATIENCE_IN_A_MATCH
    # A team's cups are not in every feed, so only the leagues that it is known to play in are minded.
    leagues = {one.match.league for one in rows.counted if one.match.league and not one.match.is_settled}
    is_failing = await rows.database.read(matches.failing_since, leagues | {*rows.competition.leagues})
    return _PATIENCE if is_failing else None
