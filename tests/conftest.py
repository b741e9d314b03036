"""An ERROR in the log fails the test during which it was logged, its set-up and clean-up included."""

import atexit
import gc
import logging
import os
import re
import shutil
import signal
import tempfile
import threading

import pytest

from tests.support.packages import hide_other_games, installed_classics, site  # noqa: F401

pytest_plugins = ["tests.support.databases"]

_MEMORY = "/dev/shm"

# Now, since another conftest may import the bot, and so read the catalog, before any hook is called.
_NAMESAKES = tempfile.mkdtemp()
atexit.register(shutil.rmtree, _NAMESAKES)
hide_other_games(_NAMESAKES)


def pytest_configure():
    """Keep temporary files in memory if there is room, since each commit of a database waits for the disk."""
    if "TMPDIR" not in os.environ and os.path.isdir(_MEMORY) and shutil.disk_usage(_MEMORY).free > 2**31:
        tempfile.tempdir = _MEMORY


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Save searching every module and test for garbage, as they load and ever after."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test of the bot often waits for a thread or a process."""
    return (yield) + 1


def pytest_timeout_set_timer(item, settings):
    """End a test that hangs by another signal than SIGALRM, which the bot needs for its own time limit."""
    if not hasattr(signal, "SIGUSR1"):
        return None
    signal.signal(signal.SIGUSR1, lambda *_: pytest.fail(f"Timeout after {settings.timeout:g} s."))
    timer = threading.Timer(settings.timeout, signal.pthread_kill, (threading.get_ident(), signal.SIGUSR1))
    timer.daemon, item.cancel_timeout = True, timer.cancel
    timer.start()
    return True


class LoggedErrors(logging.Handler):
    """Collects each record of level ERROR or above that no test has claimed."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.setFormatter(logging.Formatter("%(name)s: %(message)s"))
        self.unclaimed = []

    def emit(self, record):
        self.unclaimed.append(self.format(record))

    def expect(self, pattern):
        """Claim and return the errors logged so far whose text or traceback matches. There must be one."""
        found = [text for text in self.unclaimed if re.search(pattern, text)]
        assert found, f"No logged error matches {pattern!r}. Logged: {self.unclaimed}"
        self.unclaimed = [text for text in self.unclaimed if text not in found]
        return found


@pytest.fixture(autouse=True)
def logged_errors():
    """Ask for this fixture and call `logged_errors.expect(pattern)` after provoking an error on purpose."""
    errors = LoggedErrors()
    logging.getLogger().addHandler(errors)
    yield errors
    logging.getLogger().removeHandler(errors)
    if errors.unclaimed:
        pytest.fail("Errors were logged:\n\n" + "\n\n".join(errors.unclaimed), pytrace=False)
