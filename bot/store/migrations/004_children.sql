CREATE TABLE children (
    child_id  INTEGER PRIMARY KEY, -- given out with the order to start it, so that game may not exist
    parent_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot      TEXT NOT NULL,
    UNIQUE (parent_id, slot)
);

-- What a parent and its child have still to hear from each other. The step that acts on a row deletes it.
CREATE TABLE signals (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    child_id INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
    type     TEXT NOT NULL,
    data     TEXT NOT NULL -- names seats, never members
);

-- For members' titles, which are read from the results of tournaments.
CREATE INDEX results_by_kind ON results (guild_id, kind);
