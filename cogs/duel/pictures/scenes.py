"""Chooses what the pitch shows of a game or of a finished round: public facts only, and no member's name."""

from collections.abc import Sequence

from cogs.drawing.icons import Icon
from cogs.duel.pictures.cards import colour_of, face_of
from cogs.duel.pictures.pitch_drawing import draw_pitch
from cogs.duel.pictures.scene import Effort, Scene, Side, Strip, Verdict
from cogs.duel.pictures.signs import SECRET, team_names
from cogs.ui.screen import Picture
from cogs.ui.wording import Words
from rules import duel
from rules.duel.effects import DEFENCE, PASS, SHOT


def pitch(view: duel.View, words: Words) -> Picture:
    pack, over = view.pack, view.phase == "over"
    empty = not any(side.area for side in view.sides)
    last = view.last_round if empty and view.phase in ("take", "play", "over") else None
    sides = []
    for seat, side in enumerate(view.sides):
        attacking = seat == view.attacker
        kinds = _kinds(attacking, view.action)
        if last:
            effort = _past_effort(last, seat)
        elif view.phase == "colour":
            effort = Effort(pick=SECRET)
        else:
            effort = Effort(_of_kinds(side.totals, kinds), side.spent, side.booking, side.die)
        role, icon = _role(attacking, words)
        if side.stopped and view.phase in ("play", "remove"):
            role, icon = words("picture-stopped"), Icon.PAUSE
        strips = _strips(pack, side.area, kinds, words)
        sides.append(
            Side("" if over else role, icon, strips, effort, side.tokens, side.booking, side.rerolls)
        )
    clock = _clock(view.half, view.round, view.additional, view.regular_rounds, words)
    scene = Scene(
        team_names(pack, words),
        view.score,
        words("picture-full-time") if over else clock,
        None if over else view.attacker,
        tuple(sides),
        card_limit=view.card_limit,
        verdict=_verdict(last, words("picture-last-round"), words) if last else None,
        field=tuple(face_of(pack.by_id[card], words) for card in view.field if view.phase == "take"),
        headline=_name(pack, view.special_shot, words) if view.phase == "colour" else "",
        picking=view.phase == "colour",
    )
    return Picture(draw_pitch, scene, _alt(scene, words))


def finished_round(pack: duel.Pack, played: duel.Round, words: Words) -> Picture:
    rolled = played.action in ("shot", "pass")
    sides = []
    for seat, side in enumerate(played.sides):
        attacking = seat == played.attacker
        strips = _strips(pack, side.area if rolled else (), _kinds(attacking, played.action), words)
        effort = _past_effort(played, seat)
        sides.append(Side(*_role(attacking, words), strips, effort, side.tokens, side.booking, rerolls=0))
    scene = Scene(
        team_names(pack, words),
        played.score,
        _clock(played.half, played.round, played.additional, None, words),
        played.attacker,
        tuple(sides),
        verdict=_verdict(played, words(f"picture-action-{played.action}"), words),
        headline="" if rolled else _name(pack, played.card, words),
    )
    return Picture(draw_pitch, scene, _alt(scene, words))


def _name(pack: duel.Pack, card: str | None, words: Words) -> str:
    return pack.by_id[card].name.in_language(words.language) if card else ""


def _role(attacking: bool, words: Words) -> tuple[str, Icon]:
    return (words("picture-attack"), Icon.BALL) if attacking else (words("picture-defence"), Icon.SHIELD)


def _kinds(attacking: bool, action: str | None) -> tuple[int, ...]:
    if not attacking:
        return (DEFENCE,)
    return {"shot": (SHOT,), "pass": (PASS,)}.get(action or "", (SHOT, PASS))


def _of_kinds(values: duel.Values, kinds: Sequence[int]) -> tuple[tuple[int, int], ...]:
    return tuple((kind, values[kind]) for kind in kinds)


def _strips(
    pack: duel.Pack, area: Sequence[duel.Played], kinds: Sequence[int], words: Words
) -> tuple[Strip, ...]:
    return tuple(
        Strip(
            _name(pack, card, words),
            colour_of(pack.by_id[card]),
            _of_kinds(values, kinds),
            pack.by_id[card].is_goalkeeper and DEFENCE in kinds,
        )
        for card, values in area
    )


def _past_effort(played: duel.Round, seat: int) -> Effort:
    side = played.sides[seat]
    if side.die is None:
        return Effort(pick=side.colour)
    totals = _of_kinds(side.totals, _kinds(seat == played.attacker, played.action))
    return Effort(totals, side.spent, side.booking, side.die)


def _verdict(played: duel.Round, heading: str, words: Words) -> Verdict:
    outcome = "saved" if (played.action, played.outcome) == ("special", "lost") else played.outcome
    winner = played.attacker if outcome in ("goal", "kept", "corner") else 1 - played.attacker
    return Verdict(heading, words(f"picture-outcome-{outcome}"), winner, played.keeper_die)


def _clock(half: int, number: int, additional: bool, rounds: int | None, words: Words) -> str:
    name = words(f"picture-half-{half}")
    if additional:
        return words("picture-additional-time", half=name)
    if rounds is None:
        return words("picture-round", half=name, round=number)
    return words("picture-round-of", half=name, round=number, rounds=rounds)


def _alt(scene: Scene, words: Words) -> str:
    (left, right), (left_goals, right_goals) = scene.teams, scene.score
    score = f"{left} {left_goals}–{right_goals} {right}"
    sentences = [words("picture-pitch-alt", score=score, clock=scene.clock)]
    if scene.attacker is not None:
        sentences.append(words("picture-pitch-alt-ball", team=scene.teams[scene.attacker]))
    for team, side in zip(scene.teams, scene.sides, strict=True):
        if side.strips:
            cards = words.listed(strip.name for strip in side.strips)
            sentences.append(words("picture-pitch-alt-part", heading=team, text=cards))
    if verdict := scene.verdict:
        sentences.append(words("picture-pitch-alt-part", heading=verdict.heading, text=verdict.outcome))
    return " ".join(sentences)
