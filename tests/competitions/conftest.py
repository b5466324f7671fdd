import pytest


@pytest.fixture
def feed_settings():
    return {"DUGOUT_FEED": "espn"}


@pytest.fixture
def environment(feed, feed_settings):
    urls = {"DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_FOOTBALL_DATA_URL": feed.football_data_url}
    return urls | {"DUGOUT_LEAGUES": "fifa.world,ned.1"} | feed_settings


@pytest.fixture
def mo(world):
    return world.person("Mo", moderator=True)


@pytest.fixture
def cy(world):
    return world.person("Cy")


@pytest.fixture(autouse=True)
def _quickly(text_alone):
    pass
