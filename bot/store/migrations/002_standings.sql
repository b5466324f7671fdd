-- Seasons and the order of the results are facts. The other tables are derived from them.

-- A server's first season began with its first game, and has no row.
CREATE TABLE seasons (
    guild_id   INTEGER NOT NULL,
    season     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, season)
) WITHOUT ROWID;

-- The results, numbered as they came in.
CREATE TABLE entries (
    number   INTEGER PRIMARY KEY,
    game_id  INTEGER NOT NULL UNIQUE REFERENCES results ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    stale    INTEGER NOT NULL -- 1 while its lines are still to be worked out
);
CREATE INDEX entries_by_guild ON entries (guild_id, number);
CREATE INDEX entries_stale ON entries (guild_id, number) WHERE stale;

INSERT INTO entries (game_id, guild_id, season, stale)
SELECT game_id, guild_id, 1, 1 FROM results ORDER BY ended_at, game_id;

-- What each result meant for each of its players.
CREATE TABLE lines (
    number           INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    seat             INTEGER NOT NULL,
    member_id        INTEGER NOT NULL,
    guild_id         INTEGER NOT NULL,
    season           INTEGER NOT NULL,
    game_id          INTEGER NOT NULL,
    ended_at         REAL NOT NULL,
    table_name       TEXT NOT NULL,
    verdict          TEXT NOT NULL,
    uncounted        TEXT, -- why it gave no rating or points
    gain             INTEGER NOT NULL,
    -- A draft:
    accuracy         TEXT,
    fixture          TEXT,
    -- A duel between members, and the member's figures after it:
    opponent_id      INTEGER,
    streak           INTEGER,
    best_streak      INTEGER,
    mu               REAL,
    sigma            REAL,
    opponents        INTEGER,
    season_mu        REAL,
    season_sigma     REAL,
    season_opponents INTEGER,
    PRIMARY KEY (number, seat)
) WITHOUT ROWID;
CREATE INDEX lines_by_member ON lines (member_id, guild_id, table_name, season, number);
CREATE INDEX lines_rated ON lines (member_id, guild_id, number) WHERE opponent_id NOT NULL AND uncounted IS NULL;
CREATE INDEX lines_by_pair ON lines (member_id, guild_id, opponent_id, number)
    WHERE opponent_id NOT NULL AND uncounted IS NULL;
CREATE INDEX lines_by_fixture ON lines (member_id, guild_id, fixture, game_id) WHERE fixture NOT NULL;
CREATE INDEX lines_by_points ON lines (member_id, guild_id, gain, number) WHERE accuracy != 'miss';

CREATE TABLE totals (
    member_id  INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    season     INTEGER NOT NULL, -- 0 for all time
    table_name TEXT NOT NULL,
    tier       INTEGER NOT NULL,
    score      INTEGER NOT NULL, -- the rating, or the points
    played     INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    drawn      INTEGER NOT NULL,
    exact      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, season, table_name)
) WITHOUT ROWID;
CREATE INDEX totals_by_rank ON totals (guild_id, season, table_name, tier, score);

-- How many members have each score, so that finding a rank does not take longer in a larger server.
-- Those who asked to be forgotten take up no rank.
CREATE TABLE rungs (
    guild_id   INTEGER NOT NULL,
    season     INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    tier       INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    members    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, table_name, tier, score)
) WITHOUT ROWID;

CREATE TRIGGER total_added AFTER INSERT ON totals WHEN new.member_id > 0 BEGIN
    INSERT INTO rungs VALUES (new.guild_id, new.season, new.table_name, new.tier, new.score, 1)
    ON CONFLICT DO UPDATE SET members = members + 1;
END;
CREATE TRIGGER total_removed AFTER DELETE ON totals WHEN old.member_id > 0 BEGIN
    UPDATE rungs SET members = members - 1
    WHERE (guild_id, season, table_name, tier, score) = (old.guild_id, old.season, old.table_name, old.tier, old.score);
END;
CREATE TRIGGER total_changed AFTER UPDATE ON totals
WHEN old.member_id > 0 AND (old.member_id, old.tier, old.score) != (new.member_id, new.tier, new.score) BEGIN
    UPDATE rungs SET members = members - 1
    WHERE (guild_id, season, table_name, tier, score) = (old.guild_id, old.season, old.table_name, old.tier, old.score);
    INSERT INTO rungs SELECT new.guild_id, new.season, new.table_name, new.tier, new.score, 1
    WHERE new.member_id > 0 ON CONFLICT DO UPDATE SET members = members + 1;
END;
CREATE TRIGGER rung_emptied AFTER UPDATE ON rungs WHEN new.members = 0 BEGIN
    DELETE FROM rungs
    WHERE (guild_id, season, table_name, tier, score) = (new.guild_id, new.season, new.table_name, new.tier, new.score);
END;

-- Head to head, from each side.
CREATE TABLE rivals (
    member_id   INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    drawn       INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, opponent_id)
) WITHOUT ROWID;
