"""The penalties after a level duel in a knockout: T6. A side is 0 for Nankatsu, which shoots first."""

from pydantic import BaseModel

from rules.chance import Chance
from rules.cups.state import Tie, TieResult
from rules.duel.moves import Colour
from rules.game import IllegalMoveError
from rules.matches import Score

FIRST_KICKS = 3
MOST_KICKS = 10
"""Each."""


class Shootout(BaseModel):
    kicks: list[tuple[Colour, Colour]] = []
    """The taker's colour and the keeper's."""
    picks: dict[int, Colour] = {}
    """By side, for the kick to come. Secret."""

    @property
    def taker(self) -> int:
        return len(self.kicks) % 2

    def goals(self, side: int) -> list[bool]:
        """D15: the same colour is a save."""
        return [shot != dive for shot, dive in self.kicks[side::2]]

    @property
    def score(self) -> Score:
        return sum(self.goals(0)), sum(self.goals(1))

    @property
    def is_over(self) -> bool:
        """Whether one side cannot be caught any more, or both have had all their kicks."""
        each, score = max(FIRST_KICKS, len(self.goals(0))), self.score
        cannot_catch_up = (score[side] + each - len(self.goals(side)) < score[1 - side] for side in (0, 1))
        return any(cannot_catch_up) or len(self.kicks) == 2 * MOST_KICKS

    def pick(self, side: int, colour: Colour) -> None:
        if side in self.picks or self.is_over:
            raise IllegalMoveError
        self.picks[side] = colour
        if len(self.picks) == 2:
            self.kicks.append((self.picks[self.taker], self.picks[1 - self.taker]))
            self.picks = {}

    def result(self, tie: Tie, level: Score, chance: Chance) -> TieResult:
        """Of a shootout that is over. If it is still level, lots decide."""
        score = self.score
        side = chance.below(2) if score[0] == score[1] else score[1] > score[0]
        return TieResult(ended="penalties", winner=tie.coaches[side], score=level, penalties=score)
