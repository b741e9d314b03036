"""Reminders, deadlines, quiet hours and holidays, on the virtual clock, which starts at midnight UTC."""

from datetime import timedelta

import pytest

from bot.chat import base_client
from tests.bot.clocks import clock_of
from tests.bot.club import answer, labels

HOUR, DAY = 3600, 86400


def news(club):
    """What has been posted since the board, as (kind, pinged)."""
    kinds = {
        "is due": "reminder",
        "still your turn": "reminder",
        "using your reserve": "reserve",
        "overdue": "overdue",
        "is away until": "away",
        "was away": "was away",
        "all your Away": "no more away",
        "the clocks are running. It is": "running",
        "clocks": "clocks",
        "welcome back": "back",
    }
    posts = [post for post in club.posts(club.thread) if not post.attachments]
    return [(next(k for w, k in kinds.items() if w in post.content), club.pinged(post)) for post in posts]


@pytest.mark.parametrize(("pace", "warn_at", "due_at"), [("daily", 20 * HOUR, DAY), ("live", 420, 600)])
async def test_a_turn_has_a_reminder_then_its_reserve_and_then_all_hear_it_is_overdue(
    club, pace, warn_at, due_at
):
    first, second = await club.start_game("Ann", "Bo", pace=pace)
    await club.advance(warn_at - 20)
    assert news(club) == []
    await club.advance(40)
    assert news(club) == [("reminder", [first.name])]
    await club.advance(due_at - warn_at - 40)
    assert len(news(club)) == 1
    await club.advance(3 * DAY)
    assert news(club)[:2] == [("reminder", [first.name]), ("reserve", [first.name])]
    assert [(kind, sorted(names)) for kind, names in news(club)[2:]] == [
        ("overdue", sorted([first.name, second.name]))
    ]
    assert (await club.game()).table.status == "running"


async def test_a_relaxed_game_has_a_reminder_every_three_days_and_no_deadline(club):
    first, _ = await club.start_game("Ann", "Bo", pace="relaxed")
    await club.advance(7 * DAY)
    assert news(club) == [("reminder", [first.name])] * 2


async def test_a_move_gives_the_next_player_a_whole_turn(club):
    _, second = await club.start_game("Ann", "Bo")
    await club.advance(19 * HOUR)
    await club.take_turn()
    await club.advance(19 * HOUR)
    assert news(club) == []
    await club.advance(2 * HOUR)
    assert news(club) == [("reminder", [second.name])]


async def assert_ten_hours_are_left_before_the_reminder(club):
    await club.advance(10 * HOUR - 120)
    assert news(club) == []
    await club.advance(HOUR + 240)
    assert [kind for kind, _ in news(club)] == ["reminder"]


async def test_downtime_is_charged_to_nobody_and_brings_no_burst(club):
    await club.start_game("Ann", "Bo")
    await club.advance(10 * HOUR)
    await club.restart(downtime=timedelta(days=5))
    await assert_ten_hours_are_left_before_the_reminder(club)


async def test_a_sleeping_host_counts_as_downtime(club, monkeypatch):
    await club.start_game("Ann", "Bo")
    await club.advance(10 * HOUR)
    wall_clock = base_client.discord.utils.utcnow
    monkeypatch.setattr(base_client.discord.utils, "utcnow", lambda: wall_clock() + timedelta(days=2))
    await assert_ten_hours_are_left_before_the_reminder(club)


async def test_time_off_the_gateway_counts_as_downtime(club):
    await club.start_game("Ann", "Bo")
    await club.advance(10 * HOUR)
    with club.env.time_context():
        await club.bot.on_shard_disconnect(0)
    await club.advance(2 * DAY)
    await club.bot.on_shard_resumed(0)
    await club.settle()
    await assert_ten_hours_are_left_before_the_reminder(club)


async def test_a_clock_starts_only_once_its_post_is_up(club):
    await club.start_game("Ann", "Bo", pace="live")
    club.faults.refuse("POST /channels/*/messages", 503, times=None)
    await club.take_turn()
    await club.advance(HOUR)
    club.faults.clear()
    await club.advance(310)
    assert len(club.posts(club.thread)) == 2
    assert not clock_of((await club.game()).table).overdue


async def test_in_quiet_hours_a_turn_is_silent_and_the_reminder_waits_with_the_deadline(club):
    first, second = await club.start_game("Ann", "Bo")
    told = answer(await second.slash(club.channel, "settings", quiet_hours="8pm to 8am", time_zone="Warsaw"))
    assert "20:00 to 08:00" in told
    assert "Europe/Warsaw, where it is now 01:00" in told
    await club.take_turn()
    assert second.mention in club.last_post().content
    assert club.pings() == [first.name]
    await club.advance(31 * HOUR - 60)
    assert news(club) == []
    await club.advance(4 * HOUR)
    assert news(club) == [("reminder", [second.name])]
    await club.advance(120)
    assert news(club)[1:] == [("reserve", [second.name])]


