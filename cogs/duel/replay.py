"""A duel's replay: each round, then the result."""

from bot.store.standings.past_games import PastGame
from cogs.duel import pictures
from cogs.duel.card_text import CardWords
from cogs.duel.commentary import moment_of, round_lines, score_line, verdict
from cogs.duel.review.button import review_button
from cogs.ui.replays import Escape, Frames, Replay, Replayer
from cogs.ui.screen import Block, Button
from cogs.ui.text import bare_name_of, plain, score_text
from cogs.ui.wording import Words
from rules import duel
from rules.game import Event, Seat
from rules.standings.results import DuelResult

_LONGEST_NAME = 24


class DuelReplayer(Replayer):
    def read(self, events: list[Event], pack_text: str) -> tuple[duel.Pack, list[duel.Round], duel.Report]:
        return duel.read_pack(pack_text), duel.replay(events), duel.report(events)

    def frames(self, loaded: Replay, words: Words) -> Frames:
        result, (pack, rounds, report) = loaded.game.result, loaded.story
        coaches = _coaches(loaded, pack, words)

        def moment(played: duel.Round) -> str:
            return moment_of(played.half, played.round, played.additional, words)

        def frame(number: int) -> list[Block]:
            if number == len(rounds):
                return [
                    f"**{words('replay-result')}** · {score_line(pack, result.score, words)}",
                    coaches,
                    _ending(loaded, rounds, words),
                    pictures.poster(pack, report, rounds, words),
                ]
            played, after = rounds[number], rounds[number + 1 :]
            ends_half = after[0].half != played.half if after else result.ended == "played"
            return [
                f"**{moment(played)}** · {score_line(pack, played.score, words)}",
                coaches,
                *pictures.finished_round(pack, played, words),
                *round_lines(played, CardWords(pack, words), ends_half=ends_half),
            ]

        goals = {
            number: f"{score_text(played.score)} · {moment(played)}"
            for number, played in enumerate(rounds)
            if played.outcome == "goal"
        }
        return Frames(
            len(rounds) + 1, frame, goals, shareable=() if loaded.game.is_secret else {*goals, len(rounds)}
        )

    def buttons(self, game: PastGame, words: Words) -> tuple[Button, ...]:
        return (review_button(game.id, words),)

    def title(self, game: PastGame, words: Words, escape: Escape) -> str:
        result: DuelResult = game.result
        names = [escape(_coach_name(game, seat, words), _LONGEST_NAME) for seat in (0, 1)]
        line = f"⚔️ {names[0]} {score_text(result.score)} {names[1]}"
        # After a resignation or a lost clock, the score does not say who won.
        if result.ended != "played" and len(result.winners) == 1:
            return f"{line} · {words('replay-won', winner=names[result.winners[0]])}"
        return line


def _coach_name(game: PastGame, seat: Seat, words: Words) -> str:
    """The coach's name, not yet escaped."""
    if seat not in game.coaches:
        return words("replay-computer")
    return bare_name_of(game.coaches[seat], words, _LONGEST_NAME)


def _coaches(loaded: Replay, pack: duel.Pack, words: Words) -> str:
    """The heading names the coaches, and the commentary their teams."""
    cards = CardWords(pack, words)
    return "-# " + " · ".join(
        words("replay-coaches", coach=_name(loaded, seat, words), team=cards.team(seat)) for seat in (0, 1)
    )


def _name(loaded: Replay, seat: Seat, words: Words) -> str:
    return plain(_coach_name(loaded.game, seat, words), 32)


def _ending(loaded: Replay, rounds: list[duel.Round], words: Words) -> str:
    result: DuelResult = loaded.game.result
    last_half = rounds[-1].half if rounds else 1
    return verdict(result.winners, result.ended, last_half, lambda seat: _name(loaded, seat, words), words)
