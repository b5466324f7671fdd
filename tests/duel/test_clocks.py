import re

from tests.world.duels import start_duel

HOUR = 3600


def notices(person):
    return [message for message in person.dms if "🔔" in message.text]


def stored_steps(world):
    return world.query("SELECT count(*) FROM events")[0][0]


async def under_way(world, ann, bob, **options):
    """Both have moved once. Gives the duel, the coach who is asked, and the other."""
    duel = await start_duel(world, ann, bob, first_game=False, **options)
    await duel.move()
    await duel.move()
    [asked] = duel.to_move()
    return duel, asked, bob if asked is ann else ann


async def test_a_game_in_which_a_coach_never_moves_lapses_after_a_long_clock(world, ann, bob):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.move()
    [absent] = duel.to_move()
    await world.wait(9 * 60, beat=60)
    assert duel.to_move() == [absent]
    assert len(notices(absent)) == 1
    await world.wait(65, beat=30)
    assert f"{absent.name} never made a move" in duel.board.again().text
    assert [message.controls for message in absent.dms] == [[]]
    assert world.records() == []


async def test_resigning_before_the_first_move_counts(world, ann, bob):
    await (await start_duel(world, ann, bob)).resign(ann)
    [record] = world.records()
    assert (record["ended"], record["winners"]) == ("resigned", ["toho"])


async def test_a_coach_who_looks_away_is_told_and_then_moved_for(world, ann, bob):
    duel, asked, other = await under_way(world, ann, bob)
    await world.wait(25, beat=5)
    assert not notices(asked)
    await world.wait(10, beat=5)
    assert len(notices(asked)) == 1
    assert not notices(other)
    before = stored_steps(world)
    await world.wait(30, beat=5)
    assert stored_steps(world) == before + 1
    assert re.search(r"so I chose \*\*(Play|Scout|Stop).*any move resets", duel.panel(asked).text)

    while asked not in duel.to_move():
        await duel.move(other)
    await duel.move(asked)
    assert not notices(asked)
    assert "time ran out" not in duel.panel(asked).text


async def test_a_notice_turns_into_the_panel(world, ann, bob):
    duel, asked, _ = await under_way(world, ann, bob)
    await world.wait(35, beat=5)
    await asked.press(notices(asked)[0], "My panel")
    await duel.move(asked)
    assert len(asked.dms) == 1


async def test_a_coach_who_stays_away_forfeits_without_a_pile_of_notices(world, ann, bob):
    duel, away, present = await under_way(world, ann, bob)
    sent = set()
    while not duel.is_over:
        if present in duel.to_move():
            await duel.move(present)
        else:
            await world.wait(20, beat=10)
        assert len(notices(away)) <= 1
        sent |= {notice.id for notice in notices(away)}
    [record] = world.records()
    assert record["ended"] == "timeout"
    assert record["coaches"][record["winners"][0]] == str(present.id)
    assert len(sent) == 2, "When they first looked away, and at their last chance"
    assert not notices(away) and not notices(present)


async def test_with_closed_dms_the_notice_is_a_mention_in_the_channel(world, ann, bob):
    duel, asked, _ = await under_way(world, ann, bob)
    asked.close_dms()
    await world.wait(35, beat=5)
    notice = world.public[-1]
    sent = world.requests("POST", f"/channels/{world.channel.id}/messages")[-1].json
    assert f"<@{asked.id}>" in notice.text
    assert list(map(int, sent["allowed_mentions"]["users"])) == [asked.id]
    panel = (await asked.press(notice, "My panel")).message
    assert panel.is_ephemeral
    await asked.press(panel, duel.controls(panel, "move")[0])
    assert notice.again() is None


async def test_the_server_sets_the_live_clock_and_a_learning_game_has_longer(world, ann, bob):
    await world.bot.preferences.change_guild(world.guild.id, duel_seconds=45)
    duel, asked, _ = await under_way(world, ann, bob)
    assert "45 seconds" in duel.board.text
    assert f"<t:{round(world.now + 45)}:R>" in duel.panel(asked).text
    assert "135 seconds" in (await ann.command("duel", opponent=bob)).text


async def test_by_post_there_is_a_day_a_notice_and_a_reminder(world, ann, bob):
    duel = await start_duel(world, ann, bob, pace="post")
    assert "weeks" in duel.board.text
    [first] = duel.to_move()
    await duel.move(first)
    [second] = duel.to_move()
    assert len(notices(second)) == 1
    await world.wait(2 * HOUR, beat=120)
    while duel.to_move() == [second]:
        await duel.move(second)
    assert not notices(second)
    [notice] = notices(first)
    before = stored_steps(world)

    await world.wait(23 * HOUR, beat=240)
    [reminder] = notices(first)
    assert reminder.id != notice.id
    assert stored_steps(world) == before
    await world.wait(HOUR + 5, beat=60)
    assert stored_steps(world) == before + 1


async def test_by_post_the_end_comes_as_a_new_message_to_the_coach_who_did_not_cause_it(world, ann, bob):
    duel = await start_duel(world, ann, bob, pace="post")
    await duel.play(moves=2)
    panels = {coach: duel.panel(coach).id for coach in (ann, bob)}
    await duel.resign(ann)
    assert duel.panel(ann).id == panels[ann]
    assert duel.panel(bob).id != panels[bob]
    assert "Ann resigned" in duel.panel(bob).text
