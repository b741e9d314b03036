"""A game's bug hurts no other game, and no table that does not meet it. StarCastles is given each in turn."""

import asyncio
import inspect
import time

import pytest
from PIL import Image

from bot.cli.database_check import check_database
from bot.tables import guard
from games import CATALOG, Rules
from render.catalog import ARTISTS
from tests.bot.clocks import clock_of
from tests.bot.club import answer, labels
from tests.bot.tables.time.test_clocks import DAY, HOUR

STARCASTLES = type(CATALOG["starcastles"])
OPENING = ("spire", "b1", "c3")
METHODS = {name for name, _ in inspect.getmembers(Rules, inspect.isfunction) if not name.startswith("_")}
PLAYING = {"play", "is_legal", "to_act", "turn", "moves", "apply", "leave", "view", "ranks", "load"}
PLAYING |= {"load_event", "prompt", "describe", "why_not"}
ESSENTIAL = {"to_act", "also_to_act", "turn", "leave", "ranks", "load"}


def raises(*args, **kwargs):
    raise KeyError("the bug")


def exits(*args, **kwargs):
    raise SystemExit("the bug")


def loops(*args, **kwargs):
    while True:
        pass


def blocks(*args, **kwargs):
    time.sleep(600)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    """Pictures are blank, and StarCastles is taken to have hung before, which shortens its time."""
    for game in ("starcastles", "dungeon"):
        monkeypatch.setattr(type(ARTISTS[game]), "draw", lambda self, scene: Image.new("RGB", (8, 8)))
    monkeypatch.setattr(guard, "_have_hung", set())
    monkeypatch.setattr(guard, "_SECONDS_ONCE_HUNG", 0.05)


def give_bug(patch, member, bug):
    patch.setattr(STARCASTLES, member, bug)
    if bug in (loops, blocks):
        patch.setattr(guard, "_have_hung", {("starcastles", name) for name in METHODS})


async def use_everything(club, mover, rival, thread):
    """Whatever comes of each, it is answered."""
    for person, command, options in [
        (rival, "plan", {"moves": "spire"}),
        (rival, "board", {}),
        (mover, "board", {}),
        (mover, "move", {"move": "spire b1 b1"}),
        (mover, "move", {"move": " ".join(OPENING)}),
        (mover, "table history", {}),
        (mover, "rules", {}),
    ]:
        assert answer(await person.slash(thread, command, **options))
    question = (await rival.slash(thread, "table resign")).response
    if "Resign" in labels(question):
        assert answer(await rival.click(question, label="Resign"))
    assert (await mover.slash(club.channel, "play", game="starcastles", practice=True)).acknowledged


async def assert_the_other_game_is_unhurt(club, thread):
    ann = club.person("Ann")
    for command in ("games", "tables"):
        assert str(thread.id) in answer(await ann.slash(club.channel, command))
    assert "went wrong" not in answer(await ann.slash(club.channel, "games", finished=True))
    await club.take_turn(thread)
    await club.advance(21 * HOUR)
    assert "is due" in club.last_post(thread).content


@pytest.mark.parametrize(
    ("member", "bug"),
    [(member, raises) for member in sorted(METHODS)]
    + [(member, loops) for member in sorted(PLAYING)]
    + [("apply", blocks), ("apply", exits)],
)
async def test_each_member_fails_in_turn(club, monkeypatch, logged_errors, member, bug):
    await club.start_game("Ann", "Bo", game="dungeon")
    sound = club.thread
    mover, rival = await club.start_game("Ann", "Bo")
    faulty, table_id = club.thread, (await club.game()).table.id
    with monkeypatch.context() as patch:
        give_bug(patch, member, bug)
        await use_everything(club, mover, rival, faulty)
        await assert_the_other_game_is_unhurt(club, sound)
        is_aside = bug in (loops, blocks) or member in ESSENTIAL
        assert (await club.game(faulty) is None) == is_aside
        if is_aside:
            assert f"look at table `{table_id}`" in answer(await mover.slash(faulty, "board"))
            assert (
                len(logged_errors.expect(f"Table {table_id} is set aside, because .* It is kept whole")) == 1
            )
    if logged_errors.unclaimed:
        logged_errors.expect("the bug|hung in|is set aside")
    if is_aside:
        await club.restart()
        assert not clock_of((await club.game(faulty)).table).reminded
        assert "Played" in answer(await club.type_move(thread=faulty))


async def test_a_bug_at_one_table_leaves_the_games_other_tables_in_play(club, monkeypatch, logged_errors):
    await club.start_game("Ann", "Bo")
    await club.take_turn()
    faulty, state, to_act = club.thread, (await club.game()).state, STARCASTLES.to_act
    ann, _ = await club.start_game("Ann", "Bo")
    monkeypatch.setattr(STARCASTLES, "to_act", lambda self, at: raises() if at == state else to_act(self, at))
    for command in ("games", "tables"):
        listed = answer(await ann.slash(club.channel, command))
        assert str(club.thread.id) in listed
        assert str(faulty.id) not in listed
    await club.advance(21 * HOUR)
    assert "is due" in club.last_post().content
    [error] = logged_errors.expect("its game, starcastles, raised KeyError in `to_act`")
    assert "the bug" in error


