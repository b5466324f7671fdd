"""A duel's replay: each round, then the result."""

from cogs.duel import pictures
from cogs.duel.cards import CardWords
from cogs.duel.commentary import moment_of, score_line, tell_round
from cogs.replay.frames import Frames
from cogs.replay.loading import DuelReplay, Replay
from cogs.replay.titles import coach_name
from cogs.ui.screen import Block
from cogs.ui.text import plain
from cogs.ui.wording import Words
from rules import duel
from rules.game import Seat
from rules.standings.results import DuelResult


def duel_reel(loaded: Replay, film: DuelReplay, words: Words) -> Frames:
    result, pack, rounds = film.result, film.pack, film.rounds
    coaches = _coaches(loaded, pack, words)

    def moment(played: duel.Round) -> str:
        return moment_of(played.half, played.round, played.additional, words)

    def frame(number: int) -> list[Block]:
        if number == len(rounds):
            return [
                f"**{words('replay-result')}** · {score_line(pack, result.score, words)}",
                coaches,
                _ending(loaded, result, words),
                pictures.result(pack, result.score, result.winners, words),
            ]
        played = rounds[number]
        return [
            f"**{moment(played)}** · {score_line(pack, played.score, words)}",
            coaches,
            tell_round(played, pack, words),
            pictures.finished_round(pack, played, words),
        ]

    goals = {
        number: f"{played.score[0]}–{played.score[1]} · {moment(played)}"
        for number, played in enumerate(rounds)
        if played.outcome == "goal"
    }
    return Frames(len(rounds) + 1, frame, goals)


def _coaches(loaded: Replay, pack: duel.Pack, words: Words) -> str:
    """The heading names the coaches, and the commentary their teams."""
    cards = CardWords(pack, words)
    return "-# " + " · ".join(
        words("replay-coaches", coach=_name(loaded, seat, words), team=cards.team(seat)) for seat in (0, 1)
    )


def _name(loaded: Replay, seat: Seat, words: Words) -> str:
    return plain(coach_name(loaded.game, seat, words), 32)


def _ending(loaded: Replay, result: DuelResult, words: Words) -> str:
    if len(result.winners) != 1:
        return words("replay-duel-level")
    [seat] = result.winners
    winner, loser = (_name(loaded, one, words) for one in (seat, 1 - seat))
    return words(f"replay-duel-{result.ended}", winner=winner, loser=loser)
