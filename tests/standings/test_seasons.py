from contextlib import suppress

from tests.standings.archive import made_up_draft
from tests.standings.test_rebuilding import forget


async def test_a_new_season_announces_the_champions_and_keeps_them_and_the_all_time_tables(world, past):
    mod = world.person("Mod", moderator=True)
    ann, bob, cas, dan = map(world.person, ["Ann", "Bob", "Cas", "Dan"])
    for opponent in (bob, cas, dan):
        past.duel(ann, opponent)
    past.draft({bob: "exact", cas: "exact", dan: "miss"}, winners=(0, 1), match="espn:1")
    asked = (await mod.command("season", new="World Cup: 2026")).message
    assert not world.public
    await mod.press(asked, "Start the new season")
    [announcement] = world.public
    assert "Duels — **Ann**" in announcement.text
    assert "real matches — **Cas, Bob** (9 pts)" in announcement.text
    assert "A new season: World Cup: 2026\nStarted by Mod" in announcement.text

    await world.restart()
    assert "Duels — **Ann**" in (await dan.command("season")).text
    board = (await dan.command("leaderboard")).message
    assert "Nobody is on it yet" in board.text
    assert "Earlier seasons and the all-time tables are in the menu" in board.text
    for period in ("All time", "Opening season"):
        menu = board.find("Another season")
        board = (await dan.choose(board, menu, menu.options[period])).message
        assert period in board.text
        assert "🥇 Ann" in board.text


async def test_only_a_moderator_starts_a_season_and_a_doubled_press_starts_one(world):
    mod, ann = world.person("Mod", moderator=True), world.person("Ann")
    refusal = await ann.command("season", new="Mine")
    assert refusal.is_refusal
    assert (await ann.forge(refusal.message, "season:start:2:Mine")).is_refusal
    asked = (await mod.command("season", new="Euro")).message
    answers = [await mod.press(asked, "Start the new season") for _ in range(2)]
    assert [answer.is_refusal for answer in answers] == [False, True]
    assert world.query("SELECT season, name FROM seasons") == [(2, "Euro")]


async def test_champions_follow_a_correction_and_a_forgotten_one_is_not_replaced(world, past):
    ann, bob = world.person("Ann"), world.person("Bob")
    game = past.draft({ann: "exact", bob: "miss"})
    past.start_season()
    past.finish(game, made_up_draft(["winner", "exact"], winners=[1]))
    assert "**Bob** (8 pts)" in (await ann.command("season")).text
    forget(past.connection, bob.id, -1)
    assert "**Former member** (8 pts)" in (await ann.command("season")).text


async def test_a_long_recount_is_said_holds_up_a_new_season_and_finishes_after_a_restart(world, past):
    mod = world.person("Mod", moderator=True)
    games = [past.duel(number, number + 1) for number in range(1, 5)]
    games += [past.duel(1, number) for number in range(10, 80)]
    past.void(games[0])
    assert "being recounted" in (await mod.command("leaderboard")).text
    asked = (await mod.command("season", new="Euro")).message
    assert (await mod.press(asked, "Start the new season")).is_refusal
    await world.restart()
    await world.wait(2)
    assert "being recounted" not in (await mod.command("leaderboard")).text
    assert not (await mod.press(asked, "Start the new season")).is_refusal


async def test_someone_forgotten_in_mid_season_is_not_its_champion(world, past):
    mod, ann, bob, cas = world.person("Mod", moderator=True), *map(world.person, ["Ann", "Bob", "Cas"])
    for winner in (ann, ann, bob):
        past.duel(winner, cas)
    past.draft({ann: "exact", bob: "exact"}, winners=(0, 1))
    forget(past.connection, ann.id, -1)
    await mod.press((await mod.command("season", new="Euro")).message, "Start the new season")
    for text in (world.public[0].text, (await cas.command("season")).text):
        assert "Duels — **Bob**" in text
        assert "friendlies — **Bob** (8 pts)" in text


async def test_an_announcement_that_discord_lost_can_still_be_made(world, past):
    mod, ann, bob = world.person("Mod", moderator=True), world.person("Ann"), world.person("Bob")
    assert (await mod.forge((await mod.command("season")).message, "season:announce")).is_refusal
    past.duel(ann, bob)
    asked = (await mod.command("season", new="Euro")).message
    world.env.inject_error("*", "*", status=503, times=None)
    with suppress(AssertionError):
        await mod.press(asked, "Start the new season")
    world.env.backend.faults.clear()
    assert not world.public

    again = await mod.press(asked, "Start the new season")
    assert "already started" in again.text
    await mod.press(again.message, "Announce it")
    await world.restart()
    await mod.press((await mod.command("season")).message, "Announce it")
    first, second = world.public
    assert first.text == second.text
    assert "Duels — **Ann**" in first.text
    assert "A new season: Euro\nAnnounced by Mod" in first.text

    seen = (await ann.command("season")).message
    assert not seen.find("Announce it")
    assert (await ann.forge(seen, "season:announce")).is_refusal


async def test_a_seasons_name_is_not_blank_and_is_no_other_periods(world, past):
    mod = world.person("Mod", moderator=True)
    past.start_season("Euro")
    refused = dict.fromkeys([" ", "\u200b", "\u3164"], "needs a letter")
    refused |= dict.fromkeys(["all  TIME", "通算", "Opening season", " euro"], "already has a period")
    for name, reason in refused.items():
        answer = await mod.command("season", new=name)
        assert reason in answer.text, name
        assert reason in (await mod.forge(answer.message, f"season:start:3:{name}")).text, name
    assert not (await mod.command("season", new="Euro 2028")).is_refusal