@pytest.mark.parametrize(("member", "bug"), [("leave", raises), ("apply", loops)])
async def test_doctor_names_a_table_whose_bug_shows_only_in_play(
    club, monkeypatch, logged_errors, member, bug
):
    first, _ = await club.start_game("Ann", "Bo")
    table_id = (await club.game()).table.id
    give_bug(monkeypatch, member, bug)
    await (club.resign(first) if member == "leave" else club.type_move(OPENING))
    logged_errors.expect("is set aside")
    *_, finding = await asyncio.to_thread(list, check_database(club.database))
    assert f"Table {table_id} is set aside, because its game, starcastles," in finding.text


@pytest.mark.parametrize("bug", [raises, loops])
async def test_a_past_game_that_cannot_be_viewed_spoils_no_list(club, monkeypatch, logged_errors, bug):
    ann, _ = await club.start_game("Ann", "Bo")
    await club.resign(ann)
    give_bug(monkeypatch, "view", bug)
    assert "1 past game" in answer(await ann.slash(club.channel, "games", finished=True))
    logged_errors.expect("in `view`")


@pytest.mark.parametrize("bug", [raises, loops])
@pytest.mark.parametrize("member", ["is_legal", "apply", "turn"])
async def test_a_planned_move_that_meets_a_bug_costs_only_the_plan(
    club, monkeypatch, logged_errors, member, bug
):
    first, second = await club.start_game("Ann", "Bo")
    game = await club.game()
    planned = game.rules.moves(game.rules.skip_to(game.state, 1))[0]
    await second.slash(club.thread, "plan", moves=" ".join(planned))
    sound, turn = getattr(STARCASTLES, member), STARCASTLES.turn

    def faulty(self, state, *rest):
        is_met = rest[0] == planned if rest else turn(self, state) == 2
        return bug() if is_met else sound(self, state, *rest)

    give_bug(monkeypatch, member, bug)
    monkeypatch.setattr(STARCASTLES, member, faulty)
    assert "Played" in answer(await first.slash(club.thread, "move", move=" ".join(OPENING)))
    game = await club.game()
    assert (game.user_to_act, game.table.seats[1].plan) == (second.id, [])
    assert club.pings()[-1] == second.name
    assert len(logged_errors.expect("a planned move could not be tried")) == 1


async def test_a_bug_that_only_the_real_luck_meets_costs_only_the_plan(club, monkeypatch, logged_errors):
    first, second = await club.start_game("Ann", "Bo")
    game, apply = await club.game(), STARCASTLES.apply
    planned = game.rules.moves(game.rules.skip_to(game.state, 1))[0]
    await second.slash(club.thread, "plan", moves=" ".join(planned))

    def faulty(self, state, move, chance):
        is_real = game.table.seed in vars(chance).values()
        return raises() if move == planned and is_real else apply(self, state, move, chance)

    monkeypatch.setattr(STARCASTLES, "apply", faulty)
    assert "Played" in answer(await first.slash(club.thread, "move", move=" ".join(OPENING)))
    assert (await club.game()).user_to_act == second.id
    logged_errors.expect("a planned move could not be tried")


async def test_a_table_at_which_the_computer_has_no_move_is_set_aside_once(club, monkeypatch, logged_errors):
    apply = STARCASTLES.apply
    monkeypatch.setattr(
        STARCASTLES,
        "apply",
        lambda self, state, *rest: raises() if self.to_act(state) else apply(self, state, *rest),
    )
    await club.lobby(club.person("Ann"), practice=True)
    await club.type_move(OPENING)
    assert await club.game() is None
    logged_errors.expect("the bug")
    await club.advance(DAY)


@pytest.mark.parametrize("bug", [raises, loops])
@pytest.mark.parametrize("member", ["text", "subjects"])
async def test_what_an_artist_does_in_the_bots_own_process_is_guarded(
    club, monkeypatch, logged_errors, member, bug
):
    first, _ = await club.start_game("Ann", "Bo")
    monkeypatch.setattr(guard, "_have_hung", {("starcastles", member)})
    monkeypatch.setattr(type(ARTISTS["starcastles"]), member, bug)
    assert "went wrong" not in answer(await first.slash(club.thread, "board", sheet="board", text=True))
    assert "Played" in answer(await club.type_move(OPENING))
    logged_errors.expect(f"in `{member}`")


def test_a_member_that_has_hung_gets_less_time_and_no_other_does(monkeypatch):
    given = []

    def run_within(seconds, function):
        given.append(seconds)
        raise guard.OutOfTime

    monkeypatch.setattr(guard, "run_within", run_within)
    for game, member in [("pile", "play"), ("pile", "play"), ("pile", "view"), ("heap", "play")]:
        with pytest.raises(guard.Hung, match=f"its game, {game}, hung in `{member}`"):
            guard.call(game, member, loops)
    assert given == [1, guard._SECONDS_ONCE_HUNG, 1, 1]
