"""A competition's controls, `predict:<verb>:<competition>:<argument>…`, and who may press them."""

from enum import StrEnum

from bot.hosting import RefusalError
from bot.store.competitions import competitions, fixtures, predictors
from bot.store.competitions.competitions import Competition
from bot.store.members import Member, stored_member
from cogs.interactions.context import Context
from cogs.ui.controls import control, read_number
from cogs.ui.screen import Button, Style
from cogs.ui.wording import Words
from rules.competitions.fixtures import Fixture

AREA = "predict"


class Verb(StrEnum):
    # A member's. They never wait for the competition's game.
    NEXT = "next"
    NAME = "name"
    MATCH = "match"
    ROUND = "round"
    JOKER = "joker"
    WISH = "wish"
    CARDS = "cards"
    LEAVE_CARDS = "no-cards"
    DRAFT = "draft"
    QUESTIONS = "champion"
    ANSWER = "answer"
    TABLE = "table"
    POINTS = "points"
    SHARE = "share"
    OTHER_TABLES = "others"
    # A moderator's.
    OVERDUE = "overdue"
    RESULT = "result"
    VOID = "void"
    HAND_BACK = "hand-back"
    # A manager's.
    FEATURE = "feature"
    MOVE_MATCH = "move-match"
    REMOVE_MATCH = "remove-match"
    MATCH_ZONE = "match-zone"
    UNFOLLOW = "unfollow"
    ASK_CHAMPION = "ask-champion"
    CLOSING = "closing"
    QUESTION_ZONE = "question-zone"
    WITHDRAW = "withdraw"
    MARK = "mark"
    IMPORT = "import"
    END = "end"
    NEXT_SEASON = "next-season"


SURE = "sure"
"""The last argument of the button that answers "Are you sure?" with yes."""


def control_id(verb: Verb, competition_id: int, *arguments: str | int) -> str:
    return control(AREA, verb, competition_id, *arguments)


def predict_button(competition_id: int, words: Words) -> Button:
    return Button(words("competition-predict"), control_id(Verb.NEXT, competition_id), Style.GO)


def table_button(competition_id: int, words: Words) -> Button:
    return Button(words("competition-table"), control_id(Verb.TABLE, competition_id, 0))


def back_button(verb: Verb, competition_id: int, words: Words, *arguments: str | int) -> Button:
    return Button(words("back"), control_id(verb, competition_id, *arguments))


def lift_ruling_button(competition_id: int, fixture: Fixture, words: Words) -> Button:
    key = "competition-hand-back" if fixture.match.league else "competition-take-back"
    return Button(words(key), control_id(Verb.HAND_BACK, competition_id, fixture.id))


def require_manager(ctx: Context) -> None:
    ctx.require_manager("competition-managers-only")


async def enter(ctx: Context, competition_id: int) -> Competition:
    """The competition that a press is about. It must be this server's or, in a DM, one that they play in."""
    database, guild_id = ctx.bot.database, ctx.interaction.guild_id
    competition = await database.read(competitions.load, competition_id)
    if competition is None:
        raise RefusalError("unknown-game")
    wishes = (
        None if guild_id else await database.read(predictors.wishes_of, competition.guild_id, ctx.member.id)
    )
    if wishes is not None:
        # In a DM, Discord gives their account's name, not the one that they use in the server.
        stored = await database.read(stored_member, competition.guild_id, ctx.member.id)
        ctx.member = Member(ctx.member.id, (stored or ctx.member).name, ctx.member.language)
    elif competition.guild_id != guild_id:
        raise RefusalError("unknown-game")
    return competition


async def fixture_of(ctx: Context, competition: Competition, fixture_id: str | int) -> Fixture:
    fixture = await ctx.bot.database.read(fixtures.by_id, competition.id, read_number(str(fixture_id)))
    if fixture is None:
        raise RefusalError("competition-match-gone")
    return fixture
