"""A throwaway PgBouncer on 127.0.0.1, in front of a throwaway PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.postgres import ROLE, free_port


@contextmanager
def pgbouncer(postgres, **settings):
    """Gives the address, through it, of the database called threadtop."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        pytest.skip("PgBouncer is not installed. On Debian: sudo apt install pgbouncer")
    port = free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_file": "users"}
    lines = ["[databases]", f"threadtop = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    # It refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="threadtop-pgbouncer-") as folder:
        Path(folder, "ini").write_text("\n".join(lines), encoding="utf-8")
        Path(folder, "users").write_text(f'"{ROLE}" "{postgres.password}"\n', encoding="utf-8")
        for path in (folder, *Path(folder).iterdir()):
            shutil.chown(path, user or os.geteuid())
        with subprocess.Popen([program, "ini"], cwd=folder, user=user) as process:
            try:
                _wait_for(process, port)
                yield postgres.url("threadtop").replace(f":{postgres.port}/", f":{port}/")
            finally:
                process.kill()


def _wait_for(process, port):
    while process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError("PgBouncer did not start.")
