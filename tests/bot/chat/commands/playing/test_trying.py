"""The trial board and if-then moves."""

import pytest
from discord.app_commands import Choice

from bot.chat.commands.starting import lobby
from bot.chat.messages.ids import Action, Press, decode
from bot.tables import if_then, trial_board
from games import CATALOG, Chance
from games.computer.easy import choose_easy
from games.core import trial
from tests.bot.chat.commands.playing.test_more import more
from tests.bot.club import answer, controls, custom_id, labels, words
from tests.bot.tables.actions.test_resuming import copy_of, restore

HEAD = "🧪 **Trial board: not the real game.**"


@pytest.fixture
def chess(installed_classics, monkeypatch):
    """Ask for it before the club, so that /play offers it."""
    parameter = lobby.play._params["game"]
    monkeypatch.setattr(parameter, "choices", [*parameter.choices, Choice(name="Chess", value="chess")])


async def opened(club, person):
    board = await more(club, person)
    await person.click(board, label="Try it")
    return board


async def line_of(club, person):
    return (await trial_board.load(club.bot.manager, await club.game(), person.id)).moves


async def try_moves(club, person, board, moves):
    for move in moves:
        before = await line_of(club, person)
        for _ in range(6):
            await club.step_towards(person, board, move)
            assert board.content.startswith(HEAD)
            if await line_of(club, person) != before:
                break
        assert await line_of(club, person) == [*before, move]


async def some_line(club, length, pick=0):
    game = await club.game()
    state, moves = game.state, []
    for _ in range(length):
        moves.append(game.rules.moves(state)[pick])
        state, _events = game.rules.play(state, moves[-1], Chance(b""))
    return moves


async def plan(club, person, text):
    return answer(await person.slash(club.thread, "plan", moves=text))


async def play(club, person, text):
    await person.slash(club.thread, "move", move=text)


async def lines(club, person):
    game = await club.game()
    return [if_then.worded(game, game.shown_state, line) for line in if_then.lines_of(game, person.id)]


async def test_two_chess_players_go_through_ten_moves_in_three_posts_across_a_restart(chess, club):
    white, black = await club.start_game("Ann", "Bo", game="chess")
    await plan(
        club, black, "if e4 then e5; if Nf3 then Nc6; if Bb5 then a6; if Ba4 then Nf6; if O-O then Be7"
    )
    await plan(club, black, "if d4 then d5")
    board = await opened(club, white)
    line = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1"
    await try_moves(club, white, board, [(move[:2], move[2:]) for move in line.split()])
    await white.click(board, label="Play for real…")
    assert "if `Be7` then `Re1`" in board.content
    await club.restart()
    await white.click(board, label="Confirm and keep the rest")
    assert (await club.game()).table.last == 11

    await plan(club, white, "if b5 then Bb3; if d6 then c3; if O-O then h3; if Na5 then Bc2")
    await club.restart()
    board = await opened(club, black)
    line = "b7b5 a4b3 d7d6 c2c3 e8g8 h2h3 c6a5 b3c2 c7c5"
    await try_moves(club, black, board, [(move[:2], move[2:]) for move in line.split()])
    await black.click(board, label="Play for real…")
    await black.click(board, label="Confirm and keep the rest")
    game = await club.game()
    assert game.state.position().board_fen() == "r1bq1rk1/4bppp/p2p1n2/npp1p3/4P3/2P2N1P/PPBP1PP1/RNBQR1K1"
    assert (game.table.last, game.user_to_act) == (20, white.id)
    assert len(club.posts(club.thread)) == 3
    assert not any(seat.lines for seat in game.table.seats)


