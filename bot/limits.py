"""How much one member or server may ask of the bot. Each limit is far above real use."""

GAMES_PER_MEMBER = 20
CUPS_PER_MEMBER = 10
"""With so many open, as their organiser or a coach, a member starts no other."""
GAMES_PER_GUILD = 2000
COMPETITIONS_PER_GUILD = 10
FOLLOWS_PER_COMPETITION = 10
QUESTIONS_PER_COMPETITION = 25
OWN_MATCHES_PER_COMPETITION = 1000
PLAYERS_PER_DRAFT = 1000
SECONDS_BETWEEN_SHOWINGS = 600
"""Before a channel is shown the same result or goal again."""

# For one member's clicks that do not wait for the answer to their last.
CLICKS_A_SECOND = 10
CLICKS_IN_A_BURST = 20

CLICKS_UNDER_WAY = 1500
"""Over all members, with those that wait in line. Beyond it a click is refused at once."""
