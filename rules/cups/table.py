"""Points, tie-breaks and the final order: T5."""

from collections import Counter
from dataclasses import dataclass, field

from rules.cups.state import Cup
from rules.game import Seat

WIN, DRAW = 3, 1


@dataclass(slots=True)
class Line:
    seat: Seat
    points: int = 0
    scored: int = 0
    conceded: int = 0
    byes: int = 0
    earned: Counter[Seat] = field(default_factory=Counter)
    """The points against each opponent so far."""

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def table(cup: Cup) -> list[Line]:
    """Everyone, the best first. A knockout ranks by how far each came, and then by seed."""
    lines = _lines(cup)
    if cup.format == "knockout":
        rounds_won = Counter(tie.result.winner for tie in cup.ties() if tie.result)
        remaining = set(cup.remaining)
        return sorted(lines.values(), key=lambda line: (line.seat not in remaining, -rounds_won[line.seat]))

    def tie_break(line: Line) -> int:
        if cup.format == "swiss":
            return sum(lines[seat].points for seat in line.earned) + line.byes * line.points
        return sum(points for seat, points in line.earned.items() if lines[seat].points == line.points)

    # The lines come in the order of the seeds, which a stable sort keeps as the last tie-break.
    return sorted(
        lines.values(), key=lambda line: (-line.points, -tie_break(line), -line.difference, -line.scored)
    )


def champion(cup: Cup) -> Seat | None:
    """The best of those who are still in a cup that has ended."""
    remaining = cup.remaining
    return next((line.seat for line in table(cup) if line.seat in remaining), None)


def _lines(cup: Cup) -> dict[Seat, Line]:
    lines = {seat: Line(seat) for seat in cup.seeding}
    for tie in cup.ties():
        if (result := tie.result) is None:
            continue
        for side, seat in enumerate(tie.coaches):
            line = lines[seat]
            if result.ended == "bye":
                line.byes += 1
                line.points += WIN if cup.format == "swiss" else 0
                continue
            is_level = result.ended == "played" and result.winner is None
            line.earned[tie.opponent(seat)] = points = DRAW if is_level else WIN * (result.winner == seat)
            line.points += points
            line.scored += result.score[side]
            line.conceded += result.score[1 - side]
    return lines
