"""Every turn is announced once, whatever is in the way, and no message is louder than it need be."""

import pytest

from bot.tables.actions import erasure
from tests.bot.chat.outbox.test_faults import SEND, boards
from tests.bot.clocks import clock_of
from tests.bot.club import answer, labels
from tests.bot.tables.actions.test_lateness import overdue

HOUR, DAY = 3600, 86400


async def test_another_app_s_components_do_not_hide_a_post_whose_reply_was_lost(club):
    await club.start_game("Ann", "Bo")
    text = {"type": 10, "content": "Level up!"}
    club.post_as_another_app(club.thread, [{"type": 17, "components": [text]}])
    club.faults.lose_reply(SEND)
    await club.take_turn()
    club.forget_nonces()
    await club.advance(5)
    assert len(club.posts(club.thread)) == 2


@pytest.mark.parametrize(
    "broken", ["transport.sending.find", "screens.post.post", "outbox.posts.history.public_state"]
)
async def test_a_bug_in_a_post_still_leaves_the_ping_and_the_buttons(
    club, monkeypatch, logged_errors, broken
):
    _, second = await club.start_game("Ann", "Bo")
    with monkeypatch.context() as patch:
        patch.setattr(f"bot.chat.{broken}", lambda *_: 1 / 0)
        await club.take_turn()
    assert club.pinged(club.last_post()) == [second.name]
    assert "Play" in labels(club.last_post())
    await club.take_turn()
    assert (len(club.posts(club.thread)), len(boards(club))) == (3, 2)
    logged_errors.expect("its post failed")


async def test_a_bug_in_a_tally_holds_up_nothing(club, monkeypatch, logged_errors):
    (_, other, _), notice = await overdue(club, "Ann", "Bo", "Cy")
    monkeypatch.setattr("bot.chat.screens.notices.notice", lambda *_: 1 / 0)
    await other.click(notice, label="Seat to the computer")
    await club.take_turn()
    assert len(boards(club)) == 2
    logged_errors.expect("its votes failed")


async def test_a_bug_in_noting_a_post_neither_repeats_it_nor_holds_up_the_next(
    club, monkeypatch, logged_errors
):
    first, second = await club.start_game("Ann", "Bo")
    monkeypatch.setattr("bot.tables.actions.places.delivered", lambda *_: 1 / 0)
    await club.take_turn()
    await club.take_turn()
    await club.advance(HOUR)
    assert club.pings() == [first.name, second.name, first.name]
    logged_errors.expect("could not be noted")


async def test_a_turn_that_cannot_be_announced_has_no_clock_until_it_is(club, logged_errors):
    first, second = await club.start_game("Ann", "Bo", pace="live")
    club.faults.refuse(SEND, 400, 50035, times=None)
    await club.take_turn()
    await club.advance(700)
    clock = clock_of((await club.game()).table)
    assert (clock.due, clock.overdue) == (None, False)
    club.faults.clear()
    await club.advance(300)
    assert club.pings() == [first.name, second.name]
    assert f"{first.name} moved" in club.last_post().content
    assert clock_of((await club.game()).table).due
    logged_errors.expect("will not take its post")


async def test_the_clock_waits_for_the_ping_after_a_holiday(club):
    first, _ = await club.start_game("Ann", "Bo", pace="live")
    await first.slash(club.channel, "away", until="1 day")
    until = (await club.game()).table.wake_at
    club.faults.refuse(SEND, 503, times=None)
    await club.advance(until - club.now().timestamp() + 10)
    assert clock_of((await club.game()).table).due is None
    club.faults.clear()
    await club.advance(10)
    assert clock_of((await club.game()).table).due


async def test_a_picture_that_the_image_filter_refuses_becomes_text(club):
    _, second = await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, 400, 20009)
    await club.type_move(("spire", "b1", "c3"))
    assert club.pinged(club.last_post()) == [second.name]
    assert "c3" in club.last_post().embeds[0].description


@pytest.mark.parametrize(("status", "code"), [(403, 40004), (400, 40006), (403, 40333), (400, 160006)])
async def test_a_passing_refusal_is_retried_and_the_clock_waits(club, status, code):
    _, second = await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, status, code)
    await club.take_turn()
    table = (await club.game()).table
    assert (table.parked, clock_of(table).due) == (None, None)
    await club.advance(5)
    assert club.pinged(boards(club)[1]) == [second.name]


