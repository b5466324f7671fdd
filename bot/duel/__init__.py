"""How a duel is run around its rules: the challenge, clocks, absence and the computer's turns."""
