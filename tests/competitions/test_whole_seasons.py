"""Whole seasons in virtual time, on the recorded fixture lists, against a count made here."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import groupby
from random import Random

import pytest

from bot.feeds.formats import read_any_reply
from tests.competitions.matches import MATCH_MINUTES, Timed
from tests.competitions.playing import competitions, start
from tests.feeds.loopback import KEY
from tests.feeds.written import recording

SLUGS = {
    **{"group": "group-stage", "last-32": "round-of-32", "last-16": "round-of-16", "final": "final"},
    **{"quarter-final": "quarterfinals", "semi-final": "semifinals", "third-place": "3rd-place-match"},
}


def recorded(*names):
    lists = (read_any_reply(recording(f"{name}.json").read_text(encoding="utf-8")) for name in names)
    return sorted(
        {match.id: match for listed in lists for match in listed}.values(), key=lambda one: one.kickoff
    )


def serve(world, feed, listed, whims):
    """From tomorrow on, with made-up results. Teams that were undecided are named a day or two ahead."""
    shift = timedelta(days=(datetime.fromtimestamp(world.now, UTC) - listed[0].kickoff).days + 2)
    teams = sorted({team.name for one in listed for team in (one.home, one.away) if not team.undecided})
    matches = []
    for one in listed:
        result = whims.choices(range(6), (30, 35, 21, 9, 3, 2), k=2)
        names = one.home.name, one.away.name
        match = Timed(lambda: world.now, one.id, names, one.kickoff + shift, tuple(result), one.league)
        match.stage, match.matchday = SLUGS.get(one.stage, "regular-season"), one.matchday
        if one.home.undecided or one.away.undecided:
            match.stand_ins, match.teams = names, tuple(whims.sample(teams, 2))
            match.named_at = match.starts // 86_400 * 86_400 - 86_400
        if one.stage not in (None, "group") and result[0] == result[1]:
            match.shootout_winner = whims.randrange(2)
        matches.append(feed.add(match))
    return matches


def earns(named, result):
    home, away = (
        goals if guess == 4 and goals > 4 else guess for guess, goals in zip(named, result, strict=True)
    )
    guessed, real = home - away, result[0] - result[1]
    return 6 if (home, away) == result else 4 if guessed == real else 2 if guessed * real > 0 else 0


class Pool:
    """Members who predict at random, and the count of what they should have earned."""

    def __init__(self, world, matches, size, whims):
        self.world, self.matches, self.whims = world, matches, whims
        self.people = [world.person(f"Fan {number}") for number in range(size)]
        self.named = {}
        self.presses = Counter()

    async def predict_all_that_is_open(self):
        is_listed = [one for one in self.matches if one.named_at + 3 * 3600 < self.world.now < one.starts]
        todo = [one for one in is_listed if (self.people[0].id, one.id) not in self.named]
        for person in self.people if todo else ():
            screen = (await person.command("predict")).message
            self.presses[person.id] += 1
            while screen.find("0–0"):
                [(match_id,)] = self.world.query(
                    "SELECT key FROM fixtures WHERE id = ?", int(screen.find("0–0").id.split(":")[3])
                )
                score = tuple(self.whims.choices(range(5), (3, 4, 3, 1, 1), k=2))
                self.named[person.id, match_id.split(":")[2]] = score
                label = "–".join("4+" if goals == 4 else str(goals) for goals in score)
                screen = (await person.press(screen, label)).message
                self.presses[person.id] += 1

    def expected(self, extra=()):
        results = {one.id: one.result for one in self.matches}
        points, exact = Counter(extra), Counter()
        for (member, match_id), score in self.named.items():
            points[str(member)] += earns(score, results[match_id])
            exact[str(member)] += earns(score, results[match_id]) == 6
        for draft in self.world.records():
            points.update(dict.fromkeys(draft["winners"], 2))
        return [
            {
                "id": member,
                "rank": 1
                + sum((points[other], exact[other]) > (points[member], exact[member]) for other in points),
                "points": points[member],
                "exact": exact[member],
            }
            for member in sorted(points, key=lambda one: (-points[one], -exact[one], int(one)))
        ]


async def live_through(world, matches, beat=600):
    """The bot is off until shortly before the first of these, and then runs until they are over."""
    await world.restart(down_for=max(0, matches[0].starts - 20 * 60 - world.now))
    await world.wait(matches[-1].starts + (MATCH_MINUTES + 25) * 60 - world.now, beat=beat)


def by_day(matches):
    ordered = sorted(matches, key=lambda one: one.starts)
    return [list(day) for _, day in groupby(ordered, key=lambda one: (one.starts - 9 * 3600) // 86_400)]


@pytest.mark.slow
async def test_a_whole_world_cup_gives_sixty_members_the_points_that_they_earned(world, feed, mo):
    # A day of drafts needs a long limit.
    world.env.settle_timeout = 600
    whims = Random(1)
    matches = serve(
        world, feed, recorded("espn/scoreboard_wc_placeholders", "espn/scoreboard_wc_100_fixtures"), whims
    )
    final, put_off = matches[-1], matches[30]
    await start(mo)
    pool = Pool(world, matches, 60, whims)
    champion = final.teams[
        final.shootout_winner if final.result[0] == final.result[1] else final.result[1] > final.result[0]
    ]
    await pool.predict_all_that_is_open()
    for person in pool.people[:5]:
        picking = (await person.press((await person.command("predict")).message, "Champion")).message
        await person.choose(
            picking, next(one for one in picking.controls if champion in one.options.values()), champion
        )
        pool.presses[person.id] += 3

    days = by_day(matches)
    for number, day in enumerate(days):
        if put_off in day:
            put_off.status = "POSTPONED"
        elif put_off.status:
            put_off.status, put_off.kickoff = None, day[-1].kickoff
        if number == 3:
            await world.restart(down_for=day[0].starts + 30 * 60 - world.now)
        elif any(one.stand_ins for one in day):
            await world.restart(down_for=max(0, day[0].starts - 3600 - world.now))
            await world.wait(300, beat=100)
            await pool.predict_all_that_is_open()
        await live_through(world, day)

    [record] = competitions(world)
    assert (len(matches), len(world.records()), len(pool.named)) == (104, 104, 60 * 104)
    assert record["table"] == pool.expected({str(person.id): 10 for person in pool.people[:5]})
    assert record["ended_at"]
    assert max(pool.presses.values()) <= 150
    assert not any(person.dms for person in pool.people)
    # Nine rounds, each with a message and a summary. The final's is the ending.
    assert len([one for one in world.public if "World Cup" in one.text]) == 18


async def test_a_leagues_round_ends_with_its_summary(world, feed, mo):
    whims = Random(2)
    coming = [one for one in recorded("espn/scoreboard_epl_47") if one.status == "scheduled"]
    matches = serve(world, feed, coming[-10:], whims)
    await start(mo, league="eng.1")
    pool = Pool(world, matches, 5, whims)
    await pool.predict_all_that_is_open()
    for day in by_day(matches):
        await live_through(world, day)
    assert competitions(world)[0]["table"] == pool.expected()
    assert len(world.records()) == 10
    assert len([one for one in world.public if "the round with" in one.text]) == 1


@pytest.mark.parametrize("feed_settings", [{"DUGOUT_FEED": "football-data", "DUGOUT_FOOTBALL_DATA_KEY": KEY}])
async def test_eighteen_kick_offs_at_once_stay_within_ten_requests_a_minute(world, feed, mo):
    whims = Random(3)
    evening = [one for one in recorded("football-data/matches_ucl2024") if one.matchday == 8]
    matches = serve(world, feed, evening, whims)
    assert len(matches) == 18 and len({one.starts for one in matches}) == 1
    for match in matches:
        match.minutes = 10
    feed.clock = lambda: world.now
    await start(mo, league="uefa.champions")
    pool = Pool(world, matches, 3, whims)
    await pool.predict_all_that_is_open()
    await world.restart(down_for=matches[0].starts - 16 * 60 - world.now)
    await world.wait(32 * 60, beat=30)
    assert competitions(world)[0]["table"] == pool.expected()
    assert len(world.records()) == 18
    assert "Match day 8" in world.public[0].text
    assert max(sum(moment <= other < moment + 60 for other in feed.times) for moment in feed.times) <= 10
