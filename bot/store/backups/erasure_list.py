"""The list of erasures that is kept beside the backups, where a restore does not take it back."""

import os
from collections.abc import Set
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

from bot.model.erasure import Erasure
from bot.store.sql import readable
from bot.store.sqlite.errors import explained

NAME = "erasures.jsonl"

_decode = msgspec.json.Decoder(Erasure).decode


def read(folder: Path) -> set[Erasure]:
    """Empty if there is no list."""
    path = folder / NAME
    with explained(path):
        if not path.exists():
            return set()
        lines = enumerate(path.read_text("utf-8-sig", "replace").splitlines(), start=1)
    rows = ((f"Line {number} of {path}", line) for number, line in lines if line.strip())
    return set(readable(rows, _decode, "%s cannot be read, and is left out."))


def extend(folder: Path, erasures: Set[Erasure]) -> None:
    """Add those that it lacks."""
    listed = read(folder)
    if erasures <= listed:
        return
    in_order = sorted({*erasures, *listed}, key=lambda each: (each.erased_at, each.fingerprint))
    with explained(folder), NamedTemporaryFile(prefix=f"{NAME}.", dir=folder, delete=False) as partial:
        try:
            partial.write(msgspec.json.Encoder().encode_lines(in_order))
            partial.flush()
            os.fsync(partial.fileno())
            partial.close()
            os.replace(partial.name, folder / NAME)
        finally:
            Path(partial.name).unlink(missing_ok=True)


def gap(erasures: Set[Erasure], made_at: float, folder: Path) -> str | None:
    """What the operator is told, unless the list was begun before the backup was made."""
    if any(erasure.erased_at <= made_at for erasure in erasures):
        return None
    return (
        "No list of erasures was found that goes back to this backup, so anyone who has erased themselves "
        f"since may be stored again. If you have the {NAME} from where the bot ran, put it in {folder} "
        "before the next start."
    )
