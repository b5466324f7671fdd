"""A server with a channel, the bot in it, and time that passes only when a test says so."""

import sqlite3
from contextlib import closing

import discord
from simcord.builders import UserHandle

from bot.app import create_bot
from tests.world.messages import Seen
from tests.world.people import Person


class World:
    def __init__(self, env, database, locales):
        self.env = env
        self.database = database
        self._locales = locales
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("football")

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now().timestamp()

    def person(self, name, *, language=None, moderator=False, guild=None, channel=None, roles=()):
        guild = guild or self.guild
        if moderator:
            roles = [
                *roles,
                guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True)),
            ]
        actor = guild.add_member(self.env.create_user(name), roles=list(roles))
        if language:
            self._locales[actor.id] = language
        return Person(self, actor, channel or self.channel)

    @property
    def bot_member(self):
        """The bot itself, to name in a command."""
        return UserHandle(self.env, self.env.backend.bot_user)

    def other_bot(self):
        return self.guild.add_member(self.env.create_user("Other bot", bot=True))

    def elsewhere(self, person=None, name="elsewhere"):
        """A member of a second server: a new one, or the same person."""
        guild = self.env.create_guild()
        channel = guild.create_text_channel("football")
        if person is None:
            return self.person(name, guild=guild, channel=channel)
        return Person(self, guild.add_member(person.actor.user), channel)

    async def remove_bot(self):
        await self.bot.get_guild(self.guild.id).leave()
        await self.env.settle()

    def messages_in(self, channel):
        """Those that everyone there sees, the oldest first."""
        stored = self.env.backend.messages.get(channel.id, {}).values()
        # SimCord announces every new thread. Discord does not, under a message that is still in view.
        posted = (one for one in stored if one.type != discord.MessageType.thread_created.value)
        return [Seen(self.env, message) for message in posted if not message.is_ephemeral]

    @property
    def public(self):
        return self.messages_in(self.channel)

    def requests(self, method, path_start=""):
        """What the bot has asked of Discord so far."""
        log = self.env.http_requests
        return [entry for entry in log if entry.method == method and entry.path.startswith(path_start)]

    async def wait(self, seconds, beat=1):
        """Let time pass. For hours or days, give a longer beat than the bot's own second."""
        # change_interval would reschedule the sleeping loop on the real clock.
        self.bot.ticker._sleep = beat
        while seconds > beat:
            stride = min(seconds - beat, 100 * beat)
            await self.env.advance_time(stride)
            seconds -= stride
        if beat >= 10:
            await self.wait(seconds, beat // 10)
            return
        self.bot.ticker._sleep = 1
        await self.env.advance_time(seconds)

    def as_the_bot(self):
        """For a test's own calls into the bot: `wait` then waits for the work that they set off."""
        return self.env._bot_scope()

    async def restart(self, down_for=0):
        await self.env.settle()
        await self.bot.close()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot())

    def query(self, sql, *arguments):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(sql, arguments).fetchall()

    def records(self):
        """What `dugout export` prints."""
        from bot.store.records import finished_records

        with closing(sqlite3.connect(self.database)) as connection:
            return list(finished_records(connection))
