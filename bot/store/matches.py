"""Real matches as games use them: one server's view, following, rulings, own matches and news.

What the feeds say is stored by `bot.store.match_tracking`.
"""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from pydantic import TypeAdapter

from bot.store import guilds
from bot.store.json_lists import IN_LIST, json_list
from rules.matches import (
    EventKind,
    FeedTrouble,
    MatchProgress,
    MatchState,
    MatchView,
    Ruling,
    Score,
    TeamForm,
    TimedHappening,
)

Forms: TypeAlias = tuple[TeamForm | None, TeamForm | None]

REPLAN, POLL_SOON = 1, 2
"""The values of a match's `wish`: what a game has asked of the next look at it."""


class MatchNews(NamedTuple):
    match_id: int | None
    """None if it is about a league: its season's hint, or whether a feed answers."""
    ruled_by: tuple[int, int] | None = None
    """The game and seat of the moderator who made or lifted a ruling."""


@dataclass(frozen=True, slots=True)
class Scoreline:
    """How a match stood from some moment on. The spoiler delay chooses among these."""

    at: float
    state: MatchState
    score: Score | None = None
    score_after_90: Score | None = None
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Commentary:
    """What only drafts need to know of a match."""

    events: tuple[TimedHappening, ...] = ()
    first_event: int = 0
    reports: tuple[EventKind, ...] = ()
    trouble: FeedTrouble | None = None
    said_off: tuple[float, float] | None = None
    """When a feed first called the match off, and when that will be believed."""
    kickoff_doubted_at: float | None = None


VIEW = TypeAdapter(MatchView)
SCORELINES = TypeAdapter(tuple[Scoreline, ...])
COMMENTARY = TypeAdapter(Commentary)
DATED_FORMS = TypeAdapter(tuple[tuple[float, Forms], ...])
_RULING = TypeAdapter(Ruling)


def views(c: sqlite3.Connection, guild_id: int, match_ids: Iterable[int], now: float) -> list[MatchView]:
    """These matches by kick-off, behind the server's spoiler delay and under its rulings."""
    return _views(c, guild_id, spoiler_delay(c, guild_id), now, f"id {IN_LIST}", json_list(match_ids))


def listed(c: sqlite3.Connection, guild_id: int, leagues: Iterable[str], now: float) -> list[MatchView]:
    """As `views`, for every stored match of these leagues."""
    return _views(c, guild_id, spoiler_delay(c, guild_id), now, f"league {IN_LIST}", json_list(leagues))


def played_before(
    c: sqlite3.Connection, guild_id: int, match: MatchView, team: str | None, now: float
) -> list[MatchView]:
    """As `views`, for a team's earlier matches in this match's league."""
    earlier = "league = ? AND kickoff < ? AND ? IN (home, away)"
    return _views(c, guild_id, spoiler_delay(c, guild_id), now, earlier, match.league, match.kickoff, team)


def id_of(c: sqlite3.Connection, key: str) -> int | None:
    """Our id for a feed's key, such as espn:fifa.world:760425."""
    return next(
        (int(one) for (one,) in c.execute("SELECT match_id FROM match_keys WHERE key = ?", (key,))), None
    )


def progress(c: sqlite3.Connection, guild_id: int, match_id: int, delay: float, now: float) -> MatchProgress:
    """The match with its events, behind a delay of the caller's own."""
    [view] = _views(c, guild_id, delay, now, "id = ?", match_id)
    [(text,)] = c.execute("SELECT commentary FROM matches WHERE id = ?", (match_id,))
    told = COMMENTARY.validate_json(text)
    events = tuple(TimedHappening(at + delay, happening) for at, happening in told.events)
    due = next((number for number, event in enumerate(events) if event.at > now), len(events))
    # That a match was stopped in play is news from the pitch.
    off_delay = delay if view.state is MatchState.LIVE else 0
    is_said_off = told.said_off is not None and told.said_off[0] + off_delay <= now
    return MatchProgress(
        view,
        events[:due],
        events[due:],
        told.first_event,
        frozenset(told.reports),
        told.trouble,
        told.said_off[1] + off_delay if told.said_off and is_said_off else None,
        told.kickoff_doubted_at,
    )


