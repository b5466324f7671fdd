"""A real discord.py client in this process, for the tests of the rig itself."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from tests.rig import Guild, Member, Rig


class Client(discord.Client):
    """Hands every interaction to the test, which answers in the bot's place."""

    def __init__(self) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01)
        self.inbox: asyncio.Queue[discord.Interaction] = asyncio.Queue()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Skips discord.py's pause of 5 s before identifying again."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.inbox.put_nowait(interaction)

    def next(self) -> Awaitable[discord.Interaction]:
        return asyncio.wait_for(self.inbox.get(), 10)

    def expect(self, event: str, check: Callable[..., bool] | None = None) -> Awaitable:
        return self.wait_for(event, check=check, timeout=10)


COMMANDS = [
    {"name": "hand", "description": "-"},
    {"name": "duel", "description": "-", "options": [{"name": "opponent", "description": "-", "type": 6}]},
    {
        "name": "draft",
        "description": "-",
        "options": [
            {
                "name": "start",
                "description": "-",
                "type": 1,
                "options": [{"name": "match", "description": "-", "type": 3, "autocomplete": True}],
            }
        ],
    },
]


@pytest.fixture
async def rig(monkeypatch: pytest.MonkeyPatch) -> AsyncIterator[Rig]:
    async with Rig() as rig:
        monkeypatch.setattr(discord.http.Route, "BASE", rig.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(rig.gateway_url))
        yield rig


@pytest.fixture
def guild(rig: Rig) -> Guild:
    return rig.guild(locale="nl")


@pytest.fixture
def ann(guild: Guild) -> Member:
    return guild.member("Ann", locale="ja")


@pytest.fixture
async def client(rig: Rig, guild: Guild) -> AsyncIterator[Client]:
    async with Client() as client:
        await client.login(rig.token)
        await client.http.bulk_upsert_global_commands(client.application_id, COMMANDS)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 10)
        rig.reset_counters()
        yield client
    connection.cancel()
    await asyncio.gather(connection, return_exceptions=True)


@pytest.fixture
def general(client: Client, guild: Guild) -> discord.TextChannel:
    """The server's first channel, as the client knows it."""
    return client.get_channel(guild.general.id)
