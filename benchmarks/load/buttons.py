"""Finding a game's controls by the verbs in their ids, which outlast any change of label or layout."""

import asyncio
from collections.abc import Callable
from random import Random

from tests.rig import Control, Interaction, Member, Message, Unanswered
from tests.rig.interactions import Callback
from tests.rig.payloads import Part
from tests.rig.waiting import until

PATIENCE = 120
TRIES = 20
_MOVES = ("move", "moves")


def controls(message: Message, *verbs: str) -> list[Control]:
    return [one for one in message.controls if one.custom_id.startswith("g:") and _parts(one)[2] in verbs]


def moves_on(message: Message) -> list[Control]:
    """The buttons that answer a decision or, where it has none, the menus."""
    offered = controls(message, *_MOVES)
    return [one for one in offered if one.kind == Part.BUTTON] or offered


def game_of(control: Control) -> int:
    return int(_parts(control)[1])


def decision_of(control: Control) -> int:
    return int(_parts(control)[3])


def press(member: Member, message: Message, control: Control, whims: Random) -> Interaction:
    return member.press(message, control, [whims.choice(control.options)[1]] if control.options else ())


def is_refusal(message: Message | None) -> bool:
    return message is None or message.text.startswith("⚠️")


async def insist(ask: Callable[[], Interaction]) -> Message:
    """The answer, after asking again as a member would when the bot is busy."""
    for _ in range(TRIES):
        answer = await _answer_to(ask())
        if answer and not is_refusal(answer):
            return answer
        await asyncio.sleep(1)
    raise RuntimeError(f"Refused {TRIES} times: {answer}")


async def _answer_to(asking: Interaction) -> Message | None:
    try:
        answer = (await asking.answered(within=PATIENCE)).message
    except Unanswered:
        return None
    if answer and answer.content and answer.ephemeral and asking.callback is Callback.DEFERRED_MESSAGE:
        # A slow command's public answer follows the plain text that settles its private "thinking".
        answer = (await until(lambda: asking.followups, PATIENCE))[0]
    # A message that calls someone begins as plain text.
    return answer and await answer.until(lambda message: message.components, within=PATIENCE)


def _parts(control: Control) -> list[str]:
    return control.custom_id.split(":", 4)
