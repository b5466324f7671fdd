-- Where each erasure falls among a server's results and seasons. A fact, like them: a rebuild needs it.
CREATE TABLE forgotten (
    member_id  INTEGER NOT NULL, -- the negative number in `seats`
    guild_id   INTEGER NOT NULL,
    last_entry INTEGER NOT NULL, -- the server's newest at the time, or 0
    season     INTEGER NOT NULL, -- the one that was running
    PRIMARY KEY (guild_id, member_id)
) WITHOUT ROWID;

-- Earlier erasures count from now, so that no figure changes.
INSERT INTO forgotten
SELECT member_id, guild_id,
       (SELECT coalesce(max(number), 0) FROM entries WHERE guild_id = gone.guild_id),
       (SELECT coalesce(max(season), 1) FROM seasons WHERE guild_id = gone.guild_id)
FROM (SELECT DISTINCT member_id, guild_id FROM seats JOIN games ON id = game_id WHERE member_id < 0) gone;
