"""What the first response to an interaction is, and what follows it."""

import asyncio

import pytest

from bot.chat.interactions import reply
from bot.chat.messages.ids import Action, Press
from bot.chat.transport.rate_limit import RateLimit
from bot.chat.transport.uplink import Uplink
from tests.bot.club import answer, custom_id, labels, words

pytestmark = pytest.mark.sqlite

FIRST = "POST /interactions/*"
MESSAGE, THINKING, SILENCE, EDIT = 4, 5, 6, 7
MOVE = ("spire", "b1", "c3")
HOUR = 3600


def responses(club):
    """Since the last call: the type of each first response, and the method of each later one."""
    found = [
        each.body["type"] if each.matches(FIRST) else each.method
        for each in club.log
        if each.matches(FIRST) or each.matches("* /webhooks/*")
    ]
    club.log.clear()
    return found


@pytest.fixture
async def mover(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.log.clear()
    return first


@pytest.fixture
def slow_store(club, monkeypatch):
    """Reading the presser's settings, with which all work begins, takes a second. Gives when each began."""
    read, began = club.bot.manager.profile, []

    async def profile(user):
        began.append(len(club.requests(FIRST)))
        await club.bot.idle(asyncio.sleep(1))
        return await read(user)

    return lambda: monkeypatch.setattr(club.bot.manager, "profile", profile) or began


async def test_each_tap_of_a_turn_is_one_request(club, mover):
    taps = await club.turn_by_panel(lambda: MOVE)
    assert responses(club) == [MESSAGE] + [EDIT] * (taps - 1)


async def test_a_refusal_is_one_request_and_leaves_the_panel_alone(club, mover):
    panel = await club.panel(mover)
    before = words(panel)
    responses(club)
    refused = await club.press(mover, panel, "1:nothing:::")
    assert "I do not know that button" in answer(refused)
    assert (responses(club), words(panel)) == ([MESSAGE], before)


async def test_a_press_with_no_answer_is_acknowledged(club):
    lobby = await club.lobby(club.person("Ann"))
    responses(club)
    assert (await club.person("Bo").click(lobby, label="Join")).acknowledged
    assert responses(club) == [SILENCE]


async def test_slow_work_begins_at_once_and_is_deferred_after_a_while(club, mover, slow_store):
    began = slow_store()
    result = await club.type_move(MOVE)
    await club.advance(0.25)
    assert began == [0]
    assert not result.acknowledged
    await club.advance(0.1)
    assert responses(club) == [THINKING]
    await club.advance(1)
    assert responses(club) == ["PATCH"]
    assert "Played" in answer(result)


async def test_work_goes_on_when_its_deferral_is_lost(club, mover, slow_store):
    slow_store()
    club.faults.lose_reply(FIRST)
    result = await club.type_move(MOVE)
    await club.advance(2)
    assert "Played" in answer(result)
    assert not result.followups


async def test_under_load_the_deferral_comes_before_any_work(club, mover, slow_store):
    began = slow_store()
    crowd = club.people(*(f"Fan {number}" for number in range(reply._MOST_IN_HAND + 3)))
    results = await asyncio.gather(*(person.slash(club.channel, "games") for person in crowd))
    assert began == [0] * reply._MOST_IN_HAND + [1, 2, 3]
    await club.advance(2)
    assert all(answer(result) for result in results)


async def test_under_load_a_picture_follows_a_deferral(club, mover, monkeypatch):
    monkeypatch.setattr(reply, "_MOST_IN_HAND", 0)
    panel = await club.panel(mover)
    await mover.click(panel, label="Spire on b1")
    assert responses(club) == [THINKING, "PATCH", SILENCE, "PATCH"]
    assert panel.attachments


async def test_a_move_that_arrives_after_it_has_expired_is_not_played(club, mover, monkeypatch):
    """Its sender has been told that it failed, and may have typed it again."""
    now = reply.now
    monkeypatch.setattr(reply, "now", lambda: now() + 5)
    club.faults.refuse(FIRST, 404, 10062, times=None)
    await club.type_move(MOVE)
    assert (await club.game()).table.last == 0


async def test_at_the_start_only_words_go_in_a_first_response(club, mover):
    club.bot.uplink = Uplink()
    assert (await club.panel(mover)).attachments
    assert responses(club) == [THINKING, "PATCH"]
    await club.type_move(MOVE)
    assert responses(club) == [MESSAGE]


async def test_lateness_loses_no_move_and_keeps_pictures_out_for_an_hour(club, mover):
    club.faults.refuse(FIRST, 404, 10062, times=2)
    assert not (await club.type_move(MOVE)).acknowledged
    assert (await club.game()).table.last == 1
    assert club.pinged(club.last_post()) == [(await club.mover()).name]
    for wait, expected in ((HOUR - 10, [THINKING, "PATCH"]), (20, [MESSAGE])):
        await club.advance(wait)
        responses(club)
        await club.panel(await club.mover())
        assert responses(club) == expected


async def test_a_refused_upload_leaves_the_first_response_to_its_text(club, mover):
    club.faults.refuse(FIRST, 413, 40005)
    panel = await club.panel(mover)
    assert responses(club) == [MESSAGE, MESSAGE]
    assert panel.embeds
    assert not panel.attachments


@pytest.mark.parametrize("trouble", ["none", "load", "slow", "repeated", "lost"])
@pytest.mark.parametrize("label", ["Play", "Join", "Spire on b1"])
async def test_no_private_answer_lands_on_a_public_message(club, monkeypatch, slow_store, trouble, label):
    lobby = await club.lobby(club.person("Cy"))
    mover, _ = await club.start_game("Ann", "Bo")
    post = club.last_post()
    source = {"Play": post, "Join": lobby}.get(label) or await club.panel(mover)
    public = [(each.id, words(each), labels(each), each.attachments) for each in club.posts(club.thread)]
    {
        "none": lambda: None,
        "load": lambda: monkeypatch.setattr(reply, "_MOST_IN_HAND", 0),
        "slow": slow_store,
        "repeated": lambda: club.faults.refuse(FIRST, 400, 40060, after=True),
        "lost": lambda: club.faults.lose_reply(FIRST),
    }[trouble]()
    presser = club.person("Cy") if label == "Join" else mover
    result = await club.press(presser, post, custom_id(source, label))
    await club.advance(2)
    assert answer(result)
    assert [
        (each.id, words(each), labels(each), each.attachments) for each in club.posts(club.thread)
    ] == public


@pytest.mark.parametrize("is_deferred", [False, True])
async def test_a_picture_that_has_not_changed_is_not_sent_again(club, mover, monkeypatch, is_deferred):
    panel = await club.panel(mover)
    [shown] = panel.attachments
    if is_deferred:
        monkeypatch.setattr(reply, "_MOST_IN_HAND", 0)
    club.log.clear()
    await club.press(mover, panel, custom_id(club.last_post(), "Play"))
    assert [each.id for each in panel.attachments] == [shown.id]
    assert not any(each.uploads for each in club.log)
    await mover.click(panel, label="Spire on b1")
    [changed] = panel.attachments
    assert changed.filename != shown.filename


async def test_a_picture_that_another_tap_has_replaced_is_sent_again(club, mover, slow_store, monkeypatch):
    panel = await club.panel(mover)
    [shown] = panel.attachments
    slow_store()
    await mover.click(panel, label="Spire on b1")
    await club.advance(0.5)
    await club.press(mover, panel, custom_id(club.last_post(), "Play"))
    await club.advance(2)
    [again] = panel.attachments
    assert (again.filename, again.id != shown.id) == (shown.filename, True)


@pytest.mark.parametrize("fault", ["reset", "lose_reply"])
async def test_an_answer_whose_connection_breaks_is_given_all_the_same(club, mover, fault):
    getattr(club.faults, fault)(FIRST)
    panel = await club.panel(mover)
    assert len(panel.attachments) == 1
    getattr(club.faults, fault)(FIRST)
    assert not (await mover.click(panel, label="Spire on b1")).followups
    assert "Back" in labels(panel)
    assert len(panel.attachments) == 1


async def test_the_refusal_of_a_public_command_stays_private_when_its_connection_breaks(club):
    club.faults.reset(FIRST)
    result = await club.person("Ann").slash(club.channel, "quiz", closes="noon")
    assert "Only a quiz for the channel closes" in answer(result)
    assert not club.posts(club.channel)


async def test_no_move_is_played_while_cloudflare_lets_no_answer_through(club, mover, monkeypatch):
    monkeypatch.setattr(RateLimit, "barred_for", 60)
    club.faults.reset(FIRST, times=None)
    assert not (await club.type_move(MOVE)).acknowledged
    assert (await club.game()).table.last == 0


async def test_after_work_that_held_up_the_timer_a_picture_follows_a_deferral(club, mover, monkeypatch):
    read, now = club.bot.manager.profile, reply.now

    async def profile(user):
        monkeypatch.setattr(reply, "now", lambda: now() + 2)
        return await read(user)

    monkeypatch.setattr(club.bot.manager, "profile", profile)
    assert (await club.panel(mover)).attachments
    assert responses(club) == [THINKING, "PATCH"]


@pytest.fixture(params=["lobby", "quiz", "form"])
async def undeferrable(request, club, mover):
    """Asks for an answer that only a first response can give."""
    boss, notes = club.person("Boss", admin=True), Press(Action.EDIT_NOTES, (await club.game()).table.id)
    return {
        "lobby": lambda: boss.slash(club.channel, "play", game="starcastles"),
        "quiz": lambda: boss.slash(club.thread, "quiz", everyone=True),
        "form": lambda: club.press(mover, club.last_post(), notes.encode()),
    }[request.param]


async def test_any_lateness_keeps_pictures_out(club, mover, undeferrable):
    club.faults.refuse(FIRST, 404, 10062)
    await undeferrable()
    responses(club)
    await club.panel(mover)
    assert responses(club) == [THINKING, "PATCH"]


async def test_a_form_or_public_answer_that_discord_already_has_is_no_failure(club, undeferrable):
    club.faults.refuse(FIRST, 400, 40060, after=True)
    result = await undeferrable()
    assert result.modal or not result.response.ephemeral
    assert not result.followups


@pytest.mark.parametrize("undeferrable", ["quiz", "form"], indirect=True)
async def test_a_form_or_public_answer_reopens_an_archived_thread(club, undeferrable):
    club.faults.refuse(FIRST, 400, 50083)
    result = await undeferrable()
    assert result.modal or not result.response.ephemeral


async def test_a_shutdown_waits_for_work_that_is_not_yet_acknowledged(club, mover, monkeypatch):
    read, is_closing = club.bot.manager.profile, asyncio.Event()

    async def profile(user):
        await club.bot.idle(is_closing.wait())
        return await read(user)

    monkeypatch.setattr(club.bot.manager, "profile", profile)
    monkeypatch.setattr(club.bot.reviews, "close", is_closing.set)
    monkeypatch.setattr("bot.chat.client._GRACE", 60)
    result = await club.type_move(MOVE)
    assert not result.acknowledged
    await club.restart()
    assert "Played" in answer(result)
    assert club.pinged(club.last_post()) == [(await club.mover()).name] != [mover.name]
