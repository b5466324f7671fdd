"""Queries about drafts: which to moderate, what a member has learned, and what an ended one can drop."""

import json
import sqlite3

from bot.store.members import SEATS_OF_A_MEMBER


def drafts_to_moderate(connection: sqlite3.Connection, guild_id: int, limit: int) -> list[int]:
    """Those going on and then the finished ones that stand, the newest first."""
    going_on = connection.execute(
        """SELECT id FROM games WHERE guild_id = ? AND status = 'open' AND kind = 'draft'
           ORDER BY id DESC LIMIT ?""",
        (guild_id, limit // 2),
    ).fetchall()
    finished = connection.execute(
        """SELECT game_id FROM results WHERE guild_id = ? AND kind = 'draft' AND NOT voided
           ORDER BY ended_at DESC LIMIT ?""",
        (guild_id, limit - len(going_on)),
    ).fetchall()
    return [game_id for (game_id,) in going_on + finished]


def has_a_second_chance(connection: sqlite3.Connection, game_id: int, member_id: int) -> bool:
    """Whether they play in this draft and in a later one on its fixture, which would count in its place."""
    found = connection.execute(
        """WITH played AS (
               SELECT g.id, g.guild_id, json_extract(setup.data, '$.fixture') AS fixture FROM seats s
               JOIN games g ON g.id = s.game_id AND g.kind = 'draft' AND g.status IN ('open', 'finished')
               JOIN parts setup ON setup.game_id = g.id AND setup.name = 'setup'
               JOIN parts own ON own.game_id = g.id AND own.name = 'seat-' || s.seat
               LEFT JOIN results r ON r.game_id = g.id
               WHERE s.member_id = :member AND s.game_id >= :game
                 AND json_extract(own.data, '$.plays') AND r.voided IS NOT 1)
           SELECT 1 FROM played this JOIN played later USING (guild_id, fixture)
           WHERE this.id = :game AND later.id > :game""",
        {"game": game_id, "member": member_id},
    )
    return found.fetchone() is not None


def lessons_learned(connection: sqlite3.Connection, member_id: int) -> list[str]:
    """The explanations that they had in their latest drafts, each of which carries on from those before."""
    rows = connection.execute(
        f"""SELECT game_id, json_extract(data, '$.learned')
           FROM {SEATS_OF_A_MEMBER} CROSS JOIN parts USING (game_id) WHERE name = 'seat-' || seat
           AND CASE WHEN json_valid(data) THEN json_array_length(data, '$.learned') END > 0
           ORDER BY game_id DESC LIMIT 5""",
        (member_id,),
    )
    return sorted({lesson for _, learned in rows for lesson in json.loads(learned)})


def delete_undo_copies(connection: sqlite3.Connection, game_id: int) -> None:
    connection.execute("DELETE FROM parts WHERE game_id = ? AND name GLOB 'undo-*'", (game_id,))
