-- Members of one server whose names look alike get numbers. Rows without a likeness get both at the next start.
ALTER TABLE members ADD COLUMN likeness TEXT;
ALTER TABLE members ADD COLUMN number INTEGER NOT NULL DEFAULT 1;
CREATE UNIQUE INDEX members_by_likeness ON members (likeness, guild_id, number);
