"""What games hear of a match that goes as planned, and what that costs in requests."""

import pytest

from bot.feeds.leagues import leagues_of_team
from bot.store import matches, team_forms
from bot.store.preferences import Preferences
from rules.durations import DAY, HOUR, MINUTE
from rules.matches import MatchState, Ruling, TeamForm
from tests.matches.ground import GUILD, START

TWO_ONE = [(10, "home"), (50, "away"), (80, "home")]


async def test_a_draft_and_a_competition_see_the_same_score_at_every_minute(ground):
    real = ground.add("Arsenal", "Chelsea", 1, TWO_ONE)
    await ground.follow("eng.1")
    _, match_id = await ground.draft(real)
    await ground.until(1)
    scores = []
    for _ in range(103):
        await ground.wait(MINUTE)
        [view], progress = await ground.views(), await ground.progress(match_id)
        assert view.score == progress.events[-1].happening.score
        scores.append(view.score)
    assert list(dict.fromkeys(scores)) == [(0, 0), (1, 0), (1, 1), (2, 1)]
    assert (view.result, view.first_played_at) == ((2, 1), real.kickoff)
    kinds = [event.happening.kind for event in progress.events]
    assert kinds == ["kick_off", "goal", "half_time", "second_half", "goal", "goal", "final_whistle"]


async def test_the_spoiler_delay_holds_back_one_servers_score_but_not_the_kick_off(ground):
    ground.add("Arsenal", "Chelsea", 1, [(1, "home")])
    await Preferences(ground.database).change_guild(2, spoiler_seconds=150)
    await ground.follow("eng.1")
    late = await ground.follow("eng.1", guild_id=2)
    await ground.until(1)
    await ground.wait(149)
    [live], [behind] = await ground.views(), await ground.views(guild_id=2)
    assert (live.score, behind.score, behind.first_played_at) == ((1, 0), None, START + HOUR)
    await ground.wait(1)
    assert (await ground.views(guild_id=2))[0].score == (1, 0)
    assert ground.listener.heard[late][-1] == (ground.now, matches.MatchNews(live.id))


@pytest.mark.parametrize(
    ("hours", "gap"), [(-90, 6 * HOUR), (-30, HOUR), (-2, 10 * MINUTE), (0, 20), (7, 10 * MINUTE), (50, HOUR)]
)
async def test_a_drafts_match_is_polled_often_only_around_its_kick_off(ground, hours, gap):
    await ground.draft(ground.add("Arsenal", "Chelsea", 99, status="SCHEDULED"))
    await ground.restart(down_for=(99 + hours) * HOUR)
    await ground.wait(0)
    ground.requests.clear()
    await ground.wait(3 * gap)
    assert len(ground.requests) == 3


async def test_eighteen_matches_of_one_evening_take_one_request_a_minute_of_football_data(ground):
    for letter in "ABCDEFGHIJKLMNOPQR":
        ground.add(f"{letter}{letter}ton", f"{letter}{letter}ford", 1)
    await ground.restart(key="key")
    await ground.follow("eng.1")
    await ground.until(1.5)
    ground.requests.clear()
    await ground.wait(10 * MINUTE)
    assert len(ground.requests) == 10


async def test_ten_matches_at_once_take_at_most_400_requests_in_five_hours(ground):
    for number in range(10):
        ground.add(f"Home {'ABCDEFGHIJ'[number]}ton", f"Away {'ABCDEFGHIJ'[number]}ford", 3, TWO_ONE)
    await ground.follow("eng.1")
    await ground.until(1)
    ground.requests.clear()
    await ground.until(6)
    assert [view.result for view in await ground.views()] == [(2, 1)] * 10
    assert len(ground.requests) <= 400


async def test_a_team_followed_into_its_cups_and_europe_takes_at_most_100_requests_on_an_idle_day(ground):
    ground.add("Arsenal", "Chelsea", 3)
    for days, league in enumerate(("eng.1", "eng.fa", "eng.league_cup", "uefa.champions"), 4):
        ground.add("Everton", "Arsenal", 24 * days, league=league)
    ground.add("Fulham", "Burnley", 30)
    [(team, leagues)] = (await ground.matches.find_teams("Gunners")).items()
    game = await ground.follow(*((league, team) for league in leagues))
    assert len({news.match_id for _, news in ground.listener.heard[game]}) == 5
    await ground.until(15)
    ground.requests.clear()
    await ground.wait(DAY)
    assert len(ground.requests) <= 100


async def test_a_team_is_found_outside_the_leagues_that_are_switched_on(ground):
    ground.add("Real Madrid", "Arsenal", 50, league="uefa.champions")
    ground.add("Real Madrid", "Getafe", 150, league="esp.1")
    leagues = (await ground.matches.find_teams("real madrid"))["Real Madrid"]
    assert {"esp.1", "esp.copa_del_rey", "uefa.europa.conf", "uefa.champions_qual"} < set(leagues)
    assert "eng.1" not in leagues
    assert await ground.matches.find_teams("Nobody Rovers") == {}


