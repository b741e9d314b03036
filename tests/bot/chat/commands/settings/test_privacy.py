from datetime import timedelta

from bot.chat.events.server_events import ServerEvents
from tests.bot.club import answer, words
from tests.bot.damage import contents


def traces(club, person):
    """Where the person's id or name is in the database, as text or as one of SQLite's integers."""
    needles = (str(person.id).encode(), person.id.to_bytes(8, "big"), person.name.encode())
    stored = contents(club.database)
    return [(where, needle) for where in stored for needle in needles if needle in stored[where]]


async def erase(club, person):
    page = (await person.slash(club.channel, "privacy")).response
    await person.click(page, label="Erase my data…")
    assert traces(club, person)
    await person.click(page, label="Erase everything")


async def test_privacy_erases_the_caller_after_asking_and_leaves_the_others_games_whole(club):
    zelda, bo = club.people("Zelda Q", "Bo")
    await zelda.slash(club.channel, "settings", time_zone="Lima", dms=True)
    await club.start_game("Zelda Q", "Bo")
    finished = club.thread
    await club.take_turn()
    await club.take_turn()
    await club.resign(zelda)
    hosted = await club.lobby(zelda)
    await bo.click(hosted, label="Join")
    await club.lobby(bo, invite=zelda)
    await club.start_game("Zelda Q", "Bo", game="tristar")

    await erase(club, zelda)
    assert traces(club, zelda) == []
    assert not [
        post for post in club.posts(club.channel) if "Zelda" in words(post) or zelda.mention in post.content
    ]
    assert "Bo (host)" in words(hosted)
    assert "A former player resigned" in answer(await bo.slash(finished, "table history"))
    assert (await bo.slash(finished, "table export")).response.attachments
    assert "won 1 of 1" in answer(await bo.slash(club.channel, "stats"))
    await club.finish()
    assert "🏆" in club.last_post().content
    assert traces(club, zelda) == []


async def test_a_server_s_data_goes_thirty_days_after_the_bot_is_removed(club):
    zelda = club.person("Zelda Q")
    await zelda.slash(club.channel, "settings", time_zone="Lima")
    await club.lobby(zelda, practice=True)
    club.remove_bot()
    await club.settle()
    await club.restart(downtime=timedelta(days=29))
    assert traces(club, zelda)
    await club.advance(timedelta(days=1, hours=2))
    assert traces(club, zelda) == []


async def test_a_removal_while_the_bot_is_down_is_noticed(club):
    zelda = club.person("Zelda Q")
    await club.lobby(zelda, practice=True)
    await club.stop_bot()
    club.remove_bot()
    await club.start_bot()
    await club.restart(downtime=timedelta(days=31))
    assert traces(club, zelda)
    await club.advance(timedelta(hours=7, minutes=1))
    assert traces(club, zelda) == []


async def test_an_outage_is_not_a_removal(club):
    await club.start_game("Ann", "Bo", pace="live")
    await club.advance(601)
    club.remove_bot(outage=True)
    await club.advance(timedelta(days=31))
    club.add_bot_again()
    await club.settle()
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))


async def test_inviting_the_bot_again_keeps_the_games(club):
    await club.start_game("Ann", "Bo")
    club.remove_bot()
    await club.settle()
    club.add_bot_again()
    await club.settle()
    await club.restart(downtime=timedelta(days=40))
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))


async def test_a_server_that_invited_the_bot_again_while_it_was_down_is_not_purged(club, monkeypatch):
    await club.start_game("Ann", "Bo")
    club.remove_bot()
    await club.settle()
    await club.stop_bot()
    club.add_bot_again()
    await club.advance(timedelta(days=40))
    # On Discord the bot is connected for some seconds before it is ready.
    monkeypatch.delattr(ServerEvents, "on_ready")
    await club.start_bot()
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))
