"""A table's players and cards, for the board and for anyone who looks someone up."""

from cogs.draft.phrases import ACTION_EMOJI, MASCOT, cards_text, prediction_text
from cogs.draft.scene import COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.ui.screen import Block, Button, Row, Screen, ServerMenu
from rules import draft
from rules.game import Seat


def player_lines(scene: Scene, table: draft.TableView, marked: Seat | None = None) -> list[str]:
    return [_player_line(scene, player, player.seat == marked) for player in table.players]


def prediction_lines(scene: Scene, table: draft.TableView) -> list[str]:
    """Short enough for a phone: the cards are only their actions' signs."""
    leaders = (
        {seat for entrant in scene.public.board.leaders for seat in entrant} if scene.public.board else ()
    )
    lines = [
        " ".join(
            [
                f"**{prediction_text(player.prediction)}**",
                scene.name(player.seat),
                *(["🏆"] if player.seat in leaders else []),
                *([MASCOT] if player.has_mascot else []),
                *(["🤝", scene.name(player.partner)] if player.partner is not None else []),
                "·",
                "".join(ACTION_EMOJI[card.action] for card in player.cards),
            ]
        )
        for player in table.players
        if player.prediction
    ]
    return [f"-# {scene.words('draft-predictions-and-actions')}", *lines]


def lookup(scene: Scene, number: int, marked: Seat | None) -> Screen:
    words, count = scene.words, scene.view.table_count
    blocks: list[Block] = [
        f"### {words('draft-table-of', number=number + 1, count=count)}",
        *player_lines(scene, scene.table(number), marked),
        ServerMenu(scene.control(Verb.FRIEND), words("draft-find-friend"), "members"),
    ]
    if count > 1:
        before = scene.control(Verb.TABLE, (number - 1) % count)
        after = scene.control(Verb.TABLE, (number + 1) % count, decision=1)
        turning = Button(words("draft-table-before"), before), Button(words("draft-table-after"), after)
        blocks.append(Row(turning))
    return Screen(blocks, COLOUR)


def _player_line(scene: Scene, player: draft.PlayerView, is_marked: bool) -> str:
    name = f"{'👉 ' * is_marked}**{scene.name(player.seat)}**"
    if player.prediction:
        name += f" {prediction_text(player.prediction)}"
    elif player.has_laid:
        name += " ✅"
    if player.has_mascot:
        name += f" {MASCOT}"
    if player.partner is not None:
        name += f" 🤝 {scene.name(player.partner)}"
    return f"{name}\n-# {cards_text(player.cards, scene.words)}" if player.cards else name
