"""What spectators see while a match is on, and the notice that calls a coach to their panel."""

from cogs.duel import commentary, pictures, scoreline
from cogs.duel.scene import Scene, panel_button
from cogs.ui.screen import Row, Screen
from cogs.ui.text import mention_of, timestamp
from rules import duel


def board(scene: Scene) -> Screen:
    view, words = scene.view, scene.words
    field = f"-# {scene.cards.roll_call('duel-field-in-short', view.field)}"
    return Screen(
        [
            *scoreline.heading(scene),
            *scoreline.story(scene),
            pictures.pitch(view, words),
            *scoreline.sides(scene),
            field if view.field else "",
            scoreline.news(scene),
            scoreline.chances(scene),
            words("duel-special-shot", card=scene.cards.name(view.special_shot)) if view.special_shot else "",
            *scoreline.waiting(scene),
            Row((panel_button(scene.game_id, words),)),
        ],
        pictures.TEAM_COLOURS[view.attacker],
    )


def highlight(scene: Scene, played: duel.Round) -> Screen:
    """A goal or a saved special shot. It pushes a panel in the channel up, so it offers a new one."""
    pack, words, scored = scene.view.pack, scene.words, played.outcome == "goal"
    score = commentary.score_line(pack, played.score, words)
    moment = commentary.moment_of(played.half, played.round, played.additional, words)
    coaches = words("duel-versus", one=scene.coach(0), other=scene.coach(1))
    return Screen(
        [
            f"## {words('duel-goal' if scored else 'duel-save', score=score)}",
            *commentary.round_lines(played, scene.cards),
            f"-# {coaches} · {moment} · {words('duel-goal-chance', chance=scoreline.percent(played.chance))}",
            pictures.moment(pack, played, words),
            "" if scene.view.outcome else Row((panel_button(scene.game_id, words),)),
        ],
        pictures.TEAM_COLOURS[played.attacker if scored else 1 - played.attacker],
    )


def notice(scene: Scene) -> Screen:
    """It holds no secret, so that it can go to the channel when the coach's DMs are closed."""
    seat, words = scene.view.seat, scene.words
    assert seat is not None
    member, due = scene.members[seat], scene.due.get(seat)
    call = words(
        "duel-notice-away" if due is None else "duel-notice",
        member=mention_of(member, words),
        coach=scene.coach(1 - seat),
    )
    return Screen(
        [
            call,
            words("duel-missed", left=scene.misses_left) if scene.misses_left else "",
            f"-# {words('duel-time-left', due=timestamp(due))}" if due else "",
            Row((panel_button(scene.game_id, words),)),
        ],
        pings=(member.id,),
        secret=False,
    )
