from PIL import Image

from games.core.language import PSEUDO, speaking
from render.kit.cache import LAYERS, SPRITES, cached, canvas, layer

TOO_MANY = SPRITES.maxsize // (300 * 300 * 4) + 4
"""Of the largest sprites, for the cache to hold."""


def test_a_full_cache_drops_what_was_used_least_recently():
    square = cached(lambda number: Image.new("RGBA", (300, 300)))
    used, unused = square(0), square(1)
    for number in range(2, TOO_MANY):
        square(number)
        assert square(0) is used
    assert square(1) is not unused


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


def test_a_layer_is_drawn_once_and_drawing_on_its_canvas_leaves_it_clean():
    drawn = []

    @layer
    def table():
        drawn.append("table")
        return Image.new("RGB", (70, 70), (10, 20, 30))

    canvas(table()).paste("white", (0, 0, 70, 70))
    assert canvas(table(), 50) == Image.new("RGB", (70, 50), (10, 20, 30))
    assert drawn == ["table"]


def test_all_that_is_kept_stays_within_one_bound_however_many_functions_draw():
    assert SPRITES.maxsize + LAYERS.maxsize <= 50_000_000
    for _ in range(TOO_MANY):
        cached(lambda: Image.new("RGBA", (300, 300)))()
    noise = Image.effect_noise((700, 700), 99).convert("RGB")
    for _ in range(30):
        layer(lambda: noise)()
    for cache in (SPRITES, LAYERS):
        assert 0.9 * cache.maxsize < cache.currsize <= cache.maxsize


def test_a_run_of_new_sprites_pushes_out_no_layer():
    drawn = []
    table = layer(lambda: drawn.append("table") or Image.new("RGB", (70, 70)))
    table()
    for _ in range(TOO_MANY):
        cached(lambda: Image.new("RGBA", (300, 300)))()
    table()
    assert drawn == ["table"]
