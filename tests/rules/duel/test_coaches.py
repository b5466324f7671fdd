import pytest

from rules import duel
from rules.chance import Chance
from rules.duel import Attack, Values
from rules.duel.simulation import play_game
from tests.rules.duel.staging import BUILTIN, NANKATSU, PLAIN, TOHO, cards_down, staged


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "random"), ("normal", "easy")])
def test_a_higher_level_wins_most_games_with_either_team(better, worse):
    wins = 0
    for number in range(16):
        seat = number % 2
        events = play_game(BUILTIN, f"levels/{number}", (worse, better) if seat else (better, worse))
        wins += duel.report(events).winners == (seat,)
    assert wins >= 12


def test_hard_finishes_a_game_with_every_effect_in_the_pack():
    assert duel.record(play_game(PLAIN, "hard", ("hard", "random")))["winners"] == ["nankatsu"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_coach_passes_when_a_shot_is_hopeless_and_shoots_when_it_is_sure(level):
    def choice(attack, defence):
        return duel.choose(level, duel.view(cards_down(attack, defence), NANKATSU), Chance("1")).action

    assert choice(["n1", "n2", "n3", "n4"], ["t0", "t1", "t2", "t3", "t4"]) == "pass"
    assert choice(["n1", "n2", "n3", "n4", "n5"], []) == "shot"


def test_hard_spends_its_tokens_on_a_last_shot_to_draw_level():
    state = cards_down(["n1"], ["t1", "t2"])
    state.half, state.round = 4, 12
    state.match_decks, state.field = [[], []], []
    state.sides[NANKATSU].tokens, state.sides[TOHO].score = Values(4, 0, 0), 1
    assert duel.choose("hard", duel.view(state, NANKATSU), Chance("1")) == Attack("shot", 4)


def test_a_coach_needs_a_decision_and_a_known_level():
    with pytest.raises(ValueError, match="no decision"):
        duel.choose("normal", duel.view(staged(), TOHO), Chance("1"))
    with pytest.raises(ValueError, match="'best'"):
        duel.choose("best", duel.view(staged(), NANKATSU), Chance("1"))
