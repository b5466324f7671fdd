"""The link that adds the bot to a server."""

import base64

import discord

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=LEAST_PERMISSIONS)


def application_in(token: str) -> int | None:
    """The application's id. A token begins with its bot's, which is the same."""
    try:
        digits = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except ValueError:
        return None
    return int(digits) if digits.isdigit() else None
