"""Fans who predict a tournament of one-minute matches, and keep changing their minds until each kick-off."""

import asyncio
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from tests.competitions.matches import Timed
from tests.faults.kills.asking import heard, insist, online
from tests.feeds.loopback import LoopbackFeed
from tests.rig import Control, Guild, Interaction, Member, Message

FANS = 8
CHAMPION = "champion"
TEAMS = ("Alder", "Birch", "Cedar", "Dogwood")
FIXTURES = ((0, 1, 2), (2, 3, 2), (0, 2, 3), (1, 3, 3), (0, 3, 5))
"""The two teams, and the minutes until kick-off. The last is the final."""
LATEST_ARRIVAL_SECONDS = 100
SHARE_NAMING_A_SCORE = 0.7


@dataclass(frozen=True)
class Choice:
    """A fan's score for a match, or their champion."""

    fan: Member
    subject: str
    """The match's key, or CHAMPION."""
    value: tuple[int, int] | str | None
    click: Interaction | None
    """Without one, they did not choose it: a screen showed it as theirs."""

    @property
    def was_answered(self) -> bool:
        return bool(self.click and self.click.has_own_answer)

    @property
    def was_accepted(self) -> bool:
        return self.was_answered and "⚠️" not in self.click.text


class Competition:
    """Alone in its server, and the only one of its league."""

    def __init__(self, guild: Guild, feed: LoopbackFeed, league: str) -> None:
        self.guild, self.league = guild, league
        self.fans = [guild.member(f"Fan {number}") for number in range(FANS)]
        self.matches: list[Timed] = []
        self.choices: list[Choice] = []
        self._feed = feed

    async def play(self, pause: float) -> None:
        """Until the last final whistle. The bot hears of that a minute or two later."""
        await self._start()
        await asyncio.gather(*(self._predict(fan, pause) for fan in self.fans))
        final = self.matches[-1]
        await asyncio.sleep(final.starts + 60 * final.minutes - time.time())

    async def _start(self) -> None:
        """A command that got no answer may have worked, so the manager asks before typing it again."""
        rig, channel = self.guild.rig, self.guild.general
        manager = self.guild.member("Manager", moderator=True)
        while True:
            await online(rig)
            self._list_matches()
            await heard(manager.run(channel, "competition start", league=self.league))
            await online(rig)
            while not await heard(asked := manager.run(channel, "predict")) or "busy" in asked.text:
                await online(rig)
            if not asked.is_refusal:
                return

    def _list_matches(self) -> None:
        whims, feed = Random(self.guild.name), self._feed
        feed.matches = {number: one for number, one in feed.matches.items() if one.league != self.league}
        minute, self.matches = datetime.now(UTC).replace(second=0, microsecond=0), []
        for number, (home, away, minutes) in enumerate(FIXTURES, 1):
            is_final = number == len(FIXTURES)
            # A level final would wait for its extra time.
            goals = whims.sample(range(4), 2) if is_final else whims.choices((0, 1, 1, 2, 2, 5), k=2)
            match = Timed(
                time.time,
                f"{self.guild.id % 10**9}{number}",
                (TEAMS[home], TEAMS[away]),
                minute + timedelta(minutes=minutes + 1),
                tuple(goals),
                self.league,
                "final" if is_final else "group-stage",
                minutes=1,
            )
            self.matches.append(feed.add(match))

    async def _predict(self, fan: Member, pause: float) -> None:
        """Some come after the deal, and all go on a little past the last kick-off."""
        whims, screen = Random(f"{self.guild.name}:{fan.name}"), None
        await asyncio.sleep(whims.choice((0, whims.uniform(0, LATEST_ARRIVAL_SECONDS))))
        while time.time() < self.matches[-1].starts + 10:
            await online(fan.rig)
            if screen and (wanted := self._wanted(screen, whims)):
                control, values = wanted
                click = fan.press(screen, control, values)
                self._note_press(click, screen, control, values)
                await heard(click)
            else:
                click = await insist(fan.rig, lambda: fan.run(self.guild.general, "predict"))
            if (screen := click.message) and (match := self._match_on(screen)):
                marked = [_score_of(one) for one in _controls(screen, "name") if one.style == "success"]
                self.choices.append(Choice(fan, match.key, next(iter(marked), None), None))
            await asyncio.sleep(whims.uniform(0, 20 * pause))

    def _wanted(self, screen: Message, whims: Random) -> tuple[Control, list[str]] | None:
        scores = [one for one in _controls(screen, "name") if whims.random() < 0.9 ** sum(_score_of(one))]
        if not (scores and whims.random() < SHARE_NAMING_A_SCORE):
            scores = _controls(screen, "pick") or _controls(screen, "match", "round", "champion", "next")
        if not scores:
            return None
        control = whims.choice(scores)
        return control, [whims.choice(control.options)[1]] if control.options else []

    def _note_press(self, click: Interaction, screen: Message, control: Control, values: list[str]) -> None:
        if control in _controls(screen, "name"):
            self.choices.append(Choice(click.member, self._match_on(screen).key, _score_of(control), click))
        elif control in _controls(screen, "pick"):
            self.choices.append(Choice(click.member, CHAMPION, values[0], click))

    def _match_on(self, screen: Message) -> Timed | None:
        """The one whose scores it offers."""
        if not _controls(screen, "name"):
            return None
        [match] = (one for one in self.matches if f"### {' – '.join(one.teams)}" in screen.text)
        return match


def _controls(screen: Message, *verbs: str) -> list[Control]:
    return [one for one in screen.controls for verb in verbs if one.custom_id.startswith(f"predict:{verb}:")]


def _score_of(button: Control) -> tuple[int, int]:
    home, away = button.label.replace("+", "").split("–")
    return int(home), int(away)
