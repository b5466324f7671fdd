import json
from pathlib import Path
from typing import get_args

import pytest

from rules import duel
from rules.duel.effects import Ability, Consequence
from rules.duel.simulation import play_game
from rules.packs import PackError
from tests.rules.duel.staging import BUILTIN, pack_document


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(inner)}" for key, inner in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def read(document):
    return duel.read_pack("\n".join(f"{key} = {toml(value)}" for key, value in document.items()))


def mistakes(card_id, **changes):
    document = pack_document()
    next(card for card in document["cards"] if card["id"] == card_id).update(changes)
    with pytest.raises(PackError) as refusal:
        read(document)
    return refusal.value.mistakes


DRAW = {"effect": "draw"}


@pytest.mark.parametrize(
    ("card", "changes", "field"),
    [
        ("n5", {"shot": 10}, "shot"),
        ("n5", {"pass": "two"}, "pass"),
        ("n5", {"defence": True}, "defence"),
        ("n5", {"defense": 1}, "defense"),
        ("n5", {"name": ""}, "name"),
        ("n5", {"deck": "bench"}, "deck"),
        ("n5", {"cost": {"shot": 1}}, "cost"),
        ("n5", {"replaces": "n6"}, "replaces"),
        ("n5", {"first_game": False}, "first_game"),
        ("n5", {"abilities": [DRAW] * 3}, "abilities"),
        ("n5", {"abilities": [{"effect": "explode"}]}, "abilities > number 1"),
        ("n5", {"abilities": [DRAW | {"count": 4}]}, "abilities > number 1 > draw > count"),
        ("n5", {"abilities": [{"effect": "boost"}]}, "abilities > number 1 > boost"),
        ("n5", {"abilities": [DRAW | {"partners": ["nobody"]}]}, "abilities > number 1 > partners"),
        ("n5", {"abilities": [{"effect": "remove"}, DRAW]}, "abilities > number 1"),
        ("n5", {"abilities": [DRAW, {"effect": "advance"}]}, "abilities > number 2"),
        ("n5", {"consequence": {"effect": "fatigue"}}, "consequence"),
        ("n0", {"consequence": {"effect": "leave"}}, "consequence"),
        ("scout-1", {"cost": {}}, "cost"),
        ("scout-1", {"cost": {"pass": 6}}, "cost"),
        ("n1-up", {"replaces": "scout-1"}, "replaces"),
        ("n1-up", {"replaces": "n2"}, "replaces"),
        ("n1-up", {"abilities": [{"effect": "goalkeeper"}]}, "abilities"),
        ("fatigue", {"shot": 1}, "deck"),
    ],
)
def test_a_mistake_names_its_card_and_field(card, changes, field):
    assert mistakes(card, **changes)[0].startswith(f'cards > "{card}" > {field}')


def test_each_mistake_has_a_line_of_its_own():
    assert mistakes("n5", id="n6", deck="toho") == [
        'cards > "n6" > id: another card has this id',
        'cards: the deck "nankatsu" needs 12 and has 11',
        'cards: the deck "toho" needs 12 and has 13',
    ]


def test_the_counts_of_d1_and_d25_are_required():
    assert "first_game = false and has 3" in mistakes("draw", first_game=True)[0]
    assert mistakes("n1-up", replaces="t5")[0] == 'cards: "nankatsu" needs 4 motivation cards and has 3'


@pytest.mark.parametrize(
    "change",
    [
        {"abilities": [{"effect": "draw", "count": 3}, {"effect": "play-again"}]},
        {"abilities": [{"effect": "draw"}, {"effect": "play-again"}], "consequence": {"effect": "leave"}},
        {"abilities": [{"effect": "tokens", "shot": 9, "pass": 9, "defence": 9}, {"effect": "remove"}]},
        {"abilities": [{"effect": "injury"}, {"effect": "remove", "pile": "hand"}]},
        {"abilities": [{"effect": "reroll"}] * 2, "pass": 9},
        {"abilities": [{"effect": "goalkeeper"}]},
    ],
)
def test_no_pack_makes_a_game_endless_or_a_hand_larger_than_stated(change):
    document = pack_document()
    for card in document["cards"][:-1]:
        card.pop("consequence", None)
        card.update(change)
    pack = read(document)
    state, _ = duel.new_game(pack, "endless")
    for _ in range(2000):
        if seats := duel.deciders(state):
            duel.apply(state, seats[0], duel.legal_moves(state, seats[0])[0])
            assert max(len(side.hand) for side in state.sides) <= duel.LARGEST_HAND
    assert duel.outcome(state)
    assert duel.record(play_game(pack, "endless", ("normal", "random")))["ended"] == "played"


def test_every_card_has_a_name_in_three_languages():
    assert all(card.name.nl and card.name.ja for card in BUILTIN.cards)


def test_the_pack_and_the_manual_list_the_whole_vocabulary():
    manual = (Path(__file__).parents[3] / "docs" / "duel-cards.md").read_text(encoding="utf-8")
    for model in get_args(Ability) + get_args(Consequence):
        (effect,) = get_args(model.model_fields["effect"].annotation)
        assert f'#   {{ effect = "{effect}"' in duel.builtin_pack_text()
        assert f"| `{effect}`" in manual
