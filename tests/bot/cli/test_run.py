import subprocess
import sys

from tests.support.process import CHECKOUT

LOADED_WHEN_NEEDED = {
    "PIL.GifImagePlugin",
    "asyncpg",
    "babel.dates",
    "babel.messages",
    "charset_normalizer",
    "chess.engine",
    "dateparser",
    "networkx",
    "openskill",
    "prometheus_client",
    "rich",
    "simcord",
}
START = f"""
import sys
sys.path.insert(0, {str(CHECKOUT)!r})
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from bot.cli import main, run, settings
settings.read_settings()
import bot.chat.startup
print(*sys.modules, sep="\\n")
"""


def test_a_start_loads_no_library_and_no_locale_that_can_wait(tmp_path):
    loaded = subprocess.check_output([sys.executable, "-c", START], cwd=tmp_path, text=True).splitlines()
    assert {"discord", "render.dungeon.artist"} <= set(loaded)
    assert not LOADED_WHEN_NEEDED & set(loaded)
    assert not [name for name in loaded if "locale-data" in name]
