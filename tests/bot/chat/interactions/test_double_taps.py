"""A second tap, on whatever has come under the finger, loses nothing.

The walks press buttons at random, each twice, and judge by what is stored and not by how a button is marked.
"""

import random

import pytest

from bot.chat.messages.double_taps import Tap, safe_from
from bot.chat.messages.ids import Action, Press, decode
from bot.chat.messages.screen import Button, Screen, button_rows
from games import CATALOG
from tests.bot.chat.commands.playing.test_planning import plan_typed
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, controls, labels
from tests.bot.tables.actions.test_lateness import overdue

# They take long, and lead only to pictures.
SLOW = ("Replay", "Review", "Export")
# After one of these the table is no longer as the test set it up.
ENDS = (Action.CLAIM, Action.VOTE, Action.COVER)


def buttons(message):
    """Each that can be pressed, by its row from the top, its row from the foot, and its column."""
    rows = message.components
    return {
        (number, number - len(rows), column): item
        for number, row in enumerate(rows)
        for column, item in enumerate(row["components"])
        if "label" in item and "custom_id" in item and not item.get("disabled") and item["label"] not in SLOW
    }


def place_of(message, label):
    return next(place for place, item in buttons(message).items() if item["label"] == label)


async def what_is_kept(club, person):
    """Facts that only a deliberate press may end."""
    manager, facts = club.bot.manager, set()
    for game in await manager.games_with(person.id):
        table = game.table
        facts.add((table.id, table.status, table.shown, table.drawn, *table.people))
        facts.update(("planned", *enumerated) for seat in table.seats for enumerated in enumerate(seat.plan))
    return facts


async def tap_twice(club, person, message, place, *, from_top):
    """Returns the private message that is then on show."""
    first = buttons(message)[place]
    result = await club.press(person, message, first["custom_id"])
    shown = message if message.ephemeral else result.response
    if shown is None or (from_top and shown is not message):
        return shown
    edge = 0 if from_top else 1
    for there, second in buttons(shown).items():
        if (there[edge], there[2]) == (place[edge], place[2]):
            before = await what_is_kept(club, person)
            taps = f"{first['label']}, then {second['label']}"
            is_answer = decode(second["custom_id"]).action == Action.ANSWER
            await club.press(person, shown, second["custom_id"])
            lost = before - await what_is_kept(club, person)
            assert not lost, taps
            assert not is_answer, taps
    return shown


async def walk(club, person, start, steps):
    """`start` gives a message to begin from, and again at each dead end."""
    dice, message = random.Random(0), None
    for step in range(steps):
        if message is None or not buttons(message):
            message = await start()
        if places := list(buttons(message)):
            message = await tap_twice(club, person, message, dice.choice(places), from_top=step % 2 == 0)


@pytest.mark.parametrize("game", CATALOG)
async def test_a_turn(club, game):
    ann = club.person("Ann")
    await club.start_game("Ann", "Bo", game=game, hints="on")

    async def start():
        while (await club.game()).user_to_act not in (ann.id, None):
            await club.take_turn()
        return (await ann.slash(club.thread, "board")).response

    await walk(club, ann, start, 16)


async def test_a_hint_is_not_played(club):
    first, _ = await club.start_game("Ann", "Bo", hints="on")
    await club.take_turn()
    await club.take_turn()
    panel = await club.panel(first)
    await tap_twice(club, first, panel, place_of(panel, "Hint"), from_top=False)


async def test_a_last_reaction_does_not_end_the_turn(club, monkeypatch):
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: b"1" * 32)
    first, _ = await club.start_game("Ann", "Bo", game="allstars")
    panel = (await club.type_move(("fly", "cassiopeia"))).response
    await tap_twice(club, first, panel, place_of(panel, "Fuse 4 H → 1 He"), from_top=True)
    assert labels(panel)[:2] == ["Fuse 4 H → 1 He", "End turn"]
    assert (await club.mover()).id == first.id


@pytest.mark.parametrize("from_top", [True, False])
@pytest.mark.parametrize("planned", [0, 1])
async def test_adding_to_a_plan(club, planned, from_top):
    _, second = await club.start_game("Ann", "Bo")
    if planned:
        await plan_typed(club, second, planned)
    panel = (await second.slash(club.thread, "plan")).response
    while "Add to plan" not in labels(panel):
        item = controls(panel)[0]
        await club.press(
            second, panel, item["custom_id"], [o["value"] for o in item.get("options", ())][:1] or None
        )
    await tap_twice(club, second, panel, place_of(panel, "Add to plan"), from_top=from_top)
    assert len((await club.game()).table.seats[1].plan) == planned + 1


@pytest.mark.parametrize("command", ["privacy", "quiz", "plan", "board", "games"])
async def test_every_button_of_a_commands_answer(club, command):
    (_, other), _ = await overdue(club, "Ann", "Bo")

    await plan_typed(club, other, 2)
    for place in buttons((await other.slash(club.thread, command)).response):
        for from_top in (True, False):
            message = (await other.slash(club.thread, command)).response
            if place in buttons(message) and decode(buttons(message)[place]["custom_id"]).action not in ENDS:
                await tap_twice(club, other, message, place, from_top=from_top)


async def test_a_quiz(club):
    ann = club.person("Ann")

    async def start():
        return (await ann.slash(club.channel, "quiz")).response

    await walk(club, ann, start, 12)


async def test_leaving_a_tournament(club):
    event = await Event(club).open("league", ["Ann", "Bo", "Cy"])
    await event.start()
    for place in buttons(event.post):
        await tap_twice(club, club.person("Ann"), event.post, place, from_top=False)


@pytest.mark.parametrize(
    ("label", "answers"),
    [("Decline or leave", ["Leave", "Leave it be"]), ("Start", ["Leave it be", "Start"])],
)
async def test_a_rematchs_lobby_asks_before_what_cannot_be_undone(club, label, answers):
    first, second = await club.start_game("Ann", "Bo", computers=1)
    await club.resign(second)
    await club.resign(first)
    await first.click(club.last_post(), label="Rematch")
    lobby = club.last_post(club.channel)
    question = (await first.click(lobby, label=label)).response
    assert question.ephemeral
    assert "Join" in labels(lobby)
    assert labels(question) == answers
    [yes] = set(answers) - {"Leave it be"}
    assert "?" not in answer(await first.click(question, label=yes))
    assert "Join" not in labels(lobby)


async def test_the_thread_ends_on_a_harmless_row_for_whoever_follows_a_link_to_it(club):
    (late, _), notice = await overdue(club, "Ann", "Bo")
    await late.click((await late.slash(club.thread, "table abandon")).response, label="Abandon")
    assert "Agree to abandon" in labels(club.last_post())
    for message in (notice, club.last_post()):
        assert [item["label"] for item in message.components[-1]["components"]] == ["Play"]


@pytest.mark.parametrize("count", range(2, 11))
def test_a_screen_of_nothing_but_answers_makes_room(count):
    answers = [Button(str(n), Press(Action.ANSWER, detail=str(n))) for n in range(count)]
    tap = Tap("Next", Press(Action.QUESTION), 0, 0, 0)
    rows = safe_from(tap, Screen("", button_rows(answers)), in_place=True).rows
    shown = [button for row in rows for button in row]
    assert rows[0][0].is_disabled
    assert rows[-1][0].is_disabled
    assert [button for button in shown if not button.is_disabled] == answers
    assert len({button.target for button in shown}) == len(shown)
    assert max(len(rows), *map(len, rows)) <= 5
