"""Discord misbehaving, servers changing, and bugs of our own."""

import re

import pytest

from bot.workers.queues import TableQueues
from games import CATALOG
from tests.bot.clocks import clock_of
from tests.bot.club import answer, labels, words

SEND = "POST /channels/*/messages"
SEARCH = "GET /channels/*/messages"


def boards(club, thread=None):
    return [post for post in club.posts(thread or club.thread) if post.attachments]


@pytest.mark.parametrize("status", [401, 429, 500, 503, "reset"])
async def test_a_failed_post_is_retried_with_back_off_and_in_order(club, status):
    first, second = await club.start_game("Ann", "Bo")
    club.log.clear()
    club.faults.reset(SEND, times=None) if status == "reset" else club.faults.refuse(SEND, status, times=None)
    await club.type_move(("spire", "b1", "c3"))
    await club.take_turn()
    await club.advance(60)
    assert len(club.requests(SEND)) == 6
    club.faults.clear()
    await club.advance(10)
    _, one, two = boards(club)
    assert (f"{first.name} moved" in one.content, f"{second.name} moved" in two.content) == (True, True)
    assert club.pings() == [first.name, first.name]


async def test_posts_never_attempted_become_one(club):
    await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, 503, times=None)
    for _ in range(4):
        await club.take_turn()
    club.faults.clear()
    await club.restart()
    assert [post.content.count(" moved ") for post in boards(club)] == [0, 1, 3]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_post_whose_reply_was_lost_is_found_even_after_the_nonce_is_forgotten(club, restart):
    await club.start_game("Ann", "Bo")
    club.faults.lose_reply(SEND)
    await club.take_turn()
    club.forget_nonces()
    await (club.restart(downtime=3600) if restart else club.advance(5))
    assert len(boards(club)) == 2
    assert clock_of((await club.game()).table).due


async def test_a_first_try_does_not_search_the_history(club):
    await club.start_game("Ann", "Bo")
    club.log.clear()
    await club.take_turn()
    assert (len(boards(club)), club.requests(SEARCH)) == (2, [])


async def test_a_post_that_was_never_tried_is_sent_after_a_restart_without_a_search(club, monkeypatch):
    await club.start_game("Ann", "Bo")
    with monkeypatch.context() as patch:
        patch.setattr(TableQueues, "call", lambda *_: None)
        await club.take_turn()
    assert len(boards(club)) == 1
    club.log.clear()
    await club.restart()
    assert (len(boards(club)), club.requests(SEARCH)) == (2, [])


async def test_without_the_history_the_nonce_still_prevents_a_double(club):
    await club.start_game("Ann", "Bo")
    club.deny("read_message_history")
    club.faults.lose_reply(SEND)
    await club.take_turn()
    await club.advance(5)
    assert len(boards(club)) == 2


async def test_a_thread_whose_reply_was_lost_is_not_made_twice(club):
    club.faults.lose_reply("POST /channels/*/threads")
    await club.lobby(club.person("Ann"), practice=True)
    await club.advance(5)
    assert len(club.channel.threads) == len(boards(club)) == 1


async def test_a_move_stands_when_its_answer_is_lost(club):
    await club.start_game("Ann", "Bo")
    club.faults.refuse("POST /interactions/*", 404, 10062, times=None)
    await club.type_move(("spire", "b1", "c3"))
    assert len(boards(club)) == 2


async def test_an_acknowledgement_that_discord_already_has_is_no_obstacle(club):
    await club.start_game("Ann", "Bo")
    club.faults.refuse("POST /interactions/*", 400, 40060, after=True)
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))


async def test_one_stuck_table_does_not_delay_another(club):
    await club.start_game("Ann", "Bo")
    stuck = club.thread
    await club.start_game("Cy", "Dee")
    club.faults.refuse(f"POST /channels/{stuck.id}/messages", 503, times=None)
    await club.take_turn(stuck)
    await club.take_turn()
    assert (len(boards(club, stuck)), len(boards(club))) == (1, 2)


