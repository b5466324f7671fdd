"""Kills the bot again and again, lets everything be played out, and has it all audited."""

import asyncio
import json
import math
import os
import re
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tests.faults.audit import audit, query
from tests.faults.kills.choices import Kind
from tests.faults.kills.club import Club, Programme
from tests.faults.kills.competition_audit import audit_competition, damages_found
from tests.faults.kills.cup_audit import audit_cup, ties_of
from tests.feeds.loopback import LoopbackFeed
from tests.rig import BotProcess, Rig
from tests.rig.process import dugout
from tests.rig.waiting import until

# The bot begins to catch up on its messages two seconds after it has connected.
LONGEST_LIFE_SECONDS = 3.0
LONGEST_START_SECONDS = 1.5
SHARE_KILLED_WHILE_STARTING = 0.05
LAST_KILLS = 60
"""No simulated match, cup or competition begins in these, since each takes minutes to play out."""
NONCE_LIFE_KILLS = 50
"""Discord's three minutes, in kills, so that a busy machine does not turn a restart into a long outage."""
MOVES = ("move", "report")
_UNFINISHED = "SELECT id, kind, status FROM games WHERE status = 'open' OR owed"
_WORKER_CUT_OFF = re.compile(
    r"Traceback .*\n(  .*\n)*? +preparation_data = reduction.pickle.load.*\n(  .*\n)?EOFError: .*\n"
)
"""What Python prints in a new worker whose bot was killed before it could say what to run."""


@dataclass
class Findings:
    figures: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


