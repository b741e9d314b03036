"""Keeping discord.py's memory of each server to what the bot reads: who may see which text channel.

The library has no setting for that, so it is shown only part of what the gateway sends.
"""

import discord

from bot.chat.transport import undocumented
from bot.chat.transport.undocumented import Payload

_THREADLESS = {discord.ChannelType[name].value for name in ("category", "voice", "stage_voice")}
_UNREAD = ("voice_states", "presences", "stage_instances", "guild_scheduled_events", "soundboard_sounds")


def cache_little(client: discord.Client) -> None:
    parsers = undocumented.parsers(client)
    parse = parsers["GUILD_CREATE"]
    parsers["GUILD_CREATE"] = lambda server: parse(trimmed(server, client.user.id if client.user else None))


def drop_unlisted(client: discord.Client) -> None:
    """A new session lists a shard's servers afresh, but the library keeps those that have removed the bot."""
    parsers = undocumented.parsers(client)
    parse = parsers["READY"]

    def parse_ready(ready: Payload) -> None:
        listed = {int(server["id"]) for server in ready["guilds"]}
        for server in list(client.guilds):
            if server.shard_id == ready["shard"][0] and server.id not in listed:
                parsers["GUILD_DELETE"]({"id": server.id})
        parse(ready)

    parsers["READY"] = parse_ready


def trimmed(server: Payload, me: int | None) -> Payload:
    """Roles and channels lose their names. An interaction brings its own channel, if that was left out."""
    return server | {
        **dict.fromkeys(_UNREAD, ()),
        "features": [],
        "roles": [role | {"name": "", "icon": None} for role in server.get("roles", ())],
        "channels": [
            channel | {"name": "", "topic": None, "last_message_id": None}
            for channel in server.get("channels", ())
            if channel["type"] not in _THREADLESS
        ],
        "threads": [thread for thread in server.get("threads", ()) if thread.get("owner_id") == str(me)],
    }
