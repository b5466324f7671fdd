import pytest

from bot.draft.typed_scores import TypedScoreError, read_score


@pytest.mark.parametrize(
    "text", ["3-1", "3 – 1", "3:1", "３－１", " 3 1 ", "3対1", "3ー1", "３：１", "03−01"]
)
def test_a_score_is_read_however_it_is_typed(text):
    assert read_score(text) == (3, 1)


def test_a_cards_four_plus_reads_as_four():
    assert read_score("4+-0") == read_score("4+ – 0") == (4, 0)


@pytest.mark.parametrize("text", ["", "31", "3-", "-3-1", "3--1", "3-1-2", "3.1", "3+-1", "a-b", "9" * 5000])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(TypedScoreError, match="like 3-1") as caught:
        read_score(text)
    assert caught.value.reason == "score-unreadable"


def test_an_impossible_score_is_refused_with_the_limit():
    with pytest.raises(TypedScoreError) as caught:
        read_score("100-0")
    assert (caught.value.reason, caught.value.arguments) == ("score-too-high", {"limit": 99})
