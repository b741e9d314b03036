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


def read(folder: Path) -> set[Erasure] | None:
    """None if there is no list."""
    path = folder / NAME
    with explained(path):
        if not path.exists():
            return None
        lines = enumerate(path.read_text("utf-8-sig", "replace").splitlines(), start=1)
    rows = ((f"Line {number} of {path}", line) for number, line in lines if line.strip())
    return set(readable(rows, _decode, "%s cannot be read, and is left out."))


def extend(folder: Path, erasures: Set[Erasure]) -> None:
    """Add those that it lacks. Even an empty list is written, so that a missing one can be noticed."""
    listed = read(folder)
    if listed is not None and erasures <= listed:
        return
    in_order = sorted({*erasures, *(listed or ())}, key=lambda erasure: erasure.erased_at)
    with explained(folder), NamedTemporaryFile(prefix=f"{NAME}.", dir=folder, delete=False) as partial:
        try:
            partial.write(msgspec.json.Encoder().encode_lines(in_order))
            partial.flush()
            os.fsync(partial.fileno())
            partial.close()
            os.replace(partial.name, folder / NAME)
        finally:
            Path(partial.name).unlink(missing_ok=True)


def missing(folder: Path) -> str:
    """What the operator is told at a restore."""
    return (
        f"No list of erasures was found, so anyone who erased themselves after this backup was made is "
        f"stored again. If you have an {NAME} from where the bot last ran, put it in {folder}, and restart."
    )