async def test_a_passing_refusal_of_a_thread_a_member_or_an_edit_is_retried(club):
    club.faults.refuse("POST /channels/*/threads", 400, 160006)
    club.faults.refuse("PUT /channels/*/thread-members/*", 403, 40333)
    club.faults.refuse("PATCH /channels/*/messages/*", 403, 40333)
    lobby = await club.lobby(club.person("Ann"), practice=True)
    await club.advance(700)
    assert "under way" in lobby.content
    assert (club.thread_members(club.thread), len(boards(club))) == (["Ann"], 1)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_game_carries_on_when_its_thread_is_unlocked(club, while_down):
    first, _ = await club.start_game("Ann", "Bo")
    club.lock(club.thread)
    await club.advance(2 * DAY + 60)
    await club.restart()
    assert (await club.game()).table.parked == "locked"
    if while_down:
        await club.stop_bot()
    club.unlock(club.thread)
    await (club.start_bot() if while_down else club.settle())
    assert club.pings() == [first.name, first.name]
    assert "under way" in club.posts(club.channel)[0].content
    assert clock_of((await club.game()).table).due == pytest.approx(club.now().timestamp() + DAY, abs=60)


async def test_a_lock_that_was_lifted_unseen_is_noticed_within_a_day(club):
    _, second = await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, 403, 160005)
    await club.take_turn()
    await club.advance(DAY + 60)
    assert club.pinged(boards(club)[1]) == [second.name]


async def test_a_post_that_pings_nobody_notifies_nobody(club):
    _, _, third = await club.start_game("Ann", "Bo", "Cy")
    assert club.notified(club.last_post()) == ["Ann", "Bo", "Cy"]
    await club.resign(third)
    assert "resigned" in club.last_post().content
    assert club.notified(club.last_post()) == []


@pytest.mark.parametrize("erased", [False, True])
async def test_a_sleeper_is_added_to_the_thread_in_the_morning(club, erased):
    _, bo, cy = club.people("Ann", "Bo", "Cy")
    await bo.slash(club.channel, "settings", quiet_hours="22:00-06:00", time_zone="UTC")
    await cy.slash(club.channel, "settings", quiet_hours="22:00-08:00", time_zone="UTC")
    await club.start_game("Ann", "Bo", "Cy")
    if erased:
        await erasure.erase(club.bot.manager, cy.id)
    await club.restart(downtime=6 * HOUR - 60)
    assert club.thread_members(club.thread) == ["Ann"]
    club.archive(club.thread)
    await club.advance(120)
    assert club.thread_members(club.thread) == ["Ann", "Bo"]
    await club.advance(2 * HOUR)
    assert club.thread_members(club.thread) == (["Ann", "Bo"] if erased else ["Ann", "Bo", "Cy"])
    assert (await club.game()).table.alarms.admit_at is None


async def test_switching_a_vote_edits_one_message(club):
    (_, voter, _), notice = await overdue(club, "Ann", "Bo", "Cy")
    before = len(club.posts(club.thread))
    for label in ["Seat to the computer", "Wait", "Seat to a volunteer"] * 2:
        await voter.click(notice, label=label)
    [tally] = club.posts(club.thread)[before:]
    assert "0 for the computer, 1 for a volunteer" in tally.content
    club.delete_message(tally)
    await voter.click(notice, label="Wait")
    assert "1 to wait" in club.last_post().content


async def test_proposing_to_abandon_again_in_one_turn_edits_one_message(club):
    first, second = await club.start_game("Ann", "Bo")
    for _ in range(3):
        await club.type_move(("gem", "e3"))
        await first.click(await club.panel(first), label="Undo")
        await first.click((await first.slash(club.thread, "table abandon")).response, label="Abandon")
    _, proposal = club.posts(club.thread)
    await second.click(proposal, label="Agree to abandon")
    assert "no winner" in club.last_post().content


async def test_a_proposal_to_abandon_can_be_made_again_after_an_undo(club):
    first, second = await club.start_game("Ann", "Bo")

    async def propose():
        await second.click((await second.slash(club.thread, "table abandon")).response, label="Abandon")

    await club.type_move(("gem", "e3"))
    await propose()
    await first.click(await club.panel(first), label="Undo")
    await propose()
    assert "is abandoned" in answer(await first.click(club.last_post(), label="Agree to abandon"))
