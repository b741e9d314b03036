"""Reading `--shards`."""

import re
import unicodedata

import click

from bot.model.shards import Shards

MOST_SHARDS = 4096

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:[-–—−]|\.\.)\s*([0-9]{1,9})\s*)?")
_FORM = "Give the shards to run and how many there are in all, such as 0-3/8, 5/8 or 0,2,4-5/8."


def read_shards(_: click.Context, __: click.Parameter, given: str | None) -> Shards | None:
    if given is None:
        return None
    listed, _slash, total = unicodedata.normalize("NFKC", given).partition("/")
    ranges = [found for part in listed.split(",") if (found := _RANGE.fullmatch(part))]
    if len(ranges) <= listed.count(",") or not re.fullmatch(r"\s*[0-9]{1,9}\s*", total):
        raise click.BadParameter(_FORM)
    if not 1 <= (count := int(total)) <= MOST_SHARDS:
        raise click.BadParameter(f"The count of shards must be from 1 to {MOST_SHARDS}.")
    numbers: set[int] = set()
    for found in ranges:
        first, last = int(found[1]), int(found[2] or found[1])
        if first > last:
            raise click.BadParameter(f"Give the lower shard first: {last}-{first}.")
        if last >= count:
            raise click.BadParameter(f"Shards are numbered from 0, so the last of {count} is {count - 1}.")
        numbers.update(range(first, last + 1))
    return Shards(frozenset(numbers), count)
