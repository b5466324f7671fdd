"""A loopback ESPN and football-data.org that serve a match step by step."""

import asyncio
import copy
import json
import time
from datetime import timedelta

from aiohttp import web

from bot.feeds.leagues import LEAGUES
from tests.feeds import written
from tests.feeds.written import GOAL, KICKOFF, OFFSIDE, OVERTURNED, OWN_GOAL, RED, SUBSTITUTION, YELLOW, play

KEY = "0123456789abcdef-loopback-key"

_FOOTBALL_DATA_STATUS = {
    "SCHEDULED": "TIMED",
    "FIRST_HALF": "IN_PLAY",
    "HALFTIME": "PAUSED",
    "SECOND_HALF": "IN_PLAY",
    "FULL_TIME": "FINISHED",
    "POSTPONED": "POSTPONED",
    "ABANDONED": "CANCELLED",
}


class SteppedMatch:
    """A finished match's ESPN summary, cut at the moment that the test has played it to."""

    def __init__(self, final, kickoff, league="fifa.world"):
        self._final = final
        self.kickoff = kickoff
        self.league = league
        self.id = final["header"]["competitions"][0]["id"]
        self.key = f"espn:{league}:{self.id}"
        self.football_data_key = f"football-data:{league}:{self.id}"
        self._status, self._period, self._minute = "SCHEDULED", 0, 0
        self.season = {}
        self.lies = []
        """Each changes one reply, and is then used up."""
        self.always = []
        """Each changes every reply."""
        self.times_asked = 0

    def play_to(self, minute):
        """Up to and including this minute; 45 and 90 include their stoppage time."""
        self._status, self._period = ("FIRST_HALF", 1) if minute <= 45 else ("SECOND_HALF", 2)
        self._minute = minute

    def half_time(self):
        self._status, self._period, self._minute = "HALFTIME", 1, 45

    def finish(self, status="FULL_TIME"):
        self._status, self._period, self._minute = status, 4, 120

    def reschedule(self, kickoff):
        self.kickoff, self._status, self._period, self._minute = kickoff, "SCHEDULED", 0, 0

    def told(self):
        """The summary, with the lies that are due."""
        self.times_asked += 1
        reply = copy.deepcopy(self.summary())
        for lie in [*self.lies[:1], *self.always]:
            reply = lie(reply) or reply
        del self.lies[:1]
        return reply

    def postpone(self):
        self._status, self._period, self._minute = "POSTPONED", 0, 0

    def abandon(self):
        self._status = "ABANDONED"

    def summary(self):
        return {
            "header": {
                "id": self.id,
                "league": {"slug": self.league},
                "season": self.season,
                "competitions": [self._competition()],
            },
            "keyEvents": [p for p in self._final["keyEvents"] if self._has_happened(p)],
            "commentary": [
                c for c in self._final["commentary"] if "play" in c and self._has_happened(c["play"])
            ],
        }

    def listing(self):
        return {"id": self.id, "season": self.season, "competitions": [self._competition()]}

    def football_data(self):
        teams = {side["homeAway"]: side for side in self._competition()["competitors"]}
        home, away = teams["home"], teams["away"]
        return written.football_data_match(
            _FOOTBALL_DATA_STATUS[self._status],
            (int(home["score"]), int(away["score"])) if self._period else (None, None),
            updated=self._minute + (17 if self._period > 1 else 0),
            match_id=self.id,
            home=(home["team"]["displayName"], home["team"]["abbreviation"]),
            away=(away["team"]["displayName"], away["team"]["abbreviation"]),
            kickoff=self.kickoff,
            competition=LEAGUES[self.league].football_data,
        )

    def _has_happened(self, event):
        minute = int(event["clock"]["displayValue"].partition("'")[0] or 0)
        return (event["period"]["number"], minute) <= (self._period, self._minute)

    def _competition(self):
        competition = copy.deepcopy(self._final["header"]["competitions"][0])
        competition.pop("details", None)
        competition["date"] = f"{self.kickoff:%Y-%m-%dT%H:%MZ}"
        running = self._status in ("FIRST_HALF", "SECOND_HALF")
        competition["status"] = written.espn_status(self._status, self._minute if running else None)
        goals = [p for p in self._final["keyEvents"] if p["scoringPlay"] and self._has_happened(p)]
        for side in competition["competitors"]:
            side["score"] = str(sum(goal["team"]["id"] == side["team"]["id"] for goal in goals))
        return competition


