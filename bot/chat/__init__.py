"""Everything that knows Discord."""

import discord


def now() -> float:
    """The bot's one clock."""
    return discord.utils.utcnow().timestamp()
