from collections import Counter

import pytest

from rules import duel
from rules.duel import Attack, Defend, Forfeit, Stop, Take, Values
from rules.game import IllegalMoveError, Outcome
from tests.rules.duel.staging import (
    BUILTIN,
    NANKATSU,
    PLAIN,
    TOHO,
    cards_down,
    last_round,
    make,
    options,
    play_half,
    play_round,
    staged,
)


def fresh(seed="1", first_game=False):
    return duel.new_game(PLAIN, seed, first_game)[0]


def test_d1_the_pieces_are_all_there():
    state, _ = duel.new_game(BUILTIN, "1")
    assert Counter(card.deck for card in BUILTIN.cards) == {
        **{"nankatsu": 12, "toho": 12, "motivation": 8},
        **{"first-half": 13, "second-half": 13, "scout": 8, "fatigue": 1},
    }
    for team in duel.TEAMS:
        assert [BUILTIN.by_id[card].position for card in BUILTIN.decks[team]].count("fan") == 1
    assert [len(side.motivation) for side in state.sides] == [4, 4]
    assert (state.fatigue_left, len(state.scouts), len(duel.COLOURS)) == (8, 8, 3)


def test_d2_only_motivation_and_scout_cards_have_a_cost():
    for card in BUILTIN.cards:
        assert any(card.price) == (card.deck in ("motivation", "scout"))
        assert any(card.values) or card.abilities or card.deck == "fatigue"


def test_d3_one_card_of_each_half_is_removed_and_four_lie_face_up():
    state = fresh()
    assert [PLAIN.by_id[card].deck for card in state.set_aside] == ["first-half", "second-half"]
    assert sorted([*state.field, *state.match_deck, state.set_aside[0]]) == sorted(PLAIN.decks["first-half"])
    assert (len(state.field), len(state.match_deck)) == (4, 8)
    for side, team in zip(state.sides, duel.TEAMS, strict=True):
        assert sorted(side.deck + side.hand) == sorted(PLAIN.decks[team])
        assert side.tokens == (1, 1, 1)


def test_d4_a_random_coach_kicks_off_and_attacks():
    assert 70 < sum(fresh(str(seed)).attacker for seed in range(200)) < 130


def test_d5_both_draw_up_to_four_and_a_fuller_hand_draws_nothing():
    state = staged(["n1"], ["t1", "t2", "t3", "t4", "t5"], dice=[1, 6])
    make(state, Stop(), Stop(), Attack("shot"), Defend())
    assert [len(side.hand) for side in state.sides] == [4, 5]


@pytest.mark.parametrize(
    ("in_deck", "in_discard", "after"), [(3, 5, (4, 0, 5)), (2, 5, (4, 4, 0)), (1, 0, (2, 0, 0))]
)
def test_d5_the_discard_pile_is_shuffled_only_when_a_card_must_be_drawn(in_deck, in_discard, after):
    state = staged(dice=[1, 6])
    side = state.sides[NANKATSU]
    side.deck, side.discard = side.deck[:in_deck], side.deck[in_deck : in_deck + in_discard]
    make(state, Stop(), Stop(), Attack("shot"), Defend())
    assert (len(side.hand), len(side.deck), len(side.discard)) == after


def test_d5_the_defender_then_the_attacker_takes_from_the_field_or_blind():
    state = fresh()
    attacker, defender = state.attacker, 1 - state.attacker
    open_card, top_card = state.field[2], state.match_deck[-1]
    assert options(state) == [*map(Take, state.field), Take(None)]
    with pytest.raises(IllegalMoveError, match="not-your-turn"):
        duel.apply(state, attacker, Take(open_card))
    duel.apply(state, defender, Take(open_card))
    assert len(state.field) == 3
    duel.apply(state, attacker, Take(None))
    assert (state.sides[defender].hand[4:], state.sides[attacker].hand[4:]) == ([open_card], [top_card])
    assert duel.decision(state, attacker).kind == "play"


def test_d14_play_areas_are_discarded_hands_are_kept_and_the_field_is_refilled():
    state = staged(["n1", "n2"], ["t1", "t2"], dice=[1, 6])
    state.field = state.field[:2]
    make(state, "n1", "t1", Stop(), Stop(), Attack("pass"), Defend())
    assert [(side.area, side.discard, side.hand[0]) for side in state.sides] == [
        ([], ["n1"], "n2"),
        ([], ["t1"], "t2"),
    ]
    assert len(state.field) == 4


@pytest.mark.parametrize("ending", ["goal", "lost"])
def test_d22_six_rounds_then_additional_time_until_the_ball_changes_sides(ending):
    state = fresh()
    for _ in range(6):
        assert state.phase == "take"
        play_round(state, "lost")
        assert not last_round(state).additional
    assert (state.half, state.field, state.phase) == (1, [], "play")
    play_round(state, "kept")
    assert state.half == 1
    assert last_round(state).additional
    play_round(state, ending)
    assert (state.half, state.round) == (2, 1)