async def test_an_archived_thread_is_reopened_by_the_next_message(club):
    await club.start_game("Ann", "Bo", pace="live")
    club.archive(club.thread)
    await club.advance(430)
    assert not club.thread_state(club.thread.id).archived
    assert "is due" in club.last_post().content


async def test_a_lost_permission_parks_the_table_with_no_loop_and_reopen_carries_on_in_place(club):
    first, second = await club.start_game("Ann", "Bo")
    club.deny("send_messages_in_threads")
    await club.type_move(("spire", "b1", "c3"))
    club.log.clear()
    await club.advance(23 * 3600)
    await club.restart()
    assert club.requests(SEND) == []
    assert "lost the permission" in answer(await second.click(club.last_post(), label="Play"))
    assert "Send Messages in Threads" in answer(await second.slash(club.thread, "table reopen"))

    club.give_back()
    await second.slash(club.thread, "table reopen")
    assert f"{first.name} moved a spire" in club.last_post().content
    assert club.pings() == [first.name, second.name]
    assert not clock_of((await club.game()).table).overdue


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize(("mishap", "reason"), [("delete", "deleted"), ("lock", "locked")])
async def test_a_game_that_lost_its_thread_carries_on_in_a_new_one(club, mishap, reason, while_down):
    _, second = await club.start_game("Ann", "Bo")
    await club.take_turn()
    old, state = club.thread, (await club.game()).state
    if while_down:
        await club.stop_bot()
    getattr(club, mishap)(old)
    await (club.start_bot() if while_down else club.settle())
    assert while_down or f"its thread was {reason}" in answer(await second.slash(club.channel, "games"))

    await second.slash(club.channel, "table reopen")
    assert club.thread.id != old.id
    assert "has moved" in club.posts(club.channel)[0].content
    assert (await club.game()).state == state
    assert club.pings() == [second.name]
    await club.take_turn()
    assert len(boards(club)) == 2


async def test_reopen_does_not_move_a_game_that_is_going_well(club):
    first, _ = await club.start_game("Ann", "Bo")
    assert "not paused" in answer(await first.slash(club.channel, "table reopen"))
    assert "None of your games" in answer(await club.person("Cy").slash(club.channel, "table reopen"))
    assert len(club.channel.threads) == 1


async def test_a_thread_that_cannot_be_opened_parks_the_game_and_the_lobby_says_so(club):
    ann = club.person("Ann")
    club.faults.refuse("POST /channels/*/threads", 400, 160006, times=None)
    lobby = await club.lobby(ann, practice=True)
    await club.advance(900)
    assert "could not open a thread" in lobby.content
    club.faults.clear()
    await ann.slash(club.channel, "table reopen")
    assert len(boards(club)) == 1


async def test_a_deleted_lobby_message_does_not_hold_up_the_ending(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.delete_message(club.posts(club.channel)[0])
    await club.resign(first)
    assert "wins" in club.last_post().content


@pytest.mark.parametrize("trouble", ["permission", "size"])
async def test_a_refused_upload_falls_back_to_the_text_twin(club, trouble):
    _, second = await club.start_game("Ann", "Bo")
    club.deny("attach_files") if trouble == "permission" else club.faults.refuse(SEND, 413, 40005)
    await club.type_move(("spire", "b1", "c3"))
    post = club.last_post()
    assert (post.attachments, club.pinged(post)) == ([], [second.name])
    assert "c3" in post.embeds[0].description


async def test_a_failed_picture_falls_back_to_the_text_twin(club, monkeypatch, logged_errors):
    _, second = await club.start_game("Ann", "Bo")
    monkeypatch.setattr("render.pictures.encode", lambda image: 1 / 0)
    await club.type_move(("spire", "b1", "c3"))
    for message in (club.last_post(), await club.panel(second)):
        assert "c3" in message.embeds[0].description
    logged_errors.expect("the picture failed")


async def test_a_word_filter_gets_the_post_without_names(club):
    await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, 400, 200000)
    await club.take_turn()
    assert re.search(r"Player \d moved", club.last_post().content)


