"""Being forgotten and coming back is no way round the limits on rated duels."""

import pytest

from bot.store.erasure import forget_member
from bot.store.schema import migrations
from rules.standings.ratings import Tier
from rules.standings.scoring import Uncounted
from tests.core.test_privacy import forget
from tests.standings.archive import DAY, made_up_duel, rebuild
from tests.standings.test_played_games import resigned_duel

ANN, ALT, BOB, CAS, DAN = range(11, 16)


def reasons(archive, one, other, duels):
    return [archive.duel(one, other).scoring[0].uncounted for _ in range(duels)]


def assert_a_rebuild_agrees(archive):
    running = archive.derived()
    rebuild(archive.connection, archive.guild_id)
    assert archive.derived() == running


async def test_a_second_account_gains_nothing_by_forget_me(world, text_alone):
    ann, alt = world.person("Ann"), world.person("Alt")
    for _ in range(3):
        await resigned_duel(world, ann, alt, first_game=False)
    rating = (await ann.command("profile")).text.splitlines()[2]
    await forget(alt)
    await resigned_duel(world, ann, alt, first_game=False)
    assert "against a former member count toward the 3" in world.public[-1].text
    assert "provisional" in rating
    assert rating in (await ann.command("profile")).text


@pytest.mark.parametrize("pair", [(ANN, ALT), (ALT, ANN)])
def test_the_weekly_limit_outlasts_an_erasure_and_ends_with_the_week(archive, pair):
    assert reasons(archive, *pair, 2) == [None, None]
    forget_member(archive.connection, ALT)
    assert reasons(archive, *pair, 2) == [None, Uncounted.FORMER_MEMBER]
    forget_member(archive.connection, ALT)
    assert reasons(archive, *pair, 1) == [Uncounted.FORMER_MEMBER]
    archive.now += 7 * DAY
    assert reasons(archive, *pair, 4) == [None, None, None, Uncounted.PAIR_LIMIT]
    assert_a_rebuild_agrees(archive)


def test_resigning_by_being_forgotten_is_no_way_up_either(archive):
    scorings = []
    for _ in range(5):
        game = archive.open("duel", [ANN, ALT])
        forget_member(archive.connection, ALT)
        scorings.append(archive.finish(game, made_up_duel(ended="resigned")).scoring[0])
    assert [one.uncounted for one in scorings] == [None] * 3 + [Uncounted.FORMER_MEMBER] * 2
    assert [one.opponents_to_meet for one in scorings[:3]] == [2, 2, 2]
    assert_a_rebuild_agrees(archive)


def test_two_accounts_stay_two_opponents_however_often_they_return(archive):
    archive.start_season()
    for _ in range(4):
        archive.duel(ANN, ALT)
        assert archive.duel(ANN, BOB).scoring[0].opponents_to_meet == 1
        forget_member(archive.connection, ALT)
        forget_member(archive.connection, BOB)
        archive.now += 7 * DAY
    assert archive.table()[ANN].tier is archive.table(season=2)[ANN].tier is Tier.PROVISIONAL
    assert_a_rebuild_agrees(archive)


def test_whoever_played_before_the_erasure_is_somebody_else(archive):
    archive.draft({BOB: "exact", CAS: "miss"})
    reasons(archive, ANN, ALT, 3)
    forget_member(archive.connection, ALT)
    assert reasons(archive, ANN, BOB, 3) == [None] * 3
    assert archive.duel(ANN, CAS).scoring[0].opponents_to_meet == 0
    assert reasons(archive, BOB, DAN, 3) == [None] * 3


def test_a_coach_keeps_the_opponents_who_were_there_together(archive):
    archive.duel(ANN, BOB)
    archive.duel(ANN, CAS)
    archive.duel(DAN, CAS)
    for member_id in (BOB, CAS):
        forget_member(archive.connection, member_id)
    assert archive.duel(ANN, DAN).scoring[0].opponents_to_meet == 0


def test_an_upgrade_counts_earlier_erasures_from_then_on(archive):
    for _ in range(3):
        archive.duel(ANN, ALT)
        forget_member(archive.connection, ALT)
        archive.connection.execute("DELETE FROM forgotten")
    archive.connection.executescript(f"DROP TABLE forgotten; {migrations()[2]}")
    assert archive.table()[ANN].tier is Tier.RANKED
    assert_a_rebuild_agrees(archive)
    assert reasons(archive, ANN, ALT, 1) == [Uncounted.FORMER_MEMBER]
