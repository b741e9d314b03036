"""An address's parameters, with safe defaults, in the forms that asyncpg and libpq 15 understand."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from bot.model.errors import StoreError
from bot.model.location import Address

_OPENING_SECONDS = 5
_LONGEST_OPENING = 600

_FROM_THE_ENVIRONMENT = {
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "channel_binding": "PGCHANNELBINDING",
}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_OWN_STORE = os.path.expanduser("~/.postgresql/root.crt")
# A Python that was built elsewhere does not know where Debian or Fedora keeps the system's store.
_SYSTEM_STORES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt")
# These only tune libpq. asyncpg would send them to the server, which refuses them.
_TUNING = ("keepalives", "sslsni", "sslcompression", "fallback_application_name")
# asyncpg takes any others, such as search_path, for the server's settings. libpq would refuse them.
_FOR_LIBPQ = (
    *("host", "port", "user", "dbname", "passfile", "service", "options", "connect_timeout", "keepalives"),
    *("ssl", "gss", "krb", "target_session_attrs"),
)


def for_asyncpg(address: Address) -> dict[str, Any]:
    """The arguments of `asyncpg.connect`."""
    found = {name: value for name, value in _settled(address).items() if not name.startswith(_TUNING)}
    # To libpq, 0 is for ever.
    arguments: dict[str, Any] = {"timeout": int(found.pop("connect_timeout")) or _LONGEST_OPENING}
    if found.get("sslrootcert") == "system":
        arguments["ssl"] = True
    return arguments | {"dsn": _joined(address.url, found)}


@contextmanager
def for_libpq(address: Address) -> Iterator[tuple[str, dict[str, str]]]:
    """The `--dbname` and the whole environment for a program such as pg_dump.

    No password is in the first, since any account can read a program's arguments.
    """
    found, parts, environment = _settled(address), urlsplit(address.url), dict(os.environ)
    in_the_query = found.pop("password", "")
    if password := unquote(parts.password or "") or in_the_query:
        environment["PGPASSWORD"] = password
    key_password = found.pop("sslpassword", "")
    found = {name: value for name, value in found.items() if name.startswith(_FOR_LIBPQ)}
    user = f"{parts.username}@" if parts.username else ""
    url = f"postgresql://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"
    with TemporaryDirectory() as private:
        if key_password:
            # No variable holds this one.
            (service := Path(private, "service")).write_text(f"[key]\nsslpassword={key_password}\n", "utf-8")
            environment |= {"PGSERVICEFILE": str(service), "PGSERVICE": "key"}
        yield _joined(url, found), environment


def _settled(address: Address) -> dict[str, str]:
    found = {
        name: value for name, variable in _FROM_THE_ENVIRONMENT.items() if (value := os.getenv(variable))
    }
    found |= _given(address)
    # asyncpg cannot bind a channel. A verified certificate keeps out the same impostor.
    if found.pop("channel_binding", None) == "require":
        found["sslmode"] = "verify-full"
    if found.get("sslrootcert") == "system" or not all(map(_is_local, _hosts(address, found))):
        found.setdefault("sslmode", "verify-full")
    if found.get("sslmode", "").startswith("verify") and not os.path.isfile(_OWN_STORE):
        found.setdefault("sslrootcert", "system")
    for name in _FILES:
        if name == "sslrootcert" and found.get(name) == "system":
            found[name] = _system_store()
        elif name in found and not os.access(found[name], os.R_OK):
            raise StoreError(f"The file in the {name} of {address} cannot be read. Give its full path.")
    seconds = found.setdefault("connect_timeout", str(_OPENING_SECONDS))
    if not seconds.isdecimal() or int(seconds) > _LONGEST_OPENING:
        raise StoreError(f"The connect_timeout of {address} must be from 0 to {_LONGEST_OPENING} seconds.")
    return found


def _given(address: Address) -> dict[str, str]:
    given = dict(parse_qsl(urlsplit(address.url).query))
    # As addresses for JDBC and SQLAlchemy say it.
    if mode := given.pop("ssl", None):
        given.setdefault("sslmode", {"true": "verify-full", "false": "disable"}.get(mode, mode))
    return given


def _hosts(address: Address, found: dict[str, str]) -> list[str]:
    """All that it may lead to. A service's is in a file, and so is taken for another machine."""
    written = unquote(urlsplit(address.url).netloc.rpartition("@")[2])
    named = [written, *(found.get(name) for name in ("host", "hostaddr", "service"))]
    return (",".join(filter(None, named)) or os.getenv("PGHOST", "")).split(",")


def _is_local(host: str) -> bool:
    if host.startswith("/") or host in ("", "::1"):
        return True
    try:
        name = urlsplit(f"//{host}").hostname or host
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False


def _system_store() -> str:
    """Its file. Where it has none, as on Windows, the driver is left to find it."""
    files = (ssl.get_default_verify_paths().cafile, *_SYSTEM_STORES)
    return next((file for file in files if file and os.path.isfile(file)), "system")


def _joined(url: str, parameters: dict[str, str]) -> str:
    return f"{url.partition('?')[0]}?{urlencode(parameters, quote_via=quote)}"