def season_hint(c: sqlite3.Connection, league: str) -> float | None:
    """The last day of the season, by a feed that may be months out."""
    return next(
        (hint for (hint,) in c.execute("SELECT season_hint FROM leagues WHERE id = ?", (league,))), None
    )


def listed_at(c: sqlite3.Connection, league: str) -> float | None:
    """When the league's list was last read whole."""
    return next((at for (at,) in c.execute("SELECT listed_at FROM leagues WHERE id = ?", (league,))), None)


def failing_since(c: sqlite3.Connection, leagues: Iterable[str]) -> float | None:
    """Since when no feed has answered for one of these leagues. The bot's own outage does not count."""
    [(since,)] = c.execute(
        f"SELECT min(failing_since) FROM leagues WHERE id {IN_LIST}", (json_list(leagues),)
    )
    return None if since is None else float(since)


def follow_leagues(c: sqlite3.Connection, game_id: int, wanted: Collection[tuple[str, str | None]]) -> None:
    """Replace the leagues that a game follows, each as a whole or for one team.

    The game gets news of each such match that is new or has changed.
    """
    before = c.execute("SELECT league, team FROM league_followers WHERE game_id = ?", (game_id,))
    if set(before) == set(wanted):
        return
    c.execute("DELETE FROM league_followers WHERE game_id = ?", (game_id,))
    c.execute("DELETE FROM match_followers WHERE game_id = ? AND by_league", (game_id,))
    for league, team in set(wanted):
        c.execute(
            "INSERT INTO league_followers (game_id, league, team) VALUES (?, ?, ?)", (game_id, league, team)
        )
        c.execute("INSERT INTO leagues (id) VALUES (?) ON CONFLICT DO UPDATE SET next_look = 0", (league,))


def follow_match(
    c: sqlite3.Connection, game_id: int, match_id: int, *, delay: float | None = None, events: bool = False
) -> None:
    """Send a game news of one match, also after the game has ended, and keep the match stored for it.

    News comes at once, and again when the delay has passed: the server's, unless one is given.
    With `events` the match is followed event by event, which takes requests of its own.
    """
    c.execute(
        "INSERT OR REPLACE INTO match_followers VALUES (?, ?, 0, ?, ?)", (match_id, game_id, delay, events)
    )
    _wish(c, match_id, REPLAN)
    # With `events` the first news is due now. Without, an own match has news at its kick-off.
    c.execute(
        """INSERT OR REPLACE INTO match_news (game_id, match_id, due)
           SELECT ?, id, iif(?, 0, kickoff) FROM matches WHERE id = ? AND (league IS NULL OR ?)""",
        (game_id, events, match_id, events),
    )


def unfollow_match(c: sqlite3.Connection, game_id: int, match_id: int) -> None:
    c.execute(
        "DELETE FROM match_followers WHERE match_id = ? AND game_id = ? AND NOT by_league",
        (match_id, game_id),
    )
    _wish(c, match_id, REPLAN)


def poll_soon(c: sqlite3.Connection, match_id: int) -> None:
    """Ask the feed on its next beat: somebody is predicting, and the match may have begun early."""
    _wish(c, match_id, POLL_SOON)


def save_ruling(
    c: sqlite3.Connection, guild_id: int, match_id: int, ruling: Ruling | None, by: tuple[int, int]
) -> None:
    """Lay a ruling over the match for this server, or with None lift it. `by` comes with the news."""
    c.execute(
        """INSERT INTO match_rulings VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET ruling = excluded.ruling, scored = scored OR excluded.scored""",
        (match_id, guild_id, ruling and _RULING.dump_json(ruling).decode(), bool(ruling and ruling.score)),
    )
    send_news(c, guild_id, match_id, by)


