"""Tells a coach what has happened since their last move, and spectators the latest moves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cogs.duel import commentary, pictures
from cogs.duel.card_text import signed
from cogs.duel.move_labels import name_move, name_pick
from cogs.duel.scene import Scene
from cogs.ui.screen import Block
from rules import duel
from rules.duel.pack import FATIGUE

_MOST_TOLD = 3
_OF_THE_OTHER = ("take", "play", "scout", "motivate", "stop", "substitution", "remove")
_OF_A_PLAN = ("take", "play", "scout", "motivate", "stop", "shot", "pass")
_OF_EITHER = ("injury", "booking")
_LASTING = ("scout", "motivate", "injury", "booking", "substitution")
"""These change the rest of the match, so they are told however little room there is."""


def story(scene: Scene) -> list[str]:
    """The last round, until the coach has moved in this one."""
    return last_round(scene, is_brief=follows_planned_round(scene)) if _is_new_round(scene) else []


def follows_planned_round(scene: Scene) -> bool:
    """Whether the panel has a whole round to tell, which leaves little room for anything else."""
    return _has_planned(scene) and _is_new_round(scene)


def last_round(scene: Scene, *, is_brief: bool = False) -> list[str]:
    """Its story and sums, after what the coach did not see of it, and any round that they missed.

    In brief it has only the coach's own cards and what lasts beyond the round, and all but a goal is small.
    """
    view, game = scene.view, scene.game
    played, (rounds_seen, seen) = view.last_round, game.coach.seen
    if played is None:
        return []
    told = [
        commentary.round_lines(missed, scene.cards, ends_half=missed.half != following.half)[0]
        for missed, following in pairwise([*game.missed_rounds[-_MOST_TOLD:], played])
    ]
    unseen = played.happenings[seen if rounds_seen == game.rounds_played - 1 else 0 :]
    # The story tells of the stops, and of a card that ended the round.
    ending = played.card if played.action in ("special", "advance") else ""
    fresh = [one for one in unseen if one.kind != "stop" and (one.kind, one.card) != ("play", ending)]
    if is_brief:
        own = ((view.seat, "take"), (view.seat, "play"))
        fresh = [one for one in fresh if one.kind in _LASTING or (one.seat, one.kind) in own]
    before = _tell(scene, fresh, most=2 if view.seat is not None and scene.cards.in_full else 0)
    ends_half = view.half != played.half or view.outcome is not None
    end, *sums = commentary.round_lines(played, scene.cards, ends_half=ends_half)
    if is_brief and played.outcome != "goal":
        return [_small_print(scene, *told, before, end), *sums]
    lines = filter(None, [*told, _small_print(scene, before), end, *sums])
    return [line if is_brief else f"> {line}" for line in lines]


def with_dice(scene: Scene, story: list[str], *, with_banner: bool = True) -> list[Block]:
    """The last round's story, with a picture in place of its sums, unless a special shot is being shown."""
    view = scene.view
    played = view.last_round if story and view.phase != "colour" else None
    if played is None or not (
        shown := pictures.moment(view.pack, played, scene.words, with_banner=with_banner)
    ):
        return [*story]
    # Only the sums tell of a booking.
    if any(side.booking for side in played.sides) and not follows_planned_round(scene):
        return [*story, *shown]
    return [*story[:-1], replace(shown[0], text=story[-1])]


def this_round(scene: Scene) -> list[str]:
    """The whistles and moves that are new to the reader."""
    view, words = scene.view, scene.words
    happenings = view.happenings[0 if _is_new_round(scene) else scene.game.coach.seen[1] :]
    whistles = [
        words(f"duel-news-{one.kind}", half=one.amount, team=scene.cards.team(one.seat or 0))
        for one in happenings
        # The last additional time has its own warning.
        if one.kind == "kick-off" or (one.kind == "additional-time" and view.half in (1, 3))
    ]
    most = _MOST_TOLD if scene.cards.in_full and view.seat is not None else 1
    fresh = [
        one
        for one in happenings
        if not (view.special_shot and (one.kind, one.card) == ("play", view.special_shot))
    ]
    if not _has_planned(scene):
        return [*whistles, _blind_card(scene), _tell(scene, fresh, most)]
    # A plan gives much to tell, so it is small print. The pitch shows the opponent's cards.
    fresh = [one for one in fresh if one.kind != "play" or one.seat == view.seat]
    return [_small_print(scene, *whistles, _blind_card(scene), _tell(scene, fresh, most))]


