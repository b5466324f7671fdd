"""Delivery brings Discord in line with the newest committed state of each game, and shows answers."""

from cogs.delivery.facade import Delivery
from cogs.delivery.replies import Reply

__all__ = ["Delivery", "Reply"]
