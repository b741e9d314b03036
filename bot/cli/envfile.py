"""The `.env` file, however an editor or a shell has saved it."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from bot.store.backups.copier import partial_for
from games.core.decoding import decoded

# A value stands as it is typed: a backslash is no escape, which would spoil "C:\bots\threadtop.db".
_ASSIGNMENT = re.compile(
    r"""\s*(export\s+)?('?)(?P<name>(?a:[A-Za-z_][\w-]*))\2\s*=
    (\s*(?P<quoted>"[^"]*"|'[^']*')\s*(\#.*)? | (?!\s*["'])(?P<bare>.*?)(\s\#.*)?)""",
    re.VERBOSE,
)
_COMMENT_OR_BLANK = re.compile(r"\s*(export\s+)?(#.*)?")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
# A line that sets a token or a password, or holds an address with a password in it.
_SECRET = re.compile(r"""(?i)[^#]*((token|password|secret)\w*\s*=[\s"']*[^\s"'#]|://[^\s/]*:\S*@)""")


class SettingsError(click.ClickException):
    """A setting is wrong. The message names it, and never quotes a value: that could be the token."""


class Assignment(NamedTuple):
    line: int
    name: str
    value: str


def read_assignments(path: Path) -> Iterator[Assignment]:
    """Each NAME=value of the file, if there is a file. Names are given in capitals.

    A file that holds a secret is first closed to other users, even if it has a mistake.
    """
    lines = _read_lines(path)
    if any(map(_SECRET.match, lines)):
        _close_to_others(path)
    for number, line in enumerate(lines, start=1):
        if found := _ASSIGNMENT.fullmatch(line):
            value = found["quoted"][1:-1] if found["quoted"] else found["bare"].strip()
            yield Assignment(number, found["name"].upper(), value)
        elif not _COMMENT_OR_BLANK.fullmatch(line):
            raise SettingsError(
                f"Line {number} of {path} is not a setting. Write it as NAME=value, with any quotes closed."
            )


def write_assignment(path: Path, name: str, value: str) -> None:
    """Set one value and keep the other lines. The file becomes UTF-8 that only its owner may read."""
    lines = _read_lines(path)
    places = [entry.line - 1 for entry in read_assignments(path) if entry.name == name]
    lines = [line for index, line in enumerate(lines) if index not in places]
    lines.insert(min(places, default=len(lines)), f"{name}={value}")
    target = path.resolve()
    try:
        with partial_for(target) as partial:
            partial.write_text("\n".join(lines) + "\n", encoding="utf-8")
            partial.replace(target)
    except OSError as error:
        raise SettingsError(f"Cannot write {path}: {error.strerror}.") from error


def _close_to_others(path: Path) -> None:
    if sys.platform == "win32":
        return
    found = path.stat()
    # A file that has been handed to another group, and to nobody else, is how a service gets its secrets.
    is_for_a_group = found.st_gid != os.getegid()
    if not found.st_mode & (stat.S_IRWXO if is_for_a_group else stat.S_IRWXO | stat.S_IRWXG):
        return
    try:
        path.chmod(found.st_mode & stat.S_IRWXU)
    except OSError as error:
        told = f"{path} holds a secret, but cannot be closed to others: {error.strerror}. Use `chmod 600`."
    else:
        told = f"{path} holds a secret, so now only its owner may read it."
    click.echo(told, err=True)


def _read_lines(path: Path) -> list[str]:
    try:
        # A folder called .env is somebody's virtual environment.
        if not path.exists() or path.is_dir():
            return []
        data = path.read_bytes()
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if (read := decoded(data)) is None or "\0" in read.text:
        raise SettingsError(f"Cannot read the text of {path}. Save it as UTF-8.")
    return _INVISIBLE.sub("", read.text).splitlines()
