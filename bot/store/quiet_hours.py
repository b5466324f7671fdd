"""The hours of each day in which a member's clocks by post rest, and no notice comes."""

from pydantic import BaseModel, Field

from rules.durations import DAY, HOUR

LONGEST_HOURS = 12


class QuietHours(BaseModel, frozen=True):
    """Discord tells no time zone, so the member says how far ahead of UTC they are."""

    ahead: int = Field(ge=0, lt=24)
    start: int = Field(default=23, ge=0, lt=24)
    """On the member's own clock."""
    hours: int = Field(default=8, ge=1, le=LONGEST_HOURS)

    def rest_left(self, moment: float) -> float:
        """The seconds until they are over, or 0 outside them."""
        return max(0.0, self.hours * HOUR - self._since_start(moment))

    def next_start(self, moment: float) -> float:
        return moment + DAY - self._since_start(moment)

    def end_of(self, moment: float, seconds: float) -> float:
        """When a clock that starts at this moment has run for so many seconds."""
        while True:
            moment += self.rest_left(moment)
            rest = self.next_start(moment)
            if moment + seconds < rest:
                return moment + seconds
            moment, seconds = rest + self.hours * HOUR, seconds - (rest - moment)

    def start_of(self, end: float, seconds: float) -> float:
        """When a clock that runs out at `end` has so many seconds left, of twelve hours at most."""
        awake = max(0.0, self._since_start(end) - self.hours * HOUR)
        return end - seconds - (min(self._since_start(end), self.hours * HOUR) if awake < seconds else 0)

    def _since_start(self, moment: float) -> float:
        return (moment - (self.start - self.ahead) * HOUR) % DAY
