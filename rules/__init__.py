"""The games, pure: no Discord, database, network, clock or global randomness."""
