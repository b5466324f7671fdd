"""Looking things up: /rules and /card."""
