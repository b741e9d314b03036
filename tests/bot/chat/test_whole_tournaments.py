"""Tournaments from the sign-up to the champion, on the virtual clock, with restarts."""

from collections import Counter
from datetime import timedelta

import pytest

from bot.model.errors import StoreError
from bot.store import tournaments
from bot.tournaments import step
from tests.bot import damage
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, labels, words

NAMES = [f"P{number:02}" for number in range(1, 29)]


def table_count(club):
    return len(damage.run(club.database, "SELECT id FROM tables"))


async def test_a_swiss_of_nine_with_a_forfeit_and_a_withdrawal(club):
    event = await Event(club).open("swiss", NAMES[:9])
    await event.set("pace", "live")
    await event.set("rounds", "3")
    assert "overdue for 5 minutes forfeits the game" in words(event.post)
    await event.start()
    (slow, (late, waiting)), *others = await event.playing()
    assert len(others) == 3
    await event.decide(others)
    assert "Round 1 of 3 · Games finished: 3 of 4" in event.post.content

    await club.advance(1201)
    assert f"**Late:** {late}, in the game of {late} and {waiting} <#{slow.id}>" in event.post.content
    assert "forfeits the game" in club.last_post(slow).content
    assert labels(club.last_post(slow)) == ["Play"]
    await club.restart(downtime=3600)
    await club.advance(290)
    assert (await club.game(slow)).table.is_open, "the bot's downtime is charged to nobody"
    await club.advance(20)
    assert f"{late} forfeited the game" in club.last_post(slow).content
    assert late in club.pinged(club.last_post(slow))
    assert "Round 2 of 3" in event.post.content
    assert "Late" not in event.post.content

    leaver = next(name for _, names in await event.playing() for name in names if name != late)
    await event.withdraw(leaver)
    assert len(await event.playing()) == 3
    await event.decide()
    await club.restart()
    last_round = await event.playing()
    assert sorted(name for _, names in last_round for name in names) == sorted(set(NAMES[:9]) - {leaver})
    await event.decide()

    rows = {row["Name"]: row for row in await event.results()}
    assert (rows[late]["Game 1 result"], rows[late]["Forfeits"]) == ("forfeited", "1")
    assert (rows[waiting]["Game 1 result"], rows[waiting]["Game 1 against"]) == ("won", late)
    assert (rows[leaver]["Place"], rows[leaver]["Note"]) == ("9", "withdrew")
    assert sum(float(row["Points"]) for row in rows.values()) == 12 + 2
    assert Counter(row["Byes"] for row in rows.values()) == {"0": 7, "1": 2}
    pairs = [frozenset(match.players) for match in (await event.stored()).matches]
    assert len(pairs) == len(set(pairs))
    stored = await event.stored()
    assert {e.name: str(e.place) for e in stored.entrants} == {
        name: row["Place"] for name, row in rows.items()
    }
    assert {stored.entrants[p].name for match in stored.matches for p in match.absent} == {late, leaver}
    results = {row[f"Game {number} result"] for row in rows.values() for number in (1, 2, 3)}
    assert results == {"won", "resigned", "forfeited", "withdrew", "bye", ""}
    assert table_count(club) == len(club.channel.threads) == 12
    last = club.last_post(club.channel)
    assert club.pinged(last)
    assert set(club.pinged(last)) == {name for name, row in rows.items() if row["Place"] == "1"}


async def test_a_knockout_of_tables_of_four(club):
    event = await Event(club).open("knockout", NAMES[:8], size=4)
    await event.start()
    seeds, tables = await event.seeds(), await event.playing()
    assert sorted(sorted(map(seeds.index, names)) for _, names in tables) == [[0, 3, 4, 7], [1, 2, 5, 6]]
    await event.decide(tables[:1])
    await club.restart()
    await event.decide(tables[1:])
    [(_, finalists)] = await event.playing()
    assert sorted(finalists) == sorted(min(names) for _, names in tables)
    assert "won by P01" in words(event.post)
    await event.decide()
    await club.restart()
    [announcement] = event.announcements()
    assert club.pinged(announcement) == ["P01"]
    assert event.post.content == "🏆 P01 is the champion of **StarCastles knockout**!"
    assert len(event.post.attachments) == 1


async def test_one_command_and_one_press_seat_28_people_at_seven_tables(club):
    event = await Event(club).open("one-round", NAMES, size=4)
    await event.start()
    await club.restart()
    tables = await event.playing()
    assert [len(names) for _, names in tables] == [4] * 7
    assert sorted(name for _, names in tables for name in names) == NAMES
    for thread, names in tables:
        assert sorted(club.thread_members(thread)) == sorted(names)
        assert club.pings(thread) == names[:1]
    page = (await club.person("P01").click(event.post, label="All pages")).response
    await club.person("P01").click(page, label="Next")
    assert "Page 2 of 2" in words(page)
    assert "Page 1 of 2" in words(event.post)


async def test_a_league_starts_its_games_as_the_cap_allows(club):
    event = await Event(club).open("league", NAMES[:4])
    await event.organiser.slash(club.channel, "server cap", tables=2)
    await event.start()
    assert "2 games start once their players have room" in event.post.content
    assert Counter(name for _, names in await event.playing() for name in names) == dict.fromkeys(
        NAMES[:4], 2
    )
    await event.decide()
    await event.decide()
    assert [(row["Name"], row["Points"]) for row in await event.results()] == list(
        zip(NAMES, "3210", strict=False)
    )