@pytest.mark.parametrize(("keeper_die", "half_after"), [(1, 2), (2, 1)])
def test_d22_a_corner_plays_on_and_a_catch_ends_the_half(keeper_die, half_after):
    state = cards_down(["n1"], ["t0"], dice=[6, 1, keeper_die])
    state.round, state.field, state.match_decks[0] = 7, [], []
    make(state, Attack("shot"), Defend())
    assert state.half == half_after


def test_d22_the_tenth_additional_round_ends_the_half_regardless():
    state = fresh()
    for _ in range(6 + 9):
        play_round(state, "kept")
    assert state.half == 1
    play_round(state, "kept")
    assert state.half == 2


@pytest.mark.parametrize("seed", "1234")
def test_d23_at_half_time_all_is_shuffled_together_and_the_other_coach_attacks(seed):
    state = fresh(seed)
    first = state.attacker
    play_half(state)
    assert state.attacker == 1 - first
    assert [(len(side.hand), len(side.deck), side.discard) for side in state.sides] == [(4, 14, [])] * 2
    assert [PLAIN.by_id[card].deck for card in state.field] == ["second-half"] * 4


def test_d24_more_goals_wins_after_the_second_half():
    state = fresh()
    play_half(state, [TOHO, NANKATSU])
    play_half(state, [TOHO])
    assert duel.outcome(state) == Outcome((TOHO,), "played")
    assert duel.deciders(state) == ()


def test_d24_extra_time_is_two_halves_of_two_rounds_and_level_after_it_both_win():
    state = fresh()
    play_half(state)
    play_half(state)
    first = state.attacker
    assert [len(side.deck) for side in state.sides] == [20, 20]
    for half in (3, 4):
        assert state.attacker == (first if half == 3 else 1 - first)
        for additional in (False, False, True):
            assert (state.half, state.phase, state.additional) == (half, "play", additional)
            play_round(state, "lost")
    assert duel.outcome(state) == Outcome((NANKATSU, TOHO), "played")


def test_d24_a_lead_after_the_third_half_still_plays_the_fourth():
    state = fresh()
    for goals in ([], [], [NANKATSU]):
        play_half(state, goals)
    assert state.result is None
    play_half(state)
    assert duel.outcome(state).winners == (NANKATSU,)


def test_d24_the_kick_off_of_extra_time_is_drawn_at_random():
    kick_offs = set()
    for draws in range(12):
        state = staged(dice=[1, 6])
        state.half, state.round, state.chance.draws = 2, 7, draws
        make(state, Stop(), Stop(), Attack("shot"), Defend())
        kick_offs.add((state.half, state.attacker))
    assert kick_offs == {(3, NANKATSU), (3, TOHO)}


def test_d24_extra_time_has_a_limit_of_seven_cards():
    state = staged(["n1", "n2", "n3", "n4", "n5"], ["t1", "t2", "t3", "t4"])
    state.half = 3
    make(state, "n1", "t1", "n2", "t2", "n3", "t3")
    assert state.phase == "play"
    make(state, "n4")
    assert state.phase == "attack"


def test_d25_first_game_mode_removes_the_eight_named_cards():
    state, _ = duel.new_game(BUILTIN, "1", first_game=True)
    in_game = {*state.field, *state.match_decks[0], *state.match_decks[1], *state.set_aside}
    left_out = [
        {BUILTIN.by_id[card].name.en for card in BUILTIN.decks[deck] if card not in in_game}
        for deck in ("first-half", "second-half")
    ]
    assert left_out == [
        {"Outstanding Save", "Pursuing the Title", "Kozo and Roberto's Advice", "Control and Advance"},
        {"Foul", "Substitution", "Motivation to Play for Japan", "Control and Advance"},
    ]


def test_d25_a_half_then_has_four_rounds():
    state = fresh(first_game=True)
    for _ in range(4):
        assert (state.phase, state.additional) == ("take", False)
        play_round(state, "kept")
    assert (state.field, state.additional) == ([], True)


@pytest.mark.parametrize(("by", "reason"), [(TOHO, "resigned"), (None, "timeout")])
def test_a_coach_can_forfeit_out_of_turn_and_while_ahead(by, reason):
    state = staged()
    state.sides[TOHO].score = 3
    duel.apply(state, by, Forfeit(TOHO, reason))
    assert duel.outcome(state) == Outcome((NANKATSU,), reason)
    with pytest.raises(IllegalMoveError, match="game-over"):
        duel.apply(state, NANKATSU, Forfeit(NANKATSU))


def test_nobody_can_forfeit_for_the_opponent():
    state = staged()
    with pytest.raises(IllegalMoveError):
        duel.apply(state, NANKATSU, Forfeit(TOHO))
    assert duel.outcome(state) is None


def test_steps_with_one_answer_are_taken_for_the_coach():
    state = staged(["n1"], ["t1"], dice=[1, 6])
    state.sides[TOHO].tokens = Values(1, 1, 0)
    state.field, state.match_decks[0] = ["draw", "again"], []
    make(state, "n1", "t1")
    assert state.phase == "attack", "two empty hands have stopped"
    make(state, Attack("shot"))
    assert state.round == 2, "no defence token, so no question"
    make(state, Take("draw"))
    assert "again" in state.sides[TOHO].hand
