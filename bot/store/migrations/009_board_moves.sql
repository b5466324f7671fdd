-- The latest moment that a game's board has shown, such as a goal, and how often the board has moved down.
CREATE TABLE board_moves (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moment  TEXT NOT NULL,
    moves   INTEGER NOT NULL
);
