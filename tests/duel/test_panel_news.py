"""A panel loses no news, tells none that is false, and shows what an offer costs and gives."""

import pytest

from bot.duel import play
from bot.duel.state import RESULT, Coach
from cogs.duel.card_text import CardWords, describe_card
from cogs.duel.commentary import round_lines
from cogs.ui.wording import words_in
from rules import duel
from tests.duel.offline import PACK, hosted, offers_of, questions, screen_of, step_in, text_of
from tests.duel.test_screens import positions

pytestmark = pytest.mark.usefixtures("logged_errors")
CARDS = CardWords(PACK, words_in("en"))


def attacking(seat, hand, tokens=(0, 0, 0), **terms):
    """That seat is about to play the round's first card."""
    every = (match for seed in range(9) for match, _ in positions(f"news-{seed}"))
    match = next(match for match in every if match.phase == "play" and match.attacker == seat)
    match.sides[seat].hand, match.sides[seat].tokens = list(hand), duel.Values(*tokens)
    return hosted(match, **terms), match


def test_a_card_taken_blind_is_named_to_its_taker_alone():
    game = hosted(seed="blind")
    seat = next(questions(game))
    play.move(step_in(game), seat, 1, duel.Take(None))
    name = CARDS.name(game.state.match.sides[seat].hand[-1])
    assert f"You took **{name}** blind" in text_of(screen_of(game, seat))
    game.state.setup.coaches[seat].called = True
    game.state.setup.terms = game.state.setup.terms.model_copy(update={"pace": "post"})
    for screen in (screen_of(game, 1 - seat), screen_of(game, None), screen_of(game, seat, name="notice")):
        assert name not in text_of(screen)


def test_an_attackers_keeper_is_on_the_panel():
    game, _ = attacking(0, ["morisaki", "tsubasa"])
    assert CARDS.name("morisaki") in text_of(screen_of(game, 0).without_pictures())


def test_a_motivation_comes_with_its_lesson_its_price_its_gain_and_its_loss():
    game, _ = attacking(
        0, ["tsubasa"], PACK.by_id["tsubasa-motivated"].price, coaches=(Coach(newcomer=True), Coach())
    )
    panel = screen_of(game, 0)
    assert any(isinstance(move, duel.Motivate) for move in offers_of(panel))
    assert "🔰 Tokens can motivate" in text_of(panel)
    [note] = [line for line in text_of(panel).splitlines() if "+ motivate**: Costs" in line]
    assert "loses play again" in note and "gains " in note and "for good" in note


@pytest.mark.parametrize(
    ("defence", "tokens", "has_stopped", "told"),
    [
        (6, 0, True, "nothing in this round"),
        (5, 0, True, "next to nothing in this round"),
        (6, 3, True, "nothing, unless they spend tokens"),
        (4, 0, True, None),
        (6, 0, False, None),
    ],
)
def test_a_decided_round_says_that_more_cards_gain_nothing(defence, tokens, has_stopped, told):
    game, match = attacking(0, ["tsubasa"], (tokens, 0, 0))
    match.sides[0].stopped, match.turn = has_stopped, 1
    match.sides[1].area = [duel.Played("fatigue", duel.Values(0, 0, defence))]
    text = text_of(screen_of(game, 1))
    assert f"More cards gain {told}" in text if told else "More cards" not in text


def test_every_purchase_is_announced_every_goal_has_a_scorer_and_no_ball_is_won_at_the_whistle():
    moves = [CARDS.name(card.id) for card in PACK.cards if card.position not in ("DF", "MF", "FW")]
    purchases = whistles = 0
    for seed in range(4):
        game, read = hosted(seed=f"told-{seed}"), ["", ""]
        for seat in questions(game, "random"):
            read[seat] += (text := text_of(screen_of(game, seat)))
            if "Kick-off for" in text and game.state.rounds:
                whistles += 1
                assert "Ball to" not in text and "kept the ball" not in text
        match = game.state.match
        for seat, side in enumerate(match.sides):
            read[1 - seat] += text_of(screen_of(game, 1 - seat))
            owned = {*side.hand, *side.deck, *side.discard}
            for scout in owned & set(PACK.decks["scout"]):
                purchases += 1
                assert f"scouted **{CARDS.name(scout)}**" in read[1 - seat]
        report = text_of(screen_of(game, None, name=RESULT).without_pictures())
        goals = [line for line in report.splitlines() if "⚽" in line]
        assert not any(f"**{move}**" in line for move in moves for line in goals)
        for played in duel.replay(game.state.rounds.events()):
            if played.outcome == "goal" and played.action == "shot":
                assert not any(f"**{move}**" in round_lines(played, CARDS)[0] for move in moves)
    assert purchases > 4 and whistles > 4


def test_a_round_that_passed_without_a_question_is_still_told():
    game = hosted(seed="missed")
    seat = next(seat for seat in questions(game) if len(game.state.rounds) == 2)
    game.state.setup.coaches[seat].seen = (0, 0)
    first = duel.replay(game.state.rounds.events())[0]
    assert round_lines(first, CARDS)[0] in text_of(screen_of(game, seat))


def test_the_fatigue_card_says_that_it_runs_out():
    assert "8 fatigue cards" in " ".join(describe_card(PACK, "fatigue", words_in("en")))


async def test_the_rules_explain_plans_take_backs_banks_and_review(ann):
    page = (await ann.command("rules", topic="duel")).message
    text = (await ann.choose(page, page.with_id("^rules$")[0], "duel-aids")).text
    assert all(word in text for word in ("**Plan**", "**Take back**", "**time bank**", "**Review**"))


def test_a_motivation_in_the_menu_leads_with_its_price_and_its_loss():
    game, _ = attacking(0, ["tsubasa", "taki", "izawa", "ishizaki"], PACK.by_id["tsubasa-motivated"].price)
    offers = offers_of(screen_of(game, 0))
    [offer] = [words for move, words in offers.items() if getattr(move, "card", "") == "tsubasa-motivated"]
    assert "tokens · loses play again · gains " in offer
