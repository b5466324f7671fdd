"""How a competition's matches, rounds and members are worded."""

from collections.abc import Sequence

from bot.feeds.nations import team_name
from bot.store.competitions.headers import Header
from bot.store.competitions.predictions import Prediction
from bot.store.members import Member
from cogs.standings.phrases import prediction_text
from cogs.ui.text import bare, name_of, plain, score_text, timestamp
from cogs.ui.wording import Words
from rules.competitions.fixtures import Fixture, State
from rules.competitions.points import DRAFT_POINTS
from rules.competitions.rounds import DAY_PREFIX, RUN_PREFIX

COLOUR = 0x5865F2
ENDED_COLOUR = 0x80848E
NAME_LENGTH = 20

_TEAM_LENGTH = 22
_MATCHES_LISTED = 25
_SETTLED_LISTED = 6


def title_of(header: Header) -> str:
    return plain(header.name)


def round_name(name: str, words: Words) -> str:
    for prefix in (DAY_PREFIX, RUN_PREFIX):
        if name.startswith(prefix):
            return words(f"competition-{prefix}number", number=name.removeprefix(prefix))
    return words(f"competition-stage-{name}")


def team_label(team: str | None, words: Words, limit: int = _TEAM_LENGTH) -> str:
    return bare(team_name(team, words.language), limit) if team else words("competition-undecided")


def match_label(fixture: Fixture, words: Words) -> str:
    """The teams, for a label or a menu."""
    return " – ".join(team_label(team, words) for team in fixture.listing.teams)


def match_text(fixture: Fixture, words: Words, middle: str = "–") -> str:
    return f" {middle} ".join(plain(team_label(team, words)) for team in fixture.listing.teams)


def status_line(fixture: Fixture, words: Words) -> str:
    """The teams, with the score or the time."""
    listing = fixture.listing
    if fixture.result:
        return match_text(fixture, words, f"**{score_text(fixture.result)}**")
    if fixture.is_void:
        return f"{match_text(fixture, words)} · {words('competition-no-points')}"
    if listing.state is State.LIVE:
        return (
            f"🔴 {match_text(fixture, words, f'**{score_text(listing.score)}**' if listing.score else '–')}"
        )
    if listing.state is State.POSTPONED:
        return f"{match_text(fixture, words)} · {words('competition-postponed')}"
    return f"{match_text(fixture, words)} · {timestamp(fixture.kickoff, 'f' if fixture.is_coming else 'D')}"


def earned_text(prediction: Prediction, words: Words) -> str:
    """What they named, what that earned, and what the draft added."""
    score = prediction_text(prediction.score)
    parts = [words("competition-you-named" if prediction.is_named else "competition-your-cards", score=score)]
    if prediction.points is not None:
        parts.append(words("competition-earned", points=prediction.points))
        if prediction.won_draft:
            parts.append(words("competition-draft-added", points=DRAFT_POINTS))
    return " · ".join(parts)


def names_text(members: Sequence[Member], words: Words, most: int, count: int | None = None) -> str:
    """The first few names, and how many more. `count` is their number, if not all are given."""
    names = words.listed(name_of(member, words, NAME_LENGTH) for member in members[:most])
    more = (count or len(members)) - len(members[:most])
    return words("competition-and-more", names=names, more=more) if more else names


def in_view(matches: Sequence[Fixture], around: Fixture | None = None) -> Sequence[Fixture]:
    """As many of a round's matches as fit: from just before this one, or the first that is not settled."""
    at = next((n for n, one in enumerate(matches) if (one == around if around else not one.is_settled)), 0)
    first = max(0, min(at - _SETTLED_LISTED, len(matches) - _MATCHES_LISTED))
    return matches[first : first + _MATCHES_LISTED]
