import pytest

from render.kit.cache import cached, canvas, layer
from render.kit.colours import BLACK, WHITE
from render.kit.layout import TALLEST, WIDTH
from render.kit.marks import tag
from render.kit.sprites import faded, scaled, stamp
from render.kit.surface import Surface
from render.kit.text import SMALL, write
from render.testing.legibility import assert_legible


def page(sprite, height=TALLEST):
    image = Surface(WIDTH, height, BLACK).image
    stamp(image, sprite, (200, 100))
    return image


def word(size):
    image = Surface(200, 80).image
    write(image, (100, 40), "word", size, WHITE)
    return image


def test_the_smallest_size_on_the_tallest_picture_is_legible():
    assert assert_legible(lambda: page(tag("word", WHITE))).height == TALLEST


@pytest.mark.parametrize("character", ["♞", "🎲", "田"])
def test_a_character_that_the_font_lacks_is_not(character):
    with pytest.raises(AssertionError, match=f"The font has no '{character}'"):
        assert_legible(lambda: page(tag(f"Żółć {character}", WHITE)))


def test_a_taller_picture_is_not():
    with pytest.raises(AssertionError, match="as tall"):
        assert_legible(lambda: page(word(SMALL), TALLEST + 1))


@pytest.mark.parametrize(
    "draw",
    [
        lambda: page(word(SMALL - 1)),
        lambda: page(scaled(word(SMALL), 0.9)),
        lambda: page(faded(word(20), 0.5).rotate(90)),
        lambda sprite=cached(word): page(sprite(20)),  # noqa: B008
        lambda kept=layer(lambda: page(word(20))): canvas(kept()),  # noqa: B008
    ],
)
def test_small_text_is_found_however_it_got_there_and_however_often_it_is_drawn(draw):
    draw()
    for _ in range(2):
        with pytest.raises(AssertionError, match="'word' is drawn at"):
            assert_legible(draw)
    assert_legible(draw, allow=lambda line, size: size >= 20)
