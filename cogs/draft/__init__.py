"""The draft in Discord."""
