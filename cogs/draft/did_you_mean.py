"""The private "Did you mean…?" for a typed match that is not quite a fixture, and its buttons' ids.

They are `meant:<verb>:<pace>:<spoiler delay>:<hours>:<match>`. With the command's options in them, they work
after a restart.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.feeds.leagues import league_name
from bot.feeds.matches import Match
from bot.feeds.names.nations import team_name
from bot.feeds.names.typed_matches import Teams
from bot.feeds.replies import tidy_name
from bot.hosting import RefusalError
from cogs.ui.controls import control, read_number
from cogs.ui.credit import feed_credit
from cogs.ui.screen import Block, Button, Row, Screen, Style
from cogs.ui.text import bare, plain, timestamp
from cogs.ui.wording import Words

AREA = "meant"
LONGEST_SPOILER_DELAY = 600
LONGEST_WAIT_HOURS = 14 * 24

_FOLLOW, _REFEREE = "feed", "hand"
_MOST_OFFERED = 4
_TEAM_ON_A_BUTTON = 30
_TEAMS_IN_AN_ID = 72


class Options(NamedTuple):
    """Those of /draft start. None leaves the choice to the server or the match."""

    pace: str | None
    spoiler_delay: int | None
    hours: int | None


def did_you_mean(
    fixtures: Sequence[Match], typed: Teams | None, leagues: Collection[str], options: Options, words: Words
) -> Screen:
    """The question. `typed` is offered for the host to referee. `leagues` are those switched on."""

    def pressing(verb: str, match: str) -> str:
        return control(AREA, verb, *("" if option is None else option for option in options), match)

    blocks: list[Block] = [f"### {words('meant-question')}"]
    for fixture in fixtures[:_MOST_OFFERED]:
        teams = [team_name(team.name, words.language) for team in (fixture.home, fixture.away)]
        label = " – ".join(bare(team, _TEAM_ON_A_BUTTON) for team in teams)
        league = plain(league_name(fixture.league, words.language))
        league = league if fixture.league in leagues else words("meant-switched-off", league=league)
        blocks += [
            f"**{' – '.join(map(plain, teams))}**",
            f"-# {timestamp(fixture.kickoff.timestamp(), 'f')} · {league}",
            Row((Button(label, pressing(_FOLLOW, fixture.key), Style.MAIN),)),
        ]
    if typed:
        blocks += [
            words("meant-otherwise", home=plain(typed.home), away=plain(typed.away)),
            Row((Button(words("meant-referee"), pressing(_REFEREE, _written(typed))),)),
        ]
    return Screen([*blocks, feed_credit(words, (one.feed for one in fixtures[:_MOST_OFFERED]))])


def _written(teams: Teams) -> str:
    """Both names, cut only if an id cannot hold them."""
    home = teams.home[: max(_TEAMS_IN_AN_ID // 2, _TEAMS_IN_AN_ID - len(teams.away))]
    return f"{len(home)}:{home}{teams.away[: _TEAMS_IN_AN_ID - len(home)]}"


def read_choice(arguments: list[str]) -> tuple[str | Teams, Options]:
    """A fixture's key or the teams to referee, from an id that a member can forge."""
    if len(arguments) < 6 or arguments[0] not in (_FOLLOW, _REFEREE):
        raise RefusalError("unknown-control")
    verb, pace, delay, hours, *match = arguments
    options = Options(
        pace or None,
        min(read_number(delay), LONGEST_SPOILER_DELAY) if delay else None,
        min(read_number(hours), LONGEST_WAIT_HOURS) if hours else None,
    )
    if verb == _FOLLOW:
        return ":".join(match), options
    length, names = read_number(match[0]), ":".join(match[1:])[:_TEAMS_IN_AN_ID]
    teams = Teams(tidy_name(names[:length]), tidy_name(names[length:]))
    if not all(teams):
        raise RefusalError("unknown-control")
    return teams, options
