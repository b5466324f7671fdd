"""The board that spectators see, and the notice that tells a coach that it is their turn."""

from dataclasses import replace

from cogs.duel import pictures, recent_moves, scoreline
from cogs.duel.scene import Scene
from cogs.ui.controls import QUIET_AREA, control, panel_button
from cogs.ui.screen import Block, Button, Divider, Row, Screen
from cogs.ui.text import mention_of

_CARDS_AFTER_A_ROUND = 4
"""The last round is told until this many lie on the pitch, so that a board that is seldom edited shows it."""

_GAP_SECONDS = 10


def board(scene: Scene) -> Screen:
    view = scene.view
    return Screen(
        [
            *scoreline.heading(scene),
            *_play(scene),
            *recent_moves.this_round(scene),
            scoreline.last_attack(scene),
            *scoreline.waiting(scene),
            Row((panel_button(scene.game.game_id, scene.words),)),
        ],
        pictures.TEAM_COLOURS[view.attacker],
        gap=_GAP_SECONDS,
        moment=f"{view.half}:{view.score[0]}-{view.score[1]}",
        headline=f"⚽ {scoreline.by_coach(scene)}",
    )


def _play(scene: Scene) -> list[Block]:
    view, words, played = scene.view, scene.words, scene.view.last_round
    cards_down = sum(len(side.area) for side in view.sides)
    pitch = pictures.pitch(view, words)
    if played is None or view.phase == "colour" or cards_down >= _CARDS_AFTER_A_ROUND:
        return [pitch]
    story = recent_moves.story(scene)
    if played.outcome == "goal" or played.action == "special" or played.keeper_die:
        return [
            *pictures.moment(view.pack, played, words),
            *story,
            Divider(),
            pitch.text if cards_down else "",
        ]
    return [*story, *([pitch] if cards_down else pictures.finished_round(view.pack, played, words))]


def notice(scene: Scene) -> Screen:
    """The call to a coach. It holds no secret, so it can go to the channel when their DMs are closed."""
    seat, words, game = scene.view.seat, scene.words, scene.game
    assert seat is not None
    member, score = game.members[seat], scoreline.by_coach(scene)
    call = "away" if seat not in game.due else "reminder" if game.is_reminded else "turn"
    missed = [words("duel-missed"), scoreline.misses_left(scene)] if game.coach.misses else []
    is_by_post = game.terms.pace == "post"
    public = replace(scene, is_secret=False)
    told = [recent_moves.note(public)]
    if is_by_post:
        told += [*recent_moves.story(public), *recent_moves.this_round(public)]
    story = [line.removeprefix("> ") for line in told if line and "-# " not in line]
    quiet = [Button(words("quiet-hours"), control(QUIET_AREA, "open"))] if is_by_post else []
    return Screen(
        [
            words("duel-notice", member=mention_of(member, words), call=call, score=score),
            *told,
            words.sentences(missed),
            scoreline.clock(scene, seat),
            Row((panel_button(game.game_id, words), *quiet)),
        ],
        pings=(member.id,),
        secret=False,
        alert=" · ".join([words(f"duel-alert-{call}", score=score), *story]).replace("**", ""),
    )
