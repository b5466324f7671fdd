"""The real bot in a simulated Discord. This package is the only test code that knows SimCord."""

from tests.world.messages import Control, Seen
from tests.world.people import Answer, Person
from tests.world.server import World

__all__ = ["Answer", "Control", "Person", "Seen", "World"]
