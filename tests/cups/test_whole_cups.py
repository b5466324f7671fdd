"""Cups from the command to the champion."""

import re

import pytest

from tests.world.cups import forbid_threads, open_cup, start_cup
from tests.world.duels import duel_on

WEEK = 7 * 24 * 3600


def ids(people):
    return [str(person.id) for person in people]


async def kick(person, colour):
    panel = next(message for message in reversed(person.private_messages) if message.with_id(":kick:"))
    return await person.press(panel, colour)


async def test_a_knockout_with_byes_a_no_show_penalties_and_restarts(world, goalless):
    cup = await start_cup(world, 5, name="*Winter* Cup", first_game=True)
    [(present, absent)] = cup.pairs
    assert cup.call.pinged == {present.id, absent.id}
    assert "a place in the semi-finals" in cup.call.text
    waiting = await cup.ready(present)
    assert absent.name in waiting.text and "walkover" in waiting.text
    await world.restart(down_for=3600)
    await world.wait(280, beat=10)
    assert "walkover" not in cup.board.text
    await world.wait(25)
    assert "· walkover" in cup.board.text
    await world.restart()
    await cup.next_round()

    (first, second), (third, fourth) = cup.pairs
    await cup.win(first, second)
    duel = await cup.kick_off(third, fourth)
    await duel.play(moves=10)
    await world.restart()
    await duel.play()
    for number in range(4):
        # Nankatsu scores twice, and Toho misses twice.
        await kick(third, "Red")
        if number == 1:
            await world.restart()
        await kick(fourth, "Red" if number % 2 else "Blue")
    await cup.next_round()
    await cup.win(third, first)
    await world.wait(3)

    record = cup.record
    assert [len(ties) for ties in record["rounds"]] == [4, 2, 1]
    assert sum("bye" in tie for tie in record["rounds"][0]) == 3
    assert record["rounds"][1][1] == {
        "players": ids([third, fourth]),
        "teams": ["nankatsu", "toho"],
        "score": [0, 0],
        "winner": str(third.id),
        "ended": "penalties",
        "penalties": [2, 0],
    }
    assert record["standings"][:2] == ids([third, first]) and record["standings"][-1] == str(absent.id)
    assert f"{third.name} wins the cup" in world.public[-1].text
    assert r"Champion: **\*Winter\* Cup**" in (await third.command("profile")).text
    assert "Champion" not in (await first.command("profile")).text
    duels = world.records()
    assert [(one["game"], len(one["winners"])) for one in duels] == [("duel", 1), ("duel", 2), ("duel", 1)]
    assert world.query("SELECT count(*), count(uncounted) FROM lines") == [(6, 0)]


@pytest.mark.parametrize("has_thread", [True, False])
async def test_a_knockout_of_eight_makes_five_posts_and_mentions_only_those_who_play(world, has_thread):
    if not has_thread:
        await forbid_threads(world)
    cup = await start_cup(world, 8)
    for _ in range(3):
        pairs = cup.pairs
        assert cup.call.pinged == {person.id for pair in pairs for person in pair}
        for pair in pairs:
            await cup.win(*pair)
        await cup.next_round()
    path = f"/channels/{world.channel.id}/messages"
    assert [request.path for request in world.requests("POST", path)].count(path) == 4
    assert len(world.public) == 5
    boards = [sum("🏁" in one.text for one in world.messages_in(thread)) for thread in world.channel.threads]
    assert boards == [14] * has_thread, "each duel has its board and its result there"
    assert not any(message.find("Ready") for message in world.public)
    assert cup.record["champion"] == str(pairs[0][0].id)


async def test_a_swiss_takes_a_latecomer_until_half_its_rounds_have_begun(world):
    cup = await start_cup(world, 5, format="swiss")
    cup.coaches.append(late := world.person("Late"))
    assert "Points: **0**" in (await late.press(cup.board, "Join")).text
    for number in range(3):
        for pair in cup.pairs:
            await cup.win(*pair)
        await cup.next_round()
        assert (await world.person(f"Later{number}").forge(cup.board, f"g:{cup.id}:join:0:")).is_refusal
    rounds = cup.record["rounds"]
    assert ["bye" in tie for ties in rounds for tie in ties] == [False, False, True] + [False] * 6
    assert len({frozenset(tie["players"]) for ties in rounds for tie in ties if "players" in tie}) == 8