def test_a_nation_is_followed_into_its_tournaments_and_not_into_the_womens():
    leagues = leagues_of_team(["uefa.nations", "fifa.wwc"])
    assert {"fifa.world", "uefa.euro", "fifa.friendly"} < set(leagues)
    assert not {"fifa.wwc", "uefa.champions"} & set(leagues)


async def test_no_feed_is_asked_once_nobody_follows(ground):
    ground.add("Arsenal", "Chelsea", 3)
    game = await ground.follow("eng.1")
    await ground.write(game, matches.follow_leagues, game, [])
    ground.requests.clear()
    await ground.wait(DAY)
    assert not ground.requests


async def test_a_ruling_holds_for_one_server_until_it_is_lifted_and_all_its_games_hear_who_made_it(ground):
    ground.add("Arsenal", "Chelsea", 1, TWO_ONE)
    one, other = await ground.follow("eng.1"), await ground.follow("eng.1")
    elsewhere = await ground.follow("eng.1", guild_id=2)
    await ground.until(3)
    [view] = await ground.views()
    await ground.write(one, matches.save_ruling, GUILD, view.id, Ruling((0, 3)), (one, -2))
    assert ((await ground.view(view.id)).result, (await ground.view(view.id, 2)).result) == ((0, 3), (2, 1))
    told = {
        game: [news.ruled_by for _, news in heard if news.ruled_by]
        for game, heard in ground.listener.heard.items()
    }
    assert told == {one: [(one, -2)], other: [(one, -2)], elsewhere: []}
    await ground.write(one, matches.save_ruling, GUILD, view.id, None, (one, -2))
    assert await ground.view(view.id) == view


async def test_a_coming_match_opens_again_after_a_void_but_not_after_a_result(ground):
    ground.add("Arsenal", "Chelsea", 9)
    game = await ground.follow("eng.1")
    [view] = await ground.views()
    for score, opens in ((None, True), ((1, 0), False)):
        await ground.write(game, matches.save_ruling, GUILD, view.id, Ruling(score), (game, -2))
        await ground.write(game, matches.save_ruling, GUILD, view.id, None, (game, -2))
        assert (await ground.view(view.id)).is_open(ground.now) is opens


async def test_an_own_match_needs_no_feed_and_never_opens_again_after_its_kick_off(ground):
    await ground.restart(feed="off")
    game = await ground.game()
    match_id = await ground.database.write(
        matches.add_own_match, GUILD, ("Noordwijk", "Quick Boys"), START + HOUR
    )
    await ground.write(game, matches.follow_match, game, match_id)
    await ground.write(game, matches.move_own_match, match_id, START + 2 * HOUR, ground.now)
    await ground.until(1.5)
    assert (await ground.view(match_id)).is_open(ground.now)
    await ground.until(3)
    assert ground.listener.heard[game][-1][0] == START + 2 * HOUR
    assert (await ground.view(match_id)).state is MatchState.LIVE
    await ground.write(game, matches.move_own_match, match_id, START + DAY, ground.now)
    assert not (await ground.view(match_id)).is_open(ground.now)
    await ground.write(game, matches.save_ruling, GUILD, match_id, Ruling((1, 0)), (game, -2))
    await ground.write(game, matches.remove_own_match, match_id)
    assert (await ground.view(match_id)).is_void


async def test_a_teams_form_comes_from_stored_results_and_waits_for_the_spoiler_delay(ground):
    ground.add("Chelsea", "Arsenal", -100, [(5, "home")])
    ground.add("Arsenal", "Fulham", 1, TWO_ONE)
    ground.add("Arsenal", "Everton", 90)
    await Preferences(ground.database).change_guild(2, spoiler_seconds=600)
    await ground.follow("eng.1")
    await ground.until(1 + 105 / 60)
    coming = (await ground.views())[-1]
    assert await ground.database.read(team_forms.of_match, GUILD, coming, ground.now) == (
        TeamForm("LW"),
        None,
    )
    assert await ground.database.read(team_forms.of_match, 2, coming, ground.now) == (TeamForm("L"), None)


async def test_an_old_match_is_deleted_unless_a_game_follows_it(ground):
    ground.add("Arsenal", "Chelsea", 1)
    kept = ground.add("Fulham", "Everton", 1)
    _, match_id = await ground.draft(kept)
    await ground.until(4)
    await ground.restart(down_for=61 * DAY)
    assert len(await ground.views()) == 2
    await ground.wait(2 * HOUR)
    assert [view.id for view in await ground.views()] == [match_id]
