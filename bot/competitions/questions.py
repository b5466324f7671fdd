"""Asking, closing and marking a competition's questions, and the points that they give (C6, C13)."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot import limits
from bot.competitions.state import MARKING_WANTED, QUESTION_MARKED, QUESTION_PREFIX
from bot.competitions.working_copy import WorkingCopy
from bot.feeds.names.team_names import same_team
from bot.hosting import RefusalError
from bot.store import matches
from bot.store.competitions import awards, questions
from bot.store.competitions.awards import Award, AwardKind
from bot.store.members import Member
from rules.competitions.fixtures import Fixture
from rules.competitions.questions import Question, first_knockout
from rules.competitions.season import league_winner, tournament_winner
from rules.durations import DAY

_SEASON_SECONDS = 320 * DAY


def answers_for(question: Question, fixtures: Iterable[Fixture]) -> Sequence[str]:
    """What a member can choose from: the question's own answers, or else the teams."""
    matches = (one.match for one in fixtures if question.league in (None, one.match.league))
    return question.answers or sorted({team for match in matches for team in match.teams if team})


def is_right(question: Question, answer: str) -> bool:
    """Whether it is among the right answers. A team may be spelt in another way by now."""
    right = question.right or ()
    return answer in right or (not question.answers and any(same_team(answer, one) for one in right))


def points_of(question: Question, answers: Mapping[str, Sequence[int]]) -> Counter[int]:
    """By member id, for everyone who answered."""
    points: Counter[int] = Counter()
    for answer, member_ids in answers.items():
        points.update(dict.fromkeys(member_ids, question.points * is_right(question, answer)))
    return points


def add(rows: WorkingCopy, question: Question) -> Question:
    if len(rows.questions) >= limits.QUESTIONS_PER_COMPETITION:
        raise RefusalError("competition-too-many-questions", limit=limits.QUESTIONS_PER_COMPETITION)
    # An id is never used again, so that an old menu cannot answer a later question.
    question.id = max(int(rows.now), *(one.id + 1 for one in rows.questions), 1)
    rows.questions.append(question)
    return question


def ask(rows: WorkingCopy, question: Question) -> None:
    """Add a manager's question, and tell the channel."""
    rows.require_running()
    _require_future(rows, question.closes_at or 0)
    if question.picks >= len(answers_for(question, rows.counted)):
        raise RefusalError("competition-too-few-answers", picks=question.picks)
    if question.text is None and any(one.text is None for one in rows.questions):
        raise RefusalError("competition-has-a-champion")
    rows.step.post(f"{QUESTION_PREFIX}{add(rows, question).id}")


def find(rows: WorkingCopy, question_id: int) -> Question:
    question = next((one for one in rows.questions if one.id == question_id), None)
    if question is None:
        raise RefusalError("competition-question-gone")
    return question


def move_closing(rows: WorkingCopy, question: Question, moment: float) -> None:
    """C13: a closing time cannot move once it is past, since the answers are then no secret."""
    _require_open(rows, question)
    _require_future(rows, moment)
    question.closes_at, question.follows_fixtures = moment, False


def withdraw(rows: WorkingCopy, question: Question) -> None:
    _require_open(rows, question)
    rows.questions.remove(question)


def _require_open(rows: WorkingCopy, question: Question) -> None:
    if not (rows.step.game.is_open and question.is_open(rows.now)):
        raise RefusalError("competition-question-closed")


def _require_future(rows: WorkingCopy, moment: float) -> None:
    if moment <= rows.now:
        raise RefusalError("competition-time-is-past")


async def mark(rows: WorkingCopy, manager: Member, question: Question, right: Sequence[str]) -> None:
    """Settle a question that has closed, or correct that. The channel is told what it gained the manager."""
    if rows.step.game.is_open and question.is_open(rows.now):
        raise RefusalError("competition-question-still-open")
    answers = await _answers_to(rows, question)
    before = points_of(question, answers)[manager.id]
    question.right, question.is_marked = tuple(right), True
    gain = points_of(question, answers)[manager.id] - before
    told = {"question": question.id, "right": question.right, "gain": gain, "seat": rows.step.sign(manager)}
    rows.step.announce(QUESTION_MARKED, told)


