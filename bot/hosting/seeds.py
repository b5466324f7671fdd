"""Where a game's chance begins."""

from secrets import token_hex


def new_seed() -> str:
    """A seed for a game's chance that no player can guess."""
    return token_hex(16)
