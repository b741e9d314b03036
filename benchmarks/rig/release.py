"""Version 0.1, to measure against. It runs on today's libraries, so only our own code differs."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

COMMIT = "f55f1d4"


@contextmanager
def release_tree() -> Iterator[Path]:
    """A folder of its files, from git. `python -m` that is started there imports them, and not today's."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    with TemporaryDirectory() as folder:
        with ZipFile(BytesIO(archive.stdout)) as files:
            files.extractall(folder)
        yield Path(folder)
