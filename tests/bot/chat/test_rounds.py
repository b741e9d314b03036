"""Moves made at the same time, as players meet them. The virtual clock starts at midnight UTC."""

import asyncio

import pytest
from discord.app_commands import Choice

from bot.chat.commands.choices import GAMES
from bot.tables.time.pace import DAY, HOUR
from tests.bot.chat.commands.managing.test_moderating import moderator
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, custom_id, labels, words
from tests.bot.tables.actions.test_resuming import copy_of, restore
from tests.support import snowballs

NAMES = ("Ann", "Bo", "Cy", "Dee")


@pytest.fixture(autouse=True)
def installed(site):
    snowballs.install(site)
    GAMES.append(Choice(name="Snowballs", value="snowballs"))
    yield
    GAMES.pop()


async def start(club, players=3, **settings):
    return await club.start_game(*NAMES[:players], game="snowballs", **settings)


async def throw(club, person, target):
    return await person.slash(club.thread, "move", move=f"at {target}")


def names(*people):
    return sorted(person.name for person in people)


def head(post):
    return post.content.splitlines()[0]


async def let_the_rest_be_late(club):
    await club.advance(3 * DAY + HOUR)
    return [post for post in club.posts(club.thread) if "overdue" in post.content]


async def test_a_round_is_one_post_that_pings_all_and_is_edited_to_show_who_has_moved(club):
    people = first, second, third = await start(club)
    post = club.last_post()
    assert sorted(club.pinged(post)) == names(*people)
    club.log.clear()
    assert answer(await throw(club, third, 0)).startswith("🔒 Your move `at 0` is sealed")
    assert f"Moves are in from ⭐ {third.name}." in post.content
    assert head(post) == f"🔺 <@{first.id}> and 🟦 <@{second.id}>, your turn in **Snowballs**"
    assert post.attachments
    assert not any(request.uploads for request in club.log)
    await throw(club, first, 1)
    assert club.last_post().id == post.id
    assert f"{third.name} threw at 0" in answer(await throw(club, second, 0))
    assert club.last_post().content.count("threw at") == 3
    assert sorted(club.pinged(club.last_post())) == names(*people)
    for _ in range(snowballs.ROUNDS - 1):
        for person, target in zip(people, (1, 2, 0), strict=True):
            await throw(club, person, target)
    assert len(club.posts(club.thread)) == snowballs.ROUNDS + 1
    assert "Rematch" in labels(club.last_post())


async def test_a_panel_outlives_anothers_move_and_a_move_can_be_changed_unseen(club):
    first, second, third = await start(club)
    panel = await club.panel(third)
    await throw(club, first, 1)
    for label in ("Seat 0", "Confirm"):
        await third.click(panel, label=label)
    assert "`at 0` is sealed" in panel.content
    club.log.clear()
    for label in ("Change my move", "Seat 1", "Confirm"):
        await third.click(panel, label=label)
    assert "`at 1` is sealed" in panel.content
    assert not club.requests("* /channels/*")
    await club.restart()
    await throw(club, second, 0)
    assert f"{third.name} threw at 1" in club.last_post().content
    await third.click(panel, label="Change my move")
    assert "⚠️" in panel.content
    assert (await club.game()).awaited == [0, 1, 2]


async def test_nobody_else_can_tell_one_sealed_move_from_another(club):
    first, second, _third = await start(club, hints="on")
    watcher = club.person("Eve")

    async def seen():
        texts = [words(post) for post in club.posts(club.thread)]
        for person in (second, watcher):
            for command in ("board", "table history", "table review", "table export", "games", "plan"):
                texts.append(answer(await person.slash(club.thread, command)))
            texts.append(answer(await person.slash(club.thread, "board", text=True)))
            texts.append(answer(await person.click(club.last_post(), label="Recap")))
            texts.append(answer(await throw(club, person, 9)))
        return texts

    await throw(club, first, 1)
    before = await seen()
    await throw(club, first, 2)
    assert await seen() == before


async def test_the_last_two_arriving_together_play_the_round_once(club):
    first, second, third = await start(club)
    await throw(club, first, 1)
    await asyncio.gather(throw(club, second, 0), throw(club, third, 0))
    game = await club.game()
    assert (game.table.last, game.awaited, len(club.posts(club.thread))) == (3, [0, 1, 2], 2)


