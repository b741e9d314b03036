"""The rules of Discord that simcord skips, enforced in front of it."""

import re
import unicodedata
from dataclasses import replace
from datetime import timedelta

from tests.support.traffic import Refusal

NONCE_WINDOW = timedelta(minutes=2)
MOST_FILES = 10
LARGEST_FILE = 10 * 2**20
LARGEST_REQUEST = 25 * 2**20
LONGEST_COMMAND = 8000
AUTOCOMPLETE_RESULT = 8


class Strict:
    """Nonces, archived, locked and private threads, a thread per message, permissions, DMs and sizes."""

    def __init__(self, discord, lenient):
        self._discord = discord
        self._lenient = lenient
        self._nonces = {}

    def forget_nonces(self):
        self._nonces.clear()

    def carry_out(self, request):
        check_sizes(request)
        self._require_sight(request)
        match request.method, *request.path.strip("/").split("/"):
            case "POST", "channels", channel, "messages":
                return self._send(request, int(channel))
            case "GET", "channels", _, "messages" if "after" in request.params:
                return self._history_after(request)
            case "PATCH", "channels", channel if self._discord.thread_state(int(channel)):
                return self._edit_thread(request, int(channel))
            case "PATCH", "channels", channel, "messages", _:
                self._require_open(int(channel))
                self._require_media_permissions(request, int(channel))
            case "PUT", "channels", channel, "thread-members", _:
                self._require_open(int(channel))
            case "DELETE", "channels", channel, "thread-members", user:
                self._require_open(int(channel))
                # The creator of a private thread needs no permission for this, where simcord asks for one.
                if self._discord.thread_state(int(channel)).ours and self._discord.is_private(int(channel)):
                    return self._discord.remove_from_thread(int(channel), int(user))
            case "POST", "channels", channel, "messages", message, "threads":
                if self._discord.thread_state(int(channel)):
                    raise Refusal(400, 50024, "Cannot execute action on this channel type")
                if self._discord.thread_state(int(message)):
                    raise Refusal(400, 160004, "A thread has already been created for this message")
        return self._lenient(request)

    def _require_sight(self, request):
        """A private thread refuses everything to a bot that is not in it."""
        found = re.match(r"/channels/(\d+)", request.path)
        if found and self._discord.thread_state(int(found[1])):
            self._discord.require_permissions(int(found[1]))

    def _send(self, request, channel_id):
        self._discord.require_recipient(channel_id)
        self._require_unlocked(channel_id)
        self._require_media_permissions(request, channel_id)
        self._require_may_unarchive(channel_id)
        # A nonce belongs to its author, not to a channel.
        nonce = str(request.body["nonce"]) if request.body.get("enforce_nonce") else None
        if nonce in self._nonces:
            sent_at, first_channel, first_message = self._nonces[nonce]
            if self._discord.now() - sent_at < NONCE_WINDOW:
                return self._discord.message_payload(first_channel, first_message)
        message = self._lenient(request)
        if nonce is not None:
            self._nonces[nonce] = (self._discord.now(), channel_id, int(message["id"]))
        if (thread := self._discord.thread_state(channel_id)) and thread.archived:
            self._discord.edit_thread(channel_id, archived=False)
        return message

    def _history_after(self, request):
        """Discord gives the messages next after the one named, where simcord gives the newest."""
        newest_first = self._lenient(replace(request, params={**request.params, "limit": 10**9}))
        return newest_first[-int(request.params.get("limit", 50)) :]

    def _edit_thread(self, request, thread_id):
        thread = self._discord.thread_state(thread_id)
        self._require_unlocked(thread_id)
        if thread.archived and request.body.get("archived") is not False:
            raise Refusal(400, 50083, "Thread is archived")
        self._require_may_unarchive(thread_id)
        only_reopens = request.body == {"archived": False}
        if "locked" in request.body or not (only_reopens or thread.ours):
            self._discord.require_permissions(thread_id, "manage_threads")
        return self._discord.edit_thread(thread_id, **request.body)

    def _require_unlocked(self, channel_id):
        if (thread := self._discord.thread_state(channel_id)) and thread.locked:
            raise Refusal(403, 160005, "Thread is locked")

    def _require_may_unarchive(self, channel_id):
        if (thread := self._discord.thread_state(channel_id)) and thread.archived:
            self._discord.require_permissions(channel_id, "send_messages")

    def _require_open(self, channel_id):
        self._require_unlocked(channel_id)
        if (thread := self._discord.thread_state(channel_id)) and thread.archived:
            raise Refusal(400, 50083, "Thread is archived")

    def _require_media_permissions(self, request, channel_id):
        if request.uploads:
            self._discord.require_permissions(channel_id, "attach_files")
        if request.body.get("embeds"):
            self._discord.require_permissions(channel_id, "embed_links")


