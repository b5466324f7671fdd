"""All that a member's profile shows, read without going through their whole past."""

import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from bot.store.json_lists import IN_LIST, json_list
from bot.store.standings.past_games import readable_result
from bot.store.standings.result_lines import ALL_TIME, ResultLine, latest_lines, select_lines
from bot.store.standings.seasons import FIRST_SEASON, Season, current_season
from bot.store.standings.tables import LeaderboardRow, TableKey, WinRecord, row_of
from rules.draft.winning import Accuracy
from rules.duel import LEVELS
from rules.games import tournaments
from rules.standings.ratings import FIRST_RATING, Skill
from rules.standings.results import DraftResult, Prediction
from rules.standings.scoring import LEADERBOARDS, Table, Verdict

_DAILY = "daily"
FORM_GAMES = 5
BEST_PREDICTIONS = 3
CHART_DUELS = 50
LONGEST_DRAFT_STREAK = 30
"""A longer one would show as this."""


@dataclass(frozen=True, slots=True)
class DuelForm:
    verdicts: list[Verdict]
    """The oldest first."""
    streak: int
    best_streak: int
    opponents_to_meet: int


@dataclass(frozen=True, slots=True)
class BestPrediction:
    result: DraftResult
    prediction: Prediction
    points: int
    ended_at: float


class Title(NamedTuple):
    """A cup or a competition that was won."""

    name: str | None
    """The result's `title`, as it was typed."""
    won_at: float
    format: str | None
    """A cup's, after which it is called if it has no name."""


@dataclass(frozen=True, slots=True)
class Profile:
    season: Season
    all_time: dict[Table, LeaderboardRow]
    this_season: dict[Table, LeaderboardRow]
    """Empty in the first season, which is all time."""
    duel_form: DuelForm | None
    ratings: list[int]
    """All-time, the oldest first."""
    against_computer: dict[str, WinRecord]
    """By level, for the levels that they have played."""
    daily_duels: int
    against_asker: WinRecord
    draft_form: list[Accuracy]
    """The oldest first."""
    draft_streak: int
    """The latest drafts in a row with at least the right winner."""
    times_best_at_table: int
    best_predictions: list[BestPrediction]
    titles: list[Title]


def load_profile(connection: sqlite3.Connection, guild_id: int, member_id: int, asker_id: int) -> Profile:
    def standings_in(season: int) -> dict[Table, LeaderboardRow]:
        keys = [TableKey(guild_id, season, table) for table in LEADERBOARDS]
        return {key.table: row for key in keys if (row := row_of(connection, key, member_id))}

    rivalry = connection.execute(
        "SELECT played, won, drawn FROM rivals WHERE opponent_id = ? AND member_id = ? AND guild_id = ?",
        (asker_id, member_id, guild_id),
    ).fetchone()
    season = current_season(connection, guild_id)
    against = _records_against_computer(connection, guild_id, member_id)
    accuracies = _latest_accuracies(connection, guild_id, member_id)
    [(times_best_at_table,)] = connection.execute(
        """SELECT count(*) FROM lines INDEXED BY lines_best_at_table
           WHERE member_id = ? AND guild_id = ? AND best_at_table""",
        (member_id, guild_id),
    )
    return Profile(
        season=season,
        all_time=standings_in(ALL_TIME),
        this_season={} if season.number == FIRST_SEASON else standings_in(season.number),
        duel_form=_duel_form(latest_lines(connection, guild_id, member_id, Table.DUEL, FORM_GAMES)),
        ratings=_ratings(connection, guild_id, member_id),
        against_computer={level: against[level] for level in LEVELS if level in against},
        daily_duels=against[_DAILY].played if _DAILY in against else 0,
        against_asker=WinRecord(*rivalry or ()),
        draft_form=accuracies[:FORM_GAMES][::-1],
        draft_streak=len(list(takewhile(lambda accuracy: accuracy is not Accuracy.MISS, accuracies))),
        times_best_at_table=times_best_at_table,
        best_predictions=_best_predictions(connection, guild_id, member_id),
        titles=_titles(connection, guild_id, member_id),
    )


