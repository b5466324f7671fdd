"""Compares what fans named with what is stored, and counts their points. It uses none of the bot's code."""

from collections import Counter, defaultdict

from tests.faults.audit import query
from tests.faults.kills.competitions import CHAMPION

_PREDICTIONS = """SELECT member_id, key, home, away FROM predictions JOIN fixtures ON id = fixture_id
                  WHERE guild_id = ?"""
_PICKS = "SELECT member_id, team FROM champion_picks WHERE competition_id = ?"


def audit_competition(competition, records, database):
    """Everything that is wrong with it, a line each. `records` are those of `dugout export`, by id."""
    guild = competition.guild
    ours = [record for record in records.values() if record["server"] == str(guild.id)]
    drafts = [record for record in ours if record["game"] == "draft"]
    seasons = [record for record in ours if record["game"] == "competition"]
    if len(seasons) != 1 or not seasons[0]["ended_at"]:
        return [f"{guild.name} should have one competition, which has ended: {seasons}"]
    stored = {(fan, key): (home, away) for fan, key, home, away in query(database, _PREDICTIONS, guild.id)}
    stored |= {(fan, CHAMPION): team for fan, team in query(database, _PICKS, seasons[0]["id"])}
    posts = Counter(message.text for message in guild.general.messages)
    faults = [
        *_audit_choices(competition, stored),
        *_audit_drafts(competition, stored, drafts),
        *_audit_points(competition, stored, drafts, seasons[0]["table"]),
        *(f"{text!r} was posted {times} times" for text, times in posts.items() if times > 1),
    ]
    return [f"competition {seasons[0]['id']}: {fault}" for fault in faults]


def _audit_choices(competition, stored):
    """Each screen, and at last the database, has the last choice seen accepted or an unanswered later one."""
    possible = defaultdict(lambda: {None})
    for choice in competition.choices:
        key = choice.fan.id, choice.subject
        if choice.click is None and choice.value not in possible[key]:
            yield f"{choice.fan.name} was shown {choice.value} for {choice.subject}, not {possible[key]}"
        if choice.click is None or choice.was_accepted:
            possible[key] = {choice.value}
        elif not choice.was_answered:
            possible[key].add(choice.value)
    for key in {*possible, *stored}:
        if stored.get(key) not in possible[key]:
            yield f"{stored.get(key)} is stored for {key}, not {possible[key]}"


def _audit_drafts(competition, stored, drafts):
    """A match has one, for all who predicted it. It has none if the bot was down from deal to whistle."""
    for match in competition.matches:
        dealt = [draft for draft in drafts if (draft["home"], draft["away"]) == match.teams]
        named = sorted(str(fan) for fan, key in stored if key == match.key)
        if len(dealt) > 1:
            yield f"{match.teams} had {len(dealt)} drafts"
        for draft in dealt:
            seated = sorted(player["id"] for player in draft["players"])
            if (seated, tuple(draft["result"])) != (named, match.result):
                yield f"{named} predicted {match}, but its draft had {seated} and ended {draft['result']}"


def _audit_points(competition, stored, drafts, table):
    points, exact = Counter(), Counter()
    for match in competition.matches:
        for (fan, key), score in stored.items():
            if key == match.key:
                points[fan] += (earned := _earned(score, match.result))
                exact[fan] += earned == 6
    points.update({int(fan): 2 * times for fan, times in _drafts_won(drafts).items()})
    final = competition.matches[-1]
    champion = final.teams[final.result[1] > final.result[0]]
    points.update({fan: 10 for (fan, key), team in stored.items() if (key, team) == (CHAMPION, champion)})
    counted = sorted((fan, points[fan], exact[fan]) for fan in points)
    if (told := sorted((int(row["id"]), row["points"], row["exact"]) for row in table)) != counted:
        yield f"its table has {told}, but they earned {counted}"


def _drafts_won(drafts):
    return Counter(fan for draft in drafts for fan in draft["winners"])


def _earned(named, result):
    """C3. A 4 stands for that side's goals, if it scored more."""
    named = tuple(max(4, real) if goals == 4 else goals for goals, real in zip(named, result, strict=True))
    lead, real_lead = named[0] - named[1], result[0] - result[1]
    return 6 if named == result else 4 if lead == real_lead else 2 if lead * real_lead > 0 else 0
