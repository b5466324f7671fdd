"""The demo's competition: made-up matches in the feed's place, and three computer rivals who take part."""

import sqlite3

from bot.app import Dugout
from bot.competitions.schedule import change
from bot.competitions.start import find_follows, start_competition
from bot.feeds.leagues import DEMO_CUP
from bot.hosting import Venue, new_seed
from bot.hosting.clock import now
from bot.hosting.tasks import BackgroundJob
from bot.ops.demo_matches import MadeUpMatches
from bot.store import matches
from bot.store.competitions import awards, entries, fixtures, predictors
from bot.store.competitions.awards import Award, AwardKind
from bot.store.competitions.competitions import Competition
from bot.store.members import Member

RIVALS = {
    Member(1, "Cautious Bot"): ((1, 0), (0, 0), (1, 1)),
    Member(2, "Bold Bot"): ((3, 1), (2, 1), (0, 2), (2, 2)),
    Member(3, "Away Bot"): ((0, 1), (1, 2)),
}
"""Each with the scores that it names in turn."""

_LOOK_EVERY_SECONDS = 20


async def start_demo_cup(bot: Dugout, manager: str, guild_id: int, channel_id: int, manager_id: int) -> None:
    bot.feeds.use(MadeUpMatches(new_seed()))
    follows = await find_follows(bot.feeds, bot.matches, DEMO_CUP.id, None, "en")
    wanted = Competition(0, guild_id, DEMO_CUP.name, tuple(follows))
    rows = await start_competition(
        bot.starter, Venue(guild_id, channel_id), Member(manager_id, manager), wanted
    )
    async with change(bot.engine, rows.competition.id) as changed:
        changed.step.write(_give_a_head_start, rows.competition, changed.now)
        changed.note_awards(changed.now)
    rivals = BackgroundJob(
        bot.engine.tasks, lambda: bot.database.write(_take_part, rows.competition, now()), _LOOK_EVERY_SECONDS
    )
    bot.on_tick.append(rivals.tick)


def _give_a_head_start(connection: sqlite3.Connection, competition: Competition, moment: float) -> None:
    """A few points for each rival, so that there is a table to climb from the first minute."""
    for points, rival in enumerate(RIVALS, 1):
        predictors.enter(connection, competition.guild_id, rival)
        award = Award(AwardKind.ADJUSTMENT, 0, rival.id, points, 0, "Head start", moment)
        awards.add(connection, competition.id, [award])


def _take_part(connection: sqlite3.Connection, competition: Competition, moment: float) -> None:
    """Have the rivals predict each open match, and join each draft."""
    for fixture in fixtures.of_competition(connection, competition.id):
        for rival, scores in RIVALS.items():
            if not entries.of_member(connection, competition.id, fixture, rival.id).named:
                score = scores[fixture.id % len(scores)]
                entries.name_score(connection, competition.guild_id, fixture, rival, score, moment)
            if not fixture.has_joiners and entries.join_draft(
                connection, competition.guild_id, fixture, rival, moment
            ):
                matches.send_news(connection, competition.guild_id, fixture.match.id)
