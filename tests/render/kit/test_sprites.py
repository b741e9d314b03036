from io import BytesIO

import pytest
from PIL import Image

from render.kit.cache import cached
from render.kit.geometry import Box
from render.kit.marks import draw_plate, plate
from render.kit.sprites import paint, stamp, trimmed
from render.kit.surface import Surface
from render.testing.images import difference


def blot():
    surface = Surface(40, 30)
    surface.circle((27, 11), 8, "#ff8040a0")
    return surface.image


def stamped(sprite, mode="RGB", anchor="mm"):
    image = Image.new(mode, (260, 120), "navy")
    stamp(image, sprite, (131, 61), anchor)
    return image


def test_a_sprite_is_placed_by_its_anchor_and_may_hang_over_the_edge():
    image, sprite = Image.new("RGBA", (20, 20)), Image.new("RGBA", (10, 6), "red")
    stamp(image, sprite, (4, 12), "rb")
    assert image.getbbox() == (0, 6, 4, 12)


@pytest.mark.parametrize("anchor", ["lt", "mm", "rb"])
def test_a_trimmed_sprite_lands_where_the_whole_one_would(anchor):
    assert trimmed(blot()).width < 20
    assert stamped(trimmed(blot()), anchor=anchor) == stamped(blot(), anchor=anchor)


def test_a_trimmed_stencil_paints_where_the_whole_one_would():
    whole, cut = Image.new("RGB", (60, 60)), Image.new("RGB", (60, 60))
    paint(whole, blot().getchannel("A"), (5, 7), "#ffffff80")
    paint(cut, trimmed(blot().getchannel("A")), (5, 7), "#ffffff80")
    assert whole.getbbox()
    assert cut == whole


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_cached_sprite_looks_as_it_was_drawn(mode):
    assert difference(stamped(cached(blot)(), mode), stamped(blot(), mode)) < 0.2


@pytest.mark.parametrize("size", [(200, 90), (200, 30), (30, 30)])
def test_a_plate_stretched_from_its_corners_is_the_whole_rectangle(size):
    whole = Surface(*size)
    whole.rectangle((0, 0, *size), "#204060", "#f0d080", 4, radius=12)
    assert difference(stamped(plate(*size, "#204060", "#f0d080", 4, 12)), stamped(whole.image)) < 0.05


@pytest.mark.parametrize("size", [(230, 90), (200, 72), (73, 101)])
@pytest.mark.parametrize(
    ("outline", "edge", "radius"), [(None, 2, 18), ("#ffcc00", 4, 36), ("#ffcc00", 3, 4)]
)
@pytest.mark.parametrize("fill", ["#204060", "#20406080"])
def test_a_plate_that_is_drawn_looks_like_one_that_is_stamped(fill, size, outline, edge, radius):
    drawn, pasted = Image.new("RGB", (220, 120), "navy"), Image.new("RGB", (220, 120), "navy")
    draw_plate(drawn, Box(5, 7, 5 + size[0], 7 + size[1]), fill, outline, edge, radius)
    stamp(pasted, plate(*size, fill, outline, edge, radius), (5, 7), "lt")
    assert difference(drawn, pasted) < 0.5


def test_an_image_that_was_only_opened_can_be_drawn_on():
    file = BytesIO()
    Image.new("RGB", (260, 120), "navy").save(file, "PNG")
    sprite, stencil = cached(blot)(), blot().getchannel("A")
    for draw in (lambda on: stamp(on, sprite, (9, 9)), lambda on: paint(on, stencil, (-20, 0), "#ff0000")):
        unread, read = Image.open(file), Image.new("RGB", (260, 120), "navy")
        draw(unread)
        draw(read)
        assert len(read.getcolors()) > 1
        assert difference(unread, read) == 0
