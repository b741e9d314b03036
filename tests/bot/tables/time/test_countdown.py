"""A lobby that can start, starts."""

from datetime import timedelta

import pytest

from bot.tables.time.pace import DAY, HOUR, MINUTE
from games import BadSetup
from tests.bot.chat.commands.settings.test_privacy import erase
from tests.bot.club import answer, labels, words
from tests.bot.tables.test_faulty_games import give_bug, raises


async def joined_later(club, game="starcastles", **options):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, game, **options)
    await club.advance(10 * MINUTE)
    await bo.click(lobby, label="Join")
    return ann, bo, lobby


def has_started(lobby):
    return "under way" in lobby.content


async def test_the_host_is_pinged_once_and_can_start_from_the_ping(club):
    ann, bo, lobby = await joined_later(club)
    call = club.last_post(club.channel)
    assert "enough players" in call.content
    for label in ("Leave", "Join"):
        await bo.click(lobby, label=label)
    await club.restart()
    await club.person("Cy").click(lobby, label="Join")
    assert club.pings(club.channel) == ["Ann"]
    mine = (await ann.slash(club.channel, "games")).response
    assert "1 game is waiting for you" in words(mine)
    assert "press Start" in words(mine)
    assert "Next game" not in labels(mine)
    assert "No game is waiting" in answer(await bo.slash(club.channel, "games"))
    await ann.click(call, label="Start")
    assert len((await club.game()).people) == 3


async def test_a_host_who_has_just_acted_is_not_pinged(club):
    lobby = await club.lobby(club.person("Ann"))
    await club.person("Bo").click(lobby, label="Join")
    await club.advance(2 * HOUR)
    assert club.pings(club.channel) == []


async def test_a_host_who_is_away_is_pinged_when_back(club):
    await club.person("Ann").slash(club.channel, "away", until="3 hours")
    await joined_later(club)
    await club.advance(2 * HOUR)
    assert club.pings(club.channel) == []
    await club.advance(HOUR)
    assert club.pings(club.channel) == ["Ann"]


async def test_a_new_host_is_pinged_too(club):
    ann, _, lobby = await joined_later(club)
    await club.person("Cy").click(lobby, label="Join")
    await erase(club, ann)
    assert club.pings(club.channel) == ["Ann", "Bo"]


@pytest.mark.parametrize("fault", ["lost", "refused"])
async def test_a_ping_that_goes_wrong_is_not_repeated_and_costs_no_lobby(club, fault):
    route = f"POST /channels/{club.channel.id}/messages"
    if fault == "lost":
        club.faults.lose_reply(route)
    else:
        club.faults.refuse(route, 403, 50013)
    _, _, lobby = await joined_later(club)
    await club.restart(HOUR)
    await club.advance(MINUTE)
    assert club.pings(club.channel) == (["Ann"] if fault == "lost" else [])
    assert "Join" in labels(lobby)


@pytest.mark.parametrize(("pace", "wait"), [("daily", HOUR), ("live", 5 * MINUTE)])
async def test_after_a_while_anyone_seated_may_start(club, pace, wait):
    _, bo, lobby = await joined_later(club, settings={"pace": pace})
    assert f"any player from <t:{round(club.now().timestamp() + wait)}:f>" in words(lobby)
    await club.advance(wait - 5)
    assert "Only the host" in answer(await bo.click(lobby, label="Start"))
    await club.advance(10)
    assert "Only the host" in answer(await club.person("Cy").click(lobby, label="Start"))
    await bo.click(lobby, label="Start")
    assert has_started(lobby)


async def test_it_starts_by_itself_a_day_after_there_are_enough_and_downtime_does_not_count(club):
    _, _, lobby = await joined_later(club)
    assert f"or else on <t:{round(club.now().timestamp() + DAY)}:f>" in words(lobby)
    await club.advance(12 * HOUR)
    await club.person("Cy").click(lobby, label="Join")
    await club.restart(5 * HOUR)
    await club.advance(11 * HOUR)
    assert not has_started(lobby)
    await club.advance(HOUR + MINUTE)
    assert len((await club.game()).people) == 3
    assert len(club.pings()) == 1


async def test_the_countdown_begins_again_when_there_were_too_few(club):
    _, bo, lobby = await joined_later(club)
    await club.advance(2 * HOUR)
    for label in ("Leave", "Join"):
        await bo.click(lobby, label=label)
    assert "Only the host" in answer(await bo.click(lobby, label="Start"))


@pytest.mark.parametrize("settings", [{"pace": "live"}, {"size": "3"}, {"size": "6"}])
async def test_it_does_not_start_by_itself_when_live_or_short_of_the_chosen_seats(club, settings):
    _, _, lobby = await joined_later(club, settings=settings)
    assert "or else" not in words(lobby)
    await club.advance(timedelta(days=3, minutes=1))
    assert "closed" in lobby.content


