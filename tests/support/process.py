"""The `threadtop` command as a real subprocess."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

THREADTOP = (sys.executable, "-m", "bot.cli")
CHECKOUT = Path(__file__).parents[2]
IMPORT_PATH = [str(CHECKOUT)]
"""Where the command looks first for modules and installed packages."""
WINDOWS = sys.platform == "win32"


class Process:
    """`output` is all that it has printed so far, and `exited` a task that gives its exit status."""

    def __init__(self, process):
        self.pid = process.pid
        self.output = ""
        self._process = process
        self._printed = asyncio.Event()
        self.exited = asyncio.create_task(self._follow())

    @classmethod
    async def start(cls, command, folder, settings):
        """Run in `folder` with these settings, and none of the developer's own."""
        ours = ("DISCORD_", "THREADTOP_", "PYTHONPATH")
        environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        environment |= {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
        if tuple(command[: len(THREADTOP)]) == THREADTOP:
            environment["PYTHONPATH"] = os.pathsep.join(IMPORT_PATH)
        process = await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=environment | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0,
            start_new_session=not WINDOWS,
        )
        return cls(process)

    @property
    def errors(self):
        """The lines of its log that report an error."""
        return re.findall(r"^\S+ \S+ (?:ERROR|CRITICAL) .*", self.output, re.MULTILINE)

    async def printed(self, pattern, patience=60):
        """Wait until its output matches, and return the match."""
        async with asyncio.timeout(patience):
            while not (found := re.search(pattern, self.output)):
                assert not self.exited.done(), f"It exited without printing {pattern!r}:\n{self.output}"
                self._printed.clear()
                await self._printed.wait()
        return found

    async def wait(self, patience=60):
        async with asyncio.timeout(patience):
            return await asyncio.shield(self.exited)

    async def terminate(self):
        """Ask it to stop, as a service manager does, and return its exit status."""
        self._process.send_signal(signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGTERM)
        return await self.wait()

    async def kill(self):
        """Like `kill -9`, of it and of the processes that it started."""
        if not self.exited.done():
            with suppress(ProcessLookupError):
                if WINDOWS:
                    self._process.kill()
                else:
                    os.killpg(self.pid, signal.SIGKILL)
        await self.wait()

    async def _follow(self):
        try:
            async for line in self._process.stdout:
                self.output += line.decode("utf-8", "replace").replace("\r\n", "\n")
                self._printed.set()
            return await self._process.wait()
        finally:
            self._printed.set()
