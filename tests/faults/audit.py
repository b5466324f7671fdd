"""Compares what the members at a table pressed and saw with what the database holds."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from rules import duel
from tests.faults.duel_audit import audit_duel
from tests.rig.players import FINAL_WHISTLE, REPORTS

_GAME = """SELECT kind, status, text, (SELECT count(*) FROM results WHERE game_id = games.id)
           FROM games JOIN packs ON packs.id = pack_id WHERE games.id = ?"""
_SEED = "SELECT json_extract(data, '$.seed') FROM parts WHERE game_id = ? AND name = 'fixture'"


def query(database, sql, *arguments):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, arguments).fetchall()


def audit(table, database):
    """Everything that is wrong with a game that has been played to its end, a line each."""
    [(kind, status, pack, results)] = query(database, _GAME, table.id)
    seats = dict(query(database, "SELECT member_id, seat FROM seats WHERE game_id = ?", table.id))
    steps = query(database, "SELECT data FROM events WHERE game_id = ? ORDER BY step", table.id)
    events = [event for (data,) in steps for event in json.loads(data)]
    accepted = [press for press in table.presses if press.was_accepted]
    counted = Counter(
        (press.offer.verb, seats[press.click.member.id], press.offer.decision)
        for press in accepted
        if press.offer.verb in ("move", "take-back")
    )
    faults = [f"{key} was accepted {times} times" for key, times in counted.items() if times > 1]
    if (status, results, len(table.results)) != ("finished", 1, 1):
        faults.append(f"{status}, with {results} results stored and {len(table.results)} posted")
    elif kind == "duel":
        [(seed,)] = query(database, _SEED, table.id)
        begun = duel.new_game(duel.read_pack(pack), seed, events[0]["first_game"])
        faults += audit_duel(table.presses, seats, *begun, events)
    else:
        moves = (press for press in accepted if press.offer.verb == "move")
        picked = {(seats[one.click.member.id], one.offer.decision): one.offer.argument for one in moves}
        faults += _audit_draft(table, seats, events, picked)
    return [f"{kind} {table.id}: {fault}" for fault in faults]


def _audit_draft(table, seats, events, accepted):
    picks = Counter(
        (e["seat"], e["gained"][0]) for e in events if e["type"] == "note" and e["kind"] == "picked"
    )
    faults = [
        f"seat {seat}'s {move} is stored {times} times"
        for (seat, _), move in accepted.items()
        if move.startswith("pick:") and (times := picks[seat, int(move.removeprefix("pick:"))]) != 1
    ]
    if (
        len(seats) != len(table.members)
        or len(set(Counter(seat for seat, _ in picks.elements()).values())) != 1
    ):
        faults.append(f"not everyone drafted alike: {picks}")
    reported = [press for press in table.presses if press.offer.verb == "report"]
    stored = [":".join(filter(None, (e["kind"], e["side"]))) for e in events if e["type"] == "match"]
    if reported and stored != [*REPORTS, FINAL_WHISTLE]:
        faults.append(f"the stored reports are {stored}")
    # Reported again after it was seen to count, it would have been lost and made anew.
    counted = Counter(p.offer.decision for p in reported if p.was_accepted and not _was_doubled(p))
    return faults + [
        f"report {number} counted {times} times" for number, times in counted.items() if times > 1
    ]


def _was_doubled(press):
    return any(":another:" in control for control in press.click.control_ids)