async def test_lists_dms_and_reminders_know_who_is_awaited(club):
    first, second, third = await start(club)
    await third.slash(club.channel, "settings", dms=True)
    for person, target in ((first, 1), (second, 0), (third, 0), (first, 1)):
        await throw(club, person, target)
    assert sorted(club.pinged(club.last_post())) == names(first, second)
    assert "It is your turn" in club.last_post(third.user.dm_channel).content
    assert f"waiting for {second.name} and {third.name}" in answer(await first.slash(club.channel, "games"))
    listing = await third.slash(club.channel, "games")
    assert "**your turn**" in answer(listing)
    assert "At whom?" in answer(await third.click(listing.response, label="Next game"))
    pings = len(club.pings())
    await club.advance(21 * HOUR)
    assert club.pings()[pings:] == [second.name]
    assert "A reminder" in club.last_post(third.user.dm_channel).content


async def test_quiet_hours_and_away_are_each_seats_own(club):
    people = first, second, third = await start(club)
    await second.slash(club.channel, "settings", quiet_hours="22-8", time_zone="UTC")
    await third.slash(club.channel, "away", until="5 days")
    for person, target in zip(people, (1, 0, 0), strict=True):
        await throw(club, person, target)
    post, silent = club.posts(club.thread)[-2:]
    assert club.pinged(post) == [first.name]
    assert (head(silent), club.pinged(silent)) == (f"🟦 <@{second.id}>, your turn in **Snowballs**", [])
    clocks = (await club.game()).table.clocks
    assert [clock.due is None for clock in clocks.values()] == [False, False, True]


async def test_the_computer_chooses_before_the_post_and_a_hint_is_for_ones_own_seat(club):
    [person] = await start(club, 1, computers=2)
    [post] = club.posts(club.thread)
    assert "Moves are in from" in post.content
    seat = (await club.game()).seat_of(person.id)
    panel = await club.panel(person)
    await person.click(panel, label="Hint")
    await person.click(panel, label="Confirm")
    game = await club.game()
    assert (game.state.round, game.awaited, len(club.posts(club.thread))) == (1, [seat], 2)


async def test_a_late_seat_is_dealt_with_alone(club):
    first, second, third = await start(club)
    await throw(club, first, 1)
    about_second, about_third = await let_the_rest_be_late(club)
    assert sorted(club.pinged(about_second)) == names(first, second)
    assert "your own turn" in answer(await second.click(about_third, label="Seat to the computer"))
    await first.click(about_third, label="Computer plays this turn")
    game = await club.game()
    assert (game.awaited, game.table.late_seats, game.table.seats[0].sealed.move) == ([1], [1], ("at", "1"))
    assert game.table.spent.keys() == {second.id, third.id}
    await first.click(about_second, label="Seat to the computer")
    game = await club.game()
    assert (game.state.round, game.people) == (1, [first.id, third.id])
    assert f"for {third.name}" in club.last_post().content


async def test_the_computer_plays_for_each_absent_seat_in_its_own_time(club):
    first, second, third, fourth = await start(club, 4)
    await throw(club, first, 1)
    await throw(club, second, 0)
    _, about_fourth = await let_the_rest_be_late(club)
    await first.click(about_fourth, label="Wait")
    await club.advance(DAY)
    assert (await club.game()).awaited == [3]
    assert club.pinged(club.last_post()) == [third.name]
    await club.advance(DAY)
    game = await club.game()
    assert (game.state.round, len(game.people)) == (1, 4)
    assert f"{fourth.name}'s turn stayed overdue" in club.last_post().content


async def test_a_departure_asks_again_for_a_move_that_it_has_made_illegal(club):
    first, second, third, fourth = await start(club, 4)
    await throw(club, second, 0)
    await throw(club, third, 1)
    due = (await club.game()).table.clocks[3].due
    await club.advance(HOUR)
    await club.resign(first)
    assert club.pinged(club.last_post()) == [second.name]
    assert (await club.game()).table.clocks[3].due == due
    assert "`at 0` cannot be played now" in (await club.panel(second)).content
    await throw(club, second, 2)
    await club.resign(fourth)
    assert f"{third.name} threw at 1" in club.last_post().content


