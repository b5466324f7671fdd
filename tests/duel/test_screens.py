"""Every screen of many positions, made without Discord so that there is time for many."""

import copy
import re
import tomllib

import pytest

from bot.duel import screens
from bot.duel.flow import DuelFlow
from bot.duel.state import Coach, Duel, Setup, Terms
from bot.hosting import Game
from bot.hosting.clock import GameClock
from bot.store.deadlines import Deadline
from bot.store.games import Status
from bot.store.members import Member
from cogs.duel.cards import describe_card
from cogs.duel.commentary import tell_round
from cogs.duel.presenter import DuelPresenter
from cogs.duel.scoreline import percent
from cogs.ui.layout import to_view
from cogs.ui.presenter import ScreenRequest
from cogs.ui.screen import MAX_CHARACTERS, MAX_OPTIONS, Menu, Row
from cogs.ui.wording import LANGUAGES, words_in
from rules import duel
from rules.chance import Chance

PACK = duel.read_pack(duel.builtin_pack_text())
pytestmark = pytest.mark.usefixtures("logged_errors")


def wordiest_pack():
    """The longest names, all markup, and the longest abilities on every card."""
    document = tomllib.loads(duel.builtin_pack_text())
    ids = [card["id"] for card in document["cards"]]
    document["teams"] = {team: f"@everyone {team}".ljust(40, "<") for team in duel.TEAMS}
    for number, card in enumerate(document["cards"]):
        card["name"] = f"{number}@everyone".ljust(40, "<")
        if card["deck"] != "fatigue":
            partners = [other for other in ids[1:5] if other != card["id"]][:3]
            amounts = {"shot": 9, "pass": 9, "defence": 9, "partners": partners, "when": "behind"}
            card["abilities"] = [{"effect": "tokens", **amounts}, {"effect": "boost", **amounts}]
            card["consequence"] = {"effect": "fatigue", "count": 3}
    return duel.Pack.model_validate(document)


def hosted(match, rounds=()):
    terms = Terms(challenger=0, pace="live", live_seconds=60)
    coaches = (Coach(newcomer=True, misses=1), Coach(newcomer=True, misses=2))
    return Game(
        id=1_900_000_000_000,
        kind="duel",
        guild_id=1,
        channel_id=1,
        pack_id="",
        created_at=0,
        status=Status.FINISHED if duel.outcome(match) else Status.OPEN,
        members={seat: Member(seat + 1, "<" * 32) for seat in (0, 1)},
        deadlines={f"turn:{seat}": Deadline(True, 1e9, 0) for seat in duel.deciders(match)},
        state=Duel(match.pack, Setup(seed="", terms=terms, coaches=coaches), match, list(rounds)),
        clock=GameClock(0, 0),
    )


def screen_of(game, seat, language="en", page=None, name=None):
    decision = None if seat is None else duel.decision(game.state.match, seat)
    data = {"name": page, "decision": decision and decision.number} if page else {}
    name = name or (screens.BOARD if seat is None else screens.PANEL)
    return DuelPresenter().screen(
        DuelFlow(None, None).view(game, seat), ScreenRequest(name, seat, words_in(language), data)
    )


def buttons_of(screen):
    return [button for block in screen.blocks if isinstance(block, Row) for button in block.buttons]


def text_of(screen):
    return "\n".join(block for block in screen.blocks if isinstance(block, str) and block)


def positions(seed, level="random", pack=PACK):
    match, events = duel.new_game(pack, seed)
    chance = Chance(seed)
    while deciders := duel.deciders(match):
        yield match, events
        events += duel.apply(match, deciders[0], duel.choose(level, duel.view(match, deciders[0]), chance))
    yield match, events


def assert_fits(screen):
    room_for_a_note = 250
    assert len(text_of(screen).encode("utf-16-le")) // 2 <= MAX_CHARACTERS - room_for_a_note
    view = to_view(screen, [picture.filename for picture in screen.pictures])
    assert view.total_children_count <= 40
    ids = [button.control for button in buttons_of(screen)]
    assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100
    assert all(len(block.options) <= MAX_OPTIONS for block in screen.blocks if isinstance(block, Menu))


