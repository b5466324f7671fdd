import pytest

from rules import duel
from rules.duel import Attack, Defend, EndTurn, Motivate, PickColour, Play, Remove, Scout, Stop, Values
from rules.game import IllegalMoveError
from tests.rules.duel.staging import (
    NANKATSU,
    PLAIN,
    TOHO,
    area,
    last_round,
    make,
    options,
    play_half,
    staged,
)

FIVE, FOUR = ["n1", "n2", "n3", "n4", "n5"], ["t1", "t2", "t3", "t4"]
EIGHT_CARDS = ("n1", "t1", "n2", "t2", "n3", "t3", "n4", "t4")


def refuses(state, move):
    assert move not in options(state)
    with pytest.raises(IllegalMoveError, match="illegal-move"):
        make(state, move)


def test_d6_the_coaches_alternate_attacker_first():
    state = staged(FIVE, FOUR)
    for card in EIGHT_CARDS:
        assert duel.deciders(state) == (NANKATSU if card[0] == "n" else TOHO,)
        make(state, card)
    refuses(state, Play("n1"))


def test_d6_who_stops_plays_no_more_and_the_other_may_go_on():
    state = staged(FIVE, FOUR)
    make(state, Stop(), "t1", "t2")
    assert duel.deciders(state) == (TOHO,)
    make(state, Stop())
    assert duel.decision(state, NANKATSU).kind == "attack"


def test_d6_the_phase_ends_at_nine_cards_whatever_the_bookings():
    state = staged([*FIVE, "n6"], [*FOUR, "t5"])
    state.sides[TOHO].booking = 2
    make(state, *EIGHT_CARDS)
    assert state.phase == "play"
    make(state, "n5")
    assert state.phase == "attack"


def test_d6_a_card_removed_from_the_game_does_not_count():
    state = staged([*FIVE, "once"], [*FOUR, "t5"])
    make(state, *EIGHT_CARDS, "once")
    assert (state.phase, state.removed) == ("play", ["once"])
    assert "once" not in area(state, NANKATSU)


def test_d7_each_ability_is_optional():
    state = staged(["both"])
    assert options(state) == [
        Play("both", (0, 1)),
        Play("both", (0,)),
        Play("both", (1,)),
        Play("both"),
        Stop(),
    ]
    seen = duel.view(state, NANKATSU)
    assert [duel.is_usual(seen, move) for move in seen.moves] == [True, False, False, False, True]
    make(state, Play("both", (1,)))
    assert (state.sides[NANKATSU].hand, state.sides[NANKATSU].tokens) == ([], (1, 2, 1))


def test_d7_abilities_chain():
    state = staged(["again", "draw"])
    make(state, "again")
    assert duel.deciders(state) == (NANKATSU,)
    make(state, "draw")
    assert (len(state.sides[NANKATSU].hand), duel.deciders(state)) == (3, (TOHO,))


def test_d7_the_further_card_can_be_forgone_without_stopping():
    state = staged(["again", "n1"], FOUR)
    refuses(state, EndTurn())
    make(state, "again", EndTurn(), "t1", "n1")
    assert area(state, NANKATSU) == ["again", "n1"]


@pytest.mark.parametrize("rest", [[], ["n0"], ["n2"]])
def test_d21_a_chain_does_not_bar_the_scouts_once_the_opponent_has_stopped(rest):
    state = staged(["n1", "again", *rest], FOUR)
    state.sides[NANKATSU].tokens = Values(2, 2, 0)
    make(state, "n1", EndTurn(), Stop(), "again", Scout("scout-0"))
    assert area(state, NANKATSU) == ["n1", "again", "scout-0"]


def test_d7_no_chain_passes_the_card_limit():
    state = staged([*FIVE, "again"], FOUR)
    make(state, *EIGHT_CARDS, "again")
    assert state.phase == "attack"


@pytest.mark.parametrize(("card", "pile"), [("thin", "discard"), ("drop", "hand")])
def test_d7_an_ability_removes_a_card_from_the_game(card, pile):
    state = staged([card])
    cards = getattr(state.sides[NANKATSU], pile)
    cards += ["fatigue", "n7", "fatigue", "plain-1"]
    make(state, card)
    assert options(state) == [Remove("fatigue"), Remove("n7"), Remove(None)]
    make(state, Remove("fatigue"))
    assert (cards, state.removed, state.turn) == (["n7", "fatigue", "plain-1"], ["fatigue"], TOHO)


def test_an_ability_with_a_partner_needs_him_in_the_play_area():
    state = staged(["partner", "n1"], FOUR)
    refuses(state, Play("partner", (0,)))
    state.sides[NANKATSU].tokens = Values(2, 0, 0)
    make(state, "n1", Motivate("n1-up"), "t1", "partner")
    assert state.sides[NANKATSU].area[-1].values == (3, 2, 1)


