"""Compares what the members at a table pressed and saw with what the database holds."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bot.duel import answers, motivating
from bot.store import games
from rules import duel
from tests.rig.players import FINAL_WHISTLE, REPORTS


def query(database, sql, *arguments):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, arguments).fetchall()


def audit(table, database):
    """Everything that is wrong with a game that has been played to its end, a line each."""
    with closing(sqlite3.connect(database)) as connection:
        game, parts = games.load_game(connection, table.id)
        events, pack = games.load_events(connection, table.id), games.load_pack(connection, game.id)
        [(results,)] = connection.execute("SELECT count(*) FROM results WHERE game_id = ?", (table.id,))
    seats = {member.id: seat for seat, member in game.members.items()}
    moves = [press for press in table.presses if press.offer.verb == "move"]
    pressed = {(seats[press.click.member.id], press.offer.decision): press.offer.argument for press in moves}
    accepted = Counter((seats[p.click.member.id], p.offer.decision) for p in moves if p.was_accepted)
    faults = [f"decision {key} was accepted {times} times" for key, times in accepted.items() if times > 1]
    if (game.status, results, len(table.results)) != ("finished", 1, 1):
        faults.append(f"{game.status}, with {results} results stored and {len(table.results)} posted")
    if game.kind == "duel":
        faults += _audit_duel(parts["fixture"]["seed"], pack, events, pressed)
    else:
        faults += _audit_draft(table, seats, events, {key: pressed[key] for key in accepted})
    return [f"{game.kind} {table.id}: {fault}" for fault in faults]


def _audit_duel(seed, pack, events, pressed):
    """The moves that were pressed, each made once by the rules alone, must give the stored events."""
    events = [event for event in events if event["type"] != "stand-in"]
    match, replayed = duel.new_game(duel.read_pack(pack), seed, events[0]["first_game"])
    replayed, unused = list(replayed), dict(pressed)
    while asked := duel.deciders(match):
        view = duel.view(match, asked[0])
        key = view.seat, view.decision.number
        move = duel.read_move(unused.pop(key)) if key in unused else answers.only_answer(view)
        if move is None:
            return [f"decision {key} was answered, but by nobody's press"]
        if lead := motivating.from_hand(view).get(move):
            replayed += duel.apply(match, view.seat, lead.play)
        replayed += duel.apply(match, view.seat, move)
    checks = {
        "the stored events are not those of the pressed moves": json.loads(json.dumps(replayed)) == events,
        f"presses are left over: {unused}": not unused,
    }
    return [fault for fault, holds in checks.items() if not holds]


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
