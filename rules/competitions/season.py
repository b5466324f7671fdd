"""Which matches belong to a competition's season, when that is over, and who won it (C1, C6, C9)."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from rules.competitions.fixtures import Fixture, winner_of
from rules.durations import DAY
from rules.matches import MatchState, MatchView

FINAL = "final"
IDLE_DAYS = 200
NOTHING_LISTED_DAYS = 14

_HINT_IS_NEAR_SECONDS = 60 * DAY
_SAME_SEASON_SECONDS = 120 * DAY
"""A hint that moves further than this is about the next season."""
_LONGEST_BREAK_SECONDS = 45 * DAY
"""After the hinted last day, a longer break is the summer's."""
_GIVEN_UP_SECONDS = 30 * DAY
"""A match that has had no result for this long is no longer waited for."""


@dataclass(slots=True)
class LeagueSeason:
    """What a competition knows of the season of a league that it follows. A new field needs a default."""

    is_tournament: bool = False
    """Whether a final decides it."""
    hint: float | None = None
    """The feed's last day of the season, which can be months early or weeks late."""
    listed_until: float | None = None
    """The latest moment for which a match was listed ahead."""

    def take_hint(self, hint: float | None, first_kickoff: float) -> None:
        if hint and hint >= first_kickoff and abs(hint - (self.hint or hint)) < _SAME_SEASON_SECONDS:
            self.hint = hint

    def note_list(self, matches: Iterable[MatchView], now: float) -> None:
        waiting = (one for one in matches if one.state in (MatchState.COMING, MatchState.UNDECIDED))
        ahead = max((one.kickoff for one in waiting if one.kickoff > now), default=None)
        self.listed_until = ahead or min(self.listed_until or now, now)

    def matches_among(self, listed: Iterable[MatchView]) -> list[MatchView]:
        """The listed matches up to this season's end. The next season's can be listed before that comes."""
        matches: list[MatchView] = []
        is_past_final = False
        for match in sorted(listed, key=lambda one: one.kickoff):
            is_after_a_break = bool(matches) and match.kickoff - matches[-1].kickoff > _LONGEST_BREAK_SECONDS
            is_past_hint = bool(self.hint and match.kickoff > self.hint)
            may_be_over = is_past_final if self.is_tournament else is_past_hint
            starts_anew = is_after_a_break or (is_past_final and not match.stage)
            if may_be_over and starts_anew:
                break
            matches.append(match)
            is_past_final = is_past_final or (match.stage == FINAL and not match.is_void)
        return matches

    def ends_at(self, matches: Sequence[MatchView]) -> float | None:
        """When it is over if nothing more is listed. None while its winner or its first match is awaited."""
        if self.is_tournament:
            return 0 if tournament_winner(matches) else None
        if self.hint is None or self.listed_until is None:
            return None
        return max(self.listed_until + NOTHING_LISTED_DAYS * DAY, self.hint - _HINT_IS_NEAR_SECONDS)


def idle_at(fixtures: Collection[Fixture]) -> float | None:
    """When 200 days have passed without a match. A competition that has had none waits for its first."""
    return max(one.kickoff for one in fixtures) + IDLE_DAYS * DAY if fixtures else None


def awaited_until(fixtures: Iterable[Fixture], now: float) -> float:
    """Until when the end must wait for results. A team's match that is weeks ahead is the next season's."""
    waiting = (one for one in fixtures if not one.is_done and one.match.state is not MatchState.POSTPONED)
    near = (one for one in waiting if one.kickoff < now + _LONGEST_BREAK_SECONDS)
    placed = (one for one in near if one.match.state is not MatchState.UNDECIDED or one.kickoff > now)
    return max((one.kickoff + _GIVEN_UP_SECONDS for one in placed), default=0)


def tournament_winner(matches: Iterable[MatchView]) -> str | None:
    """Who won the final. Over two legs or a replay, its last match says who did."""
    finals = [one for one in matches if one.stage == FINAL and not one.is_void]
    return winner_of(max(finals, key=lambda one: one.kickoff)) if finals else None


def league_winner(matches: Iterable[MatchView]) -> str | None:
    """Who has the most points after a whole double round robin. Leagues break a tie in different ways."""
    points: Counter[str | None] = Counter()
    played = set()
    for match in matches:
        if not match.stage and match.result:
            played.add(match.teams)
            for team, own, other in zip(match.teams, match.result, match.result[::-1], strict=True):
                points[team] += 3 if own > other else own == other
    if not played or len(played) != len(points) * (len(points) - 1):
        return None
    (first, most), (_, next_most) = points.most_common(2)
    return first if most > next_most else None
