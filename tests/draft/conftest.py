import pytest

from cogs.delivery.painter import Painter


@pytest.fixture
def people(world):
    return [world.person(name) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture(autouse=True)
def _text_alone(request, monkeypatch):
    """The text alone is enough to play, and drawing is most of a test's time."""

    async def left_out(*_):
        return None

    if "with_pictures" not in request.fixturenames:
        monkeypatch.setattr(Painter, "paint", left_out)


@pytest.fixture
def with_pictures():
    """Ask for this to have pictures drawn."""
