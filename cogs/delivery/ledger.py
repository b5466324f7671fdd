"""Keeps the showings of active games in memory, and their receipts on disk."""

from bot.hosting.clock import now
from bot.hosting.errands import Errands
from bot.store import outbox
from bot.store.database import Database
from bot.store.errors import DatabaseUnavailableError
from bot.store.outbox import Receipts
from cogs.delivery.showing import Place, Showing

# As long as an interaction lasts, since a private message may still be sent through it.
IDLE_SECONDS = 15 * 60


class Ledger:
    """Receipts are saved in batches. Losing one costs a needless edit after a crash, never a move."""

    def __init__(self, database: Database, errands: Errands) -> None:
        self._database = database
        self._errands = errands
        self.showings: dict[int, Showing] = {}
        self._unsaved: set[int] = set()
        self._saving = False
        self._save_again = False

    def showing(self, game_id: int) -> Showing:
        """Its places may not have been read yet."""
        showing = self.showings.get(game_id) or self.showings.setdefault(game_id, Showing(game_id))
        showing.used_at = now()
        return showing

    async def read(self, showing: Showing) -> bool:
        """Gives whether this call was the one that read the game's letters and places."""
        async with showing.reading:
            if showing.unread_screens is None:
                return False
            letters, addresses = await self._database.read(outbox.load_outbox, showing.game_id)
            for letter in letters:
                showing.lane(letter.seat).letters[letter.number] = letter
            for key, address in addresses.items():
                showing.lane(key.seat).places[key] = Place(key, address)
            screens, showing.unread_screens = showing.unread_screens, None
            for screen in screens:
                showing.owe(*screen)
            return True

    def save_later(self, showing: Showing) -> None:
        self._unsaved.add(showing.game_id)

    def save_now(self, showing: Showing | None = None) -> None:
        """For a new message, which would be sent twice or never updated if a crash lost its receipt."""
        if showing:
            self.save_later(showing)
        self._save_again = True
        if self._unsaved and not self._saving:
            self._saving = True
            self._errands.start(self._save_until_done())

    def forget_idle(self) -> None:
        idle_since = now() - IDLE_SECONDS
        self.showings = {
            game_id: showing
            for game_id, showing in self.showings.items()
            if showing.unfinished or game_id in self._unsaved or showing.used_at > idle_since
        }

    async def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, set()
        batch = {}
        for showing in map(self.showings.__getitem__, unsaved & self.showings.keys()):
            if not showing.unfinished and showing.unread_screens is None:
                showing.receipts.shown_step, showing.step = showing.step, None
            if showing.receipts != Receipts():
                batch[showing.game_id], showing.receipts = showing.receipts, Receipts()
        try:
            if batch:
                await self._database.write(outbox.save_receipts, batch)
        except DatabaseUnavailableError:
            for game_id, receipts in batch.items():
                showing = self.showing(game_id)
                showing.step, newer = showing.step or receipts.shown_step, showing.receipts
                newer.letters += receipts.letters
                newer.places = receipts.places | newer.places
            self._unsaved |= batch.keys()

    async def _save_until_done(self) -> None:
        try:
            while self._save_again:
                self._save_again = False
                await self.save()
        finally:
            self._saving = False
