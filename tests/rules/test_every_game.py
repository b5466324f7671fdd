"""What holds for any game, checked on both by random legal play."""

import copy
import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import draft, duel, games
from rules.chance import Chance
from rules.game import IllegalMoveError, MalformedMoveError

LONGEST_GAME = 5000


class Duel:
    rules = games.DUEL
    pack = duel.read_pack(duel.builtin_pack_text())

    def __init__(self, seed):
        self.state, self.events = duel.new_game(self.pack, str(seed), first_game=seed % 3 == 0)
        self.seats = [0, 1]

    def move_of_the_world(self, _):
        raise AssertionError("A duel always waits for a coach")

    def cards(self):
        state = self.state
        piles = [state.field, state.set_aside, state.scouts, state.removed, *state.match_decks]
        for side in state.sides:
            piles += [side.deck, side.hand, side.discard, side.motivation, [card for card, _ in side.area]]
        return Counter(card for pile in piles for card in pile) + Counter(fatigue=state.fatigue_left)

    def with_other_secrets(self, seat, dice):
        state = copy.deepcopy(self.state, {id(self.pack): self.pack})
        state.chance = Chance("another")
        for half, match_deck in enumerate(state.match_decks):
            unseen = [*match_deck, state.set_aside[half]]
            dice.shuffle(unseen)
            match_deck[:], state.set_aside[half] = unseen[1:], unseen[0]
        for other, side in enumerate(state.sides):
            dice.shuffle(side.deck)
            if other == seat:
                continue
            side.colour = side.colour and dice.choice(duel.COLOURS)
            for index, card in enumerate(side.hand):
                if side.deck and card not in side.shown:
                    swap = dice.randrange(len(side.deck))
                    side.hand[index], side.deck[swap] = side.deck[swap], card
        return state


class Draft:
    rules = games.DRAFT
    pack = draft.read_pack(draft.builtin_pack_text())

    def __init__(self, seed):
        self.seats = list(range([2, 3, 6, 10, 14][seed % 5]))
        self.state, self.events = draft.new_game(self.pack, str(seed), self.seats)
        self.match = iter(draft.simulated_match(Chance(f"match {seed}")))

    def move_of_the_world(self, state):
        return draft.ShootoutRound() if draft.phase(state) is draft.Phase.SHOOTOUT else next(self.match)

    def cards(self):
        return Counter(
            (table.number, card)
            for table in self.state.tables
            for pile in (table.pile, table.open_cards, *(player.cards for player in table.players))
            for card in pile
        )

    def with_other_secrets(self, seat, dice):
        state = copy.deepcopy(self.state)
        state.seed, state.overview = "another", None
        if state.shootout:
            dice.shuffle(state.shootout.pile)
        for table in state.tables:
            dice.shuffle(table.pile)
            for player in table.players:
                if player.seat != seat:
                    player.hope = (dice.randrange(5), dice.randrange(5))
                    if player.laid and not state.timeline:
                        player.laid = player.laid[::-1]
        return state


def moves_of(game, dice):
    """Plays at random to the end, pausing before each move."""
    rules = game.rules
    for _ in range(LONGEST_GAME):
        if rules.outcome(game.state):
            return
        if deciders := rules.deciders(game.state):
            seat = dice.choice(deciders)
            move = dice.choice(rules.legal_moves(game.state, seat))
        else:
            seat, move = None, game.move_of_the_world(game.state)
        yield seat, move
        game.events += rules.apply(game.state, seat, move)
    raise AssertionError("The game does not end")


def played(kind, seed):
    game = kind(seed)
    for _ in moves_of(game, Random(seed)):
        pass
    return game


def on_both_games(examples):
    def decorate(test):
        seeded = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
        return pytest.mark.parametrize("kind", [Duel, Draft])(seeded(given(seed=st.integers(0, 2**32))(test)))

    return decorate


@on_both_games(60)
def test_random_legal_play_always_ends_with_a_winner(kind, seed):
    game = played(kind, seed)
    winners = game.rules.outcome(game.state).winners
    assert winners and set(winners) <= set(game.seats)
    assert not game.rules.deciders(game.state)


@on_both_games(25)
def test_no_card_is_made_or_lost(kind, seed):
    game = kind(seed)
    at_first = game.cards()
    for _ in moves_of(game, Random(seed)):
        assert game.cards() == at_first
    assert game.cards() == at_first


@on_both_games(10)
def test_an_illegal_move_changes_nothing(kind, seed):
    game, twin, dice = kind(seed), kind(seed), Random(seed)
    rules, earlier, refused = game.rules, [], 0
    for seat, move in moves_of(game, dice):
        if seat is not None and not isinstance(move, draft.Lay):
            earlier.append(move)
        anyone = dice.choice(game.seats)
        if earlier and (wrong := dice.choice(earlier)) not in rules.legal_moves(game.state, anyone):
            with pytest.raises(IllegalMoveError):
                rules.apply(game.state, anyone, wrong)
            refused += 1
        assert game.state == twin.state
        rules.apply(twin.state, seat, move)
    assert refused


@on_both_games(15)
def test_the_same_seed_and_moves_give_the_same_game(kind, seed):
    assert played(kind, seed).events == played(kind, seed).events != played(kind, seed + 15).events


@on_both_games(8)
def test_a_game_that_is_stored_and_loaded_before_each_move_is_the_same_game(kind, seed):
    game, stored = kind(seed), {}
    for _ in moves_of(game, Random(seed)):
        stored |= json.loads(json.dumps(game.rules.take_changes(game.state).parts))
        loaded = game.rules.load(copy.deepcopy(stored), game.pack)
        assert loaded == game.state
        game.state = loaded
    assert game.events == played(kind, seed).events


@on_both_games(8)
def test_what_a_seat_may_not_know_does_not_change_its_view(kind, seed):
    game, dice, changed = kind(seed), Random(seed), 0
    for _ in moves_of(game, dice):
        seat = dice.choice([None, *game.seats])
        other = game.with_other_secrets(seat, dice)
        changed += other != game.state
        assert game.rules.view(other, seat) == game.rules.view(game.state, seat)
    assert changed


@on_both_games(4)
def test_the_default_move_is_legal_and_every_move_fits_in_a_control(kind, seed):
    game = kind(seed)
    rules = game.rules
    for seat, move in moves_of(game, Random(seed)):
        assert len(rules.write_move(move)) <= 40
        assert rules.read_move(rules.write_move(move)) == move
        if seat is not None:
            assert rules.default_move(game.state, seat) in rules.legal_moves(game.state, seat)


@pytest.mark.parametrize("kind", [Duel, Draft])
@settings(max_examples=200, derandomize=True, database=None)
@given(data=st.data())
def test_mangled_text_is_a_move_or_is_called_malformed(kind, data):
    game = kind(0)
    _, move = next(moves_of(game, Random(0)))
    text = game.rules.write_move(move)
    cut = data.draw(st.integers(0, len(text)))
    try:
        read = game.rules.read_move(text[:cut] + data.draw(st.text(max_size=6)) + text[cut:])
    except MalformedMoveError:
        return
    assert game.rules.read_move(game.rules.write_move(read)) == read


def test_chance_draws_the_same_on_every_python_version():
    chance = Chance("dugout")
    assert [chance.roll() for _ in range(12)] == [4, 6, 4, 2, 6, 5, 4, 5, 3, 3, 2, 4]
