import asyncio
from io import BytesIO

from click.testing import CliRunner
from PIL import Image

from bot.cli.replay import replay
from bot.words.names import seat_names
from games.core.chance import fingerprint
from games.records.record_file import read_record
from tests.bot.club import answer, labels, words


async def test_two_presses_of_rematch_make_one_table_with_the_seats_rotated(club):
    people = await club.start_game("Ann", "Bo", "Cy", pace="live", launch="off")
    await club.resign(people[0])
    await club.resign(people[1])
    last = club.last_post()
    await asyncio.gather(*(person.click(last, label="Rematch") for person in people[:2]))
    _first_lobby, _result, lobby = club.posts(club.channel)
    assert people[2].name in club.pinged(lobby)
    assert "Players, 2 of 3" in words(lobby)
    assert "players of this game" in answer(await club.person("Dee").click(last, label="Rematch"))
    await people[2].click(lobby, label="Join")
    game = await club.game()
    assert game.people == [person.id for person in people[1:] + people[:1]]
    assert (game.table.pace, game.table.options["launch"]) == ("live", "off")


async def test_a_rematch_with_the_computer_starts_at_once(club):
    ann = club.person("Ann")
    await club.lobby(ann, practice=True)
    await club.resign(ann)
    await ann.click(club.last_post(), label="Rematch")
    assert len(club.channel.threads) == 2
    assert seat_names(await club.game()) == ["Computer", "Ann"]
    assert club.pings() == ["Ann"]


async def test_the_replay_has_a_frame_for_each_turn(club):
    first, _ = await club.start_game("Ann", "Bo")
    for _ in range(3):
        await club.take_turn()
    await club.resign(first)
    [film] = (await first.click(club.last_post(), label="Replay")).response.attachments
    image = Image.open(BytesIO(await film.read()))
    assert (image.format, image.n_frames) == ("GIF", 5)


async def test_the_record_is_given_only_at_the_end_and_replays_against_the_fingerprint(club, tmp_path):
    first, _ = await club.start_game("Ann", "Bo", game="allstars")
    panel = await club.panel(first)
    await club.press_through(first, panel, ("fly", "draco"))
    await first.click(panel, label="Undo")
    for _ in range(4):
        await club.take_turn()
    seed = (await club.game()).table.seed
    assert "only once the game is over" in answer(await first.slash(club.thread, "table export"))
    assert not [post for post in club.posts(club.thread) if seed.hex() in post.content]

    await club.resign(first)
    data = await (await first.slash(club.thread, "table export")).response.attachments[0].read()
    assert fingerprint(read_record(data).seed) in club.posts(club.thread)[0].content
    (tmp_path / "game.txt").write_bytes(data)
    assert CliRunner().invoke(replay, [str(tmp_path / "game.txt")]).exit_code == 0


async def test_ratings_follow_results_by_game_and_server(club):
    loser, winner = await club.start_game("Ann", "Bo")
    await club.take_turn()
    await club.take_turn()
    await club.resign(loser)
    board = answer(await loser.slash(club.channel, "leaderboard", game="starcastles"))
    assert f"**1.** {winner.name}" in board
    assert "won 1 of 1" in answer(await loser.slash(club.channel, "stats", player=winner))
    assert "won 0 of 1" in answer(await loser.slash(club.channel, "stats"))
    assert "Nobody" in answer(await loser.slash(club.channel, "leaderboard", game="dungeon"))
    guild, channel = club.add_guild("Elsewhere")
    await club.settle()
    assert "Nobody" in answer(
        await club.person("Ann", guild=guild).slash(channel, "leaderboard", game="starcastles")
    )


async def test_a_game_that_began_with_a_computer_is_not_rated(club):
    first, second = await club.start_game("Ann", "Bo", computers=1)
    for _ in range(3):
        await club.take_turn()
    await club.resign(first)
    await club.resign(second)
    assert "Rematch" in labels(club.last_post())
    assert "Nobody" in answer(await first.slash(club.channel, "leaderboard", game="starcastles"))


async def test_no_picture_or_twin_of_an_abandoned_game_has_someone_to_move(club):
    [ann] = await club.start_game("Ann", computers=1)
    await ann.click((await ann.slash(club.thread, "table abandon")).response, label="Abandon")
    post = club.last_post()
    board = (await ann.slash(club.thread, "board")).response
    film = (await ann.click(post, label="Replay")).response
    told = [message.attachments[0].description for message in (post, board, film)]
    told.append((await ann.slash(club.thread, "board", text=True)).response.content)
    assert all("ended early" in text and "to move" not in text for text in told)
