"""Real matches: reading the feeds, finding a fixture, and telling what is new in a match."""