async def test_a_league_counts_a_level_duel_and_withdraws_a_coach_after_two_walkovers(
    world, goalless, play_out
):
    cup = await start_cup(world, 4, format="league", first_game=True)
    absent = cup.coaches[0]
    for number in range(3):
        for pair in cup.pairs:
            if absent not in pair:
                await play_out(await cup.kick_off(*pair))
            elif number < 2:
                await cup.ready(*(person for person in pair if person is not absent))
        await world.wait(300, beat=10)
        await cup.next_round()
    record = cup.record
    assert record["withdrawn"] == record["standings"][-1:] == [str(absent.id)]
    ties = [(tie["ended"], tie["winner"] is None) for ties in record["rounds"] for tie in ties]
    assert sorted(ties) == [("played", True)] * 3 + [("walkover", False)] * 3
    assert "5 pt" in world.public[-1].text


async def test_a_weekly_cup_begins_at_its_time_and_a_pair_may_play_sooner(world):
    cup = await open_cup(world, 3, format="league", pace="weekly", starts_in=10)
    hour = world.now + 600
    await world.wait(605, beat=10)
    await cup.win(*cup.pairs[0])
    await cup.next_round()
    [(keen, other)] = cup.pairs
    assert f"<t:{round(hour + WEEK)}:F>" in cup.board.text and len(world.public) == 2

    await keen.press(cup.board, "Ready")
    assert keen.name in other.dms[-1].text and other.dms[-1].find("Ready")
    await world.wait(905, beat=100)
    assert not any(message.find("Ready") for message in other.dms)
    assert "lapses" in (await other.press(cup.board, "Ready")).text
    assert "Kick-off" in (await keen.press(keen.dms[-1], "Ready")).text
    panel = next(message for message in reversed(keen.private_messages) if message.with_id(":(resign|page):"))
    await duel_on(world, panel, [keen, other]).resign(keen)
    await cup.next_round()

    [(present, absent)] = cup.pairs
    await world.wait(hour + 2 * WEEK - world.now - 840, beat=100_000)
    await present.press(cup.board, "Ready")
    await world.wait(850, beat=100)
    assert cup.call.pinged == {absent.id}
    await world.wait(300, beat=10)
    [last] = [tie for tie in cup.record["rounds"][2] if "players" in tie]
    assert (last["ended"], last["winner"]) == ("walkover", str(present.id))


async def test_computers_fill_a_cup_only_in_the_demo(world, play_out):
    assert not (await open_cup(world, 0)).board.find("Fill")
    world.bot.is_demo = True
    cup = await open_cup(world, 1, first_game=True)
    await cup.organiser.press(cup.board, "Fill with computers")
    await cup.organiser.press(cup.board, "Start")
    duel = await cup.kick_off(cup.coaches[0])
    await duel.resign(cup.coaches[0])
    for _ in range(2):
        await cup.next_round()
    assert len(cup.record["players"]) == 8 and cup.record["champion"].startswith("computer")


async def test_a_coach_picks_a_penalty_once_in_secret_and_the_clock_picks_for_the_absent(
    world, goalless, play_out
):
    cup = await start_cup(world, 3, first_game=True)
    [(taker, keeper)] = cup.pairs
    await play_out(await cup.kick_off(taker, keeper))
    assert any("Penalties decide" in message.text for message in taker.dms)
    before = repr(await cup.panel(keeper)), cup.board.text
    stale = (panel := taker.dms[-1]).find("Green")
    assert "You picked" in (await taker.press(panel, stale)).text
    await world.wait(3)
    assert (repr(await cup.panel(keeper)), cup.board.text) == before
    assert "earlier moment" in (await taker.forge(panel, stale.id)).text
    await kick(keeper, "Green")
    assert "earlier moment" in (await taker.forge(panel, stale.id)).text
    assert "was saved" in taker.dms[-1].text
    await world.wait(19 * 30, beat=10)
    assert re.search(r"\*\*.* on penalties", world.public[1].text)


async def test_the_board_has_live_scores_and_anyone_can_watch(world, play_out, with_pictures, ann):
    cup = await start_cup(world, 4)
    assert (await ann.forge(cup.board, f"g:{cup.id}:watch:1:")).is_refusal
    first, second = [await cup.kick_off(*pair) for pair in cup.pairs]
    await world.wait(3)
    [before] = cup.board.pictures.values()
    await play_out(first, until=lambda state: state.goals)
    assert "1–0" in world.public[1].text or "0–1" in world.public[1].text
    assert list(cup.board.pictures.values()) != [before]
    watched = (await ann.press(cup.board, "Watch")).message
    assert watched.is_private and watched.find("Refresh")
    other = await ann.choose(watched, "Watch a duel", str(second.id))
    assert other.message.with_id(f":watch:1:{second.id}")
