"""The demo's made-up tournament: four teams, and matches that take three minutes. It needs no network."""

from dataclasses import replace
from datetime import UTC, datetime

import discord

from bot.feeds import espn
from bot.feeds.http_requests import Service
from bot.feeds.leagues import DEMO_CUP
from bot.feeds.matches import EVERY_KIND, Event, Match, Team
from rules import draft
from rules.chance import Chance
from rules.matches import SIDES, HomeOrAway, TeamForm

_TEAMS = tuple(map(Team, ("Harbour Rovers", "Windmill Town", "Sakura United", "Summit City")))
_FORM_BEFORE_THE_CUP = dict(zip(_TEAMS, ("WWDLW", "LDLWD", "DWWWL", "LLDWL"), strict=True))
_GROUP = ((0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2))
_FIRST_KICK_OFF_SECONDS = 240
_GAP_SECONDS = 240
_MATCH_SECONDS = 180
_UNDECIDED = Team("TBD", undecided=True)
_CUP_SECONDS = _FIRST_KICK_OFF_SECONDS + (len(_GROUP) + 2) * _GAP_SECONDS


class MadeUpMatches(Service):
    """Answers in ESPN's place. When one cup is over, the next is listed."""

    def __init__(self, seed: str) -> None:
        super().__init__(espn, "", discord.utils.utcnow, 1, contact="")
        self._seed = seed
        self._began = discord.utils.utcnow().timestamp() // 60 * 60 + 60

    async def get(self, path: str) -> list[Match]:
        now = discord.utils.utcnow().timestamp()
        if not path.startswith(f"/{DEMO_CUP.id}/"):
            return []
        edition = max(0, int((now - self._began) // _CUP_SECONDS))
        return [
            match for number in range(max(0, edition - 1), edition + 1) for match in self._cup(number, now)
        ]

    def _cup(self, edition: int, now: float) -> list[Match]:
        group = [self._match(edition, n, _TEAMS[a], _TEAMS[b], now) for n, (a, b) in enumerate(_GROUP)]
        home, away = _UNDECIDED, _UNDECIDED
        if all(match.status == "finished" for match in group):
            home, away, *_ = sorted(_TEAMS, key=lambda team: -_goal_difference(team, group))
        final = self._match(edition, len(group), home, away, now)
        days = (replace(match, stage="group", matchday=1 + number // 2) for number, match in enumerate(group))
        return [
            replace(match, forms=(_form(match.home, group[:number]), _form(match.away, group[:number])))
            for number, match in enumerate([*days, replace(final, stage="final")])
        ]

    def _match(self, edition: int, number: int, home: Team, away: Team, now: float) -> Match:
        is_final = number == len(_GROUP)
        kickoff = (
            self._began
            + edition * _CUP_SECONDS
            + _FIRST_KICK_OFF_SECONDS
            + (number + is_final / 2) * _GAP_SECONDS
        )
        when, match_id = datetime.fromtimestamp(kickoff, UTC), str(10 * edition + number + 1)
        match = Match(
            espn.NAME, DEMO_CUP.id, match_id, home, away, when, "scheduled", None, EVERY_KIND, read_at=now
        )
        if now < kickoff:
            return match
        minute = 1 + int(90 * (now - kickoff) / _MATCH_SECONDS)
        events = [event for event in _events(Chance(self._seed).branch(match_id)) if event.minute <= minute]
        home_goals, away_goals = (sum(e.kind == "goal" and e.side == side for e in events) for side in SIDES)
        match = replace(match, score=(home_goals, away_goals), events=tuple(events), minute=min(minute, 90))
        if minute <= 90:
            return replace(match, status="live", period=1 + (minute > 45), progress=minute)
        # A level final goes to the home side on penalties.
        winner: HomeOrAway = "away" if away_goals > home_goals else "home"
        return replace(
            match, status="finished", period=5, progress=minute, winner=winner if is_final else None
        )


def _events(chance: Chance) -> list[Event]:
    return [
        Event(one.id, kind, one.side or "home", 1 + (one.minute > 45), one.minute)
        for one in draft.simulated_match(chance)
        for kind in EVERY_KIND
        if kind == one.kind.value and one.minute
    ]


def _form(team: Team, earlier: list[Match]) -> TeamForm | None:
    if team.undecided:
        return None
    played = (one for one in earlier if one.status == "finished" and team in (one.home, one.away))
    margins = (_goal_difference(team, [one]) for one in played)
    results = "".join("W" if margin > 0 else "L" if margin else "D" for margin in margins)
    return TeamForm((_FORM_BEFORE_THE_CUP[team] + results)[-5:])


def _goal_difference(team: Team, matches: list[Match]) -> int:
    sides = ((one.score or (0, 0), (one.home == team) - (one.away == team)) for one in matches)
    return sum((home - away) * sign for (home, away), sign in sides)
