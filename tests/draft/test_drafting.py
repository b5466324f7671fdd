from tests.draft.arranged import events, picker, seconds_left, status, use_deck
from tests.world.drafts import open_draft

HOUR = 3600


async def test_a_press_out_of_turn_twice_or_by_a_stranger_changes_nothing(world, people):
    ann, bob, cy = people
    night = await open_draft(world, ann, bob)
    await night.start()
    first = picker(night)
    other = bob if first is ann else ann
    panel = night.open_panel(first)
    pick = panel.with_id(":move:")[0].id
    assert (await other.forge(night.board, pick)).is_refusal
    assert "not in this draft yet" in (await cy.forge(night.board, pick)).text
    for forged in ("e:go:h:::", "lock", "pick:999", "nonsense"):
        assert (await first.forge(panel, f"{pick.partition(':pick')[0]}:{forged}")).is_refusal
    assert not (await first.forge(panel, pick)).is_refusal
    again = await first.forge(panel, pick)
    assert again.is_refusal
    assert "Your cards" in again.text
    assert len(events(night, "note")) == 1


async def test_a_player_who_timed_out_costs_no_full_clock_until_they_are_back(world, people):
    await world.bot.preferences.change_guild(world.guild.id, pick_seconds=42)
    night = await open_draft(world, *people[:2])
    await night.press(night.host, night.board, "start")
    slow = picker(night)
    assert seconds_left(world, night.open_panel(slow)) == 42
    await world.wait(43)
    await night.move(picker(night))
    assert picker(night) is slow
    assert seconds_left(world, night.open_panel(slow)) == 7
    assert seconds_left(world, await night.panel(slow)) == 42


async def test_a_reminder_mentions_only_who_must_act_and_goes_once_they_have(world, people):
    night = await open_draft(world, *people)
    await night.start()
    await world.wait(5)
    [call] = night.calls
    late = picker(night)
    assert call.pinged == {late.id}
    await night.move(late, (await late.press(call, "My panel")).message)
    await world.wait(3)
    assert night.calls == []


async def test_p8_a_prediction_is_private_and_can_change_until_kick_off(world, people):
    use_deck(world, "striker")
    night = await open_draft(world, *people, match="Ajax - PSV")
    await night.start()
    await night.draft()
    await world.wait(3)
    _, bob, cy = people
    seen_by_others = repr((night.board, night.open_panel(cy), (await cy.press(night.board, "Find")).message))
    before = events(night, "prediction")
    page = (await bob.press(night.open_panel(bob), "Change prediction")).message
    choice = page.with_id(":relay:")[-1]
    assert f"Your prediction: **{choice.label}**" in (await bob.press(page, choice)).text
    assert events(night, "prediction")[-1] not in before
    await world.wait(3)
    assert (
        repr((night.board, night.open_panel(cy), (await cy.press(night.board, "Find")).message))
        == seen_by_others
    )
    await night.report("kick-off")
    await world.wait(3)
    assert f"**{choice.label}** Bob" in night.board.text
    assert "locked" in (await bob.forge(page, choice.id)).text


async def test_p19_a_latecomer_catches_up_until_kick_off(world, people):
    ann, bob, cy = people
    night = await open_draft(world, ann, bob, match="Ajax - PSV")
    await night.start()
    await night.draft()
    join = night.board.find("Join").id
    panel = (await night.join(cy)).message
    assert "Take a card" in panel.text
    assert not panel.find("2–1")
    assert "you hope for **1–1**" in (await cy.choose(panel, "name a score", "1-1")).text
    await night.draft()
    await night.report("kick-off")
    assert "nobody can join" in (await world.person("Di").forge(night.board, join)).text
    await night.report("final-whistle")
    await night.play_out()
    assert [player["drafted"] for player in world.records()[0]["players"]] == [3, 3, 3]


async def test_p20_those_who_ask_are_played_for_at_once(world, people):
    night = await open_draft(world, *people[:2], match="Ajax - PSV")
    for person in night.players:
        await person.press((await night.join(person)).message, "Play for me")
    await night.start()
    assert "2 of 2" in night.board.text
    assert not people[1].dms


async def test_p21_whoever_is_hit_is_told_in_a_new_message(world, people):
    use_deck(world, "transfer")
    ann, bob, _ = people
    night = await open_draft(world, ann, bob, match="Ajax - PSV")
    await night.start()
    for _ in range(6):
        await night.move(picker(night))
    panel, old_dm = night.open_panel(ann), bob.dms[-1]
    menu_page = (await ann.press(panel, panel.with_id(":give:")[0])).message
    menu = menu_page.find("Choose")
    await ann.choose(menu_page, menu, next(iter(menu.options.values())))
    await night.draft()
    [told] = bob.dms
    assert told.id != old_dm.id
    assert "💼 Transfer: Ann took your" in told.text


async def test_every_window_can_be_answered_from_the_panel(world, people):
    use_deck(world, "var", "red-card", "super-sub", "coach", "change-of-ends")
    crowd = people + [world.person(f"Fan {n}") for n in range(3)]
    night = await open_draft(world, *crowd, match="Ajax - PSV")
    await night.start()
    await night.draft()
    for what in ("kick-off", "disallowed", "red", "half-time", "second-half", "substitution:home"):
        await night.report(what)
        while asked := [p for p in crowd if night.open_panel(p).with_id(":move:")]:
            person, panel = asked[0], night.open_panel(asked[0])
            if gives := panel.with_id(":give:"):
                panel = (await person.press(panel, gives[0])).message
            control = panel.with_id(":move:")[0]
            if control.is_menu:
                answer = await person.choose(panel, control, next(iter(control.options.values())))
            else:
                answer = await person.press(panel, control)
            assert not answer.is_refusal
    fired = {note["action"] for note in events(night, "note") if note["kind"] != "lapsed"}
    assert fired == {None, "var", "red-card", "super-sub", "coach", "change-of-ends"}


async def test_a_slow_draft_has_long_clocks_and_is_done_in_time(world, people):
    night = await open_draft(world, *people, match="Ajax - PSV", hours=48)
    deal = round(world.now) + 12 * HOUR
    await world.wait(3)
    assert f"Picking begins <t:{deal}:R>" in night.board.text
    await night.start()
    assert 3 * HOUR < seconds_left(world, night.open_panel(picker(night))) < 5 * HOUR
    await world.wait(47.8 * HOUR, beat=1200)
    assert "3 of 3" in night.board.text


async def test_someone_forgotten_is_played_for(world, people):
    night = await open_draft(world, *people, match="Ajax - PSV")
    await night.start()
    gone = night.players.pop()
    question = (await gone.command("forget-me")).message
    await gone.press(question, next(control for control in question.controls if control.is_danger))
    await night.draft()
    await world.wait(3)
    assert "3 of 3" in night.board.text
    assert "Cy" not in night.board.text


async def test_a_draft_whose_channel_is_lost_ends_unrated(world, people):
    night = await open_draft(world, *people)
    await night.start()
    first = picker(night)
    await world.bot.get_channel(world.channel.id).delete()
    await world.wait(3)
    assert status(night) == "dropped"
    assert "lost this draft's channel" in first.dms[-1].text
