from rules.standings.scoring import Table, Uncounted
from tests.standings.archive import DAY, MONDAY, made_up_draft

ANN, BOB, CAS, DAN = range(11, 15)


def test_points_reward_the_score_the_difference_the_winner_and_the_win(archive):
    archive.draft({ANN: "exact", BOB: "difference", CAS: "winner", DAN: "miss"})
    assert archive.points(Table.FRIENDLY) == {ANN: 6 + 4, BOB: 4, CAS: 2, DAN: 0}


def test_among_500_a_right_prediction_earns_the_same_and_the_win_more(archive):
    game = archive.draft(dict.fromkeys(range(1, 501), "exact"))
    assert (game.scoring[0].gain, game.scoring[499].gain) == (6 + 18, 6)


def test_real_matches_and_friendlies_have_a_table_each(archive):
    archive.draft({ANN: "exact", BOB: "miss"}, match="espn:1")
    archive.draft({CAS: "winner", ANN: "miss"})
    assert archive.points(Table.REAL) == {ANN: 8, BOB: 0}
    assert archive.points(Table.FRIENDLY) == {CAS: 4, ANN: 0}


def test_only_a_players_first_three_friendlies_a_day_count(archive):
    for _ in range(3):
        archive.draft({ANN: "exact", BOB: "miss"})
    archive.now = MONDAY + DAY - 1
    fourth = archive.draft({ANN: "exact", CAS: "winner"}).scoring
    assert (fourth[0].uncounted, fourth[0].gain, fourth[1].gain) == (Uncounted.DAILY_LIMIT, 0, 2)
    assert archive.draft({ANN: "exact", CAS: "winner"}, match="espn:1").scoring[0].gain == 8
    archive.now += 1
    assert archive.draft({ANN: "exact", BOB: "miss"}).scoring[0].gain == 8


def test_of_two_drafts_on_a_match_the_one_opened_first_counts_even_if_it_ends_last(archive):
    first = archive.open("draft", [BOB, ANN])
    second = archive.draft({ANN: "exact", CAS: "winner"}, match="espn:1")
    archive.finish(first, made_up_draft(["winner", "miss"], match="espn:1"))
    assert archive.points(Table.REAL) == {BOB: 4, CAS: 2, ANN: 0}
    assert archive.scoring(second)[0].uncounted is Uncounted.SAME_MATCH


def test_turning_a_bad_first_draft_into_a_friendly_does_not_make_the_second_count(archive):
    archive.draft({BOB: "winner", ANN: "miss"}, match="espn:1", real=False)
    assert archive.draft({ANN: "exact", CAS: "miss"}, match="espn:1").scoring[0].gain == 0


def test_a_correction_moves_the_points_and_can_move_the_game_to_the_other_table(archive):
    game = archive.draft({ANN: "exact", BOB: "miss"}, match="espn:1")
    archive.finish(game, made_up_draft(["miss", "winner"], winners=[1], match="espn:1"))
    assert archive.points(Table.REAL) == {BOB: 4, ANN: 0}
    archive.finish(game, made_up_draft(["miss", "exact"], winners=[1], match="espn:1", real=False))
    assert (archive.points(Table.REAL), archive.points(Table.FRIENDLY)) == ({}, {BOB: 8, ANN: 0})


def test_a_voided_friendly_gives_its_place_in_the_day_to_the_next(archive):
    games = [archive.draft({ANN: "exact", BOB: "miss"}) for _ in range(5)]
    archive.void(games[0])
    assert not games[0].scoring
    assert [archive.scoring(game)[0].gain for game in games[1:]] == [8, 8, 8, 0]
