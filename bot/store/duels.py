"""Reads which explanations a member has already been shown in their duels."""

import json
import sqlite3

from bot.store.members import SEATS_OF_A_MEMBER


def lessons_learned(connection: sqlite3.Connection, member_id: int) -> list[str] | None:
    """The explanations that they had in their latest duels, each of which carries on from those before.

    None if they were taught in none of them.
    """
    rows = connection.execute(
        f"""SELECT game_id,
               CASE WHEN json_valid(data) THEN json_extract(data, '$.coaches[' || seat || ']') END
           FROM {SEATS_OF_A_MEMBER} CROSS JOIN parts USING (game_id)
           WHERE seat >= 0 AND name = 'fixture' ORDER BY game_id DESC LIMIT 5""",
        (member_id,),
    )
    coaches = (json.loads(coach) for _, coach in rows if coach)
    taught = [coach for coach in coaches if coach.get("newcomer") or coach.get("is_taught")]
    return sorted({lesson for coach in taught for lesson in coach.get("lessons", ())}) if taught else None
