"""Competitions in Discord: the commands, the private screens and the channel's messages."""
