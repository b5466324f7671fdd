"""Which line of help a first-time coach still needs."""

from bot.duel.state import Setup
from rules import duel


def lesson_for(setup: Setup, view: duel.View) -> str | None:
    """The first thing about this decision that is new to the coach."""
    if view.seat is None or view.decision is None:
        return None
    coach = setup.coaches[view.seat]
    if not coach.newcomer:
        return None
    return next((topic for topic in _topics(view) if topic not in coach.lessons), None)


def _topics(view: duel.View) -> list[str]:
    if view.phase != "play":
        return [view.phase]
    topics = ["play-attacking" if view.seat == view.attacker else "play-defending"]
    if view.has_played and any(isinstance(move, duel.Play) for move in view.moves):
        topics.append("play-again")
    if any(isinstance(move, duel.Motivate) for move in view.moves):
        topics.append("motivate")
    if any(isinstance(move, duel.Scout) for move in view.moves):
        topics.append("scout")
    return topics
