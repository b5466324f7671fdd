"""What a manager can do to a competition that has started. Each runs inside its step."""

from functools import partial

from bot.competitions import nights
from bot.competitions.arranging import finish, read_season
from bot.competitions.state import ROUND_PREFIX, CompetitionStep
from bot.hosting import RefusalError
from bot.store.competitions import headers
from bot.store.database import Database
from bot.store.members import Member
from rules.competitions.fixtures import Fixture, Ruling


def rename(step: CompetitionStep, name: str) -> None:
    step.commit.writes.append(partial(headers.rename, competition_id=step.game.id, name=name))
    step.commit.writes.append(partial(headers.note_news, competition_id=step.game.id))
    step.show_all()


def move(step: CompetitionStep, channel_id: int) -> None:
    """Post the rounds that are going on in another channel. Drafts stay where they were dealt."""
    _require_running(step)
    progress = step.state.progress
    step.game.channel_id = channel_id
    step.commit.writes.append(partial(headers.note_news, competition_id=step.game.id))
    for name in progress.opened:
        if name not in progress.closed:
            step.post(ROUND_PREFIX + name)


def set_role(step: CompetitionStep, role_id: int | None) -> None:
    step.commit.writes.append(partial(headers.set_role, competition_id=step.game.id, role_id=role_id))


async def end(step: CompetitionStep, database: Database) -> None:
    """C9: its table is kept. A match without a result does not count."""
    _require_running(step)
    await finish(step, await read_season(database, step.game.id), database)


def rule(step: CompetitionStep, moderator: Member, fixture: Fixture, ruling: Ruling) -> None:
    """C10: enter or correct a result, or void a match."""
    if ruling.score and not fixture.has_kicked_off(step.now):
        raise RefusalError("competition-not-played")
    nights.rule(step, fixture.key, ruling, step.game.id, step.sign(moderator))


def _require_running(step: CompetitionStep) -> None:
    if not step.game.is_open:
        raise RefusalError("competition-has-ended")
