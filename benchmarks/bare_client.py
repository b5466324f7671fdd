"""The floor for benchmarks: a discord.py client that only acknowledges clicks.

`/ping` posts a button, and a press gets a deferred update. It takes the bot's settings for the token and the
two addresses, and does not start without them.
"""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket


class BareClient(discord.Client):
    async def setup_hook(self) -> None:
        assert self.application_id
        ping = {"name": "ping", "description": "Post a button", "type": 1}
        await self.http.bulk_upsert_global_commands(self.application_id, [ping])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.defer()
            return
        view = discord.ui.View().add_item(discord.ui.Button(label="Press", custom_id="press"))
        view.stop()  # discord.py keeps no stopped view
        await interaction.response.send_message(view=view)


def main() -> None:
    discord.http.Route.BASE = os.environ["DUGOUT_DISCORD_API"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DUGOUT_DISCORD_GATEWAY"])
    BareClient(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
