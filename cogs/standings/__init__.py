"""/leaderboard, /profile and /season."""
