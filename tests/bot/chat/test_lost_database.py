"""What a player is told when the database fails in the middle of their move."""

import pytest

from bot.model.errors import Barred, StoreError, Unreachable
from bot.store import log, tables
from tests.bot.club import answer


@pytest.mark.parametrize("trouble", [Unreachable, Barred, StoreError])
async def test_a_move_is_said_to_have_changed_nothing_only_if_it_has_not_been_saved(
    club, monkeypatch, trouble
):
    async def lost(*_):
        raise trouble

    await club.start_game("Ann", "Bo")
    for module, step, told, last in (
        (log, "append", "nothing was changed", 0),
        (tables, "open_with", "look at how it stands", 1),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(module, step, lost)
            assert told in answer(await club.type_move())
        assert (await club.game()).table.last == last
    await club.advance(2)
    assert len(club.pings()) == 2
