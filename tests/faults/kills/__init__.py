"""`kill -9` at seeded random moments of busy games, cups and competitions. `script/kills` runs it."""
