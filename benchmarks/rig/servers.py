"""Made-up servers of a middling size, as the gateway tells a bot of them."""

from collections.abc import Iterator
from typing import Any

TEXT_CHANNELS, VOICE_CHANNELS, CATEGORIES, ROLES, EMOJIS, STICKERS, THREADS = 20, 5, 5, 20, 25, 2, 3
_IDS_A_SERVER = 1000
_FIRST_ID = 2**58
_TEXT, _VOICE, _CATEGORY, _THREAD = 0, 2, 4, 11

Payload = dict[str, Any]


def made_up_servers(model: Payload, count: int) -> Iterator[Payload]:
    """Each has the settings and members of the model."""
    for number in range(count):
        server = _FIRST_ID + number * _IDS_A_SERVER
        ids = (str(each) for each in range(server, server + _IDS_A_SERVER))
        roles = [_role(model["roles"][0], next(ids), position) for position in range(ROLES)]
        kinds = [_CATEGORY] * CATEGORIES + [_VOICE] * VOICE_CHANNELS + [_TEXT] * TEXT_CHANNELS
        channels = [_channel(next(ids), kind, position, roles) for position, kind in enumerate(kinds)]
        yield model | {
            "id": str(server),
            "name": f"Server number {number}",
            "roles": roles,
            "channels": channels,
            "threads": [_thread(next(ids), channels[-1]["id"], str(server)) for _ in range(THREADS)],
            "emojis": [_emoji(next(ids)) for _ in range(EMOJIS)],
            "stickers": [_sticker(next(ids), str(server)) for _ in range(STICKERS)],
            "members": [member | {"roles": []} for member in model["members"] if member["user"].get("bot")],
        }


def _role(model: Payload, role: str, position: int) -> Payload:
    return model | {"id": role, "name": f"Role number {position}", "position": position}


def _channel(channel: str, kind: int, position: int, roles: list[Payload]) -> Payload:
    """Every other one has two overwrites."""
    overwrites = [{"id": role["id"], "type": 0, "allow": "1024", "deny": "2048"} for role in roles[:2]]
    return {
        "id": channel,
        "type": kind,
        "name": f"channel-number-{position}",
        "position": position,
        "permission_overwrites": overwrites if position % 2 else [],
        "topic": "What this channel is for, told in a line or so." if kind == _TEXT else None,
        "last_message_id": channel,
        **({"bitrate": 64000, "user_limit": 0} if kind == _VOICE else {}),
    }


def _thread(thread: str, parent: str, server: str) -> Payload:
    return {
        "id": thread,
        "type": _THREAD,
        "guild_id": server,
        "parent_id": parent,
        "owner_id": server,
        "name": "Somebody's thread",
        "message_count": 10,
        "member_count": 3,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        },
    }


def _emoji(emoji: str) -> Payload:
    return {"id": emoji, "name": "an_emoji", "roles": [], "require_colons": True, "available": True}


def _sticker(sticker: str, server: str) -> Payload:
    details = {"name": "A sticker", "description": "What it shows", "tags": "smile", "format_type": 1}
    return {"id": sticker, "guild_id": server, "type": 2, **details}
