"""A referee's report in a control: `kind` or `kind:side`. A disallowed goal with a side is taken back."""

from bot.hosting import RefusalError
from rules import draft
from rules.draft import EventKind, Side


def write_report(kind: EventKind, side: Side | None = None) -> str:
    return f"{kind}:{side}" if side else kind


def read_report(text: str) -> draft.MatchEvent:
    if text not in _REPORTS:
        raise RefusalError("unknown-control")
    return _REPORTS[text]


_BY_SIDE = (EventKind.GOAL, EventKind.SUBSTITUTION)
_REPORTS = {write_report(kind): draft.MatchEvent(kind) for kind in EventKind if kind not in _BY_SIDE} | {
    write_report(kind, side): draft.MatchEvent(kind, side, takes_back=kind is EventKind.DISALLOWED)
    for kind in (*_BY_SIDE, EventKind.DISALLOWED)
    for side in Side
}
