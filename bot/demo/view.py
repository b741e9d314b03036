"""What one person sees in one channel, as the page's scripts take it."""

import re
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from babel import Locale
from PIL import Image

from bot.demo import words
from bot.demo.server import MODERATOR, NAME, Server, Visit
from bot.demo.simulator import Message, parsed_markdown
from bot.words import _, languages

Json = dict[str, Any]


def view(visit: Visit) -> Json:
    """Ids are text, because they are too long for a script's numbers."""
    server = visit.server
    threads = {thread.id: thread.name for thread in server.threads(visit.name)}
    return {
        "now": server.discord.now().isoformat(),
        "words": words.frame(),
        "language": server.language,
        "languages": {code: _own_name(code) for code in languages.spoken()},
        "person": visit.name,
        "people": {
            name: _("{name} (moderator)", name=name) if name == MODERATOR else name for name in server.people
        },
        "channel": str(visit.channel.id),
        "channels": [_listed(Visit(server, visit.name, each)) for each in server.channels(visit.name)],
        "welcome": words.welcome() if visit.channel.id == server.games.id else None,
        "messages": [
            _message(visit, message, threads) for message in visit.messages if _is_shown(message, threads)
        ],
    }


def _own_name(language: str) -> str:
    return Locale.parse(language.replace("-", "_")).display_name or language


def _listed(visit: Visit) -> Json:
    unread = visit.unread
    return {
        "id": str(visit.channel.id),
        "name": visit.channel.name or NAME,
        "kind": "dm" if visit.is_dm else "thread" if visit.channel.is_thread else "channel",
        "unread": bool(unread),
        "pings": sum(visit.is_dm or visit.member.id in message.ping_user_ids for message in unread),
    }


def _is_shown(message: Message, threads: dict[int, str | None]) -> bool:
    """Of Discord's own notices, only that of a thread which hangs from no message."""
    notice = message.system_metadata
    return not notice or (notice.channel_id in threads and not notice.referenced_message_id)


def _message(visit: Visit, message: Message, threads: dict[int, str | None]) -> Json:
    server, notice = visit.server, message.system_metadata
    author, asked = server.discord.name_of(message.author_id), message.interaction_metadata or {}
    thread = notice.channel_id if notice else message.id
    return {
        "id": str(message.id),
        "author": {"name": author} | ({"kind": "application", "bot": True} if author == NAME else {}),
        "timestamp": message.timestamp,
        "flags": message.flags,
        "ephemeral": message.is_ephemeral,
        "pinged": visit.member.id in message.ping_user_ids,
        "command": asked.get("name") and {"name": asked["name"], "user": asked["user"]["username"]},
        "content": "" if notice else message.content,
        "content_tokens": _markdown(server, message.content),
        "embeds": [
            embed | {"description_tokens": _markdown(server, embed.get("description", ""))}
            for embed in message.embeds
        ],
        "files": [_file(server, attachment) for attachment in message.attachments],
        "rows": [row["components"] for row in message.components],
        "thread_id": str(thread) if thread in threads else None,
    }


def _markdown(server: Server, text: str) -> list[Json]:
    # The renderer cannot make a channel's mention lead anywhere, but it can a link.
    text = re.sub(r"<#(\d+)>", rf"<https://discord.com/channels/{server.guild.id}/\1>", text)
    # In Discord a list or a quotation ends with its line, where Markdown would run on into the next.
    text = re.sub(r"(?m)^((?:[-*>]|\d+\.) .*\n)(?![-*>] |\d+\. |\s)", r"\1\n", text)
    return _parsed(text, tuple((str(person.id), name) for name, person in server.people.items()))


@lru_cache(maxsize=4096)
def _parsed(text: str, names: tuple[tuple[str, str], ...]) -> list[Json]:
    return parsed_markdown(text, dict(names))


def _file(server: Server, attachment: Json) -> Json:
    data = server.discord.files.get(attachment["url"])
    is_picture = attachment["filename"].endswith((".png", ".gif", ".webp", ".jpg"))
    return {
        "name": attachment["filename"],
        "address": urlsplit(attachment["url"]).path,
        "description": attachment.get("description") or "",
        "size": _size(data) if data and is_picture else None,
    }


@lru_cache(maxsize=1024)
def _size(picture: bytes) -> tuple[int, int]:
    with Image.open(BytesIO(picture)) as image:
        return image.size
