"""What a draft owes the competition that deals it. A stand-in parent records all that it is told."""

from contextlib import asynccontextmanager
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bot import limits
from bot.hosting import Flow, Venue
from bot.store import matches
from bot.store.members import Member
from cogs.delivery.composer import Composer
from rules.matches import Ruling
from tests.draft.arranged import status, stored_result, use_deck
from tests.draft.test_followed_matches import coming, environment, feed_settings, poll  # noqa: F401
from tests.world.drafts import MOVE, Night, open_draft


@asynccontextmanager
async def as_the_bot(world, opening):
    with world.as_the_bot():
        async with opening as step:
            yield step


class Parent(Flow):
    def __init__(self, world):
        self.world, self.heard = world, []
        world.bot.engine.flows["competition"] = self

    def load(self, parts, pack_text):
        return None

    def take_changes(self, state):
        return {}

    def hear(self, step, signal):
        self.heard.append(signal)

    @property
    def cards(self):
        return next((one.data["cards"] for one in reversed(self.heard) if "cards" in one.data), None)

    async def deal(self, people, match_id, **terms):
        world, self.match_id = self.world, match_id
        venue = Venue(world.guild.id, world.channel.id)
        async with as_the_bot(world, world.bot.starter.create("competition", None, venue)) as step:
            seats = [step.sit(Member(person.id, person.name)) for person in people]
            child = step.start_child(
                "one", "draft", seats, {"competition": "Pool", "match_id": match_id, **terms}
            )
        self.id = step.game.id
        await world.wait(3)
        return Night(world, people[0], people, child)

    async def rule(self, ruling):
        async with as_the_bot(self.world, self.world.bot.engine.step(self.id)) as step:
            by = self.id, step.sign(Member(77, "Mo"))
            step.write(matches.save_ruling, step.game.guild_id, self.match_id, ruling, by)
        await self.world.wait(40)


@pytest.fixture
def parent(world, monkeypatch):
    monkeypatch.setattr("bot.draft.start.new_seed", lambda: "the same cards")
    monkeypatch.setattr(Composer, "thread_of", AsyncMock(return_value=None))
    return Parent(world)


async def listed(world, feed, minutes=15):
    match = coming(world, feed, minutes=minutes)
    return match, await world.bot.matches.keep(await world.bot.feeds.coming_match(match.key))


async def own_match(world):
    teams = "VV Noordwijk", "Quick Boys"
    return await world.bot.database.write(matches.add_own_match, world.guild.id, teams, world.now + 900)


def cards_in(record, people):
    by_id = {player["id"]: player for player in record["players"]}
    own = [by_id[str(person.id)] for person in people]
    pairs = ([one, *([by_id[one["partner"]]] if one["partner"] else [])] for one in own)
    return [[seat, [[*one["prediction"], one["mascot"]] for one in pair]] for seat, pair in enumerate(pairs)]


@pytest.mark.parametrize("actions", [("striker", "teamplayer"), ("change-of-ends",)])
async def test_cards_are_reported_from_the_lock_and_count_on_the_leaderboard(
    world, feed, people, parent, actions
):
    use_deck(world, *actions)
    match, match_id = await listed(world, feed)
    night = await parent.deal(people, match_id, points=[3, 2, 1])
    await night.draft()
    await world.wait(800, beat=30)
    assert parent.cards is None
    await world.wait(120, beat=10)
    at_the_lock = parent.cards
    match.half_time()
    await poll(world, 2)
    await night.move(people[0], await night.panel(people[0]))
    match.play_to(89)
    await poll(world, 2)
    live = parent.cards
    match.finish()
    await night.play_out(step=20)
    assert parent.cards == live == cards_in(world.records()[0], people) != at_the_lock
    assert world.query("SELECT table_name, count(*) FROM lines") == [("real", 3)]
    for member_id, accuracy in world.query("SELECT member_id, accuracy FROM lines"):
        panel = await night.panel(next(person for person in people if person.id == member_id))
        assert f"cards earn **+{['miss', 'winner', 'difference', 'exact'].index(accuracy)}**" in panel.text


async def test_nobody_is_called_but_those_who_asked(world, feed, people, parent):
    _, match_id = await listed(world, feed)
    await parent.deal(people, match_id, called=[1])
    await world.wait(920, beat=10)
    assert [bool(person.private_messages) for person in people] == [False, True, False]
    assert not any(message.pinged for message in world.public)


async def test_a_joiner_who_is_alone_gets_computers_and_their_cards_count(world, feed, people, parent):
    match, match_id = await listed(world, feed)
    night = await parent.deal(people[:1], match_id)
    assert "Computer 3" in night.board.text
    await world.wait(600, beat=30)
    assert (await night.panel(people[0])).with_id(":move:")
    await world.wait(320, beat=30)
    match.finish()
    await night.play_out(step=20)
    assert parent.cards == cards_in(world.records()[0], people[:1])


