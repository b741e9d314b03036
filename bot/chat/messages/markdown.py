"""Making plain text safe to put in a message, and making it fit."""

import re
from collections.abc import Iterable, Sequence

from bot.model.table import Table
from games.core import phrases
from games.core.translation import reworded

CONTENT_LIMIT = 2000

_MARKDOWN = re.compile(r"[\\*_~|`<\[\]]|^[>#-]", re.MULTILINE)
_LINK_OR_MENTION = re.compile(r"@|:(?=//)|(?<=discord)\.(?=gg|com)|(?<=discordapp)\.", re.IGNORECASE)
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]+(?: [\u0590-\u08ff]+)*")


def escape(text: str) -> str:
    """Text that shows as it is: no Markdown, link or mention, and no name that turns its sentence round."""
    return reworded(text, _escaped)


def _escaped(text: str) -> str:
    text = _MARKDOWN.sub(r"\\\g<0>", text)
    text = _LINK_OR_MENTION.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)
    return _RIGHT_TO_LEFT.sub("\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text)


def size(text: str) -> int:
    """The length in UTF-16 units, which is the most that Discord can make of it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    """Shorten to one of Discord's limits, by Discord's measure."""
    # No character is more than two units.
    return text if 2 * len(text) <= limit else phrases.clip(text, limit, size)


def lines(*parts: str) -> str:
    """The parts that are not empty, one to a line."""
    return "\n".join(part for part in parts if part)


def with_story(head: str, story: Sequence[str], foot: str, more: str, most: int = CONTENT_LIMIT) -> str:
    """A message with as many of the story's last lines as fit. `more` says where the earlier ones are."""
    told = [f"> {escape(' '.join(line.split()))}" for line in story]
    room = min(most, CONTENT_LIMIT - size(head) - size(foot)) - size(more) - 10
    kept: list[str] = []
    while told and (room := room - size(told[-1]) - 1) >= 0:
        kept.insert(0, told.pop())
    return lines(head, f"-# {more}" if told else "", *kept, f"\n{foot}" if kept and foot else foot)


def pages(rows: Iterable[str], limit: int) -> list[str]:
    """The rows, in as few pages of that size as will hold them."""
    filled = [""]
    for row in rows:
        if filled[-1] and size(filled[-1]) + size(row) + 1 > limit:
            filled.append("")
        filled[-1] = f"{filled[-1]}\n{clip(row, limit)}" if filled[-1] else clip(row, limit)
    return filled


def moment(when: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone: `R` is "in 3 hours", `D` a date, `f` both."""
    return f"<t:{round(when)}:{style}>"


def link(table: Table) -> str:
    """The address of the table's thread or, before it has one, of its lobby."""
    place, base = table.place, f"https://discord.com/channels/{table.server}"
    if place.thread and table.status != "lobby":
        return f"{base}/{place.thread}"
    return f"{base}/{place.lobby}/{place.message}" if place.message else f"{base}/{place.lobby}"
