"""A cup's command, screens and pictures."""
