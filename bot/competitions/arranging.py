"""Does what a competition's rows call for: rounds, deals, reminders, summaries and the end.

Nothing here depends on what came before, so it can run at any time, as often as need be.
"""

from collections.abc import Iterator
from functools import partial

from bot.competitions import nights
from bot.competitions.following import close_picks_at
from bot.competitions.state import ENDING, POLL, REMINDER, ROUND_PREFIX, SUMMARY_PREFIX, CompetitionStep
from bot.store.competitions import fixtures, headers, predictions, tables
from bot.store.competitions.fixtures import Season
from bot.store.database import Database
from rules.competitions import rounds
from rules.competitions.ending import has_ended
from rules.competitions.fixtures import DraftState, Fixture, State
from rules.durations import DAY

REMINDER_SECONDS = DAY


async def arrange(step: CompetitionStep, season: Season, database: Database) -> None:
    progress, header = step.state.progress, season.header
    # Points that this step has changed are not in the tables yet. Their news brings another step.
    is_counted = not step.commit.writes
    _show_news(step, season)
    wakes = [nights.keep_in_line(step, fixture) for fixture in season.fixtures]
    if step.game.is_open:
        _group(step, season)
        _close_picks(step, season)
        by_round = rounds.by_round(season.fixtures)
        wakes += _close_and_open_rounds(step, by_round)
        for fixture in season.fixtures:
            if fixture.is_ours:
                await nights.deal(step, season, fixture, database)
                wakes.append(fixture.next_poll)
        for name, matches in by_round.items():
            await _remind(step, season, name, matches, database)
        ahead = (one.kickoff - REMINDER_SECONDS for one in season.fixtures if one.is_coming)
        wakes += [progress.next_list, *(moment for moment in ahead if moment > step.now)]
        step.at(POLL, min(moment for moment in wakes if moment is not None))
    is_over = has_ended(season.fixtures, progress.season_ends, step.now, of_a_team=header.team is not None)
    if not step.game.is_open or (is_over and is_counted):
        await finish(step, season, database)
    elif is_over:
        step.write(headers.note_news, header.id)


async def finish(step: CompetitionStep, season: Season, database: Database) -> None:
    """C9: end the competition with its table as it stands, or give its title anew after a correction."""
    progress, header, was_open = step.state.progress, season.header, step.game.is_open
    champions = await database.read(tables.leading_members, header)
    seats = [step.game.seats[one.id] if one.id in step.game.seats else step.sit(one) for one in champions]
    result = {"game": "competition", "title": header.name, "champions": seats}
    if result != progress.result:
        progress.result = result
        step.finish(result)
    if was_open:
        unplayed = [one.id for one in season.fixtures if one.result is None and not one.is_void]
        step.write(fixtures.stop_counting, header.id, unplayed)
        for fixture in season.fixtures:
            if fixture.id in unplayed and fixture.night.state is DraftState.RUNNING:
                await nights.call_off_if_unwanted(step, fixture, database)
        step.post(ENDING)


def _show_news(step: CompetitionStep, season: Season) -> None:
    header, closed = season.header, step.state.progress.closed
    if header.news == header.seen:
        return
    step.write(headers.note_seen, header.id, header.news)
    changed = {fixture.round for fixture in season.fixtures if fixture.news > header.seen}
    for name in changed:
        step.show(ROUND_PREFIX + name)
    first = min((closed.index(name) for name in changed if name in closed), default=len(closed))
    for name in closed[first:]:
        step.show(SUMMARY_PREFIX + name)
    if not step.game.is_open:
        step.show(ENDING)


def _group(step: CompetitionStep, season: Season) -> None:
    """Give each match its round, and store the new ones."""
    header = season.header
    names = rounds.name_rounds(
        season.fixtures, step.state.progress.closed, step.now, by_runs=header.team is not None
    )
    moved = [fixture for fixture in season.fixtures if names[fixture.key] != fixture.round]
    for fixture in moved:
        for name in {fixture.round, names[fixture.key]} & {*step.state.progress.opened}:
            step.show(ROUND_PREFIX + name)
        fixture.round = names[fixture.key]
    if regrouped := {fixture.id: fixture.round for fixture in moved if fixture.id}:
        step.commit.writes.insert(0, partial(fixtures.regroup, competition_id=header.id, rounds=regrouped))
    if new := [fixture for fixture in moved if not fixture.id]:
        step.write(fixtures.add, header.guild_id, header.id, new)
        step.write(headers.note_news, header.id)
        for fixture in new:
            # An older competition may have it, which is known only once it is stored.
            fixture.is_ours = False


def _close_picks(step: CompetitionStep, season: Season) -> None:
    """C6: at the first knock-out match's kick-off. One that comes before the groups is a qualifier."""
    groups = min((one.kickoff for one in season.fixtures if not one.listing.stage), default=0)
    knockouts = (
        one for one in season.fixtures if one.listing.stage and one.listing.state is not State.POSTPONED
    )
    moments = [one.kickoff for one in knockouts if one.kickoff >= groups]
    if moments and season.header.takes_picks(step.now):
        close_picks_at(step, season, min(moments))


def _close_and_open_rounds(step: CompetitionStep, by_round: dict[str, list[Fixture]]) -> Iterator[float]:
    """Post the summaries and the rounds' messages that are due. Gives the moments at which more may be."""
    progress = step.state.progress
    for name in [name for name in progress.opened if name not in progress.closed]:
        if name not in by_round:
            progress.opened.remove(name)
        elif rounds.is_over(by_round[name], step.now):
            progress.closed.append(name)
            step.post(SUMMARY_PREFIX + name)
    coming = {name: moment for name, matches in by_round.items() if (moment := rounds.next_kickoff(matches))}
    for name in sorted(coming, key=coming.__getitem__):
        if name in progress.opened and name not in progress.closed:
            continue
        is_next = name not in progress.closed and set(progress.opened) <= set(progress.closed)
        opens = coming[name] - (rounds.OPENS_FROM_SECONDS if is_next else rounds.OPENS_BY_SECONDS)
        if progress.opened and step.now < opens:
            yield opens
            continue
        # A round opens again for a match that was postponed.
        progress.closed = [one for one in progress.closed if one != name]
        progress.opened = [*(one for one in progress.opened if one != name), name]
        step.post(ROUND_PREFIX + name)


async def _remind(
    step: CompetitionStep, season: Season, name: str, matches: list[Fixture], database: Database
) -> None:
    """Send those who asked for it one reminder a round, a day before their first missing match."""
    soon = [
        one.id for one in matches if one.is_ours and one.is_open(step.now) and one.kickoff - step.now <= DAY
    ]
    if not soon or not (members := await database.read(predictions.to_remind, season.header, name, soon)):
        return
    step.write(predictions.note_reminded, step.game.id, name, members)
    for member in members:
        step.announce(REMINDER, {"round": name}, step.sit(member))
