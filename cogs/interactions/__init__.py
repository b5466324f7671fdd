"""A command or a press comes in: its context, the limits on it, and its road to a handler."""
