"""A message as plain data, and its translation for discord.py, which checks few of Discord's limits."""

import math
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, TypeVar

import discord
from discord import ButtonStyle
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
    is_final: bool | Callable[[], bool] = False
    """For one that cannot be undone, though neither its style nor its action says so.

    A function is asked only if the button comes where a second tap would land.
    """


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
    further_file: Picture | None = None
    """Sent beside the first, and not at all where that cannot be."""

    @property
    def upload_size(self) -> int:
        return sum(len(file.data) for file in (self.picture, self.further_file) if file)

    def without_upload(self) -> "Screen":
        """The same, with the text twin in place of the picture."""
        picture = self.picture and structs.replace(self.picture, data=b"")
        return structs.replace(self, picture=picture, further_file=None)

    def to_send(self) -> dict[str, Any]:
        """Arguments for one attempt at sending: a discord.File is empty the second time it is used."""
        parts = self.to_edit()
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """Arguments for one attempt at editing, which replace all that the message held."""
        picture, card, files = self.picture, self.card, []
        if picture and picture.data:
            files = [
                _Upload(BytesIO(file.data), file.filename, description=clip(file.alt_text, 1024) or None)
                for file in (picture, self.further_file)
                if file
            ]
        elif picture:
            card = card or _as_card(twin_of(picture))
        embeds = [discord.Embed(description=clip(card, EMBED_LIMIT), colour=_ACCENT)] if card else []
        content = clip(self.content, CONTENT_LIMIT) or None
        return {"content": content, "embeds": embeds, "attachments": files, "view": _view(self.rows)}


def _as_card(text: str) -> str:
    twin, rest = escape(text), "\n" + _("The rest is in `/board text:True`.")
    return twin if size(twin) <= EMBED_LIMIT else clip(twin, EMBED_LIMIT - size(rest)) + rest


class _Upload(discord.File):
    def __del__(self) -> None:
        # A sent file's buffer refers to itself. Left open, it would hold its picture until a full collection.
        self.fp.close()


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if isinstance(row, Select) or row):
        for item in [_select(row)] if isinstance(row, Select) else map(_button, row):
            item.row = number
            view.add_item(item)
    # The library keeps nothing of a stopped view, and the router gets every press.
    view.stop()
    return view if view.children else None


def _button(button: Button) -> discord.ui.Item[Any]:
    label, target, is_disabled = clip(button.label, 80), button.target, button.is_disabled
    if isinstance(target, str):
        return discord.ui.Button(label=label, disabled=is_disabled, url=target)
    return discord.ui.Button(label=label, disabled=is_disabled, style=button.style, custom_id=target.encode())


def _select(select: Select) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=clip(pick.label, 100),
            value=pick.value,
            description=clip(pick.description, 100) or None,
            default=pick.chosen,
        )
        for pick in select.picks
    ]
    placeholder = clip(select.placeholder, 150)
    return discord.ui.Select(custom_id=select.press.encode(), placeholder=placeholder, options=options)
