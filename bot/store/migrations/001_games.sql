-- Times are seconds since 1970. States, events and results name seats; only `seats` names members.

CREATE TABLE packs (
    id   TEXT PRIMARY KEY, -- SHA-256 of the text
    text TEXT NOT NULL
);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    kind       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER, -- NULL once the channel is lost
    pack_id    TEXT NOT NULL REFERENCES packs,
    status     TEXT NOT NULL CHECK (status IN ('open', 'finished', 'dropped', 'damaged')),
    step       INTEGER NOT NULL,
    owed       INTEGER NOT NULL, -- 1 while Discord may not show the newest state
    created_at REAL NOT NULL,
    ended_at   REAL
);
CREATE INDEX games_by_guild ON games (guild_id, status);
CREATE INDEX games_owed ON games (id) WHERE owed;
CREATE INDEX games_damaged ON games (id) WHERE status = 'damaged';
CREATE INDEX games_dropped ON games (ended_at) WHERE status = 'dropped';

CREATE TABLE parts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name    TEXT NOT NULL,
    data    TEXT NOT NULL,
    PRIMARY KEY (game_id, name)
);

CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    version INTEGER NOT NULL,
    data    TEXT NOT NULL, -- the step's events, as a JSON list
    PRIMARY KEY (game_id, step)
);

CREATE TABLE seats (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    member_id INTEGER NOT NULL, -- negative for someone who asked to be forgotten
    active    INTEGER NOT NULL, -- 0 after leaving, and once the game is over
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_member ON seats (member_id, active, game_id);

CREATE TABLE members (
    member_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    language  TEXT,
    PRIMARY KEY (member_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE deadlines (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key     TEXT NOT NULL,
    fixed   INTEGER NOT NULL, -- 1: `due` is a real moment. 0: it is on the game clock, which stops in an outage
    due     REAL NOT NULL,
    tag     INTEGER NOT NULL,
    PRIMARY KEY (game_id, key)
) WITHOUT ROWID;
CREATE INDEX deadlines_by_due ON deadlines (fixed, due);

CREATE TABLE clock (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at REAL NOT NULL, -- when members could last play
    lost     REAL NOT NULL  -- how far the game clock is behind the real one
);

-- New messages that are still to be sent.
CREATE TABLE letters (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    screen  TEXT NOT NULL,
    seat    INTEGER, -- NULL for the channel
    living  INTEGER NOT NULL,
    data    TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Where each living screen is.
CREATE TABLE places (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL, -- -1 for the channel
    screen      TEXT NOT NULL,
    ephemeral   INTEGER NOT NULL,
    channel_id  INTEGER,
    message_id  INTEGER, -- NULL where the member's DMs are closed
    token       TEXT,
    token_until REAL NOT NULL,
    original    INTEGER NOT NULL, -- 1 if the message is the token's own, 0 if it is a follow-up
    PRIMARY KEY (game_id, seat, screen, ephemeral)
) WITHOUT ROWID;
CREATE INDEX places_by_message ON places (message_id) WHERE NOT ephemeral;

CREATE TABLE results (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    ended_at REAL NOT NULL,
    voided   INTEGER NOT NULL DEFAULT 0,
    data     TEXT NOT NULL
);
CREATE INDEX results_by_guild ON results (guild_id, ended_at);

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    left_at  REAL -- when the bot was removed
);

CREATE TABLE member_settings (
    member_id INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL
);
