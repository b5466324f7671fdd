"""Delivery brings Discord in line with the newest committed state of each game."""