def send_news(
    c: sqlite3.Connection, guild_id: int, match_id: int, ruled_by: tuple[int, int] | None = None
) -> None:
    """Have this server's followers of the match look at it again."""
    c.execute(
        """INSERT OR REPLACE INTO match_news (game_id, match_id, ruled_in, ruled_by)
           SELECT DISTINCT game_id, match_id, ?, ? FROM match_followers CROSS JOIN games ON id = game_id
           WHERE match_id = ? AND guild_id = ?""",
        (*(ruled_by or (None, None)), match_id, guild_id),
    )


def wake(c: sqlite3.Connection, game_id: int) -> None:
    """Have the game take a step soon, by sending it news that is about no match."""
    c.execute("INSERT OR REPLACE INTO match_news (game_id) VALUES (?)", (game_id,))


def add_own_match(c: sqlite3.Connection, guild_id: int, teams: tuple[str, str], kickoff: float) -> int:
    """Add a match that no feed has. It counts as under way from its kick-off, and its result is a ruling."""
    guilds.add(c, guild_id)
    view = VIEW.dump_json(MatchView(0, None, teams, kickoff, MatchState.COMING)).decode()
    [(match_id,)] = c.execute(
        "INSERT INTO matches (guild_id, kickoff, view) VALUES (?, ?, ?) RETURNING id",
        (guild_id, kickoff, view),
    )
    return int(match_id)


def move_own_match(c: sqlite3.Connection, match_id: int, kickoff: float, now: float) -> None:
    """Give it another kick-off. If the old one has passed, it keeps `first_played_at`."""
    guild_id, view = _own_match(c, match_id)
    first_played_at = _as_of(view, (), 0, now).first_played_at
    _save_own_match(c, guild_id, match_id, replace(view, kickoff=kickoff, first_played_at=first_played_at))


def remove_own_match(c: sqlite3.Connection, match_id: int) -> None:
    """Call it off for good, whatever result it was given."""
    guild_id, view = _own_match(c, match_id)
    c.execute("UPDATE match_rulings SET ruling = NULL WHERE match_id = ?", (match_id,))
    _save_own_match(c, guild_id, match_id, replace(view, state=MatchState.ABANDONED))


def games_with_news(c: sqlite3.Connection, now: float) -> tuple[list[int], float | None]:
    """The games for which news is due, and when more will be."""
    rows = c.execute(
        """SELECT DISTINCT game_id FROM match_news CROSS JOIN games ON id = game_id
           WHERE due <= ? AND status != 'damaged' """,
        (now,),
    )
    [(later,)] = c.execute("SELECT min(due) FROM match_news WHERE due > ?", (now,))
    return [game_id for (game_id,) in rows], later


def due_news(c: sqlite3.Connection, game_id: int, now: float) -> dict[int, MatchNews]:
    """A game's news by its number, the oldest first."""
    rows = c.execute(
        """SELECT number, match_id, ruled_in, ruled_by FROM match_news
           WHERE due <= ? AND game_id = ? ORDER BY number""",
        (now, game_id),
    )
    return {number: MatchNews(match_id, game and (game, seat)) for number, match_id, game, seat in rows}


