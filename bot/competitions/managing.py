"""What a manager can do to a competition that has started. Each runs inside its step."""

from bot.competitions import nights
from bot.competitions.arranging import finish
from bot.competitions.state import ROUND_PREFIX, CompetitionStep
from bot.hosting import RefusalError
from bot.store.competitions import fixtures, headers
from bot.store.database import Database
from bot.store.members import Member
from rules.competitions.fixtures import Fixture, Ruling


def rename(step: CompetitionStep, name: str) -> None:
    step.write(headers.rename, step.game.id, name)
    step.write(headers.note_news, step.game.id)
    step.show_all()


def move(step: CompetitionStep, channel_id: int) -> None:
    """Post the rounds that are going on in another channel. Drafts stay where they were dealt."""
    step.game.require_open("competition-has-ended")
    progress = step.state.progress
    step.game.channel_id = channel_id
    step.write(headers.note_news, step.game.id)
    for name in progress.opened:
        if name not in progress.closed:
            step.post(ROUND_PREFIX + name)


def set_role(step: CompetitionStep, role_id: int | None) -> None:
    step.write(headers.set_role, step.game.id, role_id)


async def end(step: CompetitionStep, database: Database) -> None:
    """C9: end the competition and keep its table. A match without a result does not count."""
    step.game.require_open("competition-has-ended")
    await finish(step, await database.read(fixtures.load_season, step.game.id), database)


def rule(step: CompetitionStep, moderator: Member, fixture: Fixture, ruling: Ruling) -> None:
    """C10: enter or correct a result, or void a match."""
    if ruling.score and not fixture.has_kicked_off(step.now):
        raise RefusalError("competition-not-played")
    nights.rule(step, fixture.key, ruling, step.game.id, step.sign(moderator))
