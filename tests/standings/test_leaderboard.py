import re

import pytest

from tests.core.test_choices import choose_setting
from tests.standings.test_rebuilding import forget

LOUD = "_*~`|@<:" * 4
"""The longest name, of characters that escaping doubles or triples."""


class Stranger:
    """Someone who played here, and has left."""

    def __init__(self, number, name=None):
        self.id, self.name = number, name or f"Player {number}"


def rows(message):
    return re.findall(r"^\*\*(\d+)\.\*\* (?:[🥇🥈🥉] )?(.+?) · ", message.text, re.MULTILINE)


async def test_an_empty_leaderboard_says_how_to_get_on_it(world):
    answer = await world.person("Ann").command("leaderboard")
    assert answer.message.is_private
    assert "Nobody is on it yet" in answer.text
    assert "Earlier seasons" not in answer.text


async def test_with_no_option_it_shows_each_game_and_everyone_who_played_a_member(world, past):
    ann, bob, cas, dan, eve, fay, gus = map(world.person, ["Ann", "Bob", "Cas", "Dan", "Eve", "Fay", "Gus"])
    past.duel(ann, bob)
    past.duel(cas, dan, learning=True)
    past.duel(gus, computer="easy")
    past.draft({eve: "exact", Stranger(7, "Left Long Ago"): "miss"})
    past.draft({fay: "winner", ann: "miss"}, match="espn:1")
    _, duels, real, friendlies = (await ann.command("leaderboard")).text.split("### ")
    assert re.search(r"Provisional.*Ann · \*\*1095.*← you.*Bob.*No rated duel.*Cas", duels, re.DOTALL)
    assert "Dan" in duels
    assert "Gus" not in duels
    assert "Fay · **4 pts**" in real
    assert "Left Long Ago · **0 pts**" in friendlies


async def test_pages_keep_tied_ranks_and_always_show_the_askers_row(world, past):
    ann = world.person("Ann")
    field = {Stranger(n): "exact" if n <= 15 else "winner" for n in range(1, 41)}
    past.draft(field | {ann: "miss"})
    assert rows((await ann.command("leaderboard")).message)[-1] == ("41", "Ann")

    first = (await ann.command("leaderboard", table="friendly")).message
    second = (await ann.press(first, "Next")).message
    assert second.id == first.id
    assert [rank for rank, _ in rows(first)] == ["1", *["2"] * 11, "41"]
    assert [rank for rank, _ in rows(second)] == [*["2"] * 3, *["16"] * 9, "41"]
    third = (await ann.press(second, "Next")).message
    last = (await ann.press(third, "Find me")).message
    assert "Page 4 of 4" in last.text
    assert not last.find("Next")
    assert len({name for page in (first, second, third, last) for _, name in rows(page)}) == 41


async def test_a_leader_sees_their_row_above_a_later_page(world, past):
    ann = world.person("Ann")
    past.draft({ann: "exact"} | {Stranger(n): "miss" for n in range(1, 20)})
    first = (await ann.command("leaderboard", table="friendly")).message
    assert rows((await ann.press(first, "Next")).message)[0] == ("1", "Ann")


async def test_a_forgotten_member_is_not_listed_and_takes_no_rank(world, past):
    ann, bob = world.person("Ann"), world.person("Bob")
    past.duel(bob, ann)
    forget(past.connection, bob.id, -1)
    assert rows((await ann.command("leaderboard")).message) == [("1", "Ann")]


@pytest.mark.parametrize(("chosen", "title"), [("en", "Leaderboard"), (None, "Ranglijst")])
async def test_the_leaderboard_is_shown_to_the_channel_in_the_servers_language_or_else_the_members(
    world, past, chosen, title
):
    ann, bob = world.person("Ann", language="nl"), world.person("Bob")
    if chosen:
        await choose_setting(world.person("Mo", moderator=True), "language", chosen)
    past.duel(ann, bob)
    shared = (await ann.press((await ann.command("leaderboard")).message, "Toon in het kanaal")).message
    assert [message.id for message in world.public] == [shared.id]
    assert title in shared.text
    own = (await bob.press(shared, "Duels")).message
    assert own.is_private
    assert re.search("Bob.*← you", own.text)


async def test_nothing_of_one_server_shows_in_another(world, past):
    ann, bob = world.person("Ann"), world.person("Bob")
    past.duel(ann, bob)
    past.start_season("Secret Cup")
    away = world.elsewhere(ann)
    empty = (await away.command("leaderboard")).message
    answers = [await away.command(name) for name in ("leaderboard", "profile", "season", "replay")]
    for control in (f"profile:share:{bob.id}", "lb:table:duel:1:0", "lb:share:top:2:0", "replay:open:1:0"):
        answers.append(await away.forge(empty, control))
    assert not [one.message for one in answers if re.search("Bob|1095|Secret", repr(one.message))]
    assert not await away.suggestions("replay", "game", "")


async def test_forged_controls_are_refused_or_harmless(world, past):
    ann = world.person("Ann", moderator=True)
    past.duel(ann, Stranger(1))
    message = (await ann.command("leaderboard")).message
    most = 2**63 - 1
    refused = ["lb", "lb:x:computer:0:0", "lb:x:duel:-1:0", "lb:season:duel:0:0", f"lb:x:duel:0:{most + 1}"]
    refused += [
        "profile:share:x",
        "profile:share:5",
        "season:start:2",
        f"season:start:{most}:x",
        "replay:game:0:0",
    ]
    for control in refused:
        assert (await ann.forge(message, control)).is_refusal, control
    for control in (f"lb:x:duel:{most}:{most}", "lb:me:real:0:0", f"season:older:{most}"):
        assert not (await ann.forge(message, control)).is_refusal, control


@pytest.mark.parametrize("language", ["en-US", "nl", "ja"])
async def test_the_fullest_screens_fit_and_names_stay_text(world, past, language):
    ann = world.person("_" * 32, language=language, moderator=True)
    crowd = [Stranger(number, LOUD) for number in range(1, 31)]
    for season in range(26):
        past.start_season(LOUD + LOUD[:8])
        if season >= 21:
            past.now += 7 * 24 * 3600
            for winner, loser in zip(crowd[::2], crowd[1::2], strict=True):
                past.duel(winner, loser)
            past.duel(crowd[1], ann, learning=True)
            field = dict.fromkeys(crowd, "exact") | {ann: "winner"}
            past.draft(field, winners=(), match=str(season), teams=(LOUD * 2, LOUD * 2))
            past.draft(field, winners=())
    answers = [await ann.command(name) for name in ("leaderboard", "profile", "season")]
    answers.append(await ann.command("leaderboard", table="duel", period="all-time"))
    asked = (await ann.command("season", new="⚽" * 40)).message
    answers.append(await ann.press(asked, asked.with_id("^season:start")[0]))
    for answer in answers:
        assert not answer.is_refusal
        assert LOUD[:8] not in answer.text
        assert not answer.message.pinged
    assert len(rows(answers[0].message)) == 3 * 8 + 2