def note(scene: Scene) -> str:
    """That a move was taken back, or why the coach's plan was dropped."""
    if (told := scene.game.coach.note) is None:
        return ""
    if told.card and not scene.is_secret:
        return scene.words("note-plan-dropped")
    move = name_move(duel.read_move(told.move), scene.cards) if told.move else "…"
    return scene.words(f"note-{told.why}", card=scene.cards.name(told.card) if told.card else "", move=move)


def unplayed(scene: Scene) -> list[str]:
    """The cards that the coach's plan had to leave out, and why."""
    reasons: dict[str, list[str]] = {}
    for one in scene.game.coach.unplayed:
        reasons.setdefault(one.why, []).append(name_pick(one.pick, scene.cards))
    return [
        f"-# {scene.words('plan-unplayed', why=why)} {' · '.join(names)}" for why, names in reasons.items()
    ]


def _blind_card(scene: Scene) -> str:
    if (card := scene.game.coach.blind_card) is None or not scene.is_secret:
        return ""
    values = signed(scene.view.pack.by_id[card].values)
    return scene.words("duel-blind-card", card=scene.cards.name(card), values=values)


def _small_print(scene: Scene, *sentences: str) -> str:
    text = scene.words.sentences(filter(None, sentences))
    return text and f"-# {text}"


def _has_planned(scene: Scene) -> bool:
    return scene.game.coach.has_planned and scene.is_secret


def _is_new_round(scene: Scene) -> bool:
    return scene.view.seat is None or scene.game.coach.seen[0] < scene.game.rounds_played


def _tell(scene: Scene, happenings: Sequence[duel.Happening], most: int) -> str:
    """The last few happenings and all lasting ones. A coach whose plan has moved is told everything."""
    told = [(one, key) for one in happenings if (key := _key(scene, one))]
    is_planned = _has_planned(scene)
    first = 0 if is_planned and scene.cards.in_full else len(told) - most
    by_sentence: dict[object, list[tuple[duel.Happening, str]]] = {}
    for place, (one, key) in enumerate(told):
        if place >= first or one.kind in _LASTING or key == "plan-news":
            # After a plan, all the cards that a side played share one sentence.
            topic = (one.seat, "play") if is_planned and one.kind == "play" else place
            by_sentence.setdefault(topic, []).append((one, key))
    return scene.words.sentences(_sentence(scene, together) for together in by_sentence.values())


def _sentence(scene: Scene, together: Sequence[tuple[duel.Happening, str]]) -> str:
    """In the words of the first happening, with the cards of them all."""
    first, key = together[0]
    return scene.words(
        key,
        kind=first.kind,
        team=scene.cards.team(first.seat or 0),
        card=" · ".join(scene.cards.name(one.card) if one.card else "" for one, _ in together),
        count=first.amount,
        yours=int(first.seat == scene.view.seat),
    )


def _key(scene: Scene, one: duel.Happening) -> str | None:
    """None for what the reader did themselves, or learns from the question or the sums."""
    view = scene.view
    if one.kind in _OF_EITHER:
        return f"duel-news-{one.kind}"
    if one.seat != view.seat:
        if one.kind == "take" and not one.card:
            return "duel-news-take-blind"
        return f"duel-news-{one.kind}" if one.kind in _OF_THE_OTHER else None
    if not scene.is_secret:
        return None
    if scene.game.coach.has_planned and one.kind in _OF_A_PLAN and (one.card or one.kind != "take"):
        return "plan-news"
    # A coach's own move after the last that they made was taken for them.
    match one.kind:
        case "take" if one.card:
            return "duel-news-for-you-take"
        case "play" | "remove" if one.card == FATIGUE:
            return f"duel-news-for-you-{one.kind}"
        case "stop" if view.hand:
            return "duel-news-for-you-stop"
        case "shot" | "pass":
            return f"duel-news-for-you-{one.kind}"
    return None
