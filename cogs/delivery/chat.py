"""Notices when chat has buried a board."""

from collections import deque
from dataclasses import dataclass, field

from bot.hosting.clock import now
from cogs.delivery.game_messages import Place

BURIED_UNDER = 8
MOVE_GAP_SECONDS = 60


@dataclass(slots=True)
class _Board:
    message_id: int
    may_move_at: float


@dataclass(slots=True)
class _Channel:
    boards: dict[int, _Board] = field(default_factory=dict)
    newest: deque[int] = field(default_factory=lambda: deque(maxlen=BURIED_UNDER))


class Chat:
    def __init__(self) -> None:
        self._channels: dict[int, _Channel] = {}
        self._stirred: set[int] = set()
        """The channels in which a board may be buried."""

    def watch(self, game_id: int, place: Place) -> None:
        channel_id, message_id = place.address.channel_id, place.address.message_id
        if channel_id is None or message_id is None:
            return
        if place.floats:
            boards = self._channels.setdefault(channel_id, _Channel()).boards
            if game_id not in boards or boards[game_id].message_id != message_id:
                boards[game_id] = _Board(message_id, place.posted_at + MOVE_GAP_SECONDS)
        elif (channel := self._channels.get(channel_id)) and place.floats is not None:
            if (board := channel.boards.get(game_id)) and board.message_id == message_id:
                del channel.boards[game_id]
            if not channel.boards:
                del self._channels[channel_id]

    def hear(self, channel_id: int, message_id: int) -> None:
        if channel := self._channels.get(channel_id):
            channel.newest.append(message_id)
            if len(channel.newest) == BURIED_UNDER:
                self._stirred.add(channel_id)

    def take_buried(self) -> list[tuple[int, int]]:
        """The boards to move now, as game and message. Each is watched again once it has moved."""
        due = []
        stirred, self._stirred = self._stirred & self._channels.keys(), set()
        for channel_id in stirred:
            channel = self._channels[channel_id]
            for game_id, board in list(channel.boards.items()):
                if board.message_id >= min(channel.newest, default=0):
                    continue
                if now() < board.may_move_at:
                    self._stirred.add(channel_id)
                else:
                    due.append((game_id, channel.boards.pop(game_id).message_id))
        return due
