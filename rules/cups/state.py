"""A cup's coaches, rounds and results. They are stored under these names."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypeAlias

from pydantic import BaseModel

from rules.game import Seat
from rules.matches import Score

Format: TypeAlias = Literal["knockout", "swiss", "league"]
Ending: TypeAlias = Literal[
    "played", "penalties", "resigned", "timeout", "walkover", "awarded", "absent", "abandoned", "bye"
]
"""With "absent" neither coach was ready, and with "abandoned" the duel could not be run."""

SIZES: dict[Format, range] = {"knockout": range(3, 65), "swiss": range(4, 65), "league": range(3, 13)}
WALKOVERS_TO_BE_WITHDRAWN = 2


class TieResult(BaseModel, frozen=True):
    ended: Ending
    winner: Seat | None
    score: Score = (0, 0)
    """As it counts, so without penalties."""
    penalties: Score | None = None


class Tie(BaseModel):
    coaches: tuple[Seat, ...]
    """Nankatsu's and Toho's, or the one who has a bye."""
    result: TieResult | None = None

    def opponent(self, seat: Seat) -> Seat:
        return self.coaches[1 - self.coaches.index(seat)]


class Cup(BaseModel):
    format: Format
    seeding: list[Seat]
    """Everyone, the top seed first."""
    length: int
    """In rounds. It is fixed at the start."""
    rounds: list[list[Tie]] = []
    left: list[Seat] = []
    """Those who withdrew or were removed."""
    never_ready: list[Seat] = []
    """T7: those who have not pressed Ready once, and so cannot be champion."""

    def ties(self) -> Iterator[Tie]:
        return (tie for ties in self.rounds for tie in ties)

    @property
    def withdrawn(self) -> set[Seat]:
        """T8: who has left, or has given two walkovers.

        Walkovers are counted anew, so a corrected one lets its coach back in.
        """
        walkovers = Counter(
            seat
            for tie in self.ties()
            if (result := tie.result) and result.ended in ("walkover", "absent")
            for seat in tie.coaches
            if result.ended == "absent" or seat != result.winner
        )
        too_often = (seat for seat, given in walkovers.items() if given >= WALKOVERS_TO_BE_WITHDRAWN)
        return {*too_often, *self.left}

    @property
    def remaining(self) -> list[Seat]:
        """Those who are neither withdrawn nor knocked out, the top seed first."""
        out = self.withdrawn
        if self.format == "knockout":
            out |= {
                seat for tie in self.ties() if tie.result for seat in tie.coaches if seat != tie.result.winner
            }
        return [seat for seat in self.seeding if seat not in out]

    @property
    def is_between_rounds(self) -> bool:
        return all(tie.result for ties in self.rounds[-1:] for tie in ties)

    @property
    def is_decided(self) -> bool:
        return self.is_between_rounds and (len(self.rounds) == self.length or len(self.remaining) < 2)

    @property
    def is_in_last_round(self) -> bool:
        """Whether no duel can follow this round: it is the last, or all who remain are in one of its ties."""
        remaining = set(self.remaining)
        current = (tie for ties in self.rounds[-1:] for tie in ties)
        return len(self.rounds) == self.length or (
            self.format == "knockout" and any(remaining <= set(tie.coaches) for tie in current)
        )

    @property
    def takes_latecomers(self) -> bool:
        """T3: until half of a Swiss's rounds have begun."""
        return self.format == "swiss" and 2 * len(self.rounds) < self.length


def length_of(format: Format, coaches: int) -> int:
    """T1: the number of rounds."""
    return coaches - 1 + coaches % 2 if format == "league" else (coaches - 1).bit_length()