async def test_lines_share_a_beginning_and_are_listed_dropped_and_refused(chess, club):
    white, black = await club.start_game("Ann", "Bo", game="chess")
    assert "no if-then moves" in answer(await black.slash(club.thread, "plan"))
    await plan(club, black, "if e4 then e5")
    await plan(club, black, "IF e4, THEN e5;\nif Nf3 then Nc6;")
    await plan(club, black, "if e4 then e5; if f4 then exf4")
    await plan(club, black, "if e4 then e5")
    kept = await lines(club, black)
    assert [line[1] for line in kept] == [(["Nf3"], ["Nc6"]), (["f4"], ["exf4"])]
    for text, why in {
        "if e4 then c5": "Line 1 has another reply",
        "if e4 then e5; if f4 then d5": "Line 2 has another reply",
        "if d4 then e4": "Move 2 does not work",
        "if d4, d5 then c4": "Move 2 would be the other side's",
        "e5": "Type each part",
        "if d4 then d5; c4": "Type each part",
        "if d4 then d5;" * 6: "the limit is 5",
    }.items():
        assert why in await plan(club, black, text)
    assert "It is your turn now" in await plan(club, white, "if e5 then Nf3")
    assert await lines(club, black) == kept

    for file in "abcdfgh":
        await plan(club, black, f"if {file}3 then e5")
    await plan(club, black, "if e3 then e5")
    assert "as many lines as can be kept: 10" in await plan(club, black, "if d4 then d5")
    listing = (await black.slash(club.thread, "plan")).response
    assert "2. if `e4` then `e5`; if `f4` then `exf4`" in words(listing)
    first = controls(listing)[0]["options"][0]["value"]
    await black.select(listing, [first])
    assert "Nf3" not in words(listing)

    await play(club, white, "e4")
    assert await lines(club, black) == [[(["f4"], ["exf4"])]]
    await play(club, white, "Nf3")
    assert await lines(club, black) == []
    assert club.pinged(club.last_post()) == [(await club.game()).table.names[black.id]]


async def test_a_starcastles_player_tries_a_line_and_keeps_it_by_buttons_alone(club):
    _, second = await club.start_game("Ann", "Bo")
    before, moves = await club.game(), await some_line(club, 4)
    board = await club.panel(second)
    for label in ("More", "Try it"):
        await second.click(board, label=label)
    await try_moves(club, second, board, moves)
    assert not {"Hint", "Confirm", "Play for real…"} & set(labels(board))
    assert board.attachments[0].description.startswith("Trial board: not the real game.")
    await second.click(board, label="Keep as if-then")
    assert "Your if-then moves are saved" in board.content
    game = await club.game()
    assert (game.table.version, game.state) == (before.table.version, before.state)
    assert len(club.posts(club.thread)) == 1

    await club.type_move(moves[0])
    assert (await club.game()).table.last == 2
    assert await line_of(club, second) == moves[2:]
    await club.type_move(moves[2])
    assert (await club.game()).table.last == 4


@pytest.mark.parametrize("is_foreseen", [True, False])
async def test_a_line_comes_before_a_plain_plan(club, is_foreseen):
    _, second = await club.start_game("Ann", "Bo")
    (foreseen, reply), (other, planned) = await some_line(club, 2), await some_line(club, 2, pick=3)
    await plan(club, second, " ".join(planned))
    await plan(club, second, f"if {' '.join(foreseen)} then {' '.join(reply)}")
    game = await club.game()
    moves = (foreseen, reply) if is_foreseen else (other, planned)
    await club.type_move(moves[0])
    assert (await club.game()).state == trial.follow(game.rules, game.state, moves).following


async def test_a_restore_brings_back_its_lines_and_each_reply_is_played_once(club):
    _, second = await club.start_game("Ann", "Bo")
    moves, board = await some_line(club, 4), await opened(club, second)
    await try_moves(club, second, board, moves)
    await second.click(board, label="Keep as if-then")
    before, kept, copy = await club.game(), await lines(club, second), await copy_of(club)
    await club.type_move(moves[0])
    await restore(club, copy)
    assert (await club.game()).state == before.state
    assert (await lines(club, second), await line_of(club, second)) == (kept, moves)
    for foreseen in moves[::2]:
        await club.type_move(foreseen)
    assert (await club.game()).state == trial.follow(before.rules, before.state, moves).following
    assert await lines(club, second) == []


@pytest.mark.parametrize("with_gem", [0, 1])
async def test_turns_of_several_moves_are_foreseen_whole_whatever_the_rival_takes_back(club, with_gem):
    first, second = await club.start_game("Ann", "Bo")
    game = await club.game()
    state, turns = game.state, []
    for seat in (0, 1):
        turns.append([])
        while game.rules.to_act(state) == seat:
            turns[-1].append(game.rules.moves(state)[-1 if seat == with_gem and not turns[-1] else 0])
            state, _events = game.rules.play(state, turns[-1][-1], Chance(b""))
    assert len(turns[with_gem]) == 2
    theirs, own = (", ".join(map(" ".join, turn)) for turn in turns)
    assert "are saved" in await plan(club, second, f"if {theirs} then {own}")
    panel = (await club.type_move(game.rules.moves(game.state)[-2])).response
    await first.click(panel, label="Undo")
    for move in turns[0]:
        await club.type_move(move)
    assert (await club.game()).state == state


