"""Where the database is, and its backups."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True, repr=False)
class Address:
    """A database server's. It prints without its user, password or parameters."""

    url: str

    def __repr__(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = Path | Address


def backup_folder(location: Location, chosen: Path | None = None) -> Path:
    """Unless the operator has chosen one, it is beside the file or, for a server, in the current folder."""
    if chosen:
        return chosen
    if isinstance(location, Path):
        return location.with_name(f"{location.name}.backups")
    name = re.sub(r"[^A-Za-z0-9_-]", "", urlsplit(location.url).path) or "threadtop"
    return Path(f"{name}.postgres.backups")