async def champion_points(rows: WorkingCopy) -> Counter[int]:
    question = _champion_question(rows)
    return points_of(question, await _answers_to(rows, question)) if question else Counter()


async def settle_champion(rows: WorkingCopy) -> None:
    """C6: close the picks with the first knock-out match, and settle them once the winner is known."""
    question = _champion_question(rows)
    if question is None or question.is_marked or (league := question.league) is None:
        return
    of_league = [one.match for one in rows.counted if one.match.league == league]
    if question.follows_fixtures and question.is_open(rows.now):
        question.closes_at = first_knockout(of_league) or question.closes_at
    winner = tournament_winner(of_league)
    season = rows.progress.seasons.get(league)
    is_played_out = of_league and all(one.is_settled for one in of_league if not one.stage)
    if season and not season.is_tournament and is_played_out:
        listed = await rows.database.read(matches.listed, rows.competition.guild_id, [league], rows.now)
        last = max(one.kickoff for one in of_league)
        winner = league_winner(one for one in listed if 0 <= last - one.kickoff < _SEASON_SECONDS)
        # The results from before the competition began are not kept for good.
        winner = winner or next(iter(question.right or ()), None)
    if winner:
        question.closes_at = min(question.closes_at or rows.now, rows.now)
    question.right = (winner,) if winner else None


def show_those_closed(rows: WorkingCopy) -> Iterator[float]:
    """Have the channel see which questions have just closed. Gives the closing times."""
    for question in rows.questions:
        if question.closes_at:
            if rows.progress.looked_at < question.closes_at <= rows.now:
                rows.step.show(f"{QUESTION_PREFIX}{question.id}")
            yield question.closes_at


async def await_marking(rows: WorkingCopy) -> bool:
    """At the season's end, ask the manager once to mark the questions. Gives whether any is left."""
    waiting = [one for one in rows.questions if one.right is None and await _answers_to(rows, one)]
    if not all(one.marking_asked for one in waiting):
        rows.step.announce(MARKING_WANTED)
    for question in waiting:
        question.marking_asked, question.closes_at = True, min(question.closes_at or rows.now, rows.now)
    return bool(waiting)


def save(rows: WorkingCopy) -> None:
    """Store the questions that this step has changed, with the points of those whose answers it changed."""
    step, stored = rows.step, {one.id: one for one in rows.stored.questions}
    for question in rows.questions:
        before = stored.pop(question.id, None)
        if question != before:
            step.write(questions.save, step.game.id, question)
            step.show(f"{QUESTION_PREFIX}{question.id}")
        if question.right != (before and before.right):
            step.write(_award, step.game.id, question, rows.now)
            rows.note_awards(rows.now)
    for question_id in stored:
        step.write(questions.remove, step.game.id, question_id)
        step.show(f"{QUESTION_PREFIX}{question_id}")


def _award(connection: sqlite3.Connection, competition_id: int, question: Question, now: float) -> None:
    points = points_of(question, questions.answers_to(connection, competition_id, question.id))
    awards.remove(connection, competition_id, AwardKind.QUESTION, question.id)
    awards.add(
        connection,
        competition_id,
        (
            Award(AwardKind.QUESTION, question.id, member, earned, 0, "", now)
            for member, earned in (+points).items()
        ),
    )


def _champion_question(rows: WorkingCopy) -> Question | None:
    return next((one for one in rows.questions if one.text is None), None)


async def _answers_to(rows: WorkingCopy, question: Question) -> dict[str, list[int]]:
    return await rows.database.read(questions.answers_to, rows.competition.id, question.id)
