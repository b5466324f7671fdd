"""What a finished game is called, in a heading and in a list."""

from collections.abc import Callable
from datetime import UTC, datetime

from bot.store.standings.past_games import PastGame
from cogs.draft.phrases import score_text
from cogs.standings.phrases import teams_of
from cogs.ui.text import bare
from cogs.ui.wording import Words
from rules.game import Seat
from rules.standings.results import DraftResult, DuelResult

_LONGEST_NAME = 24


def title(game: PastGame, words: Words, escape: Callable[[str, int], str] = bare) -> str:
    result = game.result
    score = score_text(result.score)
    match result:
        case DuelResult():
            names = [escape(coach_name(game, seat, words), _LONGEST_NAME) for seat in (0, 1)]
            line = f"⚔️ {names[0]} {score} {names[1]}"
            # After a resignation or a lost clock, the score does not say who won.
            if result.ended != "played" and len(result.winners) == 1:
                return f"{line} · {words('replay-won', winner=names[result.winners[0]])}"
            return line
        case DraftResult(teams=None):
            return f"🃏 {words('replay-simulated', score=score)}"
        case DraftResult():
            home, away = (escape(team, _LONGEST_NAME) for team in teams_of(result, words))
            return f"🃏 {home} {score} {away}"


def details(game: PastGame, words: Words) -> str:
    """For a list, where Discord's own timestamps do not work."""
    ended = f"{datetime.fromtimestamp(game.ended_at, UTC):%Y-%m-%d %H:%M} UTC"
    if isinstance(game.result, DuelResult):
        return ended
    return f"{words('replay-players', players=game.players)} · {ended}"


def coach_name(game: PastGame, seat: Seat, words: Words) -> str:
    """Not yet escaped."""
    if seat not in game.coaches:
        return words("replay-computer")
    return game.coaches[seat].name or words("former-member")
