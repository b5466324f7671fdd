from bot.store import standings
from bot.store.standings.leaderboard import Wanted, load_leaderboard
from bot.store.standings.past_games import latest_games
from bot.store.standings.profiles import load_profile
from bot.store.standings.tables import TableKey, champions_of
from rules.standings.scoring import Table
from tests.standings.test_rebuilding import forget


def test_no_everyday_query_scans_or_sorts_a_table_that_grows_with_the_games(archive):
    connection, statements = archive.connection, set()
    connection.set_trace_callback(statements.add)
    archive.void(archive.duel(1, 2))
    archive.duel(1, 2)
    archive.draft({1: "exact", 2: "miss"}, match="espn:1", real=False)
    for wanted in (Wanted(), Wanted(Table.DUEL, page=None)):
        load_leaderboard(connection, 1, 1, wanted)
    load_profile(connection, 1, 1, 2)
    latest_games(connection, 1, 1, 5)
    standings.has_finished_a_duel(connection, 1)
    forget(connection, 2, -1)
    archive.duel(1, 2)
    champions_of(connection, TableKey(1, 1, Table.DUEL), 3)
    connection.set_trace_callback(None)

    assert len(statements) > 50
    slow = {
        (statement, step)
        for statement in statements
        if not statement.startswith("--") and "FROM seasons" not in statement
        for *_, step in connection.execute(f"EXPLAIN QUERY PLAN {statement}")
        if "TEMP B-TREE" in step
        or (step.startswith("SCAN") and step.split()[1] not in ("CONSTANT", "json_each"))
    }
    assert not slow
