import io

import pytest
from PIL import Image


@pytest.fixture
def ann(world):
    return world.person("Ann")


@pytest.fixture
def bob(world):
    return world.person("Bob")


@pytest.fixture(autouse=True)
def blank_pictures(request, monkeypatch):
    """Drawing is half of a game's cost, so only the tests that ask for `real_pictures` pay it."""
    if "real_pictures" not in request.fixturenames:
        blank = io.BytesIO()
        Image.new("RGB", (1, 1)).save(blank, "WEBP")
        monkeypatch.setattr("cogs.delivery.painter._draw", lambda _: blank.getvalue())


@pytest.fixture
def real_pictures():
    pass