def test_an_ability_with_a_moment_waits_for_it():
    state = staged(["comeback", "block"], ["block"])
    refuses(state, Play("comeback", (0,)))
    refuses(state, Play("block", (0,)))
    state.sides[TOHO].score = 1
    make(state, Play("comeback", (0,)), Play("block", (0,)))
    assert state.sides[TOHO].tokens.defence == 2


def test_a_draw_ability_stops_at_the_draw_limit():
    state = staged(["draw", *FIVE, "n6"])
    make(state, "draw")
    assert len(state.sides[NANKATSU].hand) == duel.DRAW_LIMIT


def test_the_largest_hand_is_the_draw_limit_and_five_match_cards():
    state = staged(["draw", *FIVE], dice=[1, 6])
    state.field, state.match_decks[0] = state.field[2:], state.match_deck
    make(state, "draw", Stop(), Stop(), Attack("shot"), Defend())
    sizes = []
    while state.half == 1:
        sizes.append(len(state.sides[NANKATSU].hand))
        state.chance.rolls = [1, 6]
        make(state, options(state)[-1 if state.phase == "play" else 0])
    assert max(sizes) == duel.LARGEST_HAND


def test_d8_at_most_five_tokens_of_a_kind_and_they_last():
    state = staged(["tokens"], dice=[1, 6])
    state.sides[NANKATSU].tokens = Values(4, 1, 1)
    state.round, state.field, state.match_decks[0] = 7, [], []
    make(state, "tokens", Stop(), Attack("pass"), Defend())
    assert (state.half, state.sides[NANKATSU].tokens) == (2, (5, 1, 2))


def test_d12_a_goalkeeper_is_playable_only_by_the_defender():
    state = staged(["n0", "n1"], ["t0"])
    state.sides[NANKATSU].tokens = Values(0, 2, 0)
    refuses(state, Play("n0"))
    refuses(state, Scout("scout-7"))
    make(state, "n1", "t0")
    assert area(state, TOHO) == ["t0"]


@pytest.mark.parametrize(("defence", "outcome"), [("red", "lost"), ("green", "goal"), ("blue", "goal")])
def test_d15_the_same_colour_saves_a_special_shot_and_another_is_a_goal(defence, outcome):
    state = staged(["n1", "special"], ["t0"])
    state.field = state.field[:2]
    make(state, "n1", "t0", "special")
    assert duel.deciders(state) == (NANKATSU, TOHO)
    assert (
        duel.legal_moves(state, TOHO) == duel.legal_moves(state, NANKATSU) == [*map(PickColour, duel.COLOURS)]
    )
    duel.apply(state, TOHO, PickColour(defence))
    with pytest.raises(IllegalMoveError):
        duel.apply(state, TOHO, PickColour("red"))
    (result,) = duel.apply(state, NANKATSU, PickColour("red"))
    assert (result["record"]["colours"], result["record"]["outcome"]) == (["red", defence], outcome)
    assert (state.sides[NANKATSU].score, state.attacker, state.round) == (outcome == "goal", TOHO, 2)
    assert [side.discard for side in state.sides] == [["n1"], ["t0"]]
    assert (state.removed, len(state.field)) == (["special"], 4)


@pytest.mark.parametrize(("holder", "attacker"), [(TOHO, TOHO), (NANKATSU, TOHO), (TOHO, NANKATSU)])
def test_d15_only_that_team_attacking_can_use_it_and_anyone_may_play_it(holder, attacker):
    state = staged(["special"], ["special"])
    state.turn, state.attacker = holder, attacker
    refuses(state, Play("special", (0,)))
    make(state, Play("special"))
    assert area(state, holder) == ["special"]


def test_d16_control_and_advance_counts_as_a_won_pass():
    state = staged(["n1", "advance"], ["t1", "advance"])
    state.field = state.field[:2]
    make(state, "n1")
    refuses(state, Play("advance", (0,)))
    make(state, "t1", "advance")
    assert (last_round(state).action, last_round(state).outcome) == ("advance", "kept")
    assert (state.attacker, state.round, state.removed, len(state.field)) == (NANKATSU, 2, ["advance"], 4)
    assert [side.discard for side in state.sides] == [["n1"], ["t1"]]


@pytest.mark.parametrize(("used", "supply", "gained"), [((0,), 8, 1), ((), 8, 0), ((0,), 0, 0)])
def test_d17_fatigue_follows_the_ability_while_the_supply_lasts(used, supply, gained):
    state = staged(["strain"])
    state.fatigue_left = supply
    make(state, Play("strain", used))
    assert (state.sides[NANKATSU].discard, state.fatigue_left) == (["fatigue"] * gained, supply - gained)
    assert state.sides[NANKATSU].area[0].values.shot == (4 if used else 1)


