"""Compares a cup's record with what its coaches saw and played. It uses none of the bot's code."""

import re
from collections import Counter
from itertools import combinations
from math import ceil, log2

from tests.faults.audit import query

TEAMS = ("nankatsu", "toho")


def audit_cup(cup, records, database):
    """Everything that is wrong with it, a line each. `records` are those of `dugout export`, by id."""
    if (record := records.get(cup.id)) is None:
        return [f"cup {cup.id} has no record"]
    faults = [
        *_audit_pairings(cup, record),
        *_audit_duels(cup, record, records, database),
        *_audit_points(cup, record),
    ]
    return [f"{cup.format} {cup.id}: {fault}" for fault in faults]


def ties_of(record):
    return [tie for ties in record["rounds"] for tie in ties if "bye" not in tie]


def _audit_pairings(cup, record):
    everyone, rounds = sorted(str(coach.id) for coach in cup.coaches), record["rounds"]
    if sorted(record["players"]) != everyone or record["withdrawn"]:
        yield f"{everyone} joined, but {record['players']} played and {record['withdrawn']} were withdrawn"
    left = everyone
    for number, ties in enumerate(rounds, 1):
        stored = {frozenset(map(int, tie["players"])) for tie in ties if "bye" not in tie}
        if stored != cup.pairings[number]:
            yield f"round {number} was shown as {cup.pairings[number]}, and is stored as {stored}"
        if len(cup.calls[number]) != 1:
            yield f"round {number} was called {len(cup.calls[number])} times"
        if any(post.controls for post in cup.calls[number]):
            yield f"round {number}'s call never became its results"
        if sorted(one for tie in ties for one in tie.get("players") or [tie["bye"]]) != left:
            yield f"round {number} does not have each of {left} once: {ties}"
        if cup.format == "knockout":
            left = sorted(tie.get("bye") or tie["winner"] for tie in ties)
    met = sorted(tuple(sorted(tie["players"])) for tie in ties_of(record))
    if cup.format == "league":
        if met != list(combinations(everyone, 2)):
            yield f"not everyone met everyone once: {met}"
    elif len(met) != len(set(met)) or len(rounds) != ceil(log2(len(everyone))):
        yield f"it had {len(rounds)} rounds, of {met}"


def _audit_duels(cup, record, records, database):
    """Each tie is one duel that its coaches played, and ends as that did."""
    ties = ties_of(record)
    children = {
        one for (one,) in query(database, "SELECT child_id FROM children WHERE parent_id = ?", cup.id)
    }
    if children != set(cup.duels) or len(children) != len(ties):
        yield f"{len(ties)} ties had {len(children)} duels, of which their coaches saw {len(cup.duels)}"
    duels = [records[duel_id] for duel_id in cup.duels if duel_id in records]
    scores = {tuple(map(duel["coaches"].get, TEAMS)): list(map(duel["score"].get, TEAMS)) for duel in duels}
    for tie in ties:
        score = scores.get(tuple(tie["players"]), [0, 0])
        is_level = cup.format == "knockout" and score[0] == score[1]
        penalties = _penalties(cup, tie["players"], record) if is_level else None
        home, away = penalties or score
        winner = None if home == away else tie["players"][away > home]
        expected = {"score": score, "penalties": penalties, "ended": "penalties" if is_level else "played"}
        # Lots decide after ten penalties each.
        if tie | expected != tie or (tie["winner"] != winner and (winner or not is_level)):
            yield f"{tie} should be {expected}, won by {winner}"


def _penalties(cup, players, record):
    """By the colours that were pressed. Nankatsu shoots first, and the same colour is a save."""
    [number] = (n for n, ties in enumerate(record["rounds"], 1) for t in ties if t.get("players") == players)
    kicks = [press for press in cup.presses if press.offer.verb == "kick"]
    colours = {(str(one.click.member.id), one.offer.decision): one.offer.argument for one in kicks}
    goals, kick = [0, 0], 100 * number
    while None not in (pair := [colours.get((player, kick)) for player in players]):
        goals[kick % 2] += pair[0] != pair[1]
        kick += 1
    return goals


def _audit_points(cup, record):
    if len(cup.endings) != 1:
        yield f"its champion was posted {len(cup.endings)} times"
    names = {str(coach.id): coach.name for coach in cup.coaches}
    if not all(names.get(record["champion"], "nobody") in one.text.splitlines()[0] for one in cup.endings):
        yield f"the champion that was posted is not {record['champion']}"
    if cup.format == "knockout":
        if record["champion"] != record["rounds"][-1][0]["winner"]:
            yield f"{record['champion']} is champion, but did not win the final"
        return
    points = Counter()
    for tie in (tie for ties in record["rounds"] for tie in ties):
        if "bye" in tie:
            points[tie["bye"]] += 3 * (cup.format == "swiss")
        else:
            points.update({tie["winner"]: 3} if tie["winner"] else tie["players"])
    for coach in cup.coaches:
        earned, panel = points[str(coach.id)], cup.last_panels.get(coach, "")
        if re.findall(r"Points: \*\*(\d+)", panel) != [str(earned)]:
            yield f"{coach.name} earned {earned} points, but reads {panel!r}"
    if (ranked := [points[one] for one in record["standings"]]) != sorted(ranked, reverse=True):
        yield f"the standings have these points: {ranked}"
