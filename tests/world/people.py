"""A member, who can only do what Discord's own app lets them, unless they `forge`."""

from dataclasses import dataclass

from simcord import actors

from tests.world.messages import Control, Seen


@dataclass
class Answer:
    message: Seen | None
    """What the bot sent or changed in answer."""
    form: dict | None
    raw: object

    @property
    def text(self):
        return self.message.text if self.message else ""

    @property
    def is_refusal(self):
        return self.text.startswith("⚠️") and self.message.is_private


class Person:
    def __init__(self, world, actor, channel):
        self._world = world
        self.actor = actor
        self.id = actor.id
        self.name = actor.name
        self.channel = channel

    async def command(self, name, /, *, channel=None, **options):
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        return self._answer(await self.actor.slash(channel or self.channel, name, **options))

    async def command_in_dm(self, name, /, **options):
        return self._answer(await self.actor.user.slash(name, **options))

    async def suggestions(self, name, option, typed):
        """Autocomplete's values by name."""
        choices = await self.actor.autocomplete(self.channel, name, option, typed)
        return {choice["name"]: choice["value"] for choice in choices}

    async def press(self, message, control):
        """Press a button, given as a Control or by its label."""
        control = self._control(message, control)
        return self._answer(await self._at(message).click(message.handle, custom_id=control.id))

    async def choose(self, message, control, *values):
        """Choose in a menu: values, or people, roles and channels."""
        control = self._control(message, control)
        values = [value.actor if isinstance(value, Person) else value for value in values]
        return self._answer(await self._at(message).select(message.handle, values, custom_id=control.id))

    async def fill_in(self, answer, *texts):
        actor = self.actor.user if answer.raw._interaction.guild_id is None else self.actor
        return self._answer(await actor.submit_modal(answer.raw, {str(n): t for n, t in enumerate(texts)}))

    async def forge(self, message, control_id, values=None):
        """Send any id, as a stale or altered app can."""
        data = {"custom_id": control_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": values}
        stored = self._world.env.backend.get_message(message.channel_id, message.id)
        return self._answer(await actors._component_interaction(self._at(message), stored, data))

    async def say(self, text):
        await self.actor.send(self.channel, text)

    def close_dms(self):
        for method, tail in (("POST", ""), ("PATCH", "/*")):
            path = f"/channels/{self.actor.user.dm_channel.id}/messages{tail}"
            self._world.env.inject_error(method, path, status=403, code=50007, times=None)

    @property
    def dms(self):
        return self._world.messages_in(self.actor.user.dm_channel)

    @property
    def private_messages(self):
        """Their DMs and the channel's messages that only they see, the oldest first."""
        env = self._world.env
        mine = [
            Seen(env, stored)
            for stored in env.backend.messages.get(self.channel.id, {}).values()
            if stored.is_ephemeral and actors.can_access_message(env, self.channel.id, stored, self.actor)
        ]
        return sorted(mine + self.dms, key=lambda message: message.id)

    def _at(self, message):
        return self.actor.user if message.in_dm else self.actor

    def _control(self, message, control):
        found = control if isinstance(control, Control) else message.find(control)
        assert found, f"No {control!r} to press on:\n{message}"
        return found

    def _answer(self, result):
        assert result.acknowledged, "The bot did not answer"
        sent = (result.followups or [result.response])[-1]
        # A board counts as the answer, also where a private panel follows it.
        sent = next((one for one in (result.response, *result.followups) if one and not one.ephemeral), sent)
        env = self._world.env
        return Answer(
            sent and Seen(env, env.backend.get_message(sent.channel_id, sent.id)), result.modal, result
        )