def test_d17_fatigue_is_playable_gives_nothing_and_counts_toward_the_limit():
    state = staged([*FIVE, "fatigue"], [*FOUR, "t5"])
    make(state, *EIGHT_CARDS, "fatigue")
    assert (state.phase, duel.view(state, None).sides[NANKATSU].totals) == ("attack", (4, 8, 4))


def test_d18_injury_discards_a_random_card_of_the_opponents_hand():
    injured = set()
    for draws in range(30):
        state = staged(["injury"], FOUR)
        state.chance.draws = draws
        make(state, "injury")
        (card,) = state.sides[TOHO].discard
        assert sorted([card, *state.sides[TOHO].hand]) == FOUR
        injured.add(card)
    assert injured == set(FOUR)


def test_d19_a_foul_gives_yellow_then_red_which_nothing_removes():
    state = staged(["foul-a", "foul-b"], ["t1", "substitution"])
    make(state, "foul-a")
    assert state.sides[TOHO].booking == 1
    make(state, "t1", "foul-b")
    refuses(state, Play("substitution", (0,)))
    state.chance.rolls = [1, 6]
    make(state, Stop(), Attack("shot"), Defend())
    play_half(state)
    assert [side.booking for side in state.sides] == [0, 2]


def test_d19_substitution_removes_a_yellow():
    state = staged(["foul-a"], ["substitution"])
    make(state, "foul-a", "substitution")
    assert state.sides[TOHO].booking == 0


def test_d20_motivation_replaces_the_player_for_good_and_takes_no_turn():
    state = staged(["n1", "n2"], FOUR, dice=[1, 6])
    side = state.sides[NANKATSU]
    side.tokens = Values(5, 0, 0)
    refuses(state, Motivate("n1-up"))
    make(state, "n1", EndTurn(), "t1", Motivate("n1-up", (0,)))
    assert (side.area, side.tokens, state.turn) == (
        [("n1-up", PLAIN.by_id["n1-up"].values)],
        (3, 0, 1),
        NANKATSU,
    )
    refuses(state, Motivate("n1-up"))
    make(state, Stop(), Stop(), Attack("shot"), Defend())
    assert (side.discard, state.removed) == (["n1-up"], ["n1"])


def test_d20_an_empty_hand_is_still_asked_if_it_can_pay():
    for shot_tokens, turn in ((1, TOHO), (2, NANKATSU)):
        state = staged(["n1"], FOUR)
        state.sides[NANKATSU].tokens = Values(shot_tokens, 0, 0)
        make(state, "n1", *[EndTurn()] * (turn == NANKATSU), "t1")
        assert state.turn == turn


@pytest.mark.parametrize(("cards", "shot_tokens"), [(["n1"], 2), (["n1", "t1", "tokens"], 0)])
def test_d20_motivation_can_follow_the_card_that_brought_the_player_or_the_tokens(cards, shot_tokens):
    state = staged(["n1", "tokens", "n5"], FOUR)
    state.sides[NANKATSU].tokens = Values(shot_tokens, 0, 0)
    make(state, *cards)
    assert options(state) == [Motivate("n1-up", (0,)), Motivate("n1-up"), EndTurn()]
    refuses(state, Play("n5"))
    refuses(state, Stop())
    make(state, Motivate("n1-up"))
    assert (area(state, NANKATSU)[0], state.turn) == ("n1-up", TOHO)


@pytest.mark.parametrize("answer", [Motivate("n1-up"), EndTurn()])
def test_d20_the_player_who_is_the_ninth_card_can_still_be_motivated(answer):
    state = staged(["n1", "n5", "n6", "n7", "n8", "n9"], FOUR)
    state.sides[NANKATSU].tokens = Values(2, 0, 0)
    make(state, *(card for pair in zip(["n5", "n6", "n7", "n8"], FOUR, strict=True) for card in pair), "n1")
    refuses(state, Play("n9"))
    make(state, answer)
    assert state.phase == "attack"


def test_d21_a_scout_goes_straight_into_the_play_area_and_is_the_turns_play():
    state = staged(FIVE, FOUR, dice=[1, 6])
    refuses(state, Scout("scout-0"))
    for side in state.sides:
        side.tokens = Values(0, 3, 1)
    assert "scout-0" in duel.view(state, TOHO).affordable
    make(state, Scout("scout-0"))
    assert (area(state, NANKATSU), state.sides[NANKATSU].tokens, state.turn) == (["scout-0"], (0, 1, 1), TOHO)
    refuses(state, Scout("scout-0"))
    make(state, Scout("scout-7"), Stop(), Stop(), Attack("shot"), Defend())
    assert [side.discard for side in state.sides] == [["scout-0"], ["scout-7"]]


def test_d21_a_scout_is_never_the_further_card_of_a_chain():
    state = staged(["again", "n1"])
    state.sides[NANKATSU].tokens = Values(0, 2, 0)
    make(state, "again")
    refuses(state, Scout("scout-0"))
