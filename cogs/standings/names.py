"""The standings show stored names, which would otherwise change only with a member's next game."""

from contextlib import suppress

from bot.store.errors import DatabaseUnavailableError
from bot.store.members import Member, has_another_name, rename_member
from cogs.interactions.reply import Reply


async def refresh_name(reply: Reply, member: Member) -> None:
    guild_id, database = reply.interaction.guild_id, reply.bot.database
    # In a DM, Discord gives their account's name, not the one that they use in the server.
    if guild_id is not None and await database.read(has_another_name, guild_id, member):
        # A name can wait, and must not keep anyone from looking.
        with suppress(DatabaseUnavailableError):
            await database.write(rename_member, guild_id, member)
