"""A command or a press comes in: routing, acknowledging, limits and the reply."""
