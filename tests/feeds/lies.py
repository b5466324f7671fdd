"""Ways in which a feed is wrong. Each changes an ESPN summary in place."""

from tests.feeds.written import espn_status


def _competition(reply):
    return reply["header"]["competitions"][0]


def says(status, score=None, minute=None):
    def lie(reply):
        _competition(reply)["status"] = espn_status(status, minute)
        for side in _competition(reply)["competitors"] if score else ():
            side["score"] = str(score[side["homeAway"] == "away"])

    return lie


def dated(kickoff):
    def lie(reply):
        _competition(reply)["date"] = f"{kickoff:%Y-%m-%dT%H:%MZ}"

    return lie


def swapped(reply):
    for side in _competition(reply)["competitors"]:
        side["homeAway"] = "home" if side["homeAway"] == "away" else "away"


def first_goal_twice(reply):
    goals = [play for play in reply["keyEvents"] if play["scoringPlay"]]
    reply["keyEvents"] += [goal | {"id": "999"} for goal in goals[:1]]


def misspelt_commentary(reply):
    spellings = {"Netherlands": "Holland", "Japan": "Nippon"}
    for line in reply["commentary"]:
        if team := line["play"].get("team"):
            line["play"] = line["play"] | {"team": {"displayName": spellings[team["displayName"]]}}
