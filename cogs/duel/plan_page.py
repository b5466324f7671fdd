"""The page on which a coach plans the rest of this round."""

from bot.duel.planning import planning_of
from cogs.duel import pages, pictures, verbs
from cogs.duel.cards import SIGNS, CardWords
from cogs.duel.scene import Scene
from cogs.ui.controls import OPEN_PANEL, game_control
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Style, rows
from rules.duel import effects, plans
from rules.duel.pack import MOST_TOKENS
from rules.duel.plans import Pick, Plan

_NAME_ON_A_BUTTON = 24


def control(scene: Scene, verb: str, change: str = "") -> str:
    """A plan's control. It names its round, since it stays good while the opponent moves."""
    return game_control(scene.game.game_id, verb, scene.game.rounds_played, change)


def plan_page(scene: Scene) -> list[Block]:
    view, words = scene.view, scene.words
    planning = planning_of(scene.game.coach, scene.game.rounds_played)
    plan, options = planning.plan, plans.pick_options(view, planning.plan)
    follow = Button(words("plan-follow"), control(scene, verbs.FOLLOW_PLAN), Style.GO)
    clear = Button(words("plan-clear"), control(scene, verbs.EDIT_PLAN, "clear"))
    has_cards = plan.picks or plan.ranking
    return [
        words("plan-title", role=scene.role, set=int(planning.is_set)),
        "" if view.phase == "take" else pictures.pitch(view, words).text,
        *_ranking(scene, plan),
        *_order(scene, plan, has_more=bool(options)),
        *rows(_card_button(scene, pick) for pick in options if pick.how == "play"),
        *_menu(scene, "more", [_option(scene, pick) for pick in options if pick.how != "play"]),
        *_finish(scene, plan),
        *pages.turn(scene),
        Row(
            (
                *([] if planning.is_set else [follow]),
                *([clear] if has_cards or planning.is_set else []),
                scene.button(words("back"), OPEN_PANEL),
                pages.resign_button(scene),
            )
        ),
    ]


def _ranking(scene: Scene, plan: Plan) -> list[Block]:
    if not plans.has_yet_to_take(scene.view):
        return []
    words, labels = scene.words, scene.labels
    ranked = [words("plan-blind") if card == plans.BLIND else scene.cards.name(card) for card in plan.ranking]
    options = [
        Option(words("duel-take-blind"), f"rank.{card}")
        if card == plans.BLIND
        else Option(f"{labels.name(card)} {_values(scene, card)}", f"rank.{card}", _abilities(labels, card))
        for card in plans.ranking_options(scene.view, plan)
    ]
    line = f"{words('plan-take')} {' › '.join(ranked) or words('plan-take-ask')}"
    return [line, *_menu(scene, "rank", options)]


def _order(scene: Scene, plan: Plan, *, has_more: bool) -> list[str]:
    if not plans.has_yet_to_play(scene.view):
        return []
    words = scene.words
    names = [_name(scene.cards, pick) for pick in plan.picks]
    hint = f"-# {words('plan-press-in-order')}" if has_more and not names else ""
    return [f"{words('plan-play')} {' → '.join([*names, words('plan-stop')])}", hint]


def _finish(scene: Scene, plan: Plan) -> list[Block]:
    words = scene.words
    if scene.role == "attacking":
        ways = {finish: words(f"plan-finish-{finish}") for finish in plans.FINISHES}
        chosen = plan.finish
    else:
        ways = {"better": words("plan-finish-defend"), "ask": words("plan-finish-ask")}
        chosen = "ask" if plan.finish == "ask" else "better"
    finishes = [Option(label, f"finish.{way}", chosen=way == chosen) for way, label in ways.items()]
    tokens = [
        Option(words("plan-tokens", count=count), f"tokens.{count}", chosen=count == plan.tokens)
        for count in range(MOST_TOKENS + 1)
    ]
    return [*_menu(scene, "finish", finishes), *_menu(scene, "tokens", [] if chosen == "ask" else tokens)]


def _menu(scene: Scene, name: str, options: list[Option]) -> list[Menu]:
    prompt = scene.words(f"plan-menu-{name}")
    return (
        [Menu(control(scene, verbs.PLAN_MENU, name), prompt, tuple(options[:MAX_OPTIONS]))] if options else []
    )


def _card_button(scene: Scene, pick: Pick) -> Button:
    if pick.card == plans.TAKEN:
        label = scene.words("plan-taken")
    else:
        label = f"{scene.labels.name(pick.card)[:_NAME_ON_A_BUTTON]} {_values(scene, pick.card)}"
    return Button(label, control(scene, verbs.EDIT_PLAN, f"play.{pick.card}"), Style.MAIN)


def _option(scene: Scene, pick: Pick) -> Option:
    cards = scene.labels
    price = None if pick.how == "plain" else cards.price(cards.pack.by_id[pick.card].price)
    return Option(f"{_name(cards, pick)} {_values(scene, pick.card)}", f"{pick.how}.{pick.card}", price)


def _name(cards: CardWords, pick: Pick) -> str:
    if pick.card == plans.TAKEN:
        return cards.words("plan-taken")
    match pick.how:
        case "play":
            return cards.name(pick.card)
        case "plain":
            return cards.words("duel-variant", card=cards.name(pick.card), only=0)
        case how:
            return cards.words(
                f"duel-{how}", card=cards.name(cards.pack.by_id[pick.card].replaces or pick.card)
            )


def _values(scene: Scene, card_id: str) -> str:
    """Those that count in the coach's role, and a star if it does more."""
    card = scene.view.pack.by_id[card_id]
    kinds = (effects.SHOT, effects.PASS) if scene.role == "attacking" else (effects.DEFENCE,)
    return " ".join([*(f"{SIGNS[kind]}{card.values[kind]}" for kind in kinds), *["★"] * bool(card.abilities)])


def _abilities(cards: CardWords, card_id: str) -> str | None:
    return " · ".join(cards.abilities(cards.pack.by_id[card_id])) or None
