"""/table remove, /table end and /server ban."""

import re

import pytest

from bot.chat.messages.ids import Action, Press
from games import CATALOG
from tests.bot.chat.commands.settings.test_privacy import traces
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, labels, select_id, words


def moderator(club, name="Fay"):
    person = club.person(name)
    club.allow("manage_threads", person=person)
    return person


async def ask(club, person, command, **options):
    return (await person.slash(club.thread, command, **options)).response


async def is_unrated(club, person):
    return "has not finished a rated game" in answer(await person.slash(club.channel, "stats"))


async def test_a_host_removes_someone_from_their_lobby_for_good(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    lobby, other = await club.lobby(ann, invite=cy), await club.lobby(cy)
    for each in (lobby, other):
        await bo.click(each, label="Join")
    assert "Only the host, Ann" in answer(await bo.slash(club.channel, "table remove", player=ann))
    assert "own seat" in answer(await ann.slash(club.channel, "table remove", player=ann))
    assert "Bo is out" in answer(await ann.slash(club.channel, "table remove", player=bo))
    assert ("Bo" in words(lobby), "Bo" in words(other)) == (False, True)
    assert "You were removed" in answer(await bo.click(lobby, label="Join"))

    question = (await ann.slash(club.channel, "table remove")).response
    await ann.select(question, [str(cy.id)], custom_id=select_id(question, "Pick a player"))
    assert "Invited" not in words(lobby)


async def test_a_moderator_removes_a_host_and_can_close_a_lobby(club):
    ann, bo, fay = club.person("Ann"), club.person("Bo"), moderator(club)
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    await fay.slash(club.channel, "table remove", player=ann)
    assert "Bo (host)" in words(lobby)
    assert not await bo.autocomplete(club.channel, "table end", "table", "")
    [choice] = await fay.autocomplete(club.channel, "table end", "table", "bo")
    assert "Manage Threads" in answer(await bo.slash(club.channel, "table end", table=choice["value"]))
    await fay.click(
        (await fay.slash(club.channel, "table end", table=choice["value"])).response, label="End the game"
    )
    assert "cancelled" in lobby.content


@pytest.mark.parametrize("to", ["the computer", "a volunteer"])
async def test_a_moderator_replaces_a_seat_which_its_player_cannot_take_back(club, to):
    first, second = await club.start_game("Ann", "Bo")
    fay, table = moderator(club), (await club.game()).table
    assert "Manage Threads" in answer(await second.slash(club.thread, "table remove", player=first))
    question = await ask(club, fay, "table remove", player=first)
    forged = Press(Action.REMOVE, table.id, detail=str(first.id), path=("computer",)).encode()
    assert "Manage Threads" in answer(await club.press(second, club.last_post(), forged))
    await fay.click(question, label=f"Seat to {to}")
    assert (await club.game()).people == [second.id]
    assert "A moderator" in club.last_post().content
    assert ("Take the open seat" in labels(club.last_post())) == (to == "a volunteer")
    assert "No seat here" in answer(
        await club.press(first, club.last_post(), Press(Action.TAKE_SEAT, table.id).encode())
    )


async def test_a_player_who_was_voted_out_can_be_kept_from_returning(club):
    late, other = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(1201)
    await other.click(club.last_post(), label="Seat to the computer")
    assert "Take my seat back" in labels(await club.panel(late))
    fay = moderator(club)
    await fay.click(await ask(club, fay, "table remove", player=late), label="Seat to the computer")
    assert "Take my seat back" not in labels(await club.panel(late))


async def test_a_moderator_who_replaces_their_own_opponent_gains_no_rating(club):
    first, second, third = await club.start_game("Ann", "Bo", "Cy")
    for _ in range(3):
        await club.take_turn()
    question = await ask(club, moderator(club, first.name), "table remove", player=third)
    assert "will be unrated" in question.content
    await first.click(question, label="Seat to the computer")
    await club.finish()
    assert await is_unrated(club, second)


async def test_a_volunteer_who_cannot_write_in_threads_is_told(club):
    first, _second = await club.start_game("Ann", "Bo")
    await club.resign(first, "Offer to a volunteer")
    cy = club.person("Cy")
    club.deny("send_messages_in_threads", person=cy)
    assert "may not write in threads" in answer(await cy.click(club.last_post(), label="Take the open seat"))


async def test_a_moderator_names_a_winner_and_the_game_is_unrated(club):
    ann, *_ = club.people("Ann", "Bo", "Cy")
    people = await club.start_game("Ann", "Bo", "Cy")
    for _ in range(3):
        await club.take_turn()
    await club.resign(club.person("Cy"))
    fay = moderator(club)
    question = await ask(club, fay, "table end")
    assert {label for label in labels(question) if "wins" in label} == {"Ann wins", "Bo wins"}
    await fay.click(question, label="Bo wins")
    await club.restart()
    assert (await club.game()).table.awarded == [{"Bo": 1, "Ann": 2, "Cy": 3}[each.name] for each in people]
    for message in (club.last_post(), club.posts(club.channel)[0]):
        assert "Bo wins **StarCastles**" in message.content
    assert "Fay ended the game as a moderator, and named the winner" in club.last_post().content
    assert await is_unrated(club, ann)


@pytest.mark.parametrize("game", CATALOG)
@pytest.mark.parametrize("turns", [0, 5])
async def test_a_teacher_stops_any_game_with_the_standings_as_they_are(club, game, turns):
    ann, _bo = await club.start_game("Ann", "Bo", game=game)
    for _ in range(turns):
        await club.take_turn()
    before, fay = await club.game(), moderator(club)
    await fay.click(await ask(club, fay, "table end"), label="Standings as they are")
    assert (await club.game()).table.awarded == list(before.rules.ranks(before.state))
    is_level = list(before.rules.ranks(before.state)) == [1, 1]
    assert ("ends in a draw" if is_level else "🏆") in club.last_post().content
    assert ("**1st**" in club.last_post().content) != is_level
    assert (await ann.slash(club.thread, "table export")).response.attachments
    assert await is_unrated(club, ann)


async def test_nobody_gives_a_result_to_a_table_at_which_they_sit_or_sat(club):
    first, second, _third = await club.start_game("Ann", "Bo", "Cy")
    await club.resign(second, "Computer takes over")
    table = (await club.game()).table
    for person in (first, second):
        question = await ask(club, moderator(club, person.name), "table end")
        assert labels(question) == ["End the game", "Leave it be"]
        for detail in ("standings", "0"):
            forged = Press(Action.END, table.id, detail=detail).encode()
            assert "Nobody gives a result" in answer(await club.press(person, question, forged))
    for detail in ("9", "x"):
        await club.press(
            moderator(club), club.last_post(), Press(Action.END, table.id, detail=detail).encode()
        )
    assert (await club.game()).table.status == "running"


async def test_a_game_that_has_lost_its_thread_can_be_ended_from_the_channel(club):
    await club.start_game("Ann", "Bo")
    tag, fay = (await club.game()).table.tag, moderator(club)
    club.delete(club.thread)
    await club.settle()
    await fay.click((await fay.slash(club.channel, "table end", table=f"#{tag}")).response, label="Ann wins")
    assert "Ann wins" in club.posts(club.channel)[0].content
    assert "no open table" in answer(await fay.slash(club.channel, "tables"))


async def test_a_ban_closes_every_way_in_until_it_is_undone(club):
    boss, bo, cy = club.person("Fay", admin=True), *club.people("Bo", "Cy")
    await club.start_game("Ann", "Bo")
    await club.resign(bo)
    finished = club.last_post()
    first, _second = await club.start_game("Dee", "Eli")
    await club.resign(first, "Offer to a volunteer")
    vacancy = club.last_post()
    await club.start_game("Ann", "Bo")
    lobby = await club.lobby(cy)
    await bo.click(lobby, label="Join")
    await bo.slash(club.channel, "seek", game="tristar")

    assert "still have a seat in 1 game" in answer(await boss.slash(club.channel, "server ban", player=bo))
    assert "Bo" not in words(lobby)
    assert bo.mention in answer(await boss.slash(club.channel, "server ban"))
    assert "on the list" in answer(await cy.slash(club.channel, "seek", game="tristar"))
    await club.restart()
    for result in (
        await bo.slash(club.channel, "play", game="dungeon", practice=True),
        await bo.slash(club.channel, "seek", game="dungeon"),
        await bo.click(lobby, label="Join"),
        await bo.click(finished, label="Rematch"),
        await bo.click(vacancy, label="Take the open seat"),
    ):
        assert "banned you" in answer(result)
    guild, elsewhere = club.add_guild("Other")
    await club.settle()
    await club.lobby(club.person("Bo", guild=guild), channel=elsewhere)

    await boss.slash(club.channel, "server ban", player=bo, undo=True)
    await bo.click(lobby, label="Join")
    assert "Bo" in words(lobby)
    assert "not banned" in answer(await boss.slash(club.channel, "server ban", player=bo, undo=True))


async def test_the_list_of_bans_takes_manage_server(club):
    ann = club.person("Ann")
    assert "Manage Server" in answer(
        await club.press(ann, await club.lobby(ann), Press(Action.BANS).encode())
    )


async def test_erasure_leaves_a_ban_and_says_so(club):
    boss, zelda = club.person("Fay", admin=True), club.person("Zelda Q")
    await club.start_game("Zelda Q", "Bo")
    await boss.slash(club.channel, "server ban", player=zelda)
    page = (await zelda.slash(club.channel, "privacy")).response
    await zelda.click(page, label="Erase my data…")
    await zelda.click(page, label="Erase everything")
    assert "has banned you" in page.content
    if club.bot.manager.reader.dialect == "sqlite":
        assert {needle for _, needle in traces(club, zelda)} == {zelda.id.to_bytes(8, "big")}
    else:
        assert traces(club, zelda) == [("bans", str(zelda.id).encode())]
    assert "banned you" in answer(await zelda.slash(club.channel, "play", game="dungeon"))


async def test_a_tournament_counts_a_named_winner_has_no_substitutes_and_admits_no_banned_person(club):
    event, boss, cy = Event(club), club.person("Boss", admin=True), moderator(club, "Cy")
    await event.open("knockout", ["Ann", "Bo", "Cy"])
    await boss.slash(club.channel, "server ban", player=cy)
    assert "banned you" in answer(
        await cy.slash(club.channel, "tournament create", game="dungeon", format="swiss")
    )
    assert "banned you" in answer(await cy.click(event.post, label="Join"))
    assert "**Open to join** · Entrants: 2" in answer(await cy.slash(club.channel, "tables"))
    await event.start()
    assert "Games finished: 0 of 1" in answer(await cy.slash(club.channel, "tables"))
    assert "/tournament remove" in (await ask(club, boss, "table remove", player=club.person("Bo"))).content
    loser, winner = (await club.game()).table.names.values()
    await boss.click(await ask(club, boss, "table end"), label=f"{winner} wins")
    tournament = await event.stored()
    [match] = tournament.matches
    assert tournament.stage == "finished"
    assert {
        tournament.entrants[p].name: place for p, place in zip(match.players, match.places, strict=True)
    } == {winner: 1, loser: 2}


@pytest.mark.parametrize(("is_removed", "is_banned"), [(True, True), (True, False), (False, True)])
async def test_a_rematch_leaves_out_whoever_was_removed_or_is_banned(club, is_removed, is_banned):
    boss, (first, second, rude) = club.person("Fay", admin=True), await club.start_game("Ann", "Bo", "Cy")
    if is_removed:
        await boss.click(await ask(club, boss, "table remove", player=rude), label="Seat to the computer")
        assert rude.name in club.pinged(club.last_post())
    else:
        await club.resign(rude)
    if is_banned:
        await boss.slash(club.channel, "server ban", player=rude)
    await boss.click(await ask(club, boss, "table end"), label="End the game")
    await first.click(club.last_post(), label="Rematch")
    lobby = club.last_post(club.channel)
    assert club.pinged(lobby) == [second.name]
    assert rude.mention not in lobby.content
    assert "1 seat is held" in words(lobby)
    assert "rematch is waiting" not in answer(await rude.click(club.last_post(), label="Rematch"))
    for person in (club.person("Dee"), second):
        await person.click(lobby, label="Join")
    assert "under way" in lobby.content


async def test_a_banned_guest_cannot_be_invited(club):
    boss, ann, bo = club.person("Fay", admin=True), *club.people("Ann", "Bo")
    await boss.slash(club.channel, "server ban", player=bo)
    assert f"let {bo.mention} play" in answer(
        await ann.slash(club.channel, "play", game="dungeon", invite=bo)
    )
    assert not await club.bot.manager.games_with(ann.id)


async def test_a_bans_answer_names_the_command_for_a_tournaments_game(club):
    event = await Event(club).open("knockout", ["Ann", "Bo", "Cy", "Dee"])
    await event.start()
    told = answer(await event.organiser.slash(club.channel, "server ban", player=club.person("Bo")))
    assert "1 tournament game, and `/tournament remove`" in told
    assert "/table remove" not in told


@pytest.mark.parametrize("game", CATALOG)
async def test_standings_as_they_are_never_part_two_equal_scores(club, game):
    await club.start_game("Ann", "Bo", "Cy", game=game)
    for _ in range(8):
        await club.take_turn()
    # A draw has no places to explain.
    while len(set(CATALOG[game].ranks((await club.game()).shown_state))) == 1:
        await club.take_turn()
    fay = moderator(club)
    result = await fay.click(await ask(club, fay, "table end"), label="Standings as they are")
    rows = re.findall(r"^\*\*(\d)\w+\*\* .*?: (.*)$", answer(result), re.MULTILINE)
    assert len(rows) == 3
    assert len(set(rows)) == len({score for _, score in rows})


async def test_a_stopped_game_shows_the_secret_scores_that_gave_its_places(club):
    await club.start_game("Ann", "Bo", game="dungeon")
    while not any(hoards := (await club.game()).shown_state.hoards):
        await club.take_turn()
    fay = moderator(club)
    await fay.click(await ask(club, fay, "table end"), label="Standings as they are")
    [hoard] = filter(None, hoards)
    assert re.search(f"{sum(hoard)} points?, best treasure {max(hoard)}", club.last_post().content)