async def test_the_host_can_leave_the_number_of_seats_open_again(club):
    ann, _, lobby = await joined_later(club, settings={"size": "3"})
    await club.set(ann, lobby, "size", "*")
    assert "2 of 6" in words(lobby)
    assert "or else on" in words(lobby)


@pytest.mark.parametrize("last_answer", ["Join", "Decline or leave"])
async def test_it_starts_when_the_last_guest_has_answered(club, last_answer):
    bo, cy = club.people("Bo", "Cy")
    _, _, lobby = await joined_later(club, invite=bo, invite2=cy)
    assert "every guest has answered" in words(lobby)
    await cy.click(lobby, label=last_answer)
    assert len((await club.game()).people) == (3 if last_answer == "Join" else 2)


async def test_a_host_who_has_opened_settings_is_waited_for(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, invite=bo)
    await ann.click(lobby, label="Settings")
    assert "every guest has answered" not in words(lobby)
    await bo.click(lobby, label="Join")
    assert not has_started(lobby)


async def test_no_time_runs_while_a_seat_is_held(club):
    bo, cy = club.people("Bo", "Cy")
    _, _, lobby = await joined_later(club, invite=bo, invite2=cy)
    await club.advance(DAY)
    assert "Only the host" in answer(await bo.click(lobby, label="Start"))
    await club.advance(DAY - 20 * MINUTE)
    assert not has_started(lobby)
    await club.advance(20 * MINUTE)
    assert len((await club.game()).people) == 2


@pytest.mark.parametrize(
    ("game", "settings", "seats"),
    [("starcastles", {}, 2), ("dungeon", {}, 2), ("starcastles", {"size": "4"}, 4)],
)
async def test_a_lobby_that_nobody_joins_offers_the_computer_before_it_closes(club, game, settings, seats):
    ann = club.person("Ann")
    await club.lobby(ann, game, settings=settings)
    await club.advance(2 * DAY - MINUTE)
    assert club.pings(club.channel) == []
    await club.advance(12 * HOUR)
    assert club.pings(club.channel) == ["Ann"]
    offer = club.last_post(club.channel)
    assert "Only the host" in answer(await club.person("Bo").click(offer, label="Play with the computer"))
    await ann.click(offer, label="Play with the computer")
    table = (await club.game()).table
    assert (table.people, len(table.seats)) == ([ann.id], seats)


async def test_a_lobby_that_was_deleted_does_not_start(club):
    ann, _, lobby = await joined_later(club)
    club.delete_message(lobby)
    await club.advance(DAY + 1)
    assert await club.bot.manager.games_with(ann.id) == []


@pytest.mark.parametrize("how", ["banned", "erased"])
async def test_it_does_not_start_with_someone_who_has_been_put_out(club, how):
    _, bo, lobby = await joined_later(club)
    if how == "banned":
        await club.person("Fay", admin=True).slash(club.channel, "server ban", player=bo)
    else:
        await erase(club, bo)
    await club.advance(DAY + 1)
    assert "Players, 1 of" in words(lobby)


async def test_one_that_starts_while_the_bot_may_not_open_threads_carries_on_when_it_may(club):
    *_, lobby = await joined_later(club)
    club.deny("create_public_threads")
    await club.advance(DAY + 1)
    assert "/table reopen" in lobby.content
    club.give_back()
    await club.advance(DAY)
    assert "Play" in labels(club.last_post())


def refuses(*args):
    raise BadSetup("Not with these options.")


@pytest.mark.parametrize("bug", [raises, refuses])
async def test_a_game_that_cannot_begin_by_itself_says_so_and_begins_when_mended(
    club, monkeypatch, logged_errors, bug
):
    *_, lobby = await joined_later(club)
    with monkeypatch.context() as patch:
        give_bug(patch, "set_up", bug)
        await club.advance(DAY + 1)
        await club.advance(HOUR + 1)
        assert len(logged_errors.expect("put off for an hour")) == 2
        assert "kept it from starting" in words(lobby)
        assert "kept it from starting" in club.last_post(club.channel).content
        assert club.pings(club.channel) == ["Ann", "Ann"]
        await club.person("Cy").click(lobby, label="Join")
    assert not has_started(lobby)
    await club.advance(HOUR + 1)
    assert len((await club.game()).people) == 3


async def test_a_host_who_stops_waiting_for_a_full_table_is_told_why_it_started(club):
    ann, _, lobby = await joined_later(club, settings={"size": "4"})
    await club.advance(DAY + 1)
    assert "nothing more to wait for" in answer(await club.set(ann, lobby, "size", "*"))
    assert has_started(lobby)
