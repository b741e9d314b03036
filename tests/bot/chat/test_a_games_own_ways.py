"""What a game may bring of its own: a notation, names for its seats, a file for Export and a search."""

import logging
from functools import partial

import pytest

from games import CATALOG, Chance, IllegalMove
from games.computer.levels import LEVELS
from games.core.export import ExportFile
from games.core.typed import read_move, suggestions
from games.core.typed_labels import labelled_move
from games.testing import RulesContract
from render import kit, picture
from render.catalog import ARTISTS, playable_games

RULES = """
from games import Judge
from games.core.export import ExportFile

LastStone.notation = lambda self, view, move: "I" * int(move[1])
LastStone.read_notation = lambda self, view, text: (
    [move for move in self.moves(view.state) if text.lower() in ("i" * int(move[1]), "any")]
    if set(text.lower()) <= set("iany") else None
)
LastStone.export = lambda self, game: ExportFile("nim", f"{game.names} {game.moves} {game.ranks}")

class Timid(Judge):
    def choose(self, view, level, chance, out_of_time):
        return ("take", "1") if level == "hard" else None
"""
SEATS = """
from render.kit import SEATS
PileArtist.seats = SEATS[::-1]
"""
JUDGE = 'GAME = GamePackage(rules=GAME.rules, artist=GAME.artist, judge="threadtop_nim.rules:Timid")'


@pytest.fixture
def nim(site):
    site.install("nim", rules=RULES, artist=SEATS, __init__=JUDGE)


@pytest.fixture
def castles(monkeypatch):
    """Gives StarCastles a method of its own, as the chat offers only the games that it began with."""
    return partial(monkeypatch.setattr, type(CATALOG["starcastles"]))


def test_notation_is_suggested_shown_and_understood(nim):
    rules = CATALOG["nim"]
    state = rules.start(2, {}, Chance(b""))
    assert suggestions(rules, state, "ii", (), 25) == {("take", "2"): "II", ("take", "3"): "III"}
    assert labelled_move(rules, rules.view(state, state.seat), ("take", "2"), ()) == "II"
    assert read_move(rules, state, "ii") == read_move(rules, state, "take 2") == ("take", "2")
    with pytest.raises(IllegalMove, match=r"“I”, “II” or “III”\. Type the one"):
        read_move(rules, state, "any")
    with pytest.raises(IllegalMove, match=r"no more than there are\. You could play “I”"):
        read_move(rules, state, "iiii")


async def test_seats_go_by_the_artists_styles_in_posts_and_twins(club, monkeypatch):
    monkeypatch.setattr(ARTISTS["starcastles"], "seats", kit.SEATS[::-1])
    await club.start_game("Ann", "Bo")
    game = await club.game()
    assert "⚪💜"[game.to_act] in club.last_post().content
    assert "Purple" in picture("starcastles", game.rules.view(game.state, None)).text


async def exported(club):
    ann, _bo = await club.start_game("Ann", "Bo")
    await club.take_turn()
    await club.resign(ann)
    files = (await ann.slash(club.thread, "table export")).response.attachments
    return [file.filename[-4:] for file in files]


async def test_export_adds_the_games_own_file(club, castles):
    given = []
    castles("export", lambda rules, game: given.append(game) or ExportFile("own", "1-0"))
    assert await exported(club) == [".txt", ".own"]
    assert (len(given[0].moves), given[0].ranks) == (1, (2, 1))


async def test_a_bug_in_that_file_does_not_withhold_the_record(club, castles, caplog):
    castles("export", lambda rules, game: 1 / 0)
    caplog.set_level(logging.CRITICAL, "bot.chat.commands.results.replays")
    assert await exported(club) == [".txt"]


def test_a_judges_own_search_plays_the_levels_that_it_answers_for(nim):
    rules = CATALOG["nim"]
    view = rules.view(rules.state_type((True, True), 0, stones=3), 0)
    assert [LEVELS[level](rules, view, Chance(b""))[1] for level in ("normal", "hard")] == ["3", "1"]


def test_a_game_with_too_few_seat_styles_is_left_out(site):
    site.install("nim", artist=SEATS.replace("::-1", ":2"))
    assert "nim" not in playable_games()


@pytest.mark.parametrize(
    ("fault", "check", "advice"),
    [
        (
            "LastStone.read_notation = lambda *_: None",
            "its_notation_reads_back_and_as_legal_moves_only",
            "alone",
        ),
        (
            "LastStone.export = lambda *_: ExportFile('txt', '1')",
            "its_own_file_for_export_is_fit_to_send",
            "not txt",
        ),
        ("Timid.choose = lambda *_: ('take', '9')", "its_own_search_repeats_and_is_legal", "illegal"),
    ],
)
def test_the_contract_finds_a_fault_in_each(site, fault, check, advice):
    site.install("nim", rules=RULES + fault, __init__=JUDGE)
    suite = RulesContract()
    suite.game = "nim"
    with pytest.raises(AssertionError, match=advice):
        getattr(suite, f"test_{check}")()
