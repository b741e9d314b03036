"""A throwaway PostgreSQL cluster on 127.0.0.1. It shares nothing with any that the machine has.

    with Postgres() as postgres:
        url = postgres.empty_database()
        postgres.crash()
        postgres.start()

Every method blocks, so a test that is serving Discord meanwhile calls it through `asyncio.to_thread`.
"""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

OLDEST_VERSION = 15
ROLE = "threadtop"
_ADMIN = "postgres"
_PATIENCE = 60


class NoPostgres(Exception):
    """It cannot run here. The message says what to install."""


class Postgres:
    """The addresses that it gives are those of a role with a `password`, which is no superuser.

    Unless it is `durable`, it never waits for the disk. That loses nothing in a `crash`.
    """

    def __init__(self, *, durable=False):
        self.programs = find_programs()
        self._durable = durable
        # PostgreSQL refuses to run as root.
        self._user = _ADMIN if os.geteuid() == 0 else None
        self._server = None
        self._databases = set()
        self.password = secrets.token_hex(12)
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="threadtop-postgres-"))
        try:
            self._make_cluster()
            self.start()
            self.run(f"CREATE ROLE {ROLE} LOGIN PASSWORD '{self.password}'")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database):
        return f"postgresql://{ROLE}:{self.password}@127.0.0.1:{self.port}/{database}"

    def empty_database(self, name="threadtop"):
        """Its address. One that exists is emptied, which is cheaper than making it anew."""
        self.start()
        if name in self._databases:
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            self.run(
                f"SELECT pg_terminate_backend(pid, {_PATIENCE * 1000}) FROM {others}",
                f"DROP OWNED BY {ROLE} CASCADE",
                database=name,
            )
        else:
            self.run(f"CREATE DATABASE {name} OWNER {ROLE}")
            self._databases.add(name)
        return self.url(name)

    def run(self, *statements, database="postgres"):
        """Run SQL as the superuser, and return the lines that psql prints."""
        address = f"postgresql://{_ADMIN}@127.0.0.1:{self.port}/{database}"
        commands = [f"--command={statement}" for statement in statements]
        return self._call("psql", "-XAtq", "--set=ON_ERROR_STOP=1", *commands, address).splitlines()

    def start(self):
        """Return once it takes connections, always on the same port."""
        if self._server:
            return
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._durable,
            "full_page_writes": self._durable,
            "autovacuum": self._durable,
        }
        arguments = [f"--{name}={value}" for name, value in settings.items()]
        with (self._folder / "log").open("ab") as log:
            self._server = subprocess.Popen(
                [self.programs / "postgres", "-D", "data", *arguments],
                stdout=log,
                stderr=log,
                user=self._user,
                **self._context(),
            )
        is_ready = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        deadline = time.monotonic() + _PATIENCE
        while subprocess.run(is_ready, **self._context()).returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL did not start:\n{self.log}")
            time.sleep(0.05)

    def stop(self):
        """As a service manager does: transactions are rolled back, and clients are told."""
        self._end(signal.SIGINT)

    def crash(self):
        """Every process ends where it stands, and the next `start` recovers from the write-ahead log."""
        self._end(signal.SIGQUIT)

    def restart(self):
        self.stop()
        self.start()

    @property
    def log(self):
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")

    def _end(self, signal_number):
        if self._server:
            self._server.send_signal(signal_number)
            self._server.wait(_PATIENCE)
            self._server = None

    def _make_cluster(self):
        (self._folder / "password").write_text(self.password, encoding="utf-8")
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        self._call(
            "initdb",
            *("--pgdata=data", "--no-sync", f"--username={_ADMIN}", "--pwfile=password"),
            # SCRAM is slow by design, and the tests connect thousands of times.
            f"--auth={'scram-sha-256' if self._durable else 'md5'}",
            # Text sorts as English, as on most servers, and not by its bytes, as in SQLite.
            *("--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"),
            user=self._user,
        )

    def _call(self, program, *arguments, user=None):
        """To change user, Python forks this whole process, which then faults on each page that it writes."""
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", user=user, **self._context())
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stderr}")
        return done.stdout

    def _context(self):
        """How its programs are run: without the developer's own PG settings."""
        environment = {"PGPASSWORD": self.password, "LC_ALL": "C"}
        return {"cwd": self._folder, "env": environment, "stdin": subprocess.DEVNULL}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_programs():
    """The folder that holds them. Debian keeps them off the PATH."""
    if not find_spec("asyncpg"):
        raise NoPostgres("asyncpg is not installed. It comes with the `postgres` extra.")
    if os.name != "posix":
        raise NoPostgres("The tests start PostgreSQL only on Linux and macOS.")
    for initdb in filter(None, [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]):
        version = subprocess.check_output([initdb, "--version"], encoding="utf-8")
        if int(re.search(r"\d+", version)[0]) >= OLDEST_VERSION:
            return Path(initdb).resolve().parent
    raise NoPostgres(
        f"PostgreSQL {OLDEST_VERSION} or later is not installed. On Debian: sudo apt install postgresql"
    )
