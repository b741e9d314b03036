import json
import random

import pytest

from bot.chat.command_sync import payloads
from games import CATALOG
from games.computer.selfplay import play_out
from tests.bot.club import Club

_TRANSLATED = {}


async def _payloads_translated_once(tree):
    """Once for each set of commands. A test that changes the catalogs has a `club` fixture of its own."""
    english = json.dumps([command.to_dict(tree) for command in tree.get_commands()])
    if english not in _TRANSLATED:
        _TRANSLATED[english] = json.dumps(await payloads(tree))
    return json.loads(_TRANSLATED[english])


@pytest.fixture
async def club(location, monkeypatch, request):
    monkeypatch.setattr("bot.chat.command_sync.payloads", _payloads_translated_once)
    # Each test has luck and seating of its own, the same in every run, so that a failure can be repeated.
    monkeypatch.setattr("secrets.token_bytes", random.Random(request.node.name).randbytes)
    async with Club(location) as club:
        yield club
    club.search_threads.shutdown()


@pytest.fixture
def script(monkeypatch):
    """Give the next table a seed, and return the moves of an easy game under that seed."""

    def scripted(game, options, is_wanted=lambda played: True):
        seeds = (b"%032d" % number for number in range(300))
        options = {**CATALOG[game].recommended(2), **options}
        games = (play_out(CATALOG[game], ["easy", "easy"], options, seed) for seed in seeds)
        played = next(filter(is_wanted, games))
        monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: played.record.seed)
        return played, iter(step.move for step in played.record.steps).__next__

    return scripted
