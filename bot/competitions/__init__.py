"""Running a competition: `following` reads the feed into rows, and `arranging` acts on the rows."""
