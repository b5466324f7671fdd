"""Competitions' rows: `headers`, `fixtures`, `predictions`, `tables` with their `counting`, and `roles`."""