def _records_against_computer(
    connection: sqlite3.Connection, guild_id: int, member_id: int
) -> dict[str, WinRecord]:
    """By level. The days' duels are apart, since they start at half-time."""
    rows = connection.execute(
        """SELECT iif(day IS NULL, json_extract(data, '$.computer.level'), ?), verdict
           FROM lines l JOIN results USING (game_id) LEFT JOIN daily_games USING (game_id)
           WHERE member_id = ? AND l.guild_id = ? AND table_name = ? AND json_valid(data)""",
        (_DAILY, member_id, guild_id, Table.COMPUTER),
    )
    levels: dict[str, Counter[str]] = defaultdict(Counter)
    for level, verdict in rows:
        levels[level][verdict] += 1
    return {
        level: WinRecord(one.total(), one[Verdict.WON], one[Verdict.DRAWN]) for level, one in levels.items()
    }


def _duel_form(latest: list[ResultLine]) -> DuelForm | None:
    if not latest:
        return None
    newest = latest[0]
    verdicts = [Verdict(line.verdict) for line in reversed(latest)]
    return DuelForm(verdicts, newest.streak, newest.best_streak, newest.skill_in(ALL_TIME).opponents_to_meet)


def _ratings(connection: sqlite3.Connection, guild_id: int, member_id: int) -> list[int]:
    rows = connection.execute(
        """SELECT mu, sigma FROM lines INDEXED BY lines_rated WHERE member_id = ? AND guild_id = ?
           AND opponent_id NOT NULL AND uncounted IS NULL ORDER BY number DESC LIMIT ?""",
        (member_id, guild_id, CHART_DUELS),
    ).fetchall()
    ratings = [Skill(*row).rating for row in reversed(rows)]
    return [FIRST_RATING, *ratings] if 0 < len(ratings) < CHART_DUELS else ratings


def _latest_accuracies(connection: sqlite3.Connection, guild_id: int, member_id: int) -> list[Accuracy]:
    """Of both tables, the newest first."""
    of_table = """SELECT season, number, accuracy FROM lines
                  WHERE member_id = ?1 AND guild_id = ?2 AND table_name ="""
    rows = connection.execute(
        f"{of_table} ?3 UNION ALL {of_table} ?4 ORDER BY 1 DESC, 2 DESC LIMIT ?5",
        (member_id, guild_id, Table.REAL, Table.FRIENDLY, LONGEST_DRAFT_STREAK),
    )
    return [Accuracy(accuracy) for *_, accuracy in rows]


def _best_predictions(connection: sqlite3.Connection, guild_id: int, member_id: int) -> list[BestPrediction]:
    best: list[BestPrediction] = []
    for line in select_lines(
        connection,
        """INDEXED BY lines_by_points WHERE member_id = ? AND guild_id = ? AND accuracy != 'miss' AND gain > 0
           ORDER BY gain DESC, number DESC LIMIT ?""",
        *(member_id, guild_id, BEST_PREDICTIONS),
    ):
        [(data,)] = connection.execute("SELECT data FROM results WHERE game_id = ?", (line.game_id,))
        if isinstance(result := readable_result(line.game_id, "draft", data), DraftResult):
            own = (one for one in result.predictions if one.seat == line.seat)
            best += (BestPrediction(result, prediction, line.gain, line.ended_at) for prediction in own)
    return best


def _titles(connection: sqlite3.Connection, guild_id: int, member_id: int) -> list[Title]:
    """Those whose result lists the member's seat under `champions`, the newest first."""
    rows = connection.execute(
        f"""SELECT json_extract(data, '$.title'), ended_at,
                  (SELECT json_extract(p.data, '$.format') FROM parts p
                   WHERE p.game_id = r.game_id AND name = 'cup' AND json_valid(p.data))
           FROM results r INDEXED BY results_by_kind
           WHERE guild_id = ? AND kind {IN_LIST} AND NOT voided AND json_valid(data)
           AND EXISTS (SELECT 1 FROM json_each(data, '$.champions') CROSS JOIN seats
                       WHERE game_id = r.game_id AND seat = value AND member_id = ?)""",
        (guild_id, json_list(tournaments()), member_id),
    )
    return sorted(map(Title._make, rows), key=lambda title: -title.won_at)
