"""Where tournaments, plans, clocks, accidents and erasure meet."""

import pytest

from bot.model.people import Profile
from bot.model.quiz import Assignment, Paper
from bot.store import metadata, people, quizzes, seeks, servers
from bot.tables.time.pace import DAY, HOUR
from bot.tournaments import limits
from tests.bot import damage
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, words


@pytest.fixture
async def final(club):
    """A knockout of two, under way at live pace."""
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.set("pace", "live")
    await event.start()
    return event


async def seated(club):
    game = await club.game()
    return [club.person(game.table.names[user]) for user in game.people]


async def abandon(club, person):
    await person.click((await person.slash(club.thread, "table abandon")).response, label="Abandon")


async def test_without_attach_files_a_tournaments_message_stays_current_in_text(club, final):
    club.deny("attach_files")
    await final.decide()
    assert "Ann is the champion" in final.post.content
    assert not final.post.attachments
    assert "Bo" in final.post.embeds[0].description
    assert "the higher seed goes on" in words(final.post)


async def test_the_computer_plays_no_tournament_game_for_someone_who_is_away(club, final):
    first, _ = await seated(club)
    told = answer(await first.slash(club.thread, "away", until="2 days", computer=True))
    assert "The computer will not play for you in a tournament." in told
    assert (await club.game()).table.last == 0


async def test_a_late_entrant_is_warned_by_dm_and_their_game_is_not_abandoned_without_them(club, final):
    late, waiting = await seated(club)
    await late.slash(club.thread, "settings", dms=True)
    await club.advance(1201)
    assert "forfeits the game" in club.posts(late.user.dm_channel)[-1].content
    await abandon(club, waiting)
    assert (await club.game()).table.is_open
    await abandon(club, late)
    assert (await club.game()).table.status == "abandoned"


async def test_a_restored_backup_lets_no_entrant_abandon_alone(club):
    event = await Event(club).open("knockout", ["Ann", "Bo"], game="tristar")
    await event.start()
    async with club.bot.manager.database.writing() as sql:
        await metadata.put(sql, metadata.RESTORED, metadata.EVERY_TABLE)
    await club.restart()
    assert "unrated, but still counts in the tournament" in club.last_post().content
    await abandon(club, club.person("Ann"))
    assert (await club.game()).table.is_open


async def test_an_organiser_gains_no_rating_by_removing_their_opponent(club):
    event = await Event(club).open("knockout", ["Ann"])
    await event.organiser.click(event.post, label="Join")
    await event.start()
    for _ in range(2):
        await club.take_turn()
    await event.command("remove", player=club.person("Ann"))
    assert (await club.game()).table.status == "finished"
    assert damage.run(club.database, "SELECT * FROM ratings") == []


async def test_a_table_that_comes_back_after_its_tournament_gave_it_up_is_called_off(
    club, final, logged_errors
):
    damage.run(club.database, "UPDATE tables SET body = replace(body, '\"live\"', '\"lost\"')")
    await club.advance(limits.LONGEST_STUCK + 2 * HOUR)
    assert (await final.stored()).stage == "finished"
    logged_errors.expect("is set aside")
    damage.run(club.database, "UPDATE tables SET body = replace(body, '\"lost\"', '\"live\"')")
    await club.restart()
    assert "The tournament has called this game off." in club.last_post().content


async def test_a_tournament_of_an_uninstalled_game_takes_no_room(club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_IN_A_SERVER", 1)
    event = await Event(club).open("league")
    damage.run(club.database, "UPDATE tournaments SET body = replace(body, 'starcastles', 'gone')")
    assert "posting the sign-up" in answer(await event.command("create", game="tristar", format="league"))


async def test_erasure_does_not_bring_back_a_finished_tournaments_deleted_message(club, final):
    await final.decide()
    club.delete_message(final.post)
    posts = len(club.posts(club.channel))
    for person in club.people("Ann", "Bo"):
        panel = (await person.slash(club.channel, "privacy")).response
        await person.click(panel, label="Erase my data…")
        await person.click(panel, label="Erase everything")
    assert len(club.posts(club.channel)) == posts


async def test_a_servers_purge_takes_the_settings_of_those_who_took_part_only_there(club):
    manager, (ann, bo) = club.bot.manager, await club.start_game("Ann", "Bo")
    server = (await club.game()).table.server
    entrant, pupil, seeker = club.people("Cy", "Di", "Ed")
    await Event(club).open("league", ["Cy"])
    async with manager.database.writing() as sql:
        await quizzes.add_assignment(sql, Assignment("a", server, 1, "allstars", manager.now() + DAY))
        await quizzes.add_paper(sql, Paper("p", pupil.id, "allstars", b"", "a"), manager.now())
        await seeks.put(sql, server, "tristar", seeker.id, "Ed", manager.now() + DAY)
        await seeks.put(sql, server + 1, "tristar", bo.id, "Bo", manager.now() + DAY)
        for person in (ann, bo, entrant, pupil, seeker):
            await people.save_profile(sql, person.id, Profile(confirm=False))
        await servers.purge(sql, server)
    assert damage.run(club.database, "SELECT user_id FROM profiles") == [(bo.id,)]
    for kind in ("tournaments", "entrants", "outbox", "assignments", "papers"):
        assert damage.run(club.database, f"SELECT * FROM {kind}") == []


async def test_why_a_plan_stopped_is_not_told_again_after_an_undo(club):
    _, second = await club.start_game("Ann", "Bo")
    await second.slash(club.thread, "plan", moves="gem g7; h1 g3")
    # A rival's gem would stop the plan at its first move, so its second is made impossible instead.
    damage.run(club.database, """UPDATE tables SET body = replace(body, '"h1","g3"', '"h1","h2"')""")
    await club.type_move(("spire", "b1", "c3"))
    panel = await club.panel(second)
    assert "stopped at `spire h1 h2`" in panel.content
    await second.click(panel, label="Undo")
    assert "stopped at" not in (await club.panel(second)).content


async def test_a_moderator_neither_ends_nor_pauses_their_own_tournament_game(club, final):
    first, _ = await seated(club)
    club.allow("manage_threads", person=first)
    assert "only another moderator" in answer(await first.slash(club.thread, "table end"))
    question = (await first.slash(club.thread, "table pause")).response
    assert "only another moderator" in answer(await first.click(question, label="Pause as a moderator"))
    table = (await club.game()).table
    assert (table.status, table.paused) == ("running", None)
