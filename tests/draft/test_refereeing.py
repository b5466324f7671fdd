import pytest

from tests.draft.arranged import events, events_of, status, use_deck
from tests.feeds.loopback import recorded_match, written_match
from tests.world.drafts import open_draft


@pytest.fixture
async def night(world, people):
    """A match that has kicked off, which Ann and Bob referee."""
    ann, bob, _ = people
    use_deck(world, "striker")
    night = await open_draft(world, *people, match="Ajax - PSV")
    await night.start()
    await night.report("kick-off")
    await ann.choose(await night.more(), "Share", bob)
    return night


async def test_a_double_tap_counts_once_and_two_goals_twice(night):
    panel = await night.referee_panel()
    goal = panel.find("Goal · Ajax").id
    await night.host.forge(panel, goal)
    doubled = await night.host.forge(panel, goal)
    assert "Ajax 1–0 PSV" in doubled.text
    assert "counts once" in doubled.text
    assert "Ajax 2–0 PSV" in (await night.report("goal:home", doubled.message)).text


async def test_two_referees_count_once_even_from_a_refreshed_panel(world, night, people):
    _, bob, _ = people
    assert world.public[-1].pinged == {bob.id}
    bobs = await night.referee_panel(bob)
    await night.report("goal:home")
    await world.wait(5)
    assert "Ajax 1–0 PSV" in bobs.again().text
    doubled = await night.report("goal:home", bobs.again(), by=bob)
    assert "Ann has already reported this" in doubled.text
    assert "Ajax 1–0 PSV" in doubled.text
    insisting = doubled.message.find("another one").id
    assert "Ajax 2–0 PSV" in (await bob.forge(bobs, insisting)).text
    assert "Ajax 2–0 PSV" in (await bob.forge(bobs, insisting)).text
    await world.wait(120, beat=10)
    assert "Ajax 3–0 PSV" in (await night.report("goal:home")).text


async def test_different_reports_at_once_both_count(night, people):
    anns, bobs = await night.referee_panel(), await night.referee_panel(people[1])
    await night.report("goal:home", anns)
    assert "Ajax 1–1 PSV" in (await people[1].forge(bobs, bobs.find("Goal · PSV").id)).text


async def test_p22_undo_takes_back_one_slip_with_all_that_it_fired(world, night):
    await night.report("offside")
    await world.wait(3)
    before = night.board.text
    panel = (await night.report("goal:away")).message
    await world.wait(3)
    assert "took the mascot" in night.board.text
    undo = panel.find("Undo: Goal · PSV").id
    await night.host.forge(panel, undo)
    assert (await night.host.forge(panel, undo)).is_refusal
    await world.wait(3)
    assert night.board.text.replace("\n↩️ Ann undid: Goal · PSV", "") == before != night.board.text


async def test_the_final_whistle_is_confirmed_for_the_score_that_was_shown(night, people):
    question = (await night.host.press(await night.referee_panel(), "Final whistle")).message
    assert question.find("Final whistle 0–0")
    await night.report("goal:home", by=people[1])
    assert (await night.host.forge(question, question.find("Final whistle").id)).is_refusal
    assert "final-whistle" not in [event["kind"] for event in events(night, "match")]


async def test_only_referees_report_and_sharing_can_be_withdrawn(night, people):
    ann, bob, cy = people
    bobs = await night.referee_panel(bob)
    goal = bobs.find("Goal · Ajax").id
    assert not (await night.more(bob)).find("Share")
    assert (await cy.forge(night.board, goal)).is_refusal
    await ann.choose(await night.more(), "Share")
    assert (await bob.forge(bobs, goal)).is_refusal
    assert len(events(night, "match")) == 1


async def test_a_referee_can_type_the_score(night):
    asked = await night.host.press(await night.more(), "Set the score")
    assert "Ajax 3–1 PSV" in (await night.host.fill_in(asked, "３－１")).text
    await night.world.wait(3)
    assert "✏️ Ann: Score set to 3–1" in night.board.text


async def test_a_match_that_nobody_finishes_ends_without_a_result(world, night):
    await world.wait(25 * 3600, beat=3600)
    assert status(night) == "dropped"
    assert "No final whistle" in world.public[-1].text
    assert world.records() == []


@pytest.mark.parametrize(("match", "result"), [(recorded_match, [2, 2]), (written_match, [2, 1])])
async def test_netherlands_japan_is_refereed_on_its_events(world, people, match, result):
    played = events_of(match())
    night = await open_draft(world, *people, match="Nederland - Japan")
    await night.start()
    await night.draft()
    panel = (await night.report("kick-off")).message
    minute, half = 0, 1
    for event in played:
        if event.period > half:
            panel = (await night.report("half-time", panel)).message
            await night.draft()
            await world.restart(down_for=900)
            panel = (await night.report("second-half", panel)).message
            minute, half = 45, 2
        if event.minute > minute:
            await world.wait(60 * (event.minute - minute), beat=30)
            minute = event.minute
        what = f"{event.kind}:{event.side}" if event.kind in ("goal", "substitution") else event.kind
        panel = (await night.report(what, panel)).message
        await night.draft()
    await night.report("final-whistle", panel)
    await night.play_out()
    assert world.records()[0]["result"] == result
    assert len(events(night, "match")) == len(played) + 4


async def test_a_report_in_stoppage_time_says_so(night):
    await night.world.wait(47 * 60, beat=100)
    assert "45+3′" in (await night.report("offside")).text


async def test_the_host_is_called_when_the_kick_off_that_they_named_is_due(world, people):
    night = await open_draft(world, *people, match="Ajax - PSV", hours=1)
    await world.wait(3605, beat=100)
    [call] = [message for message in world.public if "time for the match" in message.text]
    assert call.pinged == {night.host.id}
    assert (await night.host.press(call, "Referee")).message.find("Kick-off")
