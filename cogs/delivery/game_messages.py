"""What delivery knows of one game's messages while the game is active."""

import asyncio
from dataclasses import dataclass, field

from bot.store.outbox import Address, Letter, PlaceKey, Receipts
from cogs.ui.screen import Screen
from rules.game import Json, Seat

SENDS_AT_ONCE = 8

# Places with these names have no message. They record that a seat's DMs are closed, and that it was told.
CLOSED_DMS = "closed-dms"
TOLD = "told-of-closed-dms"


@dataclass(slots=True)
class Place:
    """One message that holds a living screen."""

    key: PlaceKey
    address: Address
    owed: bool = False
    shown: int | None = None
    """The fingerprint of what it shows, if that is known."""
    attached: dict[str, int] = field(default_factory=dict)
    page: Json = field(default_factory=dict)
    note: str | None = None
    """To put above its next update."""
    floats: bool | None = None
    must_repost: bool = False
    posted_at: float = 0.0
    edit_after: float = 0.0
    requests_under_way: int = 0
    requests_made: int = 0
    rejections: int = 0


@dataclass(slots=True)
class Lane:
    """One seat's messages, or the channel's. They are sent one at a time, in order."""

    seat: Seat | None
    letters: dict[int, Letter] = field(default_factory=dict)
    places: dict[PlaceKey, Place] = field(default_factory=dict)
    running: bool = False
    held: int = 0
    """How many replies are being made to this lane's owner. They go first."""
    failures: int = 0
    retry_at: float = 0.0
    last_interaction: Address | None = None
    """Their last press in the game's channel, through which a private message can still be sent."""

    @property
    def has_work(self) -> bool:
        return bool(self.letters) or any(place.owed for place in self.places.values())

    @property
    def dms_are_closed(self) -> bool:
        return PlaceKey(self.seat, CLOSED_DMS, ephemeral=False) in self.places


@dataclass(slots=True)
class GameMessages:
    game_id: int
    step: int | None = None
    """The newest step whose screens are owed."""
    used_at: float = 0.0
    lanes: dict[Seat | None, Lane] = field(default_factory=dict)
    unfinished: set[Seat | None] = field(default_factory=set)
    """The lanes that have work, or are doing it."""
    unread_screens: set[tuple[str | None, Seat | None]] | None = field(default_factory=set)
    """What became owed before the places were read from the database. None once they have been."""
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    sending: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(SENDS_AT_ONCE))
    receipts: Receipts = field(default_factory=Receipts)
    unconfirmed: set[tuple[int, str]] = field(default_factory=set)
    """The channels and nonces of sends that got no answer, and so may have arrived."""

    def lane(self, seat: Seat | None) -> Lane:
        return self.lanes.get(seat) or self.lanes.setdefault(seat, Lane(seat))

    def owe(self, screen: str | None, seat: Seat | None) -> set[Seat | None]:
        """Mark a screen, or with no name every screen, as out of date. Gives the lanes that have it."""
        lanes = (
            list(self.lanes.values()) if screen is None else [self.lanes[seat]] if seat in self.lanes else []
        )
        marked: set[Seat | None] = set()
        for lane in lanes:
            for place in lane.places.values():
                if screen in (None, place.key.screen) and place.address.message_id is not None:
                    place.owed = True
                    marked.add(lane.seat)
        return marked

    def put(self, key: PlaceKey, address: Address) -> Place:
        """Say where a screen is. A message holds one screen, so it stops being any other."""
        lane = self.lane(key.seat)
        for other in list(lane.places.values()):
            if other.key != key and address.message_id and other.address.message_id == address.message_id:
                self.remove(other)
        place = lane.places.get(key)
        if place is None or place.address.message_id != address.message_id:
            place = lane.places[key] = Place(key, address)
        place.address = self.receipts.places[key] = address
        return place

    def remove(self, place: Place) -> None:
        lane = self.lane(place.key.seat)
        if lane.places.get(place.key) is place:
            del lane.places[place.key]
            self.receipts.places[place.key] = None

    def sent(self, letter: Letter) -> None:
        self.lane(letter.seat).letters.pop(letter.number, None)
        self.receipts.letters.append(letter.number)


def fingerprint(screen: Screen) -> int:
    return hash((screen.colour, *(getattr(block, "filename", block) for block in screen.blocks)))