def moves_on_offer(game, seat, language):
    """On the buttons, and on every page of the menu that a button leads to."""
    offered, pages, page = set(), set(), "menu-0"
    while page and page not in pages:
        pages.add(page)
        screen = screen_of(game, seat, language, page)
        assert_fits(screen)
        pressed = [button.control.split(":")[2::2] for button in buttons_of(screen)]
        offered |= {argument for verb, argument in pressed if verb == "move"}
        offered |= {one.value for block in screen.blocks if isinstance(block, Menu) for one in block.options}
        page = next((argument for _, argument in pressed if argument.startswith("menu-")), None)
    return set(map(duel.read_move, offered))


@pytest.mark.parametrize("language", LANGUAGES)
def test_exactly_the_legal_moves_are_on_offer_at_every_kind_of_decision(language):
    met = set()
    for seed in range(12):
        for match, _ in positions(f"offer-{seed}"):
            for seat in duel.deciders(match):
                if (kind := (match.phase, seat == match.attacker, match.action, match.half)) not in met:
                    met.add(kind)
                    game = hosted(match)
                    assert moves_on_offer(game, seat, language) == set(duel.legal_moves(match, seat))
                    assert moves_on_offer(game, 1 - seat, language) == set(duel.legal_moves(match, 1 - seat))
                    assert "I would choose" in text_of(screen_of(game, seat, page="hint"))
                    assert_fits(screen_of(game, None, language))
    assert {phase for phase, *_ in met} == {"take", "play", "remove", "attack", "defend", "reroll", "colour"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_of_the_wordiest_pack_fits_and_every_move_is_reachable(language):
    pack = wordiest_pack()
    match = next(match for match, _ in positions("largest", pack=pack) if match.phase == "play")
    seat = match.turn
    side, other = match.sides[seat], match.sides[1 - seat]
    side.hand = list(pack.decks["second-half"][: duel.LARGEST_HAND])
    side.tokens, other.score, side.booking = duel.Values(5, 5, 5), 1, 2
    players = dict.fromkeys(
        [*(pack.by_id[card].replaces for card in side.motivation), *pack.decks["nankatsu"][1:5]]
    )
    side.area = [duel.Played(card, pack.by_id[card].values) for card in players]
    side.discard = other.discard = match.removed = [*pack.decks["toho"], *pack.decks["first-half"]]
    legal = set(duel.legal_moves(match, seat))
    assert len(legal) == (duel.LARGEST_HAND + 4 + 8) * 4 + 1

    game = hosted(match)
    assert moves_on_offer(game, seat, language) == legal
    for page in ("hint", "market", "piles", "resign"):
        screen = screen_of(game, seat, language, page)
        assert_fits(screen)
        assert not re.search("@everyone|<<", text_of(screen))
    assert_fits(screen_of(game, None, language))


def test_the_wordiest_packs_report_fits():
    *_, (match, events) = positions("report", pack=wordiest_pack())
    rounds = [event for event in events if event["type"] == "round"]
    goal = next(event for event in rounds if event["record"]["outcome"] == "goal")
    for language in LANGUAGES:
        assert_fits(screen_of(hosted(match, rounds + [goal] * 40), None, language, name=screens.RESULT))


def test_changing_the_opponents_hidden_cards_changes_not_a_byte():
    changed = 0
    for match, _ in every(7, positions("hidden")):
        for seat in (0, 1):
            twin = copy.deepcopy(match, {id(PACK): PACK})
            theirs, chance = twin.sides[1 - seat], Chance("twin")
            theirs.hand, theirs.deck = redealt(theirs.hand, theirs.deck, chance)
            twin.chance = chance
            for cards in (twin.sides[seat].deck, *twin.match_decks):
                chance.shuffle(cards)
            changed += sorted(theirs.hand) != sorted(match.sides[1 - seat].hand)
            for viewer, page in [(None, None), *((seat, page) for page in (None, "hint", "market", "piles"))]:
                assert screen_of(hosted(twin), viewer, page=page) == screen_of(
                    hosted(match), viewer, page=page
                )
    assert changed > 10


def every(stride, items):
    return (item for number, item in enumerate(items) if number % stride == 0)


def redealt(hand, deck, chance):
    cards = hand + deck
    chance.shuffle(cards)
    return cards[: len(hand)], cards[len(hand) :]


def test_a_colour_stays_secret_until_both_are_picked():
    everywhere = (match for seed in range(50) for match, _ in positions(f"colour-{seed}", "normal"))
    match = next(match for match in everywhere if match.phase == "colour")
    seen = set()
    for colour in duel.COLOURS:
        twin = copy.deepcopy(match, {id(PACK): PACK})
        duel.apply(twin, 0, duel.PickColour(colour))
        assert colour.title() in text_of(screen_of(hosted(twin), 0))
        seen.add(repr([screen_of(hosted(twin), viewer) for viewer in (1, None)]))
    assert len(seen) == 1


def test_the_buttons_show_the_exact_chance():
    """With 6 against 4, the attacker wins unless the defender's die is 3 or more higher: 30 rolls in 36."""
    match = next(match for match, _ in positions("odds") if match.phase == "attack")
    attacker, defender = match.sides[match.attacker], match.sides[1 - match.attacker]
    keeper = next(card.id for card in PACK.cards if card.is_goalkeeper and not card.rerolls)
    attacker.area = [duel.Played("fatigue", duel.Values(6, 6, 0))]
    defender.area = [duel.Played(keeper, duel.Values(0, 0, 4))]
    attacker.tokens = duel.Values(0, 1, 0)
    labels = [button.label for button in buttons_of(screen_of(hosted(match), match.attacker))]
    assert labels[:3] == ["Shoot · 42%", "Pass · 83%", "Pass +1 · 92%"]


def test_only_what_is_certain_is_shown_as_certain():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_round_is_told_and_not_always_in_the_same_words(language):
    rounds = [played for seed in range(6) for played in duel.replay(list(positions(f"told-{seed}"))[-1][1])]
    names = [
        name.in_language(language) for name in (*map(PACK.team_name, (0, 1)), *(c.name for c in PACK.cards))
    ]
    any_name = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    stories = [tell_round(played, PACK, words_in(language)).splitlines()[0] for played in rounds]
    assert all(any_name.search(story) for story in stories)
    assert len({any_name.sub("", story) for story in stories}) >= 15


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_described_with_each_of_its_abilities(language):
    for card in PACK.cards:
        text = describe_card(PACK, card.id, words_in(language))
        assert card.name.in_language(language) in text
        assert text.count("\n- ") == len(card.abilities) + bool(card.consequence)


def test_a_motivation_cards_button_shows_what_it_adds():
    everywhere = (match for seed in range(20) for match, _ in positions(f"gain-{seed}", "normal"))
    match, move = next(
        (match, move)
        for match in everywhere
        if match.phase == "play" and match.turn != match.attacker
        for move in duel.legal_moves(match, match.turn)
        if isinstance(move, duel.Motivate) and duel.is_usual(duel.view(match, match.turn), move)
    )
    seat = match.turn
    buttons = buttons_of(screen_of(hosted(match), seat))
    [label] = [button.label for button in buttons if button.control.endswith(f":{duel.write_move(move)}")]
    before = duel.view(match, seat).sides[seat].totals.defence
    duel.apply(match, seat, move)
    assert f"🛡️+{duel.view(match, seat).sides[seat].totals.defence - before}" in label


@pytest.mark.parametrize(("learning", "pictures"), [(True, 2), (False, 1)])
def test_the_hand_is_drawn_while_taking_a_card_except_in_a_rated_live_game(learning, pictures):
    match, _ = next(positions("hand"))
    game = hosted(match)
    game.state.setup.terms = game.state.setup.terms.model_copy(update={"learning": learning})
    screen = screen_of(game, 0)
    assert len(screen.pictures) == pictures
    assert all(PACK.by_id[card].name.in_language("en") in text_of(screen) for card in match.sides[0].hand)
