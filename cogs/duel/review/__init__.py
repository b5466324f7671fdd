"""Review: a private look back at a finished duel."""
