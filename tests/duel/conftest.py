import pytest


@pytest.fixture
def ann(world):
    return world.person("Ann")


@pytest.fixture
def bob(world):
    return world.person("Bob")
