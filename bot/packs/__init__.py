"""Finding and checking card packs."""