def check_sizes(request):
    _check_uploads(request.uploads)
    if request.matches("PUT /applications/*/commands"):
        check_commands(request.body)
    elif isinstance(request.body, dict):
        message = request.body.get("data") or request.body
        _check_length("nonce", str(message.get("nonce", "")), 0, 25)
        _check_emoji(message.get("components") or [])
        if request.matches("POST /interactions/*") and request.body["type"] == AUTOCOMPLETE_RESULT:
            _check_choices(message.get("choices", []))
        if request.matches("* /channels/*") and "name" in message:
            _check_length("name", message["name"], 1, 100)


def _invalid(problem):
    return Refusal(400, 50035, f"Invalid Form Body: {problem}")


def _check_length(what, value, least, most):
    if not least <= len(value) <= most:
        raise _invalid(f"{what} must be between {least} and {most} in length, not {len(value)}")


def _check_uploads(uploads):
    _check_length("files", uploads, 0, MOST_FILES)
    sizes = [len(upload.data) for upload in uploads]
    if max(sizes, default=0) > LARGEST_FILE or sum(sizes) > LARGEST_REQUEST:
        raise Refusal(413, 40005, "Request entity too large")
    for upload in uploads:
        _check_length("alt text", upload.alt_text or "", 0, 1024)
        if not upload.data:
            raise _invalid(f"{upload.filename} is empty, as a File is when it is sent a second time")


def check_commands(commands, most=100):
    _check_length("commands or options", commands, 0, most)
    owners = {}
    for command in commands:
        for locale, name in _in_each_locale(command, "name").items():
            if not re.fullmatch(r"[-_\w]{1,32}", name) or name != name.lower():
                raise _invalid(f"{name!r} is not a valid name")
            owners.setdefault((locale, name), []).append(command["name"])
        for description in _in_each_locale(command, "description").values():
            _check_length(f"the description of {command['name']}, {description!r},", description, 1, 100)
        _check_choices(command.get("choices", []))
        check_commands(command.get("options", []), most=25)
        _check_length(f"all the text of {command['name']}", range(_longest_text(command)), 0, LONGEST_COMMAND)
    # A localised name may be neither another's in that locale, nor another's default.
    for (_locale, name), sharing in owners.items():
        if len({*sharing, *owners.get((None, name), ())}) > 1:
            raise _invalid(f"{name!r} is the name of two commands or options")


def _in_each_locale(part, field):
    """The default is under None."""
    return {None: part.get(field, ""), **(part.get(f"{field}_localizations") or {})}


def _longest_text(part):
    """Of each field, Discord counts the longest localisation."""
    own = sum(max(map(len, _in_each_locale(part, field).values())) for field in ("name", "description"))
    parts = (*part.get("options", ()), *part.get("choices", ()))
    return own + len(str(part.get("value", ""))) + sum(map(_longest_text, parts))


def _check_choices(choices):
    _check_length("choices", choices, 0, 25)
    for choice in choices:
        for name in _in_each_locale(choice, "name").values():
            _check_length(f"a choice's name, {name!r},", name, 1, 100)
        _check_length("a choice's value", str(choice["value"]), 0, 100)


def _check_emoji(components):
    for component in components:
        emoji = component.get("emoji")
        if emoji and not emoji.get("id") and not _looks_like_emoji(emoji["name"]):
            raise _invalid(f"{emoji['name']!r} is not an emoji")
        _check_emoji(component.get("components", []) + component.get("options", []))


def _looks_like_emoji(text):
    """Python has no table of emoji, so this catches words, shortcodes and punctuation, not every symbol."""
    emoji_style = "\N{VARIATION SELECTOR-16}"
    return bool(text) and (emoji_style in text or unicodedata.category(text[0]) in ("So", "Cn"))
