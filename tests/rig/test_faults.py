import asyncio
import time

import aiohttp
import discord
import pytest

from tests.rig import Unanswered
from tests.rig.screens import refused


@pytest.fixture
async def http(rig):
    """A client that, unlike discord.py, does not obey rate limits."""
    async with aiohttp.ClientSession(
        rig.api_url + "/", headers={"Authorization": f"Bot {rig.token}"}
    ) as session:
        yield session


async def test_a_wrong_token_cannot_log_in(rig):
    async with discord.Client(intents=discord.Intents.none()) as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")


async def test_privileged_intents_are_refused(rig):
    async with discord.Client(intents=discord.Intents.all()) as client:
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await client.start(rig.token)


async def test_the_global_limit_spares_interactions(rig, client, guild, ann, http):
    rig.limits.requests_per_second = 0
    reply = await http.get("users/@me")
    assert (reply.status, (await reply.json())["global"]) == (429, True)

    command = ann.run(guild.general, "hand")
    seen = await client.next()
    await seen.response.defer()
    await seen.followup.send("Free")
    assert (await command).message.text == "Free"
    assert (rig.counters.rate_limited, rig.counters.global_calls) == (1, {"login": 1})


async def test_each_channel_has_a_bucket_with_headers(rig, guild, http):
    paths = [f"channels/{channel.id}/messages" for channel in [guild.general] * 6 + [guild.channel("other")]]
    replies = [await http.post(path, json={"content": "Hi"}) for path in paths]
    assert [reply.status for reply in replies] == [200] * 5 + [429, 200]
    assert "".join(reply.headers["X-RateLimit-Remaining"] for reply in replies) == "4321004"
    assert len(guild.general.messages) == 5


async def test_discord_py_paces_itself_by_the_headers(rig, guild, general):
    rig.limits.buckets["send"] = (2, 0.1)
    for number in range(5):
        await general.send(str(number))
    assert len(guild.general.messages) == 5
    assert rig.counters.rate_limited == 0


async def test_an_injected_429_is_retried_and_a_delay_holds_the_request(rig, guild, general):
    rig.faults.rate_limit("send", 0.01)
    rig.faults.delay("send", 0.05, times=None)
    began = time.monotonic()
    await general.send("Goal")
    assert guild.general.messages[0].changed_at - began > 0.1
    assert (rig.counters.calls["send"], len(guild.general.messages)) == (2, 1)


@pytest.mark.parametrize("after", [False, True])
async def test_a_failure_strikes_before_or_after_the_effect(rig, guild, general, after):
    rig.faults.fail("send", 503, after=after)
    rig.faults.drop("send", after=after)
    with refused(0, "503"):
        await general.send("One")
    with pytest.raises(aiohttp.ClientConnectionError):
        await general.send("Two")
    await general.send("Three")
    assert [message.text for message in guild.general.messages] == ["One", "Two"] * after + ["Three"]


@pytest.mark.parametrize("cut", ["drop", "ask_to_reconnect"])
async def test_a_resume_replays_what_was_missed_once(rig, client, guild, ann, cut):
    ann.run(guild.general, "hand")
    await client.next()
    resumed = client.expect("resumed")
    getattr(rig.gateway, cut)()
    missed = [ann.run(guild.general, "hand").id for _ in range(3)]
    await resumed

    assert [(await client.next()).id for _ in missed] == missed and client.inbox.empty()
    assert (rig.counters.resumes, rig.counters.identifies) == (1, 0)


@pytest.mark.parametrize(
    "lose", [lambda gateway: gateway.invalidate_session(), lambda gateway: gateway.drop(resumable=False)]
)
async def test_a_lost_session_means_a_new_identify_and_no_replay(rig, client, guild, ann, lose):
    thread = guild.general.thread("match")
    ready = client.expect("ready")
    lose(rig.gateway)
    ann.run(guild.general, "hand")
    await ready

    assert client.inbox.empty() and client.get_channel(thread.id).name == "match"
    assert (rig.counters.resumes, rig.counters.identifies) == (0, 1)


async def test_in_an_outage_nothing_gets_through_and_afterwards_all_does(
    rig, client, guild, general, ann, monkeypatch
):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0.02)
    rig.limits.acknowledge_within = 0.05
    with rig.outage():
        with refused(0, "503"):
            await general.send("Lost")
        with pytest.raises(Unanswered):
            await ann.run(guild.general, "hand")
        assert not rig.gateway.online
    await asyncio.gather(rig.gateway.connected(), client.expect("resumed"))
    await general.send("Back")
    assert client.inbox.empty() and [message.text for message in guild.general.messages] == ["Back"]
