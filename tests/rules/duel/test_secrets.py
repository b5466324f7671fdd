import pickle
from dataclasses import replace

import pytest

from rules import duel
from rules.chance import Chance
from rules.duel import PickColour, Remove, Stop, Take
from rules.duel.coach.redeal import redeal
from tests.rules.duel.staging import BUILTIN, NANKATSU, PLAIN, TOHO, make, options, staged


def test_a_card_taken_blind_is_known_to_its_taker_alone_until_it_is_played():
    state, _ = duel.new_game(PLAIN, "1")
    taker, card = state.turn, "reroll-a"
    assert card in state.match_deck
    state.match_deck.sort(key=lambda other: other == card)
    make(state, Take(None), Take(state.field[0]), Stop())

    def knows(seat):
        return card in repr(replace(duel.view(state, seat), pack=None))

    assert [knows(taker), knows(1 - taker), knows(None)] == [True, False, False]
    make(state, card)
    assert knows(1 - taker)


def test_nobody_sees_a_colour_before_both_are_chosen():
    views = []
    for colour in duel.COLOURS:
        state = staged(["special"])
        make(state, "special", PickColour(colour))
        views.append((duel.view(state, TOHO), duel.view(state, None)))
    assert views[0] == views[1] == views[2]


def test_a_hand_with_nothing_playable_is_still_asked_since_speed_would_betray_it():
    assert options(staged(["n0"])) == [Stop()]
    state = staged(["n1", "n0"], ["t1", "t2"])
    make(state, "n1", "t1")
    assert (state.turn, options(state)) == (NANKATSU, [Stop()])
    state = staged(["drop", "plain-1"])
    make(state, "drop")
    assert options(state) == [Remove(None)]


@pytest.mark.parametrize("pack", [PLAIN, BUILTIN], ids=["plain", "builtin"])
def test_dealing_the_hidden_cards_afresh_gives_the_same_view(pack):
    state, _ = duel.new_game(pack, "secrets")
    chance, other_hands = Chance("players"), 0
    while seats := duel.deciders(state):
        for seat in (NANKATSU, TOHO, None):
            seen = duel.view(state, seat)
            dealt = redeal(seen, chance)
            assert duel.view(dealt, seat) == replace(seen, happenings=(), last_round=None)
            other_hands += seat == NANKATSU and sorted(dealt.sides[TOHO].hand) != sorted(
                state.sides[TOHO].hand
            )
        duel.apply(state, seats[-1], chance.choice(duel.legal_moves(state, seats[-1])))
    assert other_hands > 50


@pytest.mark.parametrize("level", duel.LEVELS)
def test_a_coach_decides_the_same_from_a_view_that_went_to_another_process(level):
    state, _ = duel.new_game(BUILTIN, "pickled")
    for _ in range(12):
        seat = duel.deciders(state)[0]
        seen = duel.view(state, seat)
        move = duel.choose(level, seen, Chance("1"))
        assert duel.choose(level, pickle.loads(pickle.dumps(seen)), Chance("1")) == move
        duel.apply(state, seat, move)
