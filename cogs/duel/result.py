"""How a duel ended: the result and the match report."""

from dataclasses import replace

from cogs.duel import commentary, pictures, recent_moves, scoreline, verbs
from cogs.duel.review.button import review_button
from cogs.duel.scene import Scene
from cogs.standings.gains import tell_scoring
from cogs.ui.controls import OPEN_PANEL, game_control
from cogs.ui.replays import RESULT_FRAME, replay_button, share_button
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import score_text
from rules import duel

_MOST_GOALS_LISTED = 8


def final_board(scene: Scene) -> Screen:
    """One line, since the result has a message of its own."""
    view = scene.view
    score = commentary.score_line(view.pack, view.score, scene.words)
    return Screen([f"-# 🏁 {score} · {scoreline.versus(scene)}"], headline=_headline(scene))


def result(scene: Scene) -> Screen:
    """For the channel, with the report; a coach's panel has the report only where no channel does."""
    game, view, words = scene.game, scene.view, scene.words
    assert view.outcome is not None and game.report is not None
    winners = view.outcome.winners
    has_report = view.seat is None or not (game.has_board or game.terms.daily)
    poster = pictures.poster(view.pack, replace(game.report, winners=winners), game.goals, words)
    story = recent_moves.last_round(scene) if view.outcome.reason == "played" else []
    return Screen(
        [
            *(story if view.seat is None else recent_moves.with_dice(scene, story)),
            f"## 🏁 {commentary.score_line(view.pack, view.score, words)}",
            commentary.verdict(winners, view.outcome.reason, view.half, scene.coach, words),
            words("cup-to-penalties") if game.cup and game.terms.knockout and len(winners) > 1 else "",
            words("replay-voided") if game.is_voided else "",
            replace(poster, text="") if has_report else poster,
            *(_report(scene, game.report) if has_report else []),
            *_gains(scene),
            _what_next(scene),
        ],
        pictures.TEAM_COLOURS[winners[0]] if len(winners) == 1 else None,
        alert="" if view.seat is None else _headline(scene),
    )


def _headline(scene: Scene) -> str:
    """The result in a line. After a resignation or a lost clock it names the winner too."""
    outcome, words = scene.view.outcome, scene.words
    assert outcome is not None
    line = words("duel-over", score=scoreline.by_coach(scene))
    if outcome.reason == "played":
        return line
    return f"{line} · {words('replay-won', winner=scene.coach(outcome.winners[0]))}"


def _report(scene: Scene, report: duel.Report) -> list[str]:
    words, cards = scene.words, scene.cards
    if not any(report.rounds_attacking):
        return []
    lines = [words("duel-report")]
    for goal in scene.game.goals[:_MOST_GOALS_LISTED]:
        player = commentary.scorer(cards.pack, goal)
        scorer = cards.name(player) if player else cards.team(goal.attacker)
        how = f" ({cards.name(goal.card)})" if goal.card and goal.action == "special" else ""
        moment = commentary.moment_of(goal.half, goal.round, goal.additional, words)
        lines.append(f"-# ⚽ {score_text(goal.score)} **{scorer}**{how} · {moment}")
    if (unlisted := len(report.goals) - _MOST_GOALS_LISTED) > 0:
        lines.append(f"-# {words('duel-more-goals', count=unlisted)}")
    if best := report.best_card:
        lines.append(words("duel-best-card", card=cards.name(best.card), team=cards.team(best.seat)))
    left, right = map(words.with_one_decimal, report.expected_goals)
    shots = score_text(report.shots)
    return [*lines, words("duel-expected-goals", shots=shots, expected=f"{left}–{right}")]


def _gains(scene: Scene) -> list[str]:
    """What holds for both coaches, such as why it was unrated, is said once, without their names."""
    game, words = scene.game, scene.words
    coaches: dict[str, list[str]] = {}
    for seat in sorted(game.members):
        if gain := tell_scoring(game.scoring.get(seat), words):
            coaches.setdefault(gain, []).append(scene.coach(seat))
    if len(coaches) == 1 and all(scoring.uncounted for scoring in game.scoring.values()):
        return [f"-# {gain}" for gain in coaches]
    return [words("duel-gain", coach=words.listed(names), gain=gain) for gain, names in coaches.items()]


def _what_next(scene: Scene) -> Row:
    game, words = scene.game, scene.words
    if game.cup is None:
        onward = Button(words("duel-rematch"), game_control(game.game_id, verbs.REMATCH), Style.MAIN)
    else:
        onward = Button(words("duel-to-the-cup"), game_control(game.cup, OPEN_PANEL), Style.MAIN)
    can_share = scene.view.seat is not None and not game.terms.daily
    share = [share_button(game.game_id, RESULT_FRAME, words)] if can_share else []
    return Row((onward, replay_button(game.game_id, words), review_button(game.game_id, words), *share))
