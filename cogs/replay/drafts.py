"""A draft's replay: each match event, then the winners."""

from itertools import pairwise

from cogs.draft import pictures
from cogs.draft.telling import score_text, tell_frame
from cogs.replay.reel import Footage, Reel
from cogs.screen import Block
from cogs.standings.phrases import teams_of
from cogs.text import name_of
from cogs.wording import Words
from rules import draft
from rules.game import Json
from rules.standings.results import DraftResult

_ENTRANTS_SHOWN = 6
_CARDS_SHOWN = 12
_LONGEST_NAME = 24


def draft_reel(footage: Footage, result: DraftResult, words: Words) -> Reel:
    frames = draft.replay(footage.events)
    teams = teams_of(result, words)

    def name(seat: int) -> str:
        return name_of(footage.members[seat], words, _LONGEST_NAME)

    def frame(number: int) -> list[Block]:
        shown = frames[min(number, len(frames) - 1)]
        grid = pictures.grid(shown.grid, shown.leaders, shown.score, teams, words)
        if number < len(frames):
            return [*tell_frame(shown, teams, name, words), grid]
        winners = words.listed(map(name, result.winners))
        lines = [
            f"**{words('replay-result')}** · {score_text(result.score)}",
            words("replay-draft-won", names=winners, winners=len(result.winners)),
        ]
        if entrants := draft.record(footage.events, str)["shootout"]:
            lines.append(f"**{words('replay-shootout', entrants=len(entrants))}**")
            for entrant in sorted(entrants, key=_how_far, reverse=True)[:_ENTRANTS_SHOWN]:
                names = " & ".join(name(int(seat)) for seat in entrant["players"])
                kicks = "".join(
                    "⚽" if draft.is_hit(card) else "✖️" for card in entrant["cards"][-_CARDS_SHOWN:]
                )
                lines.append(f"{kicks} {names}")
        return [*lines, grid]

    goals = {
        number: _goal_label(after)
        for number, (before, after) in enumerate(pairwise(frames), 1)
        if after.score != before.score
    }
    return Reel(len(frames) + 1, frame, goals)


def _how_far(entrant: Json) -> tuple[int, int]:
    return len(entrant["cards"]), sum(map(draft.is_hit, entrant["cards"]))


def _goal_label(frame: draft.Frame) -> str:
    minute = frame.event.minute if isinstance(frame.event, draft.MatchEvent) else None
    return score_text(frame.score) + ("" if minute is None else f" · {minute}′")