async def play_through_kills(
    kills: int, seed: int, programme: Programme, on_kill: Callable[[], None] = lambda: None
) -> Findings:
    whims, found, patience = Random(seed), Findings(), programme.patience
    async with Rig(seed=seed) as rig, LoopbackFeed() as feed:
        rig.limits.buckets.clear()
        rig.limits.nonce_life, killed_at = math.inf, []
        settings = {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": "ned.1"}
        club = Club(rig, feed, Random(seed), programme)
        async with BotProcess(rig, settings=settings) as bot:
            await bot.start(within=patience)
            club.open()
            try:
                await until(lambda: len(club.tables) >= programme.games and club.playing, patience)
                for left in range(kills, 0, -1):
                    club.takes_long_games = left > LAST_KILLS
                    await asyncio.sleep(whims.uniform(0, LONGEST_LIFE_SECONDS) if rig.gateway.online else 0)
                    found.figures["games, cups and competitions going on at a kill, summed"] += club.playing
                    killed_at.append(time.monotonic())
                    await _kill(bot, whims, patience, is_last=left == 1)
                    _forget_old_nonces(rig, killed_at)
                    found.figures["kills"] += 1
                    on_kill()
                _count_progress(club, found)
                club.begin_no_more()
                await _let_games_end(club, bot, found, patience)
            finally:
                club.close()
            await bot.terminate(within=patience)
            records = await _export(bot) if club.cups or club.competitions else {}
            _check_games(club, bot, found)
            _check_cups(club, records, bot, found)
            _check_competitions(club, records, bot, found)
            _check_the_rest(club, bot, found)
            if found.faults:
                kept = shutil.copytree(bot.directory, tempfile.mkdtemp(prefix="kills-"), dirs_exist_ok=True)
                found.faults.append(f"The database and the log are kept in {kept}")
    return found


async def _kill(bot: BotProcess, whims: Random, patience: float, *, is_last: bool) -> None:
    """And start it again, now and then only for a moment."""
    await bot.kill()
    if not is_last and whims.random() < SHARE_KILLED_WHILE_STARTING:
        await bot.launch()
        await asyncio.sleep(whims.uniform(0, LONGEST_START_SECONDS))
    else:
        await bot.start(within=patience)


def _forget_old_nonces(rig: Rig, killed_at: list[float]) -> None:
    if len(killed_at) > NONCE_LIFE_KILLS:
        for nonce in [one for one, (at, _) in rig.nonces.items() if at < killed_at[-NONCE_LIFE_KILLS]]:
            del rig.nonces[nonce]


def _count_progress(club: Club, found: Findings) -> None:
    """What was played between the kills. On a starved machine that is little, and the run shows little."""
    presses = [press for table in club.all_tables for press in table.presses if press.was_accepted]
    choices = [one for competition in club.competitions for one in competition.choices if one.was_accepted]
    counts = {
        "moves seen accepted": sum(press.offer.verb in MOVES for press in presses),
        **{f"{kind} seen accepted": sum(choice.kind is kind for choice in choices) for kind in Kind},
        "cup rounds": sum(len(cup.calls) for cup in club.cups),
    }
    found.figures.update({f"{name} before the last kill": count for name, count in counts.items()})


async def _let_games_end(club: Club, bot: BotProcess, found: Findings, patience: float) -> None:
    try:
        await until(lambda: not club.playing and not query(bot.database, _UNFINISHED), patience)
    except TimeoutError:
        unfinished = query(bot.database, _UNFINISHED)
        found.faults.append(f"members still wait at {club.playing}; open or owing a message: {unfinished}")


async def _export(bot: BotProcess) -> dict[int, dict]:
    """The record of every game, cup and competition, by its id."""
    lines = []
    for flags in ((), ("--cups", "--competitions")):
        export = await asyncio.create_subprocess_exec(
            *dugout("export", *flags),
            cwd=bot.directory,
            env=os.environ | {"DUGOUT_DATABASE": str(bot.database)},
            stdout=asyncio.subprocess.PIPE,
        )
        lines += (await export.communicate())[0].splitlines()
    return {int(record["id"]): record for record in map(json.loads, lines)}


def _check_games(club: Club, bot: BotProcess, found: Findings) -> None:
    figures = found.figures
    for table in club.all_tables:
        found.faults += audit(table, bot.database)
        for name, verbs in (
            ("moves", MOVES),
            ("take-backs", ("take-back",)),
            ("plans", ("plan-follow",)),
        ):
            presses = [press for press in table.presses if press.offer.verb in verbs]
            figures[f"{name} seen accepted"] += sum(press.was_accepted for press in presses)
            figures[f"{name} refused"] += sum(press.was_refused for press in presses)
            figures[f"{name} deferred or unanswered"] += sum(
                not press.click.has_own_answer for press in presses
            )
        figures["plans without cards seen accepted"] += table.confirmed
        figures["challenges or lobbies left doubled"] += len(table.offers("accept") + table.offers("join"))
    by_plans = "SELECT count(*) FROM events, json_each(data) WHERE json_extract(value, '$.why') = 'plan'"
    [(figures["moves made by plans"],)] = query(bot.database, by_plans)


def _check_cups(club: Club, records: dict[int, dict], bot: BotProcess, found: Findings) -> None:
    for cup in club.cups:
        found.faults += audit_cup(cup, records, bot.database)
        ties = ties_of(records.get(cup.id, {"rounds": []}))
        found.figures["cup rounds"] += len(cup.calls)
        found.figures["pairings"] += len(ties)
        found.figures["pairings decided on penalties"] += sum(tie["ended"] == "penalties" for tie in ties)


def _check_competitions(club: Club, records: dict[int, dict], bot: BotProcess, found: Findings) -> None:
    figures = found.figures
    for competition in club.competitions:
        found.faults += audit_competition(competition, records, bot.database)
        figures["matches of competitions"] += len(competition.matches) + 1
        figures.update(f"{choice.kind} {choice.fate}" for choice in competition.choices)
    if club.competitions and not found.faults:
        figures["planted faults that the audit found"] = damages_found(
            club.competitions, records, bot.database
        )
    for record in records.values():
        figures["drafts of those matches"] += bool(record.get("competition"))
        figures["points in competitions"] += sum(row["points"] for row in record.get("table", ()))


def _check_the_rest(club: Club, bot: BotProcess, found: Findings) -> None:
    stored = dict(query(bot.database, "SELECT kind || 's', count(*) FROM games GROUP BY kind"))
    seen = sum(1 + len(cup.duels) for cup in club.cups) + len(club.tables) + len(club.competitions)
    if sum(stored.values()) != seen + (dealt := found.figures["drafts of those matches"]):
        found.faults.append(f"{stored} are stored, but members saw {seen}, and {dealt} drafts were dealt")
    found.figures.update(stored)
    if (integrity := query(bot.database, "PRAGMA integrity_check")) != [("ok",)]:
        found.faults.append(f"integrity_check: {integrity}")
    found.faults += [f"orphan: {row}" for row in query(bot.database, "PRAGMA foreign_key_check")]
    log, found.figures["workers cut off as they started"] = _WORKER_CUT_OFF.subn("", bot.log)
    found.faults += [line for line in log.splitlines() if "ERROR" in line or "Traceback" in line]
