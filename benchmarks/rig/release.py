"""Version 0.1, to measure against. It runs on today's libraries, so only our own code differs."""

import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "f55f1d4"


@contextmanager
def release_tree() -> Iterator[Path]:
    """A folder of its files, from git. `python -m` that is started there imports them, and not today's."""
    archive = subprocess.run(
        ["git", "archive", COMMIT], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)
