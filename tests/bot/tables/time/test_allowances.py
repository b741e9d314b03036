"""The reserve, and each table's allowance of Away."""

from bot.tables.actions import erasure
from tests.bot.clocks import clock_of
from tests.bot.club import answer
from tests.bot.tables.time.test_clocks import DAY, HOUR, news


async def is_overdue(club):
    return clock_of((await club.game()).table).overdue


async def set_up(club, **values):
    with club.env.time_context():
        async with club.bot.manager.changing((await club.game()).table.id) as change:
            for name, value in values.items():
                setattr(change.table, name, value)
    await club.settle()


async def test_the_reserve_runs_only_after_a_turn_s_own_time_and_is_not_renewed(club):
    first, second = await club.start_game("Ann", "Bo")
    assert "with 2 days in reserve" in club.last_post().content
    await club.advance(DAY + 17.5 * HOUR)
    assert "not late" in answer(await second.slash(club.thread, "table absent"))
    assert "your reserve runs out" in answer(await first.slash(club.channel, "games"))
    await club.take_turn()
    assert "with 2 days in reserve" in club.last_post().content
    await club.take_turn()
    assert "with 30 hours in reserve" in club.last_post().content
    await club.advance(DAY + 30 * HOUR)
    assert not await is_overdue(club)
    await club.advance(HOUR)
    assert await is_overdue(club)
    await club.take_turn()
    await club.take_turn()
    assert "no reserve left" in club.last_post().content


async def test_downtime_uses_no_reserve(club):
    await club.start_game("Ann", "Bo")
    await club.advance(DAY + HOUR)
    await club.restart(downtime=5 * DAY)
    await club.advance(46 * HOUR)
    assert not await is_overdue(club)
    await club.advance(2 * HOUR + 60)
    assert await is_overdue(club)


async def test_away_does_not_stop_a_live_clock(club):
    first, second = await club.start_game("Ann", "Bo", pace="live")
    await second.slash(club.channel, "away", until="30 days")
    await club.take_turn()
    assert "their clock runs here" in club.last_post().content
    assert club.pings() == [first.name, second.name]
    await club.advance(1201)
    assert await is_overdue(club)


async def test_renewing_away_does_not_renew_the_table_s_allowance(club):
    first, _ = await club.start_game("Ann", "Bo")
    await set_up(club, away_allowance=3 * DAY)
    await first.slash(club.channel, "away", until="2 days")
    await club.advance(DAY)
    await first.slash(club.channel, "away", until="30 days")
    await club.advance(2 * DAY + 60)
    assert news(club) == [("was away", []), ("no more away", [first.name])]
    await first.slash(club.channel, "away", until="29 days")
    await club.advance(3 * DAY)
    assert await is_overdue(club)


async def test_going_away_again_and_again_makes_one_message_a_turn(club):
    first, _ = await club.start_game("Ann", "Bo")
    for until in ("2 days", "back", "3 days", "back", "4 days", "9 days"):
        await first.slash(club.channel, "away", until=until)
    assert news(club) == [("away", [])]
    assert f"<t:{round(club.now().timestamp()) + 9 * DAY}:D>" in club.last_post().content


async def test_what_a_person_has_used_is_erased_with_them(club):
    first, _ = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(700)
    await first.slash(club.thread, "table pause")
    table = (await club.game()).table
    assert first.id in table.spent
    assert table.agreements.proposal.agreed == (first.id,)
    await erasure.erase(club.bot.manager, first.id)
    assert str(first.id) not in repr((await club.game()).table)


async def test_away_names_the_games_where_it_will_not_do_as_it_says(club):
    first, _ = await club.start_game("Ann", "Bo", pace="live")
    live = club.thread
    await club.lobby(first, game="dungeon", practice=True)
    told = answer(await first.slash(club.channel, "away", until="30 days"))
    assert "Away does not stop a live clock" in told
    assert str(live.id) in told
    assert str(club.thread.id) not in told
    told = answer(await first.slash(club.channel, "away", until="2 days", computer=True))
    assert "The computer will not play" in told
    assert str(club.thread.id) in told
    assert str(live.id) not in told
