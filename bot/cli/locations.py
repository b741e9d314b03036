"""Reading where a database is: a file's name, or PostgreSQL's address. No message repeats an address."""

import os
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from bot.cli.envfile import SettingsError
from bot.model.location import Address, Location

LONGEST_ADDRESS = 2000

_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
_SCHEME = re.compile(r"(?i)(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://")
_LIKE_AN_ADDRESS = re.compile(r"(?i)^[\w+:]{2,}://|^postgres\w*:|:[^/\\]*@|\b(?:password|dbname)\s*=")
_HOST = re.compile(r"(?:[\w.%-]*|\[[\da-fA-F:.]+\])(?::([0-9]{1,5}))?")
_HIGHEST_PORT = 65535


def read_location(value: str, name: str) -> Location:
    """`name` is that of the setting or argument."""
    if scheme := _SCHEME.match(value):
        return _address(f"postgresql://{value[scheme.end() :]}", name)
    if _LIKE_AN_ADDRESS.search(value) and not os.path.isfile(value):
        raise SettingsError(f"{name} must be a file's name, or an address of the form {_FORM}.")
    path = _path(value, name)
    if os.path.isdir(path):
        raise SettingsError(f"{name} is a folder. Add a file's name to it, such as threadtop.db.")
    return path


def read_folder(value: str, name: str) -> Path:
    if "://" in value or os.path.isfile(path := _path(value, name)):
        raise SettingsError(f"{name} must be a folder on this machine, or on a drive that it has mounted.")
    return path


def _path(value: str, name: str) -> Path:
    try:
        os.fsencode(value)
    except UnicodeEncodeError:
        raise SettingsError(f"{name} has letters that this locale lacks. Set PYTHONUTF8=1.") from None
    return Path(os.path.expanduser(value))


def _address(url: str, name: str) -> Address:
    unclear = SettingsError(
        f"{name} must be of the form {_FORM}, in at most {LONGEST_ADDRESS} characters. "
        "In a password, write / as %2F, ? as %3F, # as %23, [ as %5B, ] as %5D and % as %25."
    )
    try:
        parts = urlsplit(url)
    except ValueError:
        raise unclear from None
    user, at, hosts = parts.netloc.rpartition("@")
    found = [_HOST.fullmatch(host) for host in hosts.split(",")]
    # Read wrongly, part of the password would pass for the host or the database, and be printed.
    if "@" in parts.path + parts.query or "#" in url or len(url) > LONGEST_ADDRESS:
        raise unclear
    if not all(host and 0 < int(host[1] or 1) <= _HIGHEST_PORT for host in found):
        raise unclear
    return Address(url.replace(parts.netloc, quote(user, safe="%:") + at + hosts, 1))
