"""Forged ids and awkward names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.messages.ids import Action, Press, decode
from bot.chat.messages.markdown import clip, escape, size, with_story
from games import Chance
from tests.bot.club import answer, custom_id, words

quick = settings(derandomize=True, database=None, max_examples=150, deadline=None)
paths = st.lists(st.from_regex(r"[a-z0-9+-]{1,9}", fullmatch=True), max_size=6).map(tuple)


@quick
@given(st.sampled_from(Action), st.integers(0, 10**6), st.sampled_from(["", "12", "option.x_y"]), paths)
def test_an_id_reads_back_as_it_was_written_and_fits(action, version, detail, path):
    press = Press(action, "0123456789", version, detail, path)
    assert decode(press.encode()) == press
    assert len(press.encode()) <= 100


@quick
@given(st.text(max_size=100) | st.text("1:go a0²", max_size=30).map("1:go:".__add__))
def test_any_other_id_is_read_or_turned_down_without_a_crash(text):
    press = decode(text)
    assert press is None or decode(press.encode()) == press


def test_ids_that_are_in_posted_messages_keep_their_meaning():
    assert decode("1:do:0123456789:7::spire b1 c3") == Press(
        Action.CONFIRM, "0123456789", 7, "", ("spire", "b1", "c3")
    )
    posted = "join leave addbot setup set start cancel play go at do undo sheet text hint recap log rules "
    posted += "resign sit vote cover claim quit end again gif export erase no"
    assert all(decode(f"1:{action}:::0::".replace(":::", "::")) for action in posted.split())


@quick
@given(st.lists(st.text(max_size=300), max_size=40), st.text(max_size=200))
def test_a_story_of_any_length_leaves_room_for_what_comes_after_it(story, foot):
    told = with_story("Head", story, foot, "More")
    assert size(told) <= 2000
    assert told.endswith(foot)


@quick
@given(st.text(), st.integers(1, 50))
def test_clipped_text_fits(text, limit):
    assert size(clip(text, limit)) <= limit


@pytest.mark.parametrize(
    "text", ["@everyone", "<@1>", "**x**", "[a](https://a.example)", "discord.gg/abc", "# Hi"]
)
def test_escaped_text_is_no_longer_markup_but_reads_the_same(text):
    assert not escape(text).startswith(text)
    assert escape(text).replace("\\", "").replace("\N{ZERO WIDTH SPACE}", "") == text


@pytest.mark.parametrize(
    "name",
    ["@everyone <@&1> `x` ||y||", "[win](https://a.example)", "🎲🧙‍♀️", "\u202eשלום", "山田太郎", "Ｗ" * 32],
)
async def test_a_name_stays_text_everywhere(club, name):
    people = await club.start_game(name, "Bo")
    await club.take_turn()
    await club.take_turn()
    await club.resign(people[0])
    for message in club.posts(club.channel) + club.posts(club.thread):
        assert set(club.pinged(message)) <= {name, "Bo"}
        text = words(message).replace(f"https://discord.com/channels/{club.guild.id}/{club.thread.id}", "")
        assert not [raw for raw in ("@everyone", "://", "\u202e", "||y") if raw in text]
    assert all(post.attachments for post in club.posts(club.thread))


async def test_an_unknown_button_gets_an_answer(club):
    first, _ = await club.start_game("Ann", "Bo")
    assert "do not know that button" in answer(await club.press(first, club.last_post(), "9:warp"))
    assert "no longer exists" in answer(await club.press(first, club.last_post(), "1:play:ffffffffff:0::"))


async def test_another_seat_s_ids_neither_move_for_it_nor_show_its_hand(club):
    first, second = await club.start_game("Ann", "Bo", game="tristar")
    panel, move = await club.panel(first), await club.good_move()
    hand = next(line for line in panel.content.splitlines() if "🔒" in line)
    table = (await club.game()).table
    for forger in (second, club.person("Cy")):
        for action in (Action.CHOOSE, Action.REVISIT, Action.CONFIRM, Action.UNDO, Action.TEXT, Action.PLAY):
            forged = Press(action, table.id, table.version, path=move).encode()
            assert hand not in answer(await club.press(forger, club.last_post(), forged))
    assert (await club.game()).table == table


async def test_a_panel_id_pressed_on_a_public_message_never_puts_a_hand_there(club):
    first, _ = await club.start_game("Ann", "Bo", game="tristar")
    post, table = club.last_post(), (await club.game()).table
    before = post.content
    assert "🔒" in answer(
        await club.press(first, post, Press(Action.REVISIT, table.id, table.version).encode())
    )
    assert post.content == before


async def test_an_id_from_another_server_or_channel_finds_nothing_for_a_stranger(club):
    await club.start_game("Ann", "Bo")
    play = custom_id(club.last_post(), "Play")
    guild, channel = club.add_guild("Elsewhere")
    await club.settle()
    abroad = club.person("Dee", guild=guild)
    assert "no longer exists" in answer(
        await club.press(abroad, await club.lobby(abroad, channel=channel), play)
    )
    cy = club.person("Cy")
    next_door = await club.lobby(cy, channel=club.guild.create_text_channel("other"))
    assert "somewhere else" in answer(await club.press(cy, next_door, play))


async def test_a_stranger_s_forged_presses_of_every_kind_change_nothing_and_are_all_answered(club):
    await club.start_game("Ann", "Bo", game="allstars", pace="live")
    await club.advance(1201)
    stranger, table, chance = club.person("Cy"), (await club.game()).table, Chance(b"forger")
    details = ["", "0", "999999999999", "computer", "nobody", "hand", "pace", "option.diagram", "-"]
    for action in [action for action in Action if action is not Action.REPLAY] * 4:
        path = chance.pick([(), ("end",), ("fly", "draco"), ("allstars", "99"), ("-", "+")])
        press = Press(action, table.id, table.version, chance.pick(details), path)
        values = chance.pick([None, ["hand"], ["live"], ["² ٣"], []])
        told = answer(await club.press(stranger, club.last_post(), press.encode(), values))
        assert "🔒" not in told
        assert table.seed.hex() not in told
    assert (await club.game()).table == table
