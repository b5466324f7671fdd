"""Decides what is sent when: merges updates, paces boards, and retries."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from bot.app import Dugout
from bot.hosting import BOARD, PANEL, Game, RefusalError
from bot.hosting.clock import Outage, steady
from bot.hosting.tasks import Tasks
from bot.store import outbox
from bot.store.errors import DatabaseUnavailableError
from bot.store.games import Commit
from bot.store.outbox import Letter
from cogs.delivery.chat import Chat
from cogs.delivery.composer import Composer
from cogs.delivery.failures import REQUEST_ERRORS, describe
from cogs.delivery.game_messages import GameMessages, Lane, Place
from cogs.delivery.message_cache import MessageCache
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.pace import Allowance
from cogs.delivery.painter import Painter
from cogs.delivery.payload import pack
from cogs.delivery.requests import Requests, has_live_token
from cogs.delivery.sender import Sender
from cogs.ui.presenter import Presenter
from cogs.ui.screen import Screen
from rules.game import Seat

log = logging.getLogger(__name__)

BOARD_GAP_SECONDS = 2
BOARD_EDITS_A_SECOND = 10
"""Over all games, for the boards that no interaction can edit any more."""
BOARDS_RESUMED_A_TICK = 50
"""Of those that were put off. A thousand at once would stall every press for over a second."""
LONGEST_RETRY_SECONDS = 30
MOST_RETRIES = 200
TIDY_SECONDS = 60

PASSING_ERRORS = (*REQUEST_ERRORS, DatabaseUnavailableError)


class Scheduler:
    def __init__(
        self, bot: Dugout, presenters: Mapping[str, Presenter], is_strained: Callable[[], bool]
    ) -> None:
        self._bot = bot
        self._is_strained = is_strained
        self.tasks = Tasks()
        self.composer = Composer(bot, presenters)
        self.painter = Painter(is_strained)
        probes = bot.application_info, lambda: bot.fetch_user(bot.user.id if bot.user else 0)
        self.outage_watch = OutageWatch(bot.timekeeper, self.tasks, probes, self.retry_now)
        self.requests = Requests(bot, self.outage_watch)
        self.sender = Sender(bot, self.composer, self.painter, self.requests)
        self.cache = MessageCache(bot.database, self.tasks)
        self.chat = Chat()
        self._boards = Allowance(BOARD_EDITS_A_SECOND, BOARD_EDITS_A_SECOND)
        self._waiting: dict[tuple[int, Seat | None], None] = {}
        """The lanes whose work is not due yet, the longest waiting first."""
        self._tidied_at = steady()

    def committed(self, game: Game[Any], commit: Commit) -> None:
        if commit.screens or commit.letters or game.id in self.cache.games:
            self._owe(game.id, game.step, commit.screens, commit.letters)

    def set_aside(self, game_id: int, channel_id: int | None) -> None:
        if channel_id is not None:
            self.tasks.start(self._report_damage(game_id, channel_id))

    async def catch_up(self) -> None:
        """Send what a crash or an outage left owed."""
        for game_id, step in await self._bot.database.read(outbox.owed_games):
            self._owe(game_id, step, [(None, None)], [])

    def retry_now(self) -> None:
        """Clocks run again after an outage, so no panel may sit out its pause."""
        for game_id, seat in self._waiting:
            self.cache.messages(game_id).lane(seat).retry_at = 0.0

    def tick(self) -> None:
        self.outage_watch.tick()
        self._resume_waiting()
        for game_id, message_id in self.chat.take_buried():
            self.tasks.start(self._repost(game_id, {message_id}))
        self.cache.save_now()
        if steady() - self._tidied_at >= TIDY_SECONDS:
            self._tidied_at = steady()
            self.cache.forget_idle()

    async def close(self) -> None:
        await self.tasks.close()
        self.painter.close()
        await self.cache.save()

    async def messages(self, game_id: int) -> GameMessages:
        messages = self.cache.messages(game_id)
        if messages.unread_screens is not None and await self.cache.read(messages):
            for seat in list(messages.lanes):
                self.wake(messages, seat)
        return messages

    @contextmanager
    def holding(self, game_id: int, seat: Seat | None) -> Iterator[None]:
        """Keep a lane's updates back while a reply is made, since the reply will carry them for free."""
        messages = self.cache.messages(game_id)
        lane = messages.lane(seat)
        lane.held += 1
        messages.unfinished.add(seat)
        try:
            yield
        finally:
            lane.held -= 1
            self.wake(messages, seat)

    def wake(self, messages: GameMessages, seat: Seat | None) -> None:
        lane = messages.lane(seat)
        messages.unfinished.add(seat)
        if lane.running or lane.held:
            return
        if messages.unread_screens is not None:
            self.tasks.start(self._read(messages))
        elif not lane.has_work:
            messages.unfinished.discard(seat)
            self.cache.save_later(messages)
        elif self._is_early(lane) or not (lane.letters or self._due_place(lane)):
            self._waiting[messages.game_id, seat] = None
        else:
            lane.running = True
            self.tasks.start(self._run(messages, lane))

    async def send(self, messages: GameMessages, letter: Letter) -> None:
        """Raises only PASSING_ERRORS."""
        try:
            await self.sender.send(messages, letter)
        except PASSING_ERRORS:
            raise
        except Exception as error:
            messages.sent(letter)
            await self._could_not_make(letter.screen, messages, error)
        self.cache.save_now(messages)

    async def hear_deletions(self, message_ids: Collection[int]) -> None:
        for game_id in await self._bot.database.read(outbox.games_shown_in, message_ids):
            await self._repost(game_id, message_ids)

    def forget_seat(self, game_id: int, seat: Seat) -> None:
        """Send nothing more to this seat."""
        if messages := self.cache.games.get(game_id):
            lane = messages.lane(seat)
            for place in list(lane.places.values()):
                messages.remove(place)
            lane.last_interaction = None
            self.cache.save_now(messages)

    def _owe(
        self,
        game_id: int,
        step: int,
        screens: Iterable[tuple[str | None, Seat | None]],
        letters: list[Letter],
    ) -> None:
        messages = self.cache.messages(game_id)
        messages.step = max(step, messages.step or 0)
        self.cache.save_later(messages)
        for letter in letters:
            messages.lane(letter.seat).letters[letter.number] = letter
        if messages.unread_screens is not None:
            messages.unread_screens.update(screens)
            self.wake(messages, None)
            return
        seats = {letter.seat for letter in letters}
        for seat in seats.union(*(messages.owe(*screen) for screen in screens)):
            self.wake(messages, seat)

    def _resume_waiting(self) -> None:
        waiting, self._waiting = self._waiting, {}
        boards = 0
        for game_id, seat in waiting:
            if seat is None and boards >= BOARDS_RESUMED_A_TICK:
                self._waiting[game_id, seat] = None
                continue
            messages = self.cache.messages(game_id)
            self.wake(messages, seat)
            if seat is None and messages.lane(seat).running:
                boards += 1

    async def _read(self, messages: GameMessages) -> None:
        try:
            await self.messages(messages.game_id)
        except DatabaseUnavailableError:
            self._waiting[messages.game_id, None] = None

    async def _repost(self, game_id: int, message_ids: Collection[int]) -> None:
        messages = await self.messages(game_id)
        for lane in list(messages.lanes.values()):
            for place in lane.places.values():
                if place.address.message_id in message_ids:
                    place.must_repost = place.owed = True
                    self.wake(messages, lane.seat)

    def _is_early(self, lane: Lane) -> bool:
        """A deadline can fire at the start before Discord has told us the servers' languages."""
        return steady() < lane.retry_at or (lane.seat is None and not self._bot.is_ready())

    def _due_place(self, lane: Lane) -> Place | None:
        if lane.seat is None and self._is_strained():
            return None
        owed = (place for place in lane.places.values() if place.owed and not place.requests_under_way)
        return next((place for place in owed if steady() >= place.edit_after), None)

    async def _run(self, messages: GameMessages, lane: Lane) -> None:
        waits = True
        try:
            async with messages.sending:
                waits = await self._work(messages, lane)
        except PASSING_ERRORS as error:
            self._retry_later(messages, lane, error)
        else:
            lane.failures = 0
        finally:
            lane.running = False
        if lane.seat is None:
            for place in lane.places.values():
                self.chat.watch(messages.game_id, place)
        if waits:
            self._waiting[messages.game_id, lane.seat] = None
        else:
            self.wake(messages, lane.seat)

    async def _work(self, messages: GameMessages, lane: Lane) -> bool:
        """Gives whether the rest of the lane's work has to wait for a later tick."""
        while not lane.held:
            if lane.letters:
                await self.send(messages, lane.letters[min(lane.letters)])
            elif (place := self._due_place(lane)) is None:
                break
            elif lane.seat is None and not has_live_token(place.address) and not self._boards.take():
                return True
            else:
                await self._update(messages, place)
        return False

    async def _update(self, messages: GameMessages, place: Place) -> None:
        requests = place.requests_made
        try:
            await self.sender.update(messages, place)
        except PASSING_ERRORS:
            place.owed = True
            raise
        except Exception as error:
            if place.page:
                log.error("A page of game %d could not be made", messages.game_id, exc_info=error)
                place.page, place.owed = {}, True
            else:
                await self._could_not_make(place.key.screen, messages, error)
        finally:
            if place.key.seat is None and place.requests_made != requests:
                place.edit_after = max(place.edit_after, steady() + BOARD_GAP_SECONDS)
        if place.must_repost:
            self.cache.save_now(messages)

    def _retry_later(self, messages: GameMessages, lane: Lane, error: Exception) -> None:
        if not lane.failures:
            log.warning("A message of game %d waits for another try: %s", messages.game_id, describe(error))
        lane.retry_at = steady() + min(2**lane.failures, LONGEST_RETRY_SECONDS)
        lane.failures = min(lane.failures + 1, MOST_RETRIES)
        # With the gateway down too, the message is not to blame, however long it takes.
        if lane.failures < MOST_RETRIES or Outage.GATEWAY in self._bot.engine.clock.outages:
            return
        log.warning("The messages of game %d are given up until it next changes", messages.game_id)
        lane.failures = 0
        for letter in list(lane.letters.values()):
            messages.sent(letter)
        for place in lane.places.values():
            place.owed = False

    async def _could_not_make(self, screen: str, messages: GameMessages, error: Exception) -> None:
        """A game that cannot be seen is set aside, or its players would lose on time."""
        # A refusal means that the game was erased or set aside already, which is no news.
        with suppress(RefusalError):
            async with self._bot.engine.read(messages.game_id) as game:
                # One broken panel does not stop a crowd: that player's moves are made for them.
                is_vital = game.is_open and (screen == BOARD or (screen == PANEL and len(game.members) <= 2))
            if is_vital:
                await self._bot.engine.set_aside(messages.game_id, error)
            else:
                log.error("The %s of game %d could not be made", screen, messages.game_id, exc_info=error)

    async def _report_damage(self, game_id: int, channel_id: int) -> None:
        guild = getattr(self._bot.get_channel(channel_id), "guild", None)
        words = await self.composer.words_of_guild(guild.id if guild else 0)
        payload = await pack(Screen([words("game-set-aside", game=str(game_id))]), self.painter)
        with suppress(*REQUEST_ERRORS):
            await self.requests.send(channel_id, payload, f"damaged-{game_id:x}")