async def test_settings_that_cannot_be_read_are_refused_with_an_example_and_not_half_kept(club):
    ann = club.person("Ann")
    assert "`time_zone`" in answer(await ann.slash(club.channel, "settings", quiet_hours="22-8"))
    assert "22:00-08:00" in answer(
        await ann.slash(club.channel, "settings", quiet_hours="night", time_zone="UTC")
    )
    assert "not set" in answer(await ann.slash(club.channel, "settings"))
    assert "5 January" in answer(await ann.slash(club.channel, "away", until="a while"))


async def test_a_dm_replaces_the_ping_and_falls_back_to_the_thread(club):
    first, second = await club.start_game("Ann", "Bo")
    await second.slash(club.channel, "settings", dms=True)
    await club.take_turn()
    [direct] = club.posts(second.user.dm_channel)
    assert "your turn in **StarCastles**" in direct.content
    assert club.pings() == [first.name]
    club.close_dms(second)
    await club.take_turn()
    await club.take_turn()
    assert club.pings() == [first.name, first.name, second.name]


async def test_away_pauses_the_clock_where_it_stood(club):
    first, second = await club.start_game("Ann", "Bo")
    await club.advance(10 * HOUR)
    back_at = round(club.now().timestamp()) + 5 * DAY
    assert f"<t:{back_at}:f>" in answer(await first.slash(club.channel, "away", until="5 days"))
    assert "away until" in answer(await second.slash(club.thread, "table absent"))
    await club.advance(5 * DAY - 60)
    assert news(club) == [("away", [])]
    assert "away until" in answer(await second.slash(club.channel, "games"))
    await club.advance(10 * HOUR)
    assert news(club) == [("was away", []), ("back", [first.name])]
    await club.advance(120)
    assert news(club)[2:] == [("reminder", [first.name])]


async def test_a_turn_that_reaches_someone_away_shows_their_return_and_pings_nobody(club):
    first, second = await club.start_game("Ann", "Bo")
    await second.slash(club.channel, "away", until="2 weeks")
    await club.take_turn()
    assert f"{second.name} is away until" in club.last_post().content
    assert "Welcome back" in answer(await second.slash(club.channel, "away", until="back"))
    assert club.pings() == [first.name]
    await club.advance(21 * HOUR)
    assert news(club) == [("reminder", [second.name])]


async def test_the_computer_plays_for_someone_away_until_they_are_back(club):
    first, second = await club.start_game("Ann", "Bo")
    await first.slash(club.channel, "away", until="3 days", computer=True)
    await club.take_turn()
    assert club.pings() == [first.name, second.name, second.name]
    await club.advance(3 * DAY + 60)
    await club.take_turn()
    assert club.pinged(club.last_post()) == [first.name]


async def test_the_computer_does_not_play_a_game_out_while_everyone_is_away(club):
    ann = club.person("Ann")
    await club.lobby(ann, practice=True)
    await ann.slash(club.channel, "away", until="3 days", computer=True)
    assert (await club.game()).table.last == 0


async def test_an_untouched_game_goes_dormant_silently_and_play_wakes_it(club):
    first, second = await club.start_game("Ann", "Bo", pace="relaxed")
    await club.advance(30 * DAY + 60)
    posted = len(club.posts(club.thread))
    await club.advance(4 * DAY)
    assert len(club.posts(club.thread)) == posted == 10
    assert "dormant" in answer(await first.slash(club.channel, "games"))
    await club.panel(second)
    assert club.last_post().attachments
    assert club.pinged(club.last_post()) == [first.name]
    assert "Spire on b1" in labels(await club.panel(first))
    options = labels(await club.panel(second))
    assert "Seat to the computer" in options
    assert "Claim the win" not in options
    await club.take_turn()
    await club.advance(3 * DAY + 60)
    assert club.pings()[-2:] == [second.name] * 2


async def test_time_on_a_locked_disk_is_charged_to_nobody(club):
    await club.start_game("Ann", "Bo", pace="live")
    await club.advance(430)
    async with club.disk("locked"):
        await club.advance(900)
    await club.advance(120)
    assert not clock_of((await club.game()).table).overdue


async def test_the_computer_starts_covering_when_someone_else_is_back(club):
    first, second = await club.start_game("Ann", "Bo")
    await second.slash(club.channel, "away", until="2 hours")
    await first.slash(club.channel, "away", until="20 days", computer=True)
    await club.advance(2 * HOUR + 60)
    assert f"Computer for {first.name} moved" in club.last_post().content
    assert f"{first.name} is away until" in club.last_post().content


async def test_going_away_warns_of_a_turn_that_is_overdue_already(club):
    first, _ = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(1201)
    assert "overdue already" in answer(await first.slash(club.channel, "away", until="2 days"))


async def test_an_invitation_does_not_ping_someone_who_is_away(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    await bo.slash(club.channel, "away", until="2 days")
    assert club.pinged(await club.lobby(ann, invite=bo, invite2=cy)) == ["Cy"]


async def test_moving_quiet_hours_along_does_not_put_a_deadline_off_for_ever(club):
    first, _ = await club.start_game("Ann", "Bo")
    for hour in range(0, 132, 12):
        hours = f"{hour % 24:02}:00-{(hour + 15) % 24:02}:00"
        await first.slash(club.channel, "settings", quiet_hours=hours, time_zone="UTC")
        await club.advance(12 * HOUR)
    assert clock_of((await club.game()).table).overdue
