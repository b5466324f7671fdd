"""A competition's controls: `predict:<verb>:<competition>:<argument>…`. They stay in channels for good."""

from enum import StrEnum

from cogs.ui.controls import OPEN_PANEL, control
from cogs.ui.screen import Button, Style
from cogs.ui.wording import Words

AREA = "predict"


class Verb(StrEnum):
    """A member's. They read and write rows, and never wait for the competition's game."""

    NEXT = "next"
    NAME = "name"
    MATCH = "match"
    ROUND = "round"
    DRAFT = "draft"
    CHAMPION = "champion"
    PICK = "pick"
    WISH = "wish"
    TABLE = "table"
    SHARE = "share"
    OTHER_TABLES = "others"
    OVERDUE = "overdue"


class GameVerb(StrEnum):
    """Those that run in a step of the competition, as a game's controls."""

    PANEL = OPEN_PANEL
    MATCH = "match"
    RENAME = "rename"
    MOVE = "move"
    ROLE = "role"
    END = "end"
    ASK_FOR_RESULT = "result"
    RESULT = "result-typed"
    ASK_TO_VOID = "void"
    VOID = "void-yes"


def member_control(verb: Verb, competition_id: int, *arguments: str | int) -> str:
    return control(AREA, verb, competition_id, *arguments)


def predict_button(competition_id: int, words: Words) -> Button:
    return Button(words("competition-predict"), member_control(Verb.NEXT, competition_id), Style.GO)


def table_button(competition_id: int, words: Words) -> Button:
    return Button(words("competition-table"), member_control(Verb.TABLE, competition_id, 0))
