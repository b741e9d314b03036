"""A tournament's deliveries go through the same sender as a table's."""

from tests.bot.chat.tournament_club import Event
from tests.bot.club import words


async def test_a_bug_in_its_message_does_not_hold_up_its_result(club, monkeypatch, logged_errors):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    monkeypatch.setattr("bot.chat.screens.tournament.message", lambda *_: 1 / 0)
    await event.decide()
    assert len(event.announcements()) == 1
    assert (await club.bot.manager.health()).outbox_depth == 0
    logged_errors.expect(f"Tournament {event.id}: its message failed")


async def test_a_bug_in_noting_its_result_does_not_repeat_it(club, monkeypatch, logged_errors):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    monkeypatch.setattr("bot.tournaments.notices.delivered", lambda *_: 1 / 0)
    await event.decide()
    await club.advance(3600)
    assert len(event.announcements()) == 1
    assert (await club.bot.manager.health()).outbox_depth == 0
    logged_errors.expect("is done, but could not be noted")


async def test_what_waits_for_discord_is_counted_and_then_sent(club):
    event = await Event(club).open("knockout")
    club.faults.refuse("PATCH /channels/*/messages/*", 503, times=None)
    await club.person("Ann").click(event.post, label="Join")
    await club.advance(600)
    health = await club.bot.manager.health()
    assert (health.outbox_depth, health.outbox_age >= 600) == (1, True)
    club.faults.clear()
    await club.advance(600)
    assert "Ann" in words(event.post)