async def test_a_game_that_fails_in_playing_a_round_is_set_aside_and_tells_no_move(
    club, monkeypatch, logged_errors
):
    first, second = await start(club, 2)
    await throw(club, first, 1)
    monkeypatch.setattr(snowballs.Snowballs, "is_legal", lambda self, state, move: not state.aims)
    assert "Nobody is there" not in answer(await throw(club, second, 0))
    logged_errors.expect("refused a move that `skip_to` allowed")


@pytest.mark.parametrize(("movers", "forfeits"), [(2, 1), (0, 3)])
async def test_in_a_tournament_only_the_late_forfeit_and_none_wins_by_it(club, movers, forfeits):
    event = await Event(club).open("swiss", NAMES[:3], game="snowballs")
    await event.set("size", "3")
    await event.start()
    [(thread, seated)] = await event.playing()
    for name, target in zip(seated[:movers], (1, 0), strict=False):
        await club.person(name).slash(thread, "move", move=f"at {target}")
    await club.advance(4 * DAY + HOUR)
    game = await club.game(thread)
    assert [seat.forfeit for seat in game.table.seats] == [None] * movers + ["late"] * forfeits
    assert (game.table.status, game.state.round) == (("running", 1) if movers else ("abandoned", 0))


async def test_sealing_a_move_declines_a_draw_but_one_sealed_before_the_offer_does_not(club):
    first, second = await start(club, players=2)
    await throw(club, second, 0)
    await first.slash(club.thread, "table draw")
    await throw(club, first, 1)
    post = club.last_post()
    assert f"{first.name} offers a draw" in post.content
    agree = custom_id(post, "Agree")
    await throw(club, second, 0)
    assert "offers a draw" not in post.content
    assert "Agree" not in labels(post)
    assert "has lapsed" in answer(await club.press(second, post, agree))


async def test_every_late_player_is_named_on_a_tournaments_post_and_in_the_lists(club):
    event = await Event(club).open("swiss", NAMES[:3], game="snowballs")
    await event.set("size", "3")
    await event.start()
    [(thread, (first, second, third))] = await event.playing()
    await club.person(first).slash(thread, "move", move="at 1")
    await club.advance(3 * DAY + HOUR)
    both = f"{second} and {third}"
    assert f"**Late:** {both}, in the game of" in words(event.post)
    assert f"{both}, who are **overdue**" in answer(await club.person(first).slash(club.channel, "games"))
    assert f"**overdue**, waiting for {both}" in answer(await moderator(club).slash(club.channel, "tables"))
    await club.person(second).slash(thread, "move", move="at 0")
    await club.advance(60)
    assert f"**Late:** {third}, in the game of" in words(event.post)


async def test_a_restore_asks_again_for_moves_that_everyone_may_since_have_seen(club):
    people = first, second, third = await start(club)
    await throw(club, first, 1)
    copy = await copy_of(club)
    for person in (second, third):
        await throw(club, person, 0)
    await restore(club, copy)
    assert sorted(club.pinged(club.last_post())) == names(*people)
    assert "sealed" not in (await club.panel(first)).content
    for person, target in ((second, 0), (third, 0), (first, 2)):
        await throw(club, person, target)
    assert f"{first.name} threw at 2" in club.last_post().content


@pytest.mark.parametrize("ending", ["draw", "resignation", "moderator"])
async def test_a_game_that_ends_in_a_round_neither_tells_nor_keeps_a_sealed_move(club, ending):
    first, second = await start(club, 2)
    await throw(club, first, 1)
    if ending == "draw":
        for person in (first, second):
            await person.slash(club.thread, "table draw")
    elif ending == "resignation":
        await club.resign(second)
    else:
        fay = moderator(club)
        await fay.click((await fay.slash(club.thread, "table end")).response, label=f"{first.name} wins")
    table = (await club.game()).table
    assert not table.is_open
    assert not any(seat.sealed for seat in table.seats)
    await second.slash(club.thread, "table export")
    record = [request for request in club.log if request.uploads][-1].uploads[0].data.decode()
    history = answer(await second.slash(club.thread, "table history"))
    assert "at 1" not in record + history + words(club.last_post())
