import pytest

from benchmarks.knowing_football import WAYS, play_season, share_above
from rules import draft
from rules.chance import Chance
from rules.competitions.ending import has_ended
from rules.competitions.fixtures import Fixture, Listing, Ruling, State
from rules.competitions.points import Tally, climbs, leaders, points_for, ranked
from rules.competitions.rounds import is_over, name_rounds
from rules.durations import DAY


def match(teams, day, state=State.COMING, round="", **listed):
    score = (1, 1) if state is State.FINISHED else None
    return Fixture(
        f"{teams}{day}", Listing("x", tuple(teams), day * DAY, state, score=score, **listed), round=round
    )


def rounds_of(*matches, closed=(), by_runs=False):
    names = name_rounds(matches, closed, 0, by_runs=by_runs)
    return [names[one.key] for one in matches]


@pytest.mark.parametrize(
    ("named", "result", "points"),
    [
        ((2, 1), (2, 1), 6),
        ((4, 0), (7, 0), 6),
        ((4, 4), (5, 4), 6),
        ((1, 0), (3, 2), 4),
        ((0, 0), (2, 2), 4),
        ((4, 1), (3, 0), 4),
        ((4, 1), (5, 0), 2),
        ((1, 1), (2, 1), 0),
        ((1, 2), (2, 1), 0),
    ],
)
def test_c3_a_named_score_earns_six_four_two_or_nothing(named, result, points):
    assert points_for(named, result) == points


def test_c6_a_shoot_out_decides_the_champion_unless_a_moderator_says_otherwise():
    final = match("AB", 1, State.FINISHED, winner=1)
    assert (final.result, final.winner) == ((1, 1), "B")
    final.ruling = Ruling((2, 1))
    assert final.winner == "A"


def test_c7_points_rank_first_then_exact_scores_and_the_rest_share():
    table = ranked([Tally(1, 8, 0), Tally(2, 8, 1), Tally(3, 8, 0), Tally(4, 2, 0)])
    assert [(place.rank, place.member_id) for place in table] == [(1, 2), (2, 1), (2, 3), (4, 4)]
    assert climbs(table, ranked([Tally(2, 8, 1)])) == {2: 3, 1: -1, 3: -1, 4: -1}
    assert leaders(ranked([Tally(1, 0, 0)])) == []


def test_c7_a_round_is_a_stage_a_match_day_or_else_a_run():
    listed = match("AB", 1, matchday=3), match("AC", 2, matchday=7, stage="final")
    assert rounds_of(*listed) == ["day-3", "final"]
    assert rounds_of(*listed, by_runs=True) == ["run-1", "run-2"]
    runs = match("AB", 1), match("CD", 3), match("AE", 3.5), match("FG", 5.6)
    assert rounds_of(*runs) == ["run-1", "run-1", "run-2", "run-3"]


def test_c8_a_postponed_match_does_not_hold_up_its_round_and_joins_another_at_its_new_time():
    played, postponed = match("AB", -3, State.FINISHED, "run-1"), match("CD", -3, State.POSTPONED, "run-1")
    assert is_over([played, postponed], 0) and not is_over([played, match("CD", -3, State.LIVE)], 0)
    again = match("CD", 5, round="run-1")
    assert rounds_of(played, match("EF", 4), again, closed=["run-1"]) == ["run-1", "run-2", "run-2"]


def test_c9_each_kind_of_competition_has_its_own_end():
    played = match("AB", 0, State.FINISHED)
    assert has_ended([played, match("AC", 1, State.FINISHED, stage="final")], 99 * DAY, DAY, of_a_team=False)
    assert [has_ended([played], 99 * DAY, day * DAY, of_a_team=False) for day in (98, 99)] == [False, True]
    assert not has_ended([played, match("AC", 98, State.LIVE)], 99 * DAY, 300 * DAY, of_a_team=False)
    assert [has_ended([played], None, day * DAY, of_a_team=True) for day in (199, 200)] == [False, True]


@pytest.mark.slow
def test_naming_the_best_score_from_afar_beats_attending_with_random_ones():
    chance = Chance("results")
    season = play_season([draft.simulated_score(chance) for _ in range(500)], "a season")
    assert share_above([season], (WAYS[0], False), (WAYS[1], True)) >= 0.9
