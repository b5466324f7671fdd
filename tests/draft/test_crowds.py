import pytest

from cogs.ui.screen import MAX_CHARACTERS
from tests.draft.arranged import events, seat_a_crowd, use_deck
from tests.world.drafts import open_draft

HOSTILE = "<@`_*" * 6 + "<א"


async def test_a_hundred_draft_without_dms_and_can_find_each_other(world):
    host, *fans = [world.person(f"Fan {n:02}") for n in range(100)]
    keen, friend = fans[0], fans[-1]
    night = await open_draft(world, host, *fans, match="Ajax - PSV")
    await night.start()
    assert "100 players** at 9 tables" in night.board.text
    await world.wait(2)
    [call] = night.calls
    pickers = [person for person in night.players if person.id in call.pinged]
    assert len(pickers) == 9
    for person in pickers:
        assert await night.move(person, (await person.press(call, "My panel")).message)
    assert not any(person.dms for person in night.players)

    waiting = next(person for person in pickers if person is not host)
    await waiting.press(night.open_panel(waiting), "DM me my turns")
    assert [person for person in night.players if person.dms] == [waiting]

    await night.report("kick-off")
    await world.wait(3)
    assert "100 predictions" in night.board.text
    table = (await keen.press(night.board, "Find a player")).message
    assert f"👉 **{keen.name}**" in table.text
    assert f"👉 **{friend.name}**" in (await keen.choose(table, "friend", friend)).text
    assert (await keen.choose(table, "friend", world.person("Out"))).is_refusal
    await night.report("final-whistle")
    await night.play_out(clicking=False, step=20)
    assert {player["drafted"] for player in world.records()[0]["players"]} == {2}
    assert len(world.records()[0]["players"]) == 100


@pytest.mark.parametrize("players", [9, 26])
async def test_predictions_are_laid_in_twelve_minutes_if_nobody_clicks(world, people, players):
    await world.bot.preferences.change_guild(world.guild.id, pick_seconds=120)
    night = await open_draft(world, people[0], match="Ajax - PSV")
    await seat_a_crowd(night, players - 1)
    await world.wait(12 * 60, beat=5)
    assert f"{players} of {players}" in night.board.text
    calls = world.requests("POST", f"/channels/{world.channel.id}/messages")
    assert len(calls) <= 12 * 60 / 15


@pytest.mark.parametrize("players", [12, 1000])
async def test_hostile_names_fit_every_screen_in_every_language(world, players):
    use_deck(world, "change-of-ends", "teamplayer", "tactical-sub", scores=(1, 2))
    host = world.person(HOSTILE)
    night = await open_draft(world, host, match=f"a{'<' * 29} vs b{'*' * 29}")
    await seat_a_crowd(night, players - 1, HOSTILE)
    if players == 1000:
        assert "full" in (await night.join(world.person("Late"))).text

    async def look():
        """Discord refuses, and the bot logs an error for, whatever is too long."""
        for language in ("en", "nl", "ja"):
            await world.bot.preferences.change_guild(world.guild.id, language=language)
            async with world.bot.engine.step(night.id) as step:
                step.show_all()
            await world.wait(3)
            reader = world.person("Reader", language=language)
            if night.board.with_id(":find:"):
                await night.press(reader, night.board, "find")
            assert all(len(message.text) <= MAX_CHARACTERS for message in world.public)
            assert "<@`" not in night.board.text

    await look()
    await night.start()
    await look()
    for what in ("kick-off", "substitution:home", "half-time"):
        await night.report(what)
    await look()
    called = [call.text.count("<@") for call in night.calls if "エンド交代" in call.text]
    assert max(called) <= 70
    assert sum(called) == sum(
        len(window["seats"]) for window in events(night, "window") if window["action"] == "change-of-ends"
    )
    await night.report("final-whistle")
    await look()
    await night.play_out(clicking=False, step=20)
    await look()
    if players == 1000:
        assert len(world.records()[0]["shootout"]) > 200
        assert len(night.board.text.splitlines()) < 25


async def test_a_pick_among_a_thousand_writes_and_shows_only_its_table(world, people):
    night = await open_draft(world, people[0], match="Ajax - PSV")
    await seat_a_crowd(night, 999)
    await night.start()
    commits = []

    world.bot.engine.on_commit.append(lambda _, commit: commits.append(commit))
    await world.wait(30, beat=10)
    picks = [commit for commit in commits if commit.events]
    assert len(picks) == 84
    for commit in picks:
        assert {name.partition("-")[0] for name in commit.parts} == {"table", "seat"}
        assert len(commit.parts) == 2
        assert len(commit.screens) <= 15


async def test_in_a_crowd_those_who_are_hit_are_named_on_the_board(world, people):
    use_deck(world, "red-card")
    night = await open_draft(world, people[0], match="Ajax - PSV")
    await seat_a_crowd(night, 25)
    await night.start()
    await night.report("kick-off")
    await night.report("red")
    await world.wait(180, beat=5)
    [told] = [line for line in night.board.text.splitlines() if "Red Card hit" in line]
    hit = {note["target"] for note in events(night, "note") if note["kind"] == "sent-off"}
    named, _, more = told.removesuffix(" more").partition(" and ")
    assert len(named.split(", ")) + int(more or 0) == len(hit) > 1
    assert "<@" not in told
