"""Results, and what they are worth: duel ratings and draft points."""