def written_match(kickoff=KICKOFF, league="fifa.world", **fixture):
    """Netherlands 2-1 Japan (1-0 at half-time), with every kind of event. Takes match_id, home and away."""
    plays = [
        play(101, OFFSIDE, "away", 8),
        play(102, GOAL, "home", 20),
        play(103, YELLOW, "away", 35),
        play(104, SUBSTITUTION, "away", 55),
        play(105, SUBSTITUTION, "away", 55),
        play(106, GOAL, "away", 60),
        play(107, OVERTURNED, "home", 68),
        play(108, RED, "away", 75),
        play(109, OWN_GOAL, "home", 88),
    ]
    return SteppedMatch(written.summary("FULL_TIME", (2, 1), plays, **fixture), kickoff, league)


def recorded_match(kickoff=KICKOFF):
    """The real Netherlands 2-2 Japan: goals in minutes 51, 57, 64 and 89."""
    path = written.recording("espn/extracted_summary_760425_ned-jpn.json")
    return SteppedMatch(json.loads(path.read_text(encoding="utf-8")), kickoff)


class LoopbackFeed:
    def __init__(self):
        self.matches = {}
        self.requests = []
        """Each request's path and query."""
        self.headers = []
        self.fail_with = None
        """An HTTP status to answer with, or a function that makes the response."""
        self.hang = False
        self.season_ends = None
        self.clock = time.time
        self.times = []
        """Of each request, by that clock."""

    def add(self, match):
        self.matches[match.id] = match
        return match

    async def __aenter__(self):
        @web.middleware
        async def faults(request, handler):
            self.requests.append(request.path_qs)
            self.times.append(self.clock())
            self.headers.append(request.headers)
            while self.hang:  # noqa: ASYNC110 (a plain flag, so that a test can just set it)
                await asyncio.sleep(0.01)
            if callable(self.fail_with):
                return self.fail_with()
            if self.fail_with:
                return web.Response(status=self.fail_with)
            if request.path.startswith("/v4/") and request.headers.get("X-Auth-Token") != KEY:
                return web.json_response({"message": "Your API token is invalid."}, status=400)
            return await handler(request)

        app = web.Application(middlewares=[faults])
        app.router.add_get("/espn/{league}/summary", self._summary)
        app.router.add_get("/espn/{league}/scoreboard", self._scoreboard)
        app.router.add_get("/v4/matches/{id}", self._football_data_match)
        app.router.add_get("/v4/competitions/{code}/matches", self._football_data_season)
        app.router.add_get("/v4/matches", self._football_data_matches)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.espn_url, self.football_data_url = f"{self.url}/espn", f"{self.url}/v4"
        return self

    async def __aexit__(self, *_):
        self.hang = False
        await self._runner.cleanup()

    def _match(self, match_id):
        if match_id not in self.matches:
            raise web.HTTPNotFound
        return self.matches[match_id]

    async def _summary(self, request):
        return web.json_response(self._match(request.query["event"]).told())

    async def _scoreboard(self, request):
        league, dates = request.match_info["league"], request.query["dates"]
        if not dates.isdigit():
            raise web.HTTPBadRequest
        listings = [
            match.listing()
            for match in self.matches.values()
            # ESPN's days are US Eastern.
            if match.league == league and f"{match.kickoff - timedelta(hours=5):%Y%m%d}".startswith(dates)
        ]
        board = written.scoreboard(listings, league)
        if self.season_ends:
            board["leagues"][0]["season"] = {"endDate": f"{self.season_ends:%Y-%m-%dT%H:%MZ}"}
        return web.json_response(board)

    async def _football_data_season(self, request):
        code = request.match_info["code"]
        matches = [m for m in self.matches.values() if LEAGUES[m.league].football_data == code]
        return web.json_response({"matches": [match.football_data() for match in matches]})

    async def _football_data_match(self, request):
        return web.json_response(self._match(request.match_info["id"]).football_data())

    async def _football_data_matches(self, request):
        first, end = request.query["dateFrom"], request.query["dateTo"]
        matches = [m.football_data() for m in self.matches.values() if first <= f"{m.kickoff:%Y-%m-%d}" < end]
        return web.json_response({"matches": matches})
