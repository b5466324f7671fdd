"""One request serves everyone who needs a reply that is no older than it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.feeds.errors import FeedError
from bot.feeds.matches import Match
from bot.feeds.service import Service

_FAILURE_KEPT_SECONDS = 15


@dataclass(frozen=True, slots=True)
class _Request:
    answer: asyncio.Task[list[Match] | FeedError]
    asked_at: float
    kept_until: float


class SharedReplies:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._requests: dict[tuple[str, str], _Request] = {}

    async def get(self, service: Service, path: str, since: float, kept: float) -> list[Match]:
        """A reply asked for since then, or else a new one, to be kept that long. Raises FeedError."""
        now, key = self._clock(), (service.feed.NAME, path)
        request = self._requests.get(key)
        if request is None or (request.answer.done() and not self._serves(request, since, now)):
            self._requests = {
                k: one for k, one in self._requests.items() if now < one.kept_until or not one.answer.done()
            }
            request = self._requests[key] = _Request(asyncio.create_task(ask(service, path)), now, now + kept)
        # Shielded, as others wait for the same answer.
        answer = await asyncio.shield(request.answer)
        if isinstance(answer, FeedError):
            raise FeedError(answer.reason, answer.feed, answer.retry_at)
        return answer

    def paths_since(self, service: Service, since: float) -> set[str]:
        return {
            path
            for (name, path), one in self._requests.items()
            if name == service.feed.NAME and one.asked_at >= since
        }

    async def close(self) -> None:
        for request in self._requests.values():
            request.answer.cancel()
        await asyncio.gather(*(request.answer for request in self._requests.values()), return_exceptions=True)

    @staticmethod
    def _serves(request: _Request, since: float, now: float) -> bool:
        answer = request.answer.result()
        is_passing = isinstance(answer, FeedError) and answer.reason != "feed-not-found"
        return since <= request.asked_at <= now and not (
            is_passing and now - request.asked_at >= _FAILURE_KEPT_SECONDS
        )


async def ask(service: Service, path: str) -> list[Match] | FeedError:
    """The reply, or the failure: nobody may be left to catch one."""
    try:
        return await service.get(path)
    except FeedError as error:
        return error
