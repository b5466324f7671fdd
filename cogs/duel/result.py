"""How a duel ended: the result and the match report."""

from collections.abc import Mapping

from cogs.duel import commentary, pictures, verbs
from cogs.duel.scene import Scene
from cogs.standings.gains import tell_scoring
from cogs.ui.controls import game_control
from cogs.ui.replays import replay_button
from cogs.ui.screen import Button, Row, Screen, Style
from rules import duel
from rules.game import Seat
from rules.standings.scoring import Scoring

_MOST_GOALS_LISTED = 12


def final_board(scene: Scene) -> Screen:
    """Short, since the result's own message follows it."""
    return Screen([*_verdict(scene), _what_next(scene)], _colour(scene))


def result(scene: Scene, report: duel.Report, scoring: Mapping[Seat, Scoring]) -> Screen:
    """For the channel, and for each coach's panel: a duel that has lost its channel ends there."""
    view, words = scene.view, scene.words
    assert view.outcome is not None
    last_round = view.last_round if view.outcome.reason == "played" else None
    told = commentary.round_lines(last_round, scene.cards) if last_round else []
    return Screen(
        [
            *(f"> {line}" for line in told),
            *_verdict(scene),
            pictures.result(view.pack, view.score, view.outcome.winners, words),
            *_report(scene, report),
            *_gains(scene, scoring),
            _what_next(scene),
        ],
        _colour(scene),
    )


def _verdict(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    assert view.outcome is not None
    winner = view.outcome.winners[0]
    verdict = words(
        "duel-won-both" if len(view.outcome.winners) > 1 else f"duel-won-{view.outcome.reason}",
        winner=scene.coach(winner),
        loser=scene.coach(1 - winner),
        team=scene.cards.team(winner),
    )
    heading = f"## 🏁 {commentary.score_line(view.pack, view.score, words)}"
    return [heading, verdict, words("replay-voided") if scene.is_voided else ""]


def _report(scene: Scene, report: duel.Report) -> list[str]:
    words, cards = scene.words, scene.cards
    if not any(report.rounds_attacking):
        return []
    lines, score = [words("duel-report")], [0, 0]
    for number, goal in enumerate(report.goals):
        score[goal.seat] += 1
        if number < _MOST_GOALS_LISTED:
            scorer = cards.name(goal.card) if goal.card else cards.team(goal.seat)
            moment = commentary.moment_of(goal.half, goal.round, goal.additional, words)
            lines.append(f"{'🔥' if goal.special else '⚽'} {score[0]}–{score[1]} **{scorer}** · {moment}")
    if (unlisted := len(report.goals) - _MOST_GOALS_LISTED) > 0:
        lines.append(words("duel-more-goals", count=unlisted))
    if best := report.best_card:
        lines.append(words("duel-best-card", card=cards.name(best.card), team=cards.team(best.seat)))
    for seat, expected in enumerate(report.expected_goals):
        lines.append(
            words(
                "duel-expected-goals",
                team=cards.team(seat),
                goals=report.score[seat],
                shots=report.shots[seat],
                expected=f"{expected:.1f}".replace(".", words("duel-decimal-point")),
            )
        )
    return lines


def _gains(scene: Scene, scoring: Mapping[Seat, Scoring]) -> list[str]:
    """What holds for both coaches, such as why it was unrated, is said once."""
    words = scene.words
    coaches: dict[str, list[str]] = {}
    for seat in sorted(scene.members):
        if gain := tell_scoring(scoring.get(seat), words):
            coaches.setdefault(gain, []).append(scene.coach(seat))
    return [words("duel-gain", coach=words.listed(names), gain=gain) for gain, names in coaches.items()]


def _what_next(scene: Scene) -> Row:
    control = game_control(scene.game_id, verbs.REMATCH)
    rematch = Button(scene.words("duel-rematch"), control, Style.MAIN)
    return Row((rematch, replay_button(scene.game_id, scene.words)))


def _colour(scene: Scene) -> int | None:
    winners = scene.view.outcome.winners if scene.view.outcome else ()
    return pictures.TEAM_COLOURS[winners[0]] if len(winners) == 1 else None
