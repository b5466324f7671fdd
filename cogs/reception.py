"""The first extension. It is not the desk's own module, since discord.py runs an extension anew on load."""

from bot.app import Dugout
from cogs.desk import Desk


async def setup(bot: Dugout) -> None:
    await bot.add_cog(Desk(bot))