async def test_where_there_is_a_secret_nothing_is_tried_or_foreseen(club):
    _, second = await club.start_game("Ann", "Bo", game="tristar")
    menu = await more(club, second)
    assert "Try it" not in labels(menu)
    press = Press(Action.TRY, (await club.game()).table.id)
    assert "holds a secret" in answer(await club.press(second, menu, press.encode()))
    assert "holds a secret" in await plan(club, second, "if a then b")


async def test_stepping_back_text_a_stale_press_and_a_real_move(club):
    first, _ = await club.start_game("Ann", "Bo")
    moves, board = await some_line(club, 3), await opened(club, first)
    await try_moves(club, first, board, moves)
    back = custom_id(board, "Step back")
    await first.click(board, label="Step back")
    await club.press(first, board, back)
    assert "has changed" in board.content
    assert await line_of(club, first) == moves[:2]
    await first.click(board, label="As text")
    assert board.embeds[0].description.startswith("Trial board: not the real game.")
    await first.click(board, label="Start again")
    assert await line_of(club, first) == []

    await try_moves(club, first, board, moves)
    await first.click(board, label="Play for real…")
    confirm = custom_id(board, "Confirm")
    assert decode(confirm).trying
    assert (await club.game()).table.last == 0
    await first.click(board, label="Confirm")
    await club.press(first, board, confirm)
    assert (await club.game()).table.last == 1
    assert await lines(club, first) == []


async def test_a_line_is_full_at_its_limit(club, monkeypatch):
    monkeypatch.setattr(trial_board, "LONGEST", 2)
    first, _ = await club.start_game("Ann", "Bo")
    board = await opened(club, first)
    await try_moves(club, first, board, await some_line(club, 2))
    assert board.content.endswith("The trial line is full. Step back, or start again.")


async def test_it_opens_from_a_review_and_nothing_from_there_is_played(club):
    first, _ = await club.start_game("Ann", "Bo")
    moves = await some_line(club, 3)
    await club.take_turn()
    await club.take_turn()
    for _status in ("running", "over"):
        board = (await first.slash(club.thread, "table review", turn=0)).response
        await first.click(board, label="Try it")
        await try_moves(club, first, board, moves[len(await line_of(club, first)) :])
        assert "It starts from the opening position." in board.content
        assert not {"Play for real…", "Keep as if-then"} & set(labels(board))
        await first.click(board, label="Back to the review")
        assert "at the start" in board.content
        if (await club.game()).table.is_open:
            await club.resign(first)


@pytest.mark.parametrize("game", ["starcastles", "tristar", "dungeon", "allstars"])
def test_a_line_starts_only_without_a_secret_and_ends_at_luck(game):
    rules, chance = CATALOG[game], Chance(b"luck")
    state = rules.start(2, {}, chance)
    for _ in range(25):
        start, move = trial.starting_point(rules, state, 2), chance.pick(rules.moves(state))
        if any(rules.secrets(rules.view(state, seat)) for seat in range(2)):
            assert start is None
        drawn = chance.drawn
        state, _events = rules.play(state, move, chance)
        if start is not None:
            after = trial.follow(rules, start, [move]).following
            if chance.drawn > drawn:
                assert after is None
            assert after is None or trial.position(rules, after, 0) == trial.position(rules, state, 0)
        if rules.to_act(state) is None:
            break


async def test_on_the_board_a_line_ends_at_its_first_roll_and_the_real_dice_are_untouched(club):
    first, _ = await club.start_game("Ann", "Bo", game="dungeon")
    before, board = await club.game(), await opened(club, first)
    await first.click(board, label="As text")
    state, mind = before.state, Chance(b"mind")
    while state is not None:
        move = choose_easy(before.rules, trial.mover_view(before.rules, state), mind)
        await try_moves(club, first, board, [move])
        state = trial.follow(before.rules, state, [move]).following
    assert "The trial ends here" in board.content
    game = await club.game()
    assert (game.state, game.table.drawn) == (before.state, before.table.drawn)
