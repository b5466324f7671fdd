import pytest


@pytest.fixture
def people(world):
    return [world.person(name) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture(autouse=True)
def _quickly(text_alone):
    pass
