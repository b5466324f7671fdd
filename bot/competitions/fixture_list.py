"""Keeps a competition's matches up to date: adds those that it follows, and hears how they went (C1, C8)."""

from collections.abc import Collection, Sequence

from bot.competitions import questions
from bot.competitions.match_index import MatchIndex
from bot.competitions.state import RESULT_CHANGED
from bot.competitions.working_copy import WorkingCopy
from bot.feeds.leagues import has_a_final, leagues_of_team
from bot.feeds.names.team_names import same_team
from bot.store import matches
from bot.store.competitions import counting, fixtures
from bot.store.competitions.competitions import Followed
from bot.store.games import load_members
from bot.store.matches import MatchNews
from bot.store.members import Member
from rules.competitions import rounds
from rules.competitions.fixtures import Fixture, winner_of
from rules.competitions.season import FINAL, LeagueSeason
from rules.game import Json
from rules.matches import MatchState, MatchView


def leagues_of(followed: Followed) -> Collection[str]:
    """Where to look for its matches. A team is followed into its cups and into Europe."""
    return [followed.league] if followed.league else leagues_of_team(followed.found_in)


def is_about(followed: Followed, match: MatchView) -> bool:
    if followed.team is None:
        return match.league == followed.league
    return match.league in leagues_of(followed) and plays_in(followed.team, match)


def plays_in(team: str, match: MatchView) -> bool:
    return any(side and same_team(side, team) for side in match.teams)


async def take_listed(rows: WorkingCopy) -> None:
    """Count each listed match that the competition follows, if it kicks off after the following began."""
    competition, step = rows.competition, rows.step
    wanted = {(league, one.team) for one in competition.follows for league in leagues_of(one)}
    step.write(matches.follow_leagues, competition.id, wanted)
    leagues = {league for league, _ in wanted}
    listed = await rows.database.read(matches.listed, competition.guild_id, leagues, rows.now)
    # A manager may have added a match before the feed listed it.
    own_matches = MatchIndex(one.match for one in rows.counted if one.match.league is None)
    for followed in competition.follows:
        found = [one for one in listed if one.kickoff > followed.since and is_about(followed, one)]
        if followed.league and found:
            season = rows.progress.seasons.setdefault(followed.league, LeagueSeason())
            season.is_tournament = has_a_final(followed.league) or any(one.stage == FINAL for one in found)
            season.take_hint(await rows.database.read(matches.season_hint, followed.league), found[0].kickoff)
            found = season.matches_among(found)
        for match in found:
            is_new = match.id not in rows.fixtures and not own_matches.on_the_day_of(match)
            if is_new and match.state is not MatchState.ABANDONED:
                rows.fixtures[match.id] = Fixture(match, competition.scheme)


async def hear(rows: WorkingCopy, news: Sequence[MatchNews]) -> None:
    competition = rows.competition
    ruled_by = {one.match_id: one.ruled_by for one in news if one.ruled_by}
    ids = {one.match_id for one in news if one.match_id is not None}
    may_have_more = any(one.match_id is None for one in news)
    added = await rows.database.read(fixtures.followed_among, competition.id, ids - rows.fixtures.keys())
    for match in await rows.database.read(matches.views, competition.guild_id, ids, rows.now):
        if fixture := rows.fixtures.get(match.id):
            await _update(rows, fixture, match, ruled_by.get(match.id))
        elif match.league is None:
            if rows.step.game.is_open and match.id in added:
                rows.fixtures[match.id] = Fixture(match, competition.scheme)
        else:
            may_have_more |= any(match.kickoff > one.since for one in competition.follows)
    if may_have_more and rows.step.game.is_open:
        await take_listed(rows)


async def _update(
    rows: WorkingCopy, fixture: Fixture, match: MatchView, ruled_by: tuple[int, int] | None
) -> None:
    """Take in a match's news. The channel is told of a ruling, and of a correction that moves points."""
    before = fixture.match
    is_corrected = before.is_settled and _verdict(before) != _verdict(match)
    may_be_told = ruled_by is not None or is_corrected
    earned = await earned_from(rows, fixture) if may_be_told else {}
    if rounds.leaves_its_round(fixture, match, rows.closed_rounds) and rows.step.game.is_open:
        fixture.round = ""
    fixture.match = match
    if match.is_open(rows.now):
        fixture.scheme = rows.competition.scheme
    rows.with_news.add(match.id)
    if may_be_told:
        await questions.settle_champion(rows)
        moderator = (
            (await rows.database.read(load_members, ruled_by[0])).get(ruled_by[1]) if ruled_by else None
        )
        await tell_of_change(rows, fixture, before, earned, moderator)


def _verdict(match: MatchView) -> object:
    decided_by = match.ruling or match
    return match.result, match.is_void, decided_by.score_after_90, decided_by.winner


async def earned_from(rows: WorkingCopy, fixture: Fixture) -> dict[int, int]:
    """By member id: the points that hang on this match's result, with those for picking the champion."""
    earned = await questions.champion_points(rows)
    if fixture.counts and fixture.match.result:
        lines = await rows.database.read(counting.match_points, rows.competition.id, fixture)
        earned.update({line.member_id: line.total for line in lines})
    return +earned


async def tell_of_change(
    rows: WorkingCopy, fixture: Fixture, before: MatchView, earned: dict[int, int], moderator: Member | None
) -> None:
    """C10: tell the channel who changed a result and what that gained them. `earned` is from before it."""
    after, match = await earned_from(rows, fixture), fixture.match
    if moderator is None and after == earned:
        return
    if not fixture.counts:
        how = "removed"
    elif moderator is None:
        how = "corrected"
    else:
        how = "lifted" if match.ruling is None else "voided" if match.is_void else "ruled"
    told: Json = {"how": how, "teams": match.teams, "was": before.result, "score": match.result}
    seat = rows.step.sign(moderator) if moderator else None
    gain = after.get(moderator.id, 0) - earned.get(moderator.id, 0) if moderator else 0
    if match.stage == FINAL and match.result and winner_of(match) is None:
        told["undecided"] = fixture.id
    if match.source and not match.ruling:
        told["source"] = match.source
    rows.step.announce(RESULT_CHANGED, told | {"seat": seat, "gain": gain, "is_own": match.league is None})
