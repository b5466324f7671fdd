-- The language of whoever started a game, for a server that has none of its own.
ALTER TABLE games ADD COLUMN starters_language TEXT;

CREATE TABLE dm_channels (
    member_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);

-- A member's DM channel goes with their last name, whichever way that is erased.
CREATE TRIGGER dm_channels_go_with_members AFTER DELETE ON members
WHEN NOT EXISTS (SELECT 1 FROM members WHERE member_id = old.member_id)
BEGIN
    DELETE FROM dm_channels WHERE member_id = old.member_id;
END;
