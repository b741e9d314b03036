"""A message as plain data, and its translation for discord.py, which checks none of Discord's limits."""

import math
from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, TypeVar

import discord
from discord import ButtonStyle, ComponentType
from msgspec import Struct, structs

from bot.chat.messages.ids import Press
from bot.chat.messages.markdown import CONTENT_LIMIT, clip, escape, size
from bot.words import _
from bot.workers.drawing import twin_of
from render import Picture

T = TypeVar("T")

ROWS = 5
BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_SELECT = 25
EMBED_LIMIT = 4096
_ACCENT = 0x7C6CF0

PRIMARY, GO, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger


class Button(Struct, frozen=True):
    label: str
    target: Press | str
    """What it does, or the address that it opens."""
    style: ButtonStyle = ButtonStyle.secondary
    is_disabled: bool = False
    is_final: bool = False
    """For one that cannot be undone, though neither its style nor its action says so."""


class Pick(Struct, frozen=True):
    value: str
    label: str
    description: str = ""
    chosen: bool = False


class Select(Struct, frozen=True):
    placeholder: str
    press: Press
    picks: Sequence[Pick]


Row = Select | Sequence[Button]


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    """The buttons in as few rows as will hold them, of about equal length."""
    count = math.ceil(len(buttons) / BUTTONS_IN_A_ROW)
    edges = [math.ceil(len(buttons) * row / count) for row in range(count)]
    return [buttons[start:end] for start, end in pairwise([*edges, len(buttons)])]


def in_selects(items: Sequence[T]) -> list[Sequence[T]]:
    """The items in groups that each fit a select."""
    return [items[n : n + OPTIONS_IN_A_SELECT] for n in range(0, len(items), OPTIONS_IN_A_SELECT)]


class Screen(Struct, frozen=True):
    content: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    """Any file to attach. One with no data is shown as its text."""
    card: str = ""
    """Longer text, shown in an embed. Beside a picture, it must hold that picture's text."""

    def without_upload(self) -> "Screen":
        """The same, with the text twin in place of the picture."""
        return structs.replace(self, picture=self.picture and structs.replace(self.picture, data=b""))

    def to_send(self) -> dict[str, Any]:
        """Arguments for one attempt at sending: a discord.File is empty the second time it is used."""
        parts = self.to_edit()
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """Arguments for one attempt at editing, which replace all that the message held."""
        picture, card, files = self.picture, self.card, []
        if picture and picture.data:
            description = clip(picture.alt_text, 1024) or None
            files.append(_Upload(BytesIO(picture.data), picture.filename, description=description))
        elif picture:
            card = card or _as_card(twin_of(picture))
        embeds = [discord.Embed(description=clip(card, EMBED_LIMIT), colour=_ACCENT)] if card else []
        content = clip(self.content, CONTENT_LIMIT) or None
        return {"content": content, "embeds": embeds, "attachments": files, "view": _view(self.rows)}


def _as_card(text: str) -> str:
    twin, rest = escape(text), "\n" + _("The rest is in `/board text:True`.")
    return twin if size(twin) <= EMBED_LIMIT else clip(twin, EMBED_LIMIT - size(rest)) + rest


class _Upload(discord.File):
    """The library's own leaves its buffer referring to itself, and so holds a picture until a collection."""

    def close(self) -> None:
        super().close()
        del self.fp.close


class _Layout(discord.ui.View):
    """Rows as Discord takes them. The library's own items cost several times as much to make and to send."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # The library keeps nothing of a stopped view, and the router gets every press.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": ComponentType.action_row.value, "components": _items(row)} for row in self._rows]


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    filled = [row for row in rows if isinstance(row, Select) or row]
    return _Layout(filled) if filled else None


def _items(row: Row) -> list[dict[str, Any]]:
    return [_select(row)] if isinstance(row, Select) else [_button(button) for button in row]


def _button(button: Button) -> dict[str, Any]:
    item = {
        "type": ComponentType.button.value,
        "label": clip(button.label, 80),
        "disabled": button.is_disabled,
    }
    if isinstance(button.target, str):
        return item | {"style": ButtonStyle.link.value, "url": button.target}
    return item | {"style": button.style.value, "custom_id": button.target.encode()}


def _select(select: Select) -> dict[str, Any]:
    return {
        "type": ComponentType.string_select.value,
        "custom_id": select.press.encode(),
        "placeholder": clip(select.placeholder, 150),
        "min_values": 1,
        "max_values": 1,
        "options": [_option(pick) for pick in select.picks],
    }


def _option(pick: Pick) -> dict[str, Any]:
    option = {"label": clip(pick.label, 100), "value": pick.value, "default": pick.chosen}
    return option | {"description": clip(pick.description, 100)} if pick.description else option
