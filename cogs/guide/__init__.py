"""Looking things up: /rules and /card."""

from bot.app import Dugout
from cogs.guide.cards import Cards
from cogs.guide.rulebook import Rulebook
from cogs.guide.welcome import Welcome


async def setup(bot: Dugout) -> None:
    for cog in (Rulebook, Cards, Welcome):
        await bot.add_cog(cog(bot))
