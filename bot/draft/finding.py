"""Finding a server's drafts, for its moderators."""

import sqlite3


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
