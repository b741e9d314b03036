import pytest
from PIL import Image

from render.kit.encoding import encode
from render.kit.indexing import ColourTable
from render.testing.images import difference, opened


def test_flat_colours_come_back_exactly_even_when_they_are_close():
    image = Image.new("RGB", (1000, 50))
    for step in range(20):
        image.paste((15 + 4 * step, 19 + step, 51 + 2 * step), (50 * step, 0, 50 * step + 50, 50))
    data, extension = encode(image)
    assert extension == "png"
    assert difference(opened(data), image) == 0


def test_a_gradient_has_no_wide_bands():
    image = Image.linear_gradient("L").resize((300, 1024))
    assert difference(opened(encode(image)[0]), image) < 2.5


def test_a_small_badge_keeps_its_colour_among_many_wider_shades():
    image = Image.new("RGB", (1000, 200))
    for step in range(200):
        image.paste((4 * (step % 20), 4 * (step // 20), 90), (5 * step, 0, 5 * step + 5, 200))
    image.paste((71, 166, 255), (100, 100, 121, 121))
    image.paste((90, 170, 240), (300, 100, 307, 107))
    assert opened(encode(image)[0]).convert("RGB").getpixel((110, 110)) == (71, 166, 255)


def navy_and_white():
    image = Image.new("RGB", (1080, 1000), (10, 20, 60))
    image.paste((250, 250, 250), (0, 0, 500, 500))
    return image, ColourTable([10, 20, 61, 250, 250, 250])


def test_ready_made_colours_are_used_if_they_are_close():
    image, table = navy_and_white()
    assert opened(encode(image, table)[0]).getpalette() == [10, 20, 61, 250, 250, 250]


@pytest.mark.parametrize(("colour", "side"), [((240, 70, 70), 30), ((22, 32, 72), 480)])
def test_a_badge_or_a_wide_shade_that_ready_made_colours_lack_is_not_lost(colour, side):
    image, table = navy_and_white()
    image.paste(colour, (510, 510, 510 + side, 510 + side))
    assert difference(opened(encode(image, table)[0]), image) == 0