async def test_a_post_that_discord_calls_malformed_does_not_block_the_next(club, logged_errors):
    await club.start_game("Ann", "Bo")
    club.faults.refuse(SEND, 400, 50035)
    await club.take_turn()
    await club.take_turn()
    assert len(boards(club)) == 2
    logged_errors.expect("will not take its post")


async def test_a_bug_in_the_rules_costs_one_move_and_gives_a_reference(club, monkeypatch, logged_errors):
    first, _ = await club.start_game("Ann", "Bo")
    with monkeypatch.context() as patch:
        patch.setattr(type(CATALOG["starcastles"]), "apply", lambda *_: 1 / 0)
        told = answer(await first.slash(club.thread, "move", move="b1 c3"))
    table = (await club.game()).table
    [logged] = logged_errors.expect(re.search(r"reference `(\w+)`", told)[1])
    assert table.id in logged
    assert table.seed.hex() not in logged
    assert table.last == 0
    assert "Played" in answer(await first.slash(club.thread, "move", move="b1 c3"))


async def test_an_event_that_cannot_be_worded_does_not_stop_the_posts(club, monkeypatch, logged_errors):
    await club.start_game("Ann", "Bo")
    monkeypatch.setattr(type(CATALOG["starcastles"]), "describe", lambda *_: 1 / 0)
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))
    assert "Play" in labels(boards(club)[1])
    logged_errors.expect("could not be told")


@pytest.mark.parametrize("trouble", ["full", "locked"])
async def test_a_move_on_a_full_or_locked_disk_is_refused_whole(club, trouble):
    first, _ = await club.start_game("Ann", "Bo")
    before = (await club.game()).table
    async with club.disk(trouble):
        assert "nothing was changed" in answer(await first.slash(club.thread, "move", move="b1 c3"))
        assert "Spire on b1" in labels(await club.panel(first))
    assert (await club.game()).table == before
    assert "Played" in words((await first.slash(club.thread, "move", move="b1 c3")).response)
    assert len(boards(club)) == 2


async def test_a_lost_permission_is_tried_once_a_day_and_the_game_resumes_when_it_is_back(club):
    _, second = await club.start_game("Ann", "Bo")
    club.deny("send_messages_in_threads")
    await club.take_turn()
    club.log.clear()
    await club.advance(2 * 86400 + 60)
    # Each try is with the picture, and then without.
    assert len(club.requests(SEND)) == 4
    club.give_back()
    await club.advance(86400)
    assert club.pinged(boards(club)[1]) == [second.name]
    assert "under way" in club.posts(club.channel)[0].content


async def test_a_lobby_whose_reply_was_lost_still_works(club):
    club.faults.lose_reply("POST /interactions/*")
    await club.lobby(club.person("Ann"), practice=True)
    assert len(boards(club)) == 1


async def test_a_press_in_an_archived_thread_reopens_it(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.faults.refuse("POST /interactions/*", 400, 50083)
    assert "Spire on b1" in labels(await club.panel(first))
    assert club.requests(f"PATCH /channels/{club.thread.id}")


async def test_a_game_whose_new_lobby_message_is_lost_can_be_reopened_again(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.delete(club.thread)
    await club.settle()
    club.faults.refuse(SEND, 404, 10008)
    await first.slash(club.channel, "table reopen")
    await first.slash(club.channel, "table reopen")
    assert len(boards(club)) == 1


async def test_the_result_does_not_wait_for_the_lobby_message(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.faults.refuse("PATCH /channels/*/messages/*", 429, 30046, times=None)
    await club.resign(first)
    assert "wins" in club.last_post().content


async def test_a_turn_is_pinged_once_even_if_a_resignation_overtakes_its_post(club):
    first, second, third = await club.start_game("Ann", "Bo", "Cy")
    club.faults.refuse(SEND, 503)
    await club.take_turn()
    await club.resign(third)
    await club.advance(5)
    assert club.pings() == [first.name, second.name]
