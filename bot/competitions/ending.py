"""Ending a competition, and giving its title (C9)."""

from bot.competitions import drafts, fixture_list, months, questions
from bot.competitions.state import CHAMPIONS_BEFORE, ENDING
from bot.competitions.working_copy import WorkingCopy
from bot.store import matches
from bot.store.competitions import tables
from bot.store.competitions.fixtures import RoundTimes
from bot.store.members import Member
from rules.competitions.season import LeagueSeason, awaited_until, idle_at
from rules.durations import DAY, HOUR, MINUTE

MARKING_DAYS = 7
"""How long the end waits for a manager to mark the questions."""

_FRESH_LIST_SECONDS = 7 * HOUR


async def look_for_the_end(rows: WorkingCopy) -> list[float]:
    """End the competition if its season is over and nothing is awaited. Gives when to look again."""
    progress = rows.progress
    if not rows.step.game.is_open:
        return []
    over_at = await _over_at(rows)
    if over_at is None or rows.now < over_at:
        progress.over_at = None
        return [over_at] if over_at else []
    progress.over_at = progress.over_at or rows.now
    last_wait = progress.over_at + MARKING_DAYS * DAY
    if await questions.await_marking(rows) and rows.now < last_wait:
        return [last_wait]
    progress.is_ending = True
    return []


async def _over_at(rows: WorkingCopy) -> float | None:
    """When the season ends if no more news comes. A league that has had no match is not waited for."""
    leagues = {one.match.league for one in rows.counted if one.match.league} & {*rows.competition.leagues}
    ends = [_season_ends_at(rows, league) for league in leagues]
    known = [moment for moment in ends if moment is not None]
    idle = idle_at(rows.counted)
    if not leagues or len(known) < len(leagues):
        return idle
    over_at = max([*known, awaited_until(rows.counted, rows.now)])
    if rows.now < over_at or (idle is not None and rows.now >= idle):
        return over_at
    # Before ending, make sure that nothing more is listed: each list must be recent, and hold no new match.
    for league in leagues:
        is_stale = (await rows.database.read(matches.listed_at, league) or 0) < rows.now - _FRESH_LIST_SECONDS
        if is_stale and not rows.progress.seasons[league].is_tournament:
            return rows.now + (HOUR if await rows.database.read(matches.failing_since, [league]) else MINUTE)
    before = len(rows.fixtures)
    await fixture_list.take_listed(rows)
    return over_at if len(rows.fixtures) == before else rows.now + 1


def _season_ends_at(rows: WorkingCopy, league: str) -> float | None:
    of_league = [one.match for one in rows.counted if one.match.league == league]
    season = rows.progress.seasons.setdefault(league, LeagueSeason())
    if of_league:
        season.note_list(of_league, rows.now)
    return season.ends_at(of_league)


async def give_the_title(rows: WorkingCopy) -> None:
    """End the competition if it is ending, or give its title anew after a correction.

    The title needs the table, so a step that changes points leaves it to one that follows at once.
    """
    step, progress = rows.step, rows.progress
    if step.game.is_open and not progress.is_ending:
        return
    leading = await rows.database.read(tables.leading_members, rows.competition)
    if not rows.are_tables_current:
        step.write(matches.wake, step.game.id)
        if not step.game.is_open:
            _note_title_on_notices(rows, leading)
        return
    champions = [rows.seat_of(one) for one in leading if one.id > 0]
    result = {"game": "competition", "title": rows.competition.name, "champions": champions}
    if step.game.is_open:
        await _wind_up(rows)
    if result != progress.result:
        progress.result = result
        step.finish(result)


def _note_title_on_notices(rows: WorkingCopy, champions: list[Member]) -> None:
    """Have this step's notices carry who held the title before it, so that they can name a new champion.

    A champion is their seat, or the negative id of an imported name.
    """
    for message in rows.step.commit.messages:
        if not message.is_live:
            message.data[CHAMPIONS_BEFORE] = [
                rows.seat_of(one) if one.id > 0 else one.id for one in champions
            ]


async def _wind_up(rows: WorkingCopy) -> None:
    """Stop counting the matches that have no result, and close what is still open."""
    step = rows.step
    step.write(matches.follow_leagues, step.game.id, ())
    for fixture in rows.counted:
        if not fixture.match.is_settled:
            await drafts.stop_counting(rows, fixture)
    for name in rows.open_rounds:
        rows.rounds[name] = RoundTimes(rows.rounds[name].opened_at, rows.now)
    months.close_all(rows)
    months.tell_in(rows, ENDING)
    step.post(ENDING)
