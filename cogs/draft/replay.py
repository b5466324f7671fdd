"""A draft's replay: each match event, then the winners."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.store.standings.past_games import PastGame
from cogs.draft import pictures
from cogs.draft.phrases import NameOf, names_text, prediction_text, score_text, scoreline, tell_frame
from cogs.draft.verbs import Verb
from cogs.standings.phrases import teams_of
from cogs.ui.controls import game_control
from cogs.ui.replays import Escape, Frames, Replay, Replayer
from cogs.ui.screen import Block, Button
from cogs.ui.text import name_of
from cogs.ui.wording import Words
from rules import draft
from rules.game import Event, Json

_ENTRANTS_SHOWN = 6
_CARDS_SHOWN = 12
_PREDICTIONS_SHOWN = 12
_NAMES_LENGTH = 80
_LONGEST_NAME = 24


class DraftReplayer(Replayer):
    def read(self, events: list[Event], pack_text: str) -> tuple[list[draft.Frame], str, list[Json]]:
        """The frames, why the winners won, and the shootout as in the record, with seats for ids."""
        record = draft.record(events, str)
        return draft.replay(events), record["reason"], record["shootout"]

    def frames(self, replay: Replay, words: Words) -> Frames:
        return _frames(replay, words)

    def title(self, game: PastGame, words: Words, escape: Escape) -> str:
        score = score_text(game.result.score)
        if game.result.teams is None:
            return f"🃏 {words('replay-simulated', score=score)}"
        home, away = (escape(team, _LONGEST_NAME) for team in teams_of(game.result, words))
        return f"🃏 {home} {score} {away}"

    def details(self, game: PastGame, words: Words) -> list[str]:
        return [words("replay-players", players=game.players)]

    def moderation(self, game: PastGame, words: Words) -> Button:
        return Button(words("draft-moderate"), game_control(game.id, Verb.MODERATE))


def _frames(loaded: Replay, words: Words) -> Frames:
    result, (frames, reason, shootout) = loaded.game.result, loaded.story
    teams = teams_of(result, words)

    def name(seat: int) -> str:
        return name_of(loaded.members[seat], words, _LONGEST_NAME)

    def frame(number: int) -> list[Block]:
        shown = frames[min(number, len(frames) - 1)]
        if number < len(frames):
            lines = tell_frame(shown, teams, name, words)
        else:
            winners = words.listed(map(name, result.winners))
            lines = [
                f"**{words('replay-result')}** · {scoreline(teams, result.score)}",
                words("replay-draft-won", names=winners, winners=len(result.winners)),
                words(f"draft-won-by-{reason}"),
                *_shootout(shootout, name, words),
            ]
        if number in (0, len(frames)):
            lines += _predictions(shown.grid, name, words)
        return [*lines, pictures.grid(shown.grid, shown.leaders, shown.score, teams, words)]

    goals = {
        number: _goal_label(after)
        for number, (before, after) in enumerate(pairwise(frames), 1)
        if after.score != before.score
    }
    return Frames(len(frames) + 1, frame, goals)


def _predictions(grid: Sequence[draft.Cell], name: NameOf, words: Words) -> Iterator[str]:
    yield f"**{words('standings-predictions')}**"
    for cell in sorted(grid, key=lambda cell: -len(cell.seats))[:_PREDICTIONS_SHOWN]:
        yield f"{prediction_text(cell.prediction)} · {names_text(cell.seats, name, words, _NAMES_LENGTH)}"


def _shootout(entrants: Sequence[Json], name: NameOf, words: Words) -> Iterator[str]:
    if entrants:
        yield f"**{words('replay-shootout', entrants=len(entrants))}**"
    for entrant in sorted(entrants, key=_how_far, reverse=True)[:_ENTRANTS_SHOWN]:
        kicks = "".join("⚽" if draft.is_hit(card) else "✖️" for card in entrant["cards"][-_CARDS_SHOWN:])
        yield f"{kicks} {' & '.join(name(int(seat)) for seat in entrant['players'])}"


def _how_far(entrant: Json) -> tuple[int, int]:
    return len(entrant["cards"]), sum(map(draft.is_hit, entrant["cards"]))


def _goal_label(frame: draft.Frame) -> str:
    clock = frame.event.clock if isinstance(frame.event, draft.MatchEvent) else ""
    return score_text(frame.score) + (f" · {clock}′" if clock else "")
