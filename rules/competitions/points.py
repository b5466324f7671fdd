"""What a member earns for a match, under a competition's scoring scheme (C3, C4, C11, C12)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.draft.views import Hand
from rules.draft.winning import Accuracy, counts_as, nearness
from rules.matches import MatchView, Score
from rules.standings.points import PREDICTION_POINTS

UPSET_FEWEST_PREDICTORS = 10
UPSET_ONE_IN = 5
"""An upset is a winner that fewer than one in this many predictors named."""

Cards: TypeAlias = tuple[Hand, ...]
"""A member's hand in the draft, and then their partner's if they have one."""
Crowd: TypeAlias = Mapping[Score, int]
"""How many members named each score."""


class Period(StrEnum):
    """The part of a match whose score counts."""

    NINETY_MINUTES = "90-minutes"
    EXTRA_TIME = "extra-time"


class DraftsAt(StrEnum):
    """The matches that have a draft."""

    FEATURED = "featured"
    EVERY_MATCH = "every-match"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Scheme:
    """A competition's own rules. It is stored, so a new field needs a default."""

    exact: int = PREDICTION_POINTS[Accuracy.EXACT]
    difference: int = PREDICTION_POINTS[Accuracy.DIFFERENCE]
    winner: int = PREDICTION_POINTS[Accuracy.WINNER]
    upset: int = 0
    jokers: int = 0
    """For each member, in each round."""
    after: Period = Period.EXTRA_TIME
    draft: DraftsAt = DraftsAt.FEATURED

    def accuracy_of(self, named: Score, score: Score) -> Accuracy:
        """Where the goal difference has no points of its own, it is just the right winner."""
        accuracy = nearness(named, score)
        is_plain = accuracy is Accuracy.DIFFERENCE and self.difference == self.winner
        return Accuracy.WINNER if is_plain else accuracy

    def points_for(self, accuracy: Accuracy) -> int:
        return 0 if accuracy is Accuracy.MISS else int(getattr(self, accuracy))


class Entry(NamedTuple):
    """All that one member has put on one match."""

    named: Score | None = None
    has_joker: bool = False
    cards: Cards | None = None


class Earned(NamedTuple):
    """What an entry earns, part by part."""

    accuracy: Accuracy | None = None
    for_score: int = 0
    for_upset: int = 0
    for_joker: int = 0
    cards_count_as: Score | None = None
    cards_accuracy: Accuracy | None = None
    for_cards: int = 0

    @property
    def total(self) -> int:
        return self.for_score + self.for_upset + self.for_joker + self.for_cards


class Outcome(NamedTuple):
    """A match's score, real or supposed, with all else that decides what an entry earns."""

    scheme: Scheme
    score: Score
    """What named scores are compared with."""
    last_score: Score
    """What cards are compared with: for them, extra time always counts (P13)."""
    is_upset: bool

    def earns(self, entry: Entry) -> Earned:
        accuracy, for_score, for_upset = None, 0, 0
        if entry.named:
            accuracy = self.scheme.accuracy_of(entry.named, self.score)
            for_score = self.scheme.points_for(accuracy)
            for_upset = self.scheme.upset if self.is_upset and accuracy is not Accuracy.MISS else 0
        for_joker = (for_score + for_upset) * entry.has_joker
        if not entry.cards:
            return Earned(accuracy, for_score, for_upset, for_joker)
        cards = counts_as(entry.cards, self.last_score)
        cards_accuracy = self.scheme.accuracy_of(cards, self.last_score)
        for_cards = self.scheme.points_for(cards_accuracy)
        return Earned(accuracy, for_score, for_upset, for_joker, cards, cards_accuracy, for_cards)


def final_outcome(match: MatchView, scheme: Scheme, crowd: Crowd) -> Outcome | None:
    """The outcome of a match that has a result."""
    if match.result is None:
        return None
    return _outcome(scheme, crowd, match.result, (match.ruling or match).score_after_90)


def live_outcome(match: MatchView, scheme: Scheme, crowd: Crowd, goal: Score = (0, 0)) -> Outcome | None:
    """The outcome if a match that is being played ends now, or after one more `goal`."""
    if not match.is_live or match.score is None:
        return None
    return _outcome(scheme, crowd, (match.score[0] + goal[0], match.score[1] + goal[1]), match.score_after_90)


def _outcome(scheme: Scheme, crowd: Crowd, last_score: Score, after_90: Score | None) -> Outcome:
    score = after_90 if after_90 and scheme.after is Period.NINETY_MINUTES else last_score
    right = sum(count for named, count in crowd.items() if nearness(named, score) is not Accuracy.MISS)
    predictors = sum(crowd.values())
    is_upset = predictors >= UPSET_FEWEST_PREDICTORS and right * UPSET_ONE_IN < predictors
    return Outcome(scheme, score, last_score, is_upset)
