"""Small replies in each feed's shape."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.feeds.formats import read_any_reply

KICKOFF = datetime(2026, 6, 14, 20, tzinfo=UTC)
NETHERLANDS, JAPAN = ("Netherlands", "NED"), ("Japan", "JPN")
GOAL, OWN_GOAL, PENALTY, OVERTURNED, OFFSIDE, SUBSTITUTION, YELLOW, RED = 70, 97, 98, 175, 68, 76, 94, 93

_TEAM_IDS = {"home": "1", "away": "2"}
_FINAL = ("FULL_TIME", "FINAL_AET", "FINAL_PEN", "FINAL_AGT")


def recording(name):
    """The path of a recorded reply. Skips the test where there are none."""
    path = Path(__file__).parents[3] / "shared" / "football" / name
    if not path.exists():
        pytest.skip("the recorded feed replies are not beside the project, in ../shared/football")
    return path


def read(reply):
    (match,) = read_any_reply(json.dumps(reply))
    return match


def play(play_id, type_id, side, minute, *, added=0, period=None):
    return {
        "id": str(play_id),
        "type": {"id": str(type_id)},
        "period": {"number": period or 1 + sum(minute > end for end in (45, 90, 105))},
        "clock": {
            "value": minute * 60 - 30,
            "displayValue": f"{minute}'+{added}'" if added else f"{minute}'",
        },
        "team": {"id": _TEAM_IDS[side]},
        "scoringPlay": type_id in (GOAL, OWN_GOAL, PENALTY),
    }


def espn_status(name, minute=None):
    state = "pre" if name == "SCHEDULED" else "post" if name in (*_FINAL, "POSTPONED", "ABANDONED") else "in"
    status = {"type": {"name": f"STATUS_{name}", "state": state, "completed": name in _FINAL}}
    if minute is not None:
        status |= {"displayClock": f"{minute}'", "period": 1 + sum(minute > end for end in (45, 90, 105))}
    return status


def summary(status="IN_PROGRESS", score=(0, 0), plays=(), *, minute=None, **fixture):
    """An ESPN summary. As in real ones, offsides and verdicts are only in the commentary."""
    competition = listing(status, score, minute=minute, **fixture)["competitions"][0]
    names = {side["team"]["id"]: side["team"]["displayName"] for side in competition["competitors"]}
    commented = [{**p, "team": {"displayName": names[p["team"]["id"]]}, "scoringPlay": None} for p in plays]
    return {
        "header": {"league": {"slug": "fifa.world"}, "competitions": [competition]},
        "keyEvents": [p for p in plays if int(p["type"]["id"]) not in (OFFSIDE, OVERTURNED)],
        "commentary": [{"text": "Welcome."}, *({"play": p} for p in commented)],
    }


def listing(
    status="SCHEDULED",
    score=(0, 0),
    *,
    minute=None,
    match_id=1,
    home=NETHERLANDS,
    away=JAPAN,
    kickoff=KICKOFF,
):
    competitors = [
        {
            "homeAway": side,
            "score": str(goals),
            "team": {"id": _TEAM_IDS[side], "displayName": name, "abbreviation": code},
        }
        for side, (name, code), goals in zip(("home", "away"), (home, away), score, strict=True)
    ]
    competition = {
        "id": str(match_id),
        "date": f"{kickoff:%Y-%m-%dT%H:%MZ}",
        "status": espn_status(status, minute),
        "competitors": competitors,
    }
    return {"id": str(match_id), "competitions": [competition]}


def scoreboard(listings, league="fifa.world"):
    return {"leagues": [{"slug": league}], "events": list(listings)}


def football_data_match(
    status="IN_PLAY",
    score=(None, None),
    *,
    updated=0,
    duration="REGULAR",
    match_id=1,
    home=NETHERLANDS,
    away=JAPAN,
    kickoff=KICKOFF,
    competition="WC",
    **other_scores,
):
    """`updated` is in minutes after kick-off; `other_scores` are halfTime, regularTime and the like."""
    scores = {name: {"home": h, "away": a} for name, (h, a) in {"fullTime": score, **other_scores}.items()}
    return {
        "id": int(match_id),
        "competition": {"code": competition},
        "utcDate": f"{kickoff:%Y-%m-%dT%H:%M:%SZ}",
        "lastUpdated": f"{kickoff + timedelta(minutes=updated):%Y-%m-%dT%H:%M:%SZ}",
        "status": status,
        "homeTeam": {"name": home[0], "tla": home[1]},
        "awayTeam": {"name": away[0], "tla": away[1]},
        "score": {"duration": duration, **scores},
    }
