-- The manager who turned threads on, until they have been told that one was refused.
ALTER TABLE guilds ADD COLUMN thread_manager INTEGER;