def use_news(c: sqlite3.Connection, game_id: int, numbers: Iterable[int], now: float) -> None:
    """Delete news that a game has acted on. If its delay still hides something, plan news for that moment."""
    used = c.execute(
        f"DELETE FROM match_news WHERE number {IN_LIST} RETURNING match_id", (json_list(numbers),)
    ).fetchall()
    followed = c.execute(
        f"""SELECT match_id, games.guild_id, delay, events, iif(league IS NULL, kickoff, 0), scorelines,
                   commentary
            FROM match_followers JOIN matches ON matches.id = match_id JOIN games ON games.id = game_id
            WHERE game_id = ? AND match_id {IN_LIST}""",
        (game_id, json_list(match_id for (match_id,) in used)),
    ).fetchall()
    for match_id, guild_id, delay, events, own_kickoff, scorelines, commentary in followed:
        seen = [line.at for line in SCORELINES.validate_json(scorelines)]
        if events:
            told = COMMENTARY.validate_json(commentary)
            seen += [*(event.at for event in told.events), *(told.said_off or ())[:1]]
        wait = spoiler_delay(c, guild_id) if delay is None else delay
        if moments := [moment for moment in (own_kickoff, *(at + wait for at in seen)) if moment > now]:
            c.execute(
                "INSERT OR REPLACE INTO match_news (game_id, match_id, due) VALUES (?, ?, ?)",
                (game_id, match_id, min(moments)),
            )


def spoiler_delay(c: sqlite3.Connection, guild_id: int) -> float:
    rows = c.execute(
        "SELECT json_extract(settings, '$.spoiler_seconds') FROM guilds WHERE guild_id = ?", (guild_id,)
    )
    return next((seconds or 0 for (seconds,) in rows), 0)


def _views(
    c: sqlite3.Connection, guild_id: int, delay: float, now: float, where: str, *arguments: object
) -> list[MatchView]:
    rows = c.execute(
        f"""SELECT id, view, scorelines, ruling, scored
            FROM matches LEFT JOIN match_rulings ON match_id = id AND match_rulings.guild_id = ?
            WHERE {where} ORDER BY kickoff, id""",
        (guild_id, *arguments),
    )
    found = []
    for match_id, text, scorelines, ruling, scored in rows:
        view = _as_of(VIEW.validate_json(text), SCORELINES.validate_json(scorelines), delay, now)
        if scored:
            view = replace(view, first_played_at=view.first_played_at or view.kickoff)
        found.append(replace(view, id=match_id, ruling=_RULING.validate_json(ruling) if ruling else None))
    return found


def _as_of(view: MatchView, scorelines: Sequence[Scoreline], delay: float, now: float) -> MatchView:
    """The spoiler delay. It holds back the score and the ending, and never what closes predictions."""
    if view.league is None and view.state is MatchState.COMING and now >= view.kickoff:
        return replace(view, state=MatchState.LIVE, first_played_at=view.first_played_at or view.kickoff)
    # With no delay, a clock that was set back hides nothing.
    seen = [line for line in scorelines if not delay or line.at + delay <= now]
    if not seen:
        return view
    line = seen[-1]
    ended_at = None
    if line.state is not MatchState.LIVE:
        ended_at = next(one.at for one in seen if one.state is line.state) + delay
    return replace(
        view,
        state=line.state,
        score=line.score,
        score_after_90=line.score_after_90,
        winner=line.winner,
        ended_at=ended_at,
    )


def _wish(c: sqlite3.Connection, match_id: int, wish: int) -> None:
    c.execute(
        "UPDATE matches SET wish = ?1 WHERE id = ?2 AND wish < ?1 AND league NOT NULL", (wish, match_id)
    )
    c.execute(
        "UPDATE leagues SET next_look = 0 WHERE id = (SELECT league FROM matches WHERE id = ?)", (match_id,)
    )


def _own_match(c: sqlite3.Connection, match_id: int) -> tuple[int, MatchView]:
    [(guild_id, view)] = c.execute(
        "SELECT guild_id, view FROM matches WHERE id = ? AND league IS NULL", (match_id,)
    )
    return guild_id, VIEW.validate_json(view)


def _save_own_match(c: sqlite3.Connection, guild_id: int, match_id: int, view: MatchView) -> None:
    text = VIEW.dump_json(view).decode()
    c.execute("UPDATE matches SET kickoff = ?, view = ? WHERE id = ?", (view.kickoff, text, match_id))
    send_news(c, guild_id, match_id)
