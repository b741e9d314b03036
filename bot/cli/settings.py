"""The settings: from the environment, and then from `.env` in the current folder."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit

from bot.cli.envfile import SettingsError, read_assignments
from bot.cli.locations import read_folder, read_location
from bot.model.location import Location, backup_folder

ENV_FILE = Path(".env")
TOKEN = "DISCORD_TOKEN"
DATABASE = "THREADTOP_DATABASE"
BACKUPS = "THREADTOP_BACKUPS"
API_URL = "DISCORD_API_URL"
GATEWAY_URL = "DISCORD_GATEWAY_URL"
PRIVACY_URL = "THREADTOP_PRIVACY_URL"
NAMES = (TOKEN, DATABASE, BACKUPS, API_URL, GATEWAY_URL, PRIVACY_URL)
LONGEST_LINK = 512
"""Discord's limit for the address of a button."""

_QUOTES = {'""', "''", "“”", "‘’", "``", "<>"}


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: Location
    backups: Path
    api_url: str | None
    gateway_url: str | None
    privacy_url: str | None = None

    def required_token(self) -> str:
        if self.token is None:
            raise SettingsError(missing_token())
        return self.token


def read_settings(environment: Mapping[str, str] = os.environ, file: Path = ENV_FILE) -> Settings:
    """An empty value counts as not set."""
    given = [*_from_file(file), *((name, environment.get(name, "")) for name in NAMES)]
    values = {name: bare for name, value in given if (bare := unquoted(value))}
    _check_spelling(environment, unset=[name for name in NAMES if name not in values])
    api_url = _proxy(values, API_URL, "https", "http")
    database = read_location(values.get(DATABASE, "threadtop.db"), DATABASE)
    return Settings(
        token=clean_token(values[TOKEN]) if TOKEN in values else None,
        database=database,
        backups=backup_folder(database, read_folder(values[BACKUPS], BACKUPS) if BACKUPS in values else None),
        api_url=f"{api_url}/api/v10" if api_url and not urlsplit(api_url).path else api_url,
        gateway_url=_proxy(values, GATEWAY_URL, "wss", "ws"),
        privacy_url=_policy(values.get(PRIVACY_URL)),
    )


def clean_token(pasted: str) -> str:
    """The token alone, without the quotes, spaces or "Bot " that get copied with it."""
    token = unquoted(re.sub(r"(?i)^bot\s+", "", unquoted(pasted)))
    if not re.fullmatch(r"[!-~]+", token):
        raise SettingsError(
            f"{TOKEN} has spaces or characters that no token has. "
            "Copy it again from the Bot page of Discord's developer portal."
        )
    return token


def missing_token() -> str:
    if Path(f"{ENV_FILE}.txt").exists():
        return f"{TOKEN} is not set. There is a file called {ENV_FILE}.txt: rename it to {ENV_FILE}."
    return f"{TOKEN} is not set. To play on Discord, run `threadtop setup` or put the token in {ENV_FILE}."


def _from_file(file: Path) -> list[tuple[str, str]]:
    """Other programs read the file too, so a name is refused only if it looks like one of ours."""
    entries = list(read_assignments(file))
    for line, name, _ in entries:
        if name in NAMES:
            continue
        problem = f"{name}, on line {line} of {file}, is not a setting."
        if meant := get_close_matches(name, NAMES, 1, cutoff=0.75) or [n for n in NAMES if n.endswith(name)]:
            raise SettingsError(f"{problem} Did you mean {meant[0]}?")
        if name.startswith("THREADTOP"):
            raise SettingsError(f"{problem} The settings are {', '.join(NAMES)}.")
    return [(name, value) for _, name, value in entries]


def _check_spelling(environment: Mapping[str, str], unset: list[str]) -> None:
    """The environment is everybody's, so only a near miss of a setting that is not set is refused."""
    for name in environment.keys() - set(NAMES):
        closeness = 0.8 if name.upper().startswith("THREADTOP") else 0.9
        if meant := get_close_matches(name.upper(), unset, 1, cutoff=closeness):
            raise SettingsError(f"{name}, in the environment, is not a setting. Did you mean {meant[0]}?")


def unquoted(value: str) -> str:
    value = value.strip()
    while len(value) > 1 and value[0] + value[-1] in _QUOTES:
        value = value[1:-1].strip()
    return value


def _is_address(value: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(value)
        return bool(parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in value)
    except ValueError:
        return False


def _proxy(values: Mapping[str, str], name: str, *schemes: str) -> str | None:
    if name not in values:
        return None
    if not _is_address(values[name], *schemes):
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise SettingsError(
            f"{name} must be an address that starts with {starts}. Without a proxy, remove it."
        )
    return values[name].rstrip("/")


def _policy(value: str | None) -> str | None:
    """Discord refuses a whole message over one bad link, and this message holds the button that erases."""
    if value is None:
        return None
    is_public = _is_address(value, "https", "http") and "." in (urlsplit(value).hostname or "").strip(".")
    if not (is_public and value.isprintable() and len(value) <= LONGEST_LINK):
        raise SettingsError(
            f"{PRIVACY_URL} must be a public page's address that starts with https:// or http://, "
            f"with no spaces and at most {LONGEST_LINK} characters."
        )
    return value
