"""Screens as plain data, their layout, controls' ids and wording. No game, and no requests."""
