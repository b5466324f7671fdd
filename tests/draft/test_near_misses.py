from datetime import UTC, datetime, timedelta

import pytest

from tests.feeds.loopback import written_match


@pytest.fixture
def environment(feed):
    return {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": "uefa.champions"}


@pytest.fixture(autouse=True)
def _fixtures(world, feed):
    kickoff = datetime.fromtimestamp(world.now, UTC).replace(second=0, microsecond=0) + timedelta(hours=1)
    for number, (league, home, away) in enumerate(
        [("uefa.champions", "Bayern Munich", "Juventus"), ("ger.1", "FC Cologne", "Hamburg SV")], 1
    ):
        feed.add(written_match(kickoff, league, match_id=number, home=(home, "H"), away=(away, "A")))


def setups(world):
    sql = "SELECT data ->> 'source', data ->> 'teams', data ->> 'slow' FROM parts WHERE name = 'setup'"
    return world.query(sql)


async def test_everyday_names_open_the_followed_match_at_once(world, people):
    await people[0].command("draft start", match="Bayern - Juve")
    assert setups(world) == [("followed", '["Bayern Munich","Juventus"]', 0)]


@pytest.mark.parametrize(
    ("typed", "label"),
    [("Bayren - Juve", "Bayern Munich – Juventus"), ("Köln - HSV", "FC Cologne – Hamburg SV")],
)
async def test_a_near_miss_or_a_league_that_is_off_is_asked_about_in_private(world, people, typed, label):
    asked = (await people[0].command("draft start", match=typed, pace="slow")).message
    assert asked.is_private and "Did you mean…?" in asked.text
    assert ("switched off" in asked.text) == (typed == "Köln - HSV")
    assert (world.public, setups(world)) == ([], [])
    await world.restart()
    await people[0].press(asked, label)
    [(source, _, slow)], [board] = setups(world), world.public
    assert (source, slow) == ("followed", 1)
    assert label.split(" – ")[1] in board.text and board.find("Join")
    assert not asked.again().find(label)


@pytest.mark.parametrize("away", ["Juve: onder 9 @everyone", "Juve " + "x" * 50])
async def test_the_typed_teams_can_go_ahead_hand_refereed(world, people, away):
    asked = (await people[0].command("draft start", match=f"Bayern - {away}")).message
    await people[0].press(asked, "Referee it myself")
    assert setups(world) == [("refereed", f'["Bayern","{away}"]', 0)]


async def test_teams_like_no_fixture_are_refereed_without_a_question(world, people):
    await people[0].command("draft start", match="Rode Leeuw - Café de Zon")
    assert [source for source, *_ in setups(world)] == ["refereed"]


@pytest.mark.parametrize(
    "forged", ["meant:feed::::espn:x.9:1", "meant:hand::::9:Ajax", "meant:hand::x::1:ab", "meant:feed"]
)
async def test_a_forged_choice_opens_nothing(world, feed, people, forged):
    asked = (await people[0].command("draft start", match="Bayren")).message
    assert (await people[0].forge(asked, forged)).is_refusal
    assert setups(world) == [] and "x.9" not in repr(feed.requests)
