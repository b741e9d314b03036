import math

import pytest
from PIL import ImageStat

from render.kit.colours import BLACK, WHITE, fade
from render.kit.surface import Surface


def test_a_circle_has_its_true_area_and_a_soft_edge():
    surface = Surface(60, 60, BLACK)
    surface.circle((30, 30), 20, WHITE)
    assert ImageStat.Stat(surface.image).sum[0] / 255 == pytest.approx(math.pi * 20**2, rel=0.01)
    assert len(surface.image.getcolors()) > 8


def test_a_rectangle_on_whole_pixels_is_sharp():
    surface = Surface(30, 30)
    surface.rectangle((5, 10, 20, 25), WHITE)
    assert surface.image.getbbox() == (5, 10, 20, 25)
    assert len(surface.image.getchannel("A").getcolors()) == 2


@pytest.mark.parametrize("background", [BLACK, None])
def test_a_see_through_colour_blends_with_what_is_under_it(background):
    surface = Surface(10, 10, background)
    surface.rectangle((0, 0, 10, 10), "#ff0000")
    surface.rectangle((0, 0, 10, 10), fade("#0000ff", 0.5))
    assert surface.image.convert("RGBA").getpixel((5, 5)) == pytest.approx((127, 0, 128, 255), abs=1)


def test_an_arrow_ends_at_its_tip():
    surface = Surface(100, 60)
    surface.arrow((10, 30), (80, 30), WHITE)
    left, _, right, _ = surface.image.getbbox()
    assert (left, right) == pytest.approx((10, 80), abs=1)
