import pytest
from PIL import Image

from games.core.language import PSEUDO, speaking
from render.kit.cache import (
    LAYERS,
    LETTERING,
    PACKED,
    SPARE_LAYERS,
    SPRITES,
    cached,
    canvas,
    layer,
    lettering,
    new_shelf,
    packed_layer,
)


def test_a_full_shelf_drops_what_was_used_least_recently():
    shelf = new_shelf(capacity=250_000, largest=250_000)
    shelf["a"] = bytes(100_000)
    shelf["b"] = bytes(100_000)
    shelf.get("a")
    shelf["c"] = bytes(100_000)
    assert [key for key in "abc" if shelf.get(key)] == ["a", "c"]


def test_something_too_large_is_drawn_but_not_kept_and_pushes_nothing_out():
    square = cached(lambda size: Image.new("RGB", (size, size)))
    small, used = square(4), SPRITES.currsize
    assert square(400).size == (400, 400)
    assert square(400) is not square(400)
    assert SPRITES.currsize == used
    assert square(4) is small


def test_each_language_has_its_own_sprites():
    label = cached(lambda: Image.new("RGB", (4, 4)))
    english = label()
    with speaking(PSEUDO):
        assert label() is not english


def test_functions_called_alike_keep_their_own_sprites():
    red = cached(lambda size: Image.new("RGB", (size, size), "red"))
    blue = cached(lambda size: Image.new("RGB", (size, size), "blue"))
    assert red(4) is red(4)
    assert blue(4) != red(4)


@pytest.mark.parametrize("keep", [layer, packed_layer])
def test_a_layer_is_drawn_once_and_drawing_on_its_canvas_leaves_it_clean(keep):
    drawn = []

    @keep
    def table():
        drawn.append("table")
        return Image.new("RGB", (70, 70), (10, 20, 30))

    canvas(table()).paste("white", (0, 0, 70, 70))
    assert canvas(table(), 50) == Image.new("RGB", (70, 50), (10, 20, 30))
    assert drawn == ["table"]


def test_a_layer_that_has_dropped_out_is_unpacked_and_not_drawn_again():
    drawn = []
    table = layer(lambda: drawn.append("table") or Image.linear_gradient("L").convert("RGB"))
    first = canvas(table())
    LAYERS.clear()
    assert canvas(table()) == first
    assert drawn == ["table"]


def test_all_that_is_kept_stays_within_one_bound_however_many_functions_draw():
    """The whole bot is to stay under 200 MB, and needs most of that for other things."""
    assert sum(shelf.maxsize for shelf in (SPRITES, LETTERING, LAYERS, SPARE_LAYERS, PACKED)) <= 50_000_000
    for _ in range(120):
        cached(lambda: Image.new("RGBA", (300, 300)))()
    for _ in range(14):
        layer(lambda: Image.new("RGB", (1080, 1188)))()
    for _ in range(30):
        packed_layer(lambda: Image.effect_noise((300, 300), 99))()
    for shelf in (SPRITES, LAYERS, PACKED):
        assert 0.9 * shelf.maxsize < shelf.currsize <= shelf.maxsize


def test_a_run_of_new_sprites_pushes_out_no_lettering():
    word = lettering(lambda: Image.new("L", (100, 40)))
    first = word()
    for _ in range(120):
        cached(lambda: Image.new("RGBA", (300, 300)))()
    assert word() is first
