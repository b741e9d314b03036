"""What a plain turn costs in the thread, which no feature may add to."""

from collections import Counter

import pytest

from games.catalog import OURS
from tests.bot.club import labels


@pytest.mark.parametrize("game", OURS)
async def test_a_turn_is_one_post_and_one_ping(club, game, monkeypatch):
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: bytes(32))
    await club.start_game("Ann", "Bo", game=game)
    for _ in range(3):
        mover, posts, pings = await club.mover(), len(club.posts(club.thread)), club.pings()
        last = (await club.game()).table.last
        club.log.clear()
        await club.take_turn()
        post, following = club.last_post(), await club.mover()
        assert len(club.posts(club.thread)) == posts + 1
        assert club.pings() == pings + [following.name] * (following.id != mover.id)
        assert labels(post) == ["Play", "Recap", "Rules"]
        moves = (await club.game()).table.last - last
        assert Counter((each.method, each.path.split("/")[1]) for each in club.log) == {
            ("POST", "interactions"): moves,
            ("POST", "channels"): 1,
        }