async def test_someone_who_stays_at_the_cap_forfeits(club):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.set("pace", "live")
    await event.organiser.slash(club.channel, "server cap", tables=1)
    await club.lobby(club.person("Ann"))
    await event.start()
    assert "Ann is at the cap" in event.post.content
    warning = club.last_post(club.channel)
    assert club.pinged(warning) == ["Ann"]
    assert "no room in 20 minutes, you forfeit" in warning.content
    await club.restart()
    await club.advance(1100)
    assert club.last_post(club.channel).id == warning.id
    await club.advance(161)
    assert "Bo is the champion" in event.post.content


async def test_the_time_at_the_cap_runs_from_a_warning_that_waits_out_quiet_hours(club):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.organiser.slash(club.channel, "server cap", tables=1)
    ann, hour = club.person("Ann"), club.now().hour
    await club.lobby(ann, practice=True)
    await ann.slash(club.channel, "settings", time_zone="UTC", quiet_hours=f"{hour}:00-{(hour + 8) % 24}:00")
    await event.start()
    await club.advance(timedelta(hours=6))
    assert "waiting for you" not in club.last_post(club.channel).content
    await club.advance(timedelta(hours=3))
    assert club.pinged(club.last_post(club.channel)) == ["Ann"]
    await club.advance(timedelta(hours=68))
    assert "Ann is at the cap" in event.post.content
    await club.advance(timedelta(hours=5))
    assert "Bo is the champion" in event.post.content


async def test_each_round_of_a_swiss_warns_again_of_the_cap(club):
    event = await Event(club).open("swiss", NAMES[:4])
    await event.set("pace", "live")
    await event.organiser.slash(club.channel, "server cap", tables=1)
    await club.lobby(club.person("P01"))
    await event.start()
    await event.decide()
    await club.advance(1261)
    assert "Round 2 of 3" in event.post.content
    warnings = [post for post in club.posts(club.channel) if "waiting for you" in post.content]
    assert [club.pinged(post) for post in warnings] == [["P01"]] * 2
    assert {row["Name"]: row["Forfeits"] for row in await event.results()}["P01"] == "1"


async def test_those_who_leave_the_server_or_erase_themselves_break_nothing(club):
    event = await Event(club).open("swiss", NAMES[:4])
    await event.set("rounds", "2")
    await event.start()
    (_, (gone, one)), (_, (erased, other)) = await event.playing()
    person = club.person(erased)
    question = (await person.slash(club.channel, "privacy")).response
    await person.click(question, label="Erase my data…")
    await person.click(question, label="Erase everything")
    assert erased not in words(event.post)
    everything = b"".join(damage.contents(club.database).values())
    assert str(person.id).encode() not in everything
    assert person.id.to_bytes(8, "big") not in everything
    assert f'"{erased}"'.encode() not in everything

    club.leave(club.person(gone))
    await club.advance(timedelta(hours=45))
    assert [sorted(names) for _, names in await event.playing()] == [sorted([one, other])]
    await event.decide()
    assert f"{min(one, other)} is the champion" in event.post.content
    assert {row["Note"] for row in (await event.results())[2:]} == {"withdrew", "left the server"}


@pytest.mark.parametrize("point", ["before the step", "in the step", "in the posting"])
async def test_a_stop_at_any_point_of_a_turnover_makes_each_table_once(club, monkeypatch, point):
    async def fail(*_):
        raise StoreError("The bot gets no further.")

    event = await Event(club).open("knockout", NAMES[:4])
    await event.start()
    for expected in (3, 3):
        *others, (thread, names) = await event.playing()
        await event.decide(others)
        with monkeypatch.context() as patch:
            if point == "before the step":
                patch.setattr(step, "advance", fail)
            elif point == "in the step":
                patch.setattr(tournaments, "update", fail)
            else:
                club.faults.lose_reply(f"POST /channels/{club.channel.id}/messages", times=None)
            await event.decide([(thread, names)])
            await club.stop_bot()
        club.faults.clear()
        club.forget_nonces()
        await club.start_bot()
        await club.settle()
        assert table_count(club) == len(club.channel.threads) == expected
    assert len(event.announcements()) == 1
    assert len(club.posts(club.channel)) == 1 + 3 + 1


async def test_a_table_that_stays_stuck_is_given_up(club):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    club.delete(club.thread)
    await club.settle()
    assert "**Stuck:**" in event.post.content
    await club.advance(timedelta(days=3, hours=2))
    assert f"{(await event.seeds())[0]} is the champion" in event.post.content


async def test_a_tournaments_players_cannot_stall_it(club):
    event = await Event(club).open("league", ["Ann", "Bo"])
    await event.start()
    mover = await club.mover()
    for command in ("table pause", "table pace"):
        assert "cannot change its clocks" in answer(await mover.slash(club.thread, command))
    assert labels((await mover.slash(club.thread, "table resign")).response) == ["Resign", "Keep playing"]
    await mover.slash(club.channel, "away", until="30 days")
    # Three days of Away, a day for the turn, two in reserve, and one overdue.
    await club.advance(timedelta(days=7, hours=-1))
    assert "**Late:**" in event.post.content
    await club.advance(timedelta(hours=2))
    assert "is the champion" in event.post.content
