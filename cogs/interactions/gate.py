"""The limit on each member's clicks."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot import limits
from bot.hosting import RefusalError
from cogs.delivery.pace import Allowance


class ClickLimit:
    """Holds each member to `limits.CLICKS_A_SECOND`.

    Someone who waits for each answer takes one place at a time however fast they are, so they pass freely.
    """

    def __init__(self) -> None:
        self._allowances: dict[int, Allowance] = {}
        self._inside: Counter[int] = Counter()

    @contextmanager
    def admitting(self, member_id: int) -> Iterator[None]:
        if self._inside[member_id] and not self._allowance(member_id).take():
            raise RefusalError("too-fast")
        self._inside[member_id] += 1
        try:
            yield
        finally:
            self._inside[member_id] -= 1
            if not self._inside[member_id]:
                del self._inside[member_id]

    def forget_rested(self) -> None:
        self._allowances = {member: left for member, left in self._allowances.items() if not left.is_full}

    def _allowance(self, member_id: int) -> Allowance:
        fresh = Allowance(limits.CLICKS_A_SECOND, limits.CLICKS_IN_A_BURST)
        return self._allowances.setdefault(member_id, fresh)
