import pytest
from PIL import Image

from games.catalog import OURS
from render.kit import cached, canvas, layer, stamp, write
from render.testing.fitting import measuring, misfits_of


def page():
    return Image.new("RGB", (400, 200))


@cached
def sprite(text):
    image = Image.new("RGBA", (160, 50))
    write(image, (80, 25), text, 30, "#ffffff")
    return image


@layer
def backdrop():
    image = page()
    write(image, (200, 100), "Beneath it all", 30, "#ffffff")
    return image


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda image: write(image, (200, 40), "Far too long", 30, "#ffffff", max_width=90), "is cut to"),
        (lambda image: write(image, (200, 40), "马", 30, "#ffffff"), "The font has no '马'"),
        (lambda image: write(image, (390, 40), "Edge", 30, "#ffffff"), "runs off the edge"),
        (lambda image: stamp(image, sprite("Wider than its plate"), (200, 40)), "runs off the edge"),
        (lambda image: stamp(image, sprite("Edge"), (390, 40)), "runs off the edge"),
        (lambda image: write(image, (240, 105), "Over", 30, "#ffffff"), "'Beneath it all' overlaps 'Over'"),
        (lambda image: stamp(image, sprite("Over"), (240, 105)), "'Beneath it all' overlaps 'Over'"),
    ],
)
def test_a_misfit_is_noticed(draw, fault):
    with measuring() as misfits:
        image = canvas(backdrop())
        assert misfits(image) == []
        draw(image)
        [found] = misfits(image)
    assert fault in found


def test_a_cut_name_and_text_that_is_painted_out_are_no_misfits():
    with measuring() as misfits:
        image = canvas(backdrop())
        stamp(image, page(), (200, 100))
        write(image, (200, 100), "Ann", 30, "#ffffff", max_width=55)
        assert misfits(image) == []


@pytest.mark.parametrize("game", OURS)
def test_our_games_fit_in_english_as_their_translations_must(game):
    assert misfits_of(game) == []