async def test_it_counts_toward_no_limit_on_a_members_games(world, feed, people, parent, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_MEMBER", 1)
    ann, bob, cy = people
    _, match_id = await listed(world, feed)
    await open_draft(world, cy)
    night = await parent.deal([ann, bob], match_id)
    await night.panel(ann)
    await open_draft(world, ann)
    assert not (await night.join(cy)).is_refusal
    assert (await ann.command("draft start")).is_refusal


async def test_a_deal_after_the_whistle_is_played_out_at_once(world, feed, people, parent):
    match, match_id = await listed(world, feed)
    match.finish()
    await world.wait(3 * 3600, beat=1800)
    night = await parent.deal(people, match_id)
    await night.play_out(clicking=False, step=20)
    assert parent.cards == cards_in(world.records()[0], people)
    assert world.records()[0]["result"] == [2, 1]


async def test_a_kick_off_that_moves_away_ends_it_for_a_new_deal(world, feed, people, parent):
    match, match_id = await listed(world, feed)
    night = await parent.deal(people, match_id)
    match.kickoff += timedelta(hours=1)
    await world.wait(16 * 60, beat=20)
    assert status(night) == "dropped" and parent.cards is None


async def test_a_competition_that_is_ended_in_the_match_says_so(world, people, parent):
    night = await parent.deal(people, await own_match(world))
    await world.wait(1000, beat=50)
    async with as_the_bot(world, world.bot.engine.step(parent.id)) as step:
        step.end_child("one", {"ending": "competition-ended"})
    await world.wait(5)
    assert "The competition was ended" in night.board.text


async def test_an_own_match_locks_at_kick_off_and_waits_for_its_result(world, people, parent):
    night = await parent.deal(people, await own_match(world))
    await world.wait(905, beat=50)
    assert "The result settles this draft" in night.board.text
    assert "Only a moderator" in (await people[0].press(night.board, "Referee")).text
    await world.wait(3 * 24 * 3600, beat=6 * 3600)
    await parent.rule(Ruling((1, 2)))
    assert (world.records()[0]["result"], stored_result(world)["real"]) == ([1, 2], False)
    await parent.rule(None)
    assert world.records() == [] and "waits for a new one" in night.board.text
    await parent.rule(Ruling((2, 2)))
    assert world.records()[0]["result"] == [2, 2]


async def test_a_moderators_final_whistle_is_an_own_matchs_result(world, people, parent):
    mo, match_id = world.person("Mo", moderator=True), await own_match(world)
    use_deck(world, "striker")
    night = await parent.deal(people, match_id)
    await world.wait(905, beat=50)
    panel = (await mo.press((await mo.press(night.board, "Referee")).message, "Referee this match")).message
    for what in ("kick-off", "goal:away", "final-whistle"):
        panel = (await night.report(what, panel, by=mo)).message
    await night.play_out(clicking=False)
    [view] = await world.bot.database.read(matches.views, world.guild.id, [match_id], world.now)
    assert view.result == (0, 1) and world.records()[0]["result"] == [0, 1]
    assert any(hands[0][2] for _, hands in parent.cards)


async def test_cards_picked_after_an_early_kick_off_earn_nothing(world, feed, people, parent):
    match, match_id = await listed(world, feed)
    night = await parent.deal(people, match_id)
    match.kickoff -= timedelta(minutes=45)
    match.play_to(30)
    await night.draft()
    await poll(world, 4)
    assert parent.cards == []


async def test_a_choice_after_an_early_kick_off_costs_only_the_one_who_made_it(world, feed, people, parent):
    match, match_id = await listed(world, feed)
    night = await parent.deal(people, match_id)
    match.kickoff -= timedelta(minutes=45)
    match.play_to(30)
    for person in people:
        await night.panel(person)
    [late] = [one for one in people if night.open_panel(one).with_id(MOVE)]
    await night.move(late)
    await poll(world, 4)
    assert [people[seat] for seat, _ in parent.cards] == [one for one in people if one is not late]


async def test_a_draft_that_an_older_version_dealt_earns_nothing_anywhere(world, people, parent):
    night = await parent.deal(people, await own_match(world))
    async with as_the_bot(world, world.bot.engine.step(night.id)) as step:
        step.state.setup.points = None
    await world.wait(1000, beat=50)
    await parent.rule(Ruling((1, 0)))
    assert (status(night), parent.cards, world.query("SELECT 1 FROM lines")) == ("finished", [], [])


async def test_an_own_match_that_moves_after_its_kick_off_keeps_its_locked_cards(world, people, parent):
    night = await parent.deal(people, match_id := await own_match(world))
    await world.wait(1000, beat=50)
    async with as_the_bot(world, world.bot.engine.step(parent.id)) as step:
        step.write(matches.move_own_match, match_id, world.now + 7 * 24 * 3600, world.now)
    await world.wait(5)
    assert status(night) == "open" and "Predictions are locked" in night.board.text
