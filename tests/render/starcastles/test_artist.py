from functools import partial
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from games import CATALOG, Chance
from games.starcastles.board import NAME, NEIGHBOURS, POINT
from games.starcastles.state import EMPTY, Gem, LastMove
from games.testing.samples import NAMES, random_game
from render import picture
from render.artist import Scene
from render.kit.colours import channels
from render.kit.geometry import Box
from render.pictures import text_twin
from render.starcastles.artist import ARTIST
from render.starcastles.pieces import draw_stack
from render.starcastles.staging import stage
from render.starcastles.star import PALETTE, PIXEL, empty_board
from render.testing import assert_legible
from render.testing.images import difference, opened
from render.testing.legibility import written

GAME = "starcastles"
RULES = CATALOG[GAME]


def position(players=2, **stacks):
    state = RULES.start(players, {}, Chance(b""))
    return replace(state, stacks=tuple(stacks.get(name, state.stacks[POINT[name]]) for name in NAME))


def prompt(state, *path):
    return RULES.prompt(RULES.view(state, 0), path, NAMES)


def drawn(state, asked=None):
    return opened(picture(GAME, RULES.view(state, 0), NAMES, prompt=asked).data).convert("RGB")


@pytest.mark.parametrize("tier", range(3))
def test_each_owner_in_a_mixed_stack_shows_in_greyscale_on_a_phone(tier):
    """Another castle stands right in front of the stack, on each side."""
    x, y = PIXEL[POINT["e3"]]
    window = round(x - 24), round(y - 12 - 37 * tier), round(x + 24), round(y + 30 - 37 * tier)
    looks = []
    for owner in range(6):
        stack = tuple(owner if layer == tier else layer for layer in range(3))
        image = drawn(position(6, e3=stack, f3=(1, 1, 1), f4=(2, 2, 2)))
        looks.append(image.crop(window).reduce(3).convert("L"))
    assert min(difference(*pair) for pair in combinations(looks, 2)) > 20


def test_just_the_points_that_may_be_chosen_are_lit():
    state = position(e3=(0, None, None))
    asked = prompt(state, "base", "e3")
    image = drawn(state, asked)
    lit = {
        name
        for name, (x, y) in zip(NAME, PIXEL, strict=True)
        if image.getpixel((x, y - 26)) == channels(PALETTE.choice)[:3]
    }
    assert lit == {choice.mark for choice in asked.choices}


def test_a_preview_shows_the_piece_where_it_would_land():
    state = position(e1=(None, 0, None), e4=(1, None, None))
    stacks = stage(state, prompt(state, "battlement", "e1", "e4")).stacks
    assert (stacks[POINT["e1"]], stacks[POINT["e4"]]) == (EMPTY, (1, 0, None))


def test_a_gems_preview_shows_it_on_its_point():
    assert stage(position(), prompt(position(), "gem", "e3")).gem == Gem(0, POINT["e3"])


def test_the_countdown_is_shown_and_told_once_it_runs():
    stalling = replace(position(), quiet=8)
    assert difference(drawn(position()), drawn(stalling)) > 0
    assert "6 rounds" in picture(GAME, RULES.view(stalling, None)).alt_text
    assert "rounds" not in picture(GAME, RULES.view(position(), None)).alt_text


def test_the_twin_tells_every_piece_the_gem_the_goals_and_the_lines():
    state = replace(position(e3=(1, 0, 1)), gem=Gem(1, POINT["d2"]))
    twin = text_twin(GAME, RULES.view(state, 0), NAMES)
    assert "e3 Bo's base, Ann's battlement, Bo's spire" in twin
    assert "a1 Ann's castle" in twin
    assert "Bo's Phase Gem blocks d2" in twin
    assert "Home a1 b1 b2, goal h1 h2 i1" in twin
    assert "down to the left: c2 d1; a1 b1 c3 d2 e1 f1 g1;" in twin
    assert "down to the right: f1 g2; c1 d1 e1 f2 g3 h1 i1;" in twin


def test_the_twin_lists_the_answers_to_a_question():
    asked = prompt(position())
    twin = text_twin(GAME, RULES.view(position(), 0), NAMES, prompt=asked)
    assert all(choice.label in twin for choice in asked.choices)


def test_the_twin_starts_with_the_latest_move_and_the_question():
    state = RULES.play(position(), RULES.moves(position())[0], Chance(b""))[0]
    asked = RULES.prompt(RULES.view(state, 1), (), NAMES)
    lines = text_twin(GAME, RULES.view(state, 1), NAMES, prompt=asked).splitlines()
    assert lines[1].startswith("Ann last moved")
    assert asked.question.splitlines()[-1] in lines[2:6]


def test_the_twin_says_how_many_castles_win():
    view = RULES.view(RULES.start(6, {"castles": "1"}, Chance(b"")), None)
    assert "rebuild 1 castle in" in text_twin(GAME, view, NAMES)


def test_every_picture_can_be_read_as_shown_with_six_long_names():
    start, end = position(6), random_game(GAME, 6).states[-1]
    move = RULES.moves(start)[0]
    shown = [(start, prompt(start, *path)) for path in ((), move[:2], move)]
    for state, asked in [*shown, (replace(start, quiet=40), None), (end, None)]:
        assert_legible(partial(ARTIST.draw, Scene(RULES.view(state, 0), ("W" * 32,) * 6, "board", asked)))
    assert_legible(ARTIST.card)


def test_the_last_picture_gives_the_computer_its_whole_name():
    view = RULES.view(random_game(GAME, 6).states[-1], None)
    writing = written(lambda: ARTIST.draw(Scene(view, ("Computer 2",) * 6, "board", None)))[1]
    assert "Computer 2" in dict(writing)
    assert not any("…" in line for line, size in writing)


def test_no_castle_hides_its_neighbour():
    def outline(point):
        image = Image.new("RGBA", (1080, 1188))
        draw_stack(image, (0, 0, 0), PIXEL[point])
        return image.getchannel("A").point(lambda opacity: 255 * (opacity > 200))

    centre = POINT["e3"]
    for neighbour in NEIGHBOURS[centre]:
        assert ImageChops.darker(outline(centre), outline(neighbour)).getbbox() is None


def test_an_arrow_passes_under_the_names_of_empty_points():
    move = LastMove(1, "spire", POINT["e1"], POINT["e5"])
    plain = position(e5=(None, None, 1))
    before, after = drawn(plain), drawn(replace(plain, last_moves=(move,)))
    assert difference(before, after) > 0
    for name in ("e1", "e2", "e3", "e4"):
        face = Box.around(PIXEL[POINT[name]], 44, 44)
        assert difference(before.crop(face), after.crop(face)) < 1


def test_no_socket_shows_behind_a_low_piece():
    x, y = PIXEL[POINT["e3"]]
    above = x - 35, y - 35, x + 35, y - 16
    bare = empty_board(2).crop(above)
    assert difference(drawn(position(e3=(0, None, None))).crop(above), bare) < 4
    assert difference(drawn(position()).crop(above), bare) > 20
