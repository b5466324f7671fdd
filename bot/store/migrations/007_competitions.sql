-- A competition is a game, whose matches, predictions and points are rows: they grow all season.

CREATE TABLE competitions (
    id           INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    guild_id     INTEGER NOT NULL,
    name         TEXT NOT NULL,
    league       TEXT, -- it has this, or a team
    team         TEXT,
    has_champion INTEGER NOT NULL,
    picks_close  REAL, -- the first knock-out match's kick-off, once that is listed
    role_id      INTEGER, -- follows the leader
    latest_round TEXT, -- of the latest match that gave points
    latest_at    REAL NOT NULL DEFAULT 0,
    news         INTEGER NOT NULL DEFAULT 0, -- counts the changes to its rows
    seen         INTEGER NOT NULL DEFAULT 0 -- how many of them the game has acted on
);
CREATE INDEX competitions_by_guild ON competitions (guild_id);
CREATE INDEX competitions_behind ON competitions (id) WHERE news > seen;

-- A server has one row for a match, in however many competitions it counts.
CREATE TABLE fixtures (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    key       TEXT NOT NULL,
    listing   TEXT NOT NULL,
    watch     TEXT NOT NULL,
    next_poll REAL,
    ruling    TEXT NOT NULL DEFAULT 'null',
    night     TEXT NOT NULL DEFAULT '{}',
    -- Copied from the JSON, to search by:
    kickoff   REAL NOT NULL,
    is_coming INTEGER NOT NULL,
    UNIQUE (guild_id, key)
);
CREATE INDEX fixtures_coming ON fixtures (guild_id, kickoff) WHERE is_coming;
CREATE INDEX fixtures_to_poll ON fixtures (guild_id, next_poll) WHERE next_poll NOT NULL;

CREATE TABLE competition_fixtures (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    fixture_id     INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE,
    round          TEXT NOT NULL,
    counts         INTEGER NOT NULL DEFAULT 1, -- 0 if the competition was ended before the match
    news           INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (competition_id, fixture_id)
) WITHOUT ROWID;
CREATE INDEX competition_fixtures_by_round ON competition_fixtures (competition_id, round);
CREATE INDEX competition_fixtures_by_fixture ON competition_fixtures (fixture_id);

-- Whoever has predicted in a server, and what they asked to be told.
CREATE TABLE predictors (
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    member_id  INTEGER NOT NULL,
    reminded   INTEGER NOT NULL DEFAULT 0,
    plays_live INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX predictors_to_remind ON predictors (guild_id) WHERE reminded;

CREATE TABLE predictions (
    fixture_id INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE,
    member_id  INTEGER NOT NULL,
    home       INTEGER NOT NULL, -- 4 stands for 4+
    away       INTEGER NOT NULL,
    named_at   REAL, -- NULL if they named no score, and these are their cards as laid at kick-off
    points     INTEGER, -- NULL while the match has no result
    won_draft  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (fixture_id, member_id)
) WITHOUT ROWID;
CREATE INDEX predictions_by_member ON predictions (member_id);

-- What a prediction was before it was changed, in case the match turns out to have begun by then.
CREATE TABLE earlier_predictions (
    fixture_id INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE,
    member_id  INTEGER NOT NULL,
    minute     INTEGER NOT NULL, -- in which it was named
    home       INTEGER NOT NULL,
    away       INTEGER NOT NULL,
    named_at   REAL NOT NULL,
    PRIMARY KEY (fixture_id, member_id, minute)
) WITHOUT ROWID;

CREATE TABLE champion_picks (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    member_id      INTEGER NOT NULL,
    team           TEXT NOT NULL,
    PRIMARY KEY (competition_id, member_id)
) WITHOUT ROWID;

-- Derived from the predictions and picks.
CREATE TABLE competition_points (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    round          TEXT NOT NULL, -- '' for the whole table, and 'champion' for the picks
    member_id      INTEGER NOT NULL,
    points         INTEGER NOT NULL,
    exact          INTEGER NOT NULL,
    PRIMARY KEY (competition_id, round, member_id)
) WITHOUT ROWID;

CREATE TABLE reminders_sent (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    round          TEXT NOT NULL,
    member_id      INTEGER NOT NULL,
    PRIMARY KEY (competition_id, round, member_id)
) WITHOUT ROWID;

-- To whom the bot has given a leader's role. It cannot ask Discord who has one.
CREATE TABLE role_holders (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    role_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, member_id)
) WITHOUT ROWID;
