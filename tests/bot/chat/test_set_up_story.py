"""What happened in a game's set-up is told wherever its story begins, and only there."""

import pytest

from tests.bot.club import answer

LEAD = """
class Lead(LastStone):
    def set_up_events(self, state):
        return [Took(1, 3)]

RULES = Lead()
"""
TOLD = "took 3"


@pytest.fixture
def location(site, location, monkeypatch):
    site.install("lead", rules=LEAD)
    monkeypatch.setattr("bot.chat.commands.starting.lobby.installed_game", lambda typed: "lead")
    return location


async def test_the_set_up_begins_the_story(club):
    people = await club.start_game("Ann", "Bo")
    first, post = await club.mover(), club.last_post()
    [second] = [person for person in people if person.id != first.id]
    assert TOLD in post.content
    for label in ("Play", "Recap"):
        assert TOLD in answer(await first.click(post, label=label))
    for command in ("table history", "table review"):
        assert TOLD in answer(await second.slash(club.thread, command))

    assert TOLD not in answer(await first.slash(club.thread, "move", move="take 1"))
    assert TOLD not in club.last_post().content
    assert TOLD in answer(await second.click(club.last_post(), label="Play"))
    await club.type_move(("take", "1"))
    assert TOLD not in answer(await first.click(club.last_post(), label="Play"))
    assert answer(await first.slash(club.thread, "table history")).count(TOLD) == 1
