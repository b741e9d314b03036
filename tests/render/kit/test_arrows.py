import pytest
from PIL import Image, ImageChops

from render.kit.arrows import trail
from render.kit.colours import DARK_INK
from render.kit.surface import Surface


@pytest.mark.parametrize(
    "end", [(590, 300), (300, 20), (30, 560), (550, 330), (270, 590), (40, 100), (309, 312)]
)
def test_an_arrow_in_slices_looks_like_one_that_is_drawn_whole(end):
    sliced, whole = Surface(620, 620, "#808080"), Surface(620, 620, "#808080")
    trail(sliced.image, (300, 300), end, "#ffffff", width=12)
    whole.arrow((300, 300), end, "#ffffff", 12, outline=DARK_INK)
    assert ImageChops.difference(sliced.image, whole.image).convert("L").getextrema()[1] < 110


def test_an_arrow_that_goes_nowhere_is_not_drawn():
    image = Image.new("RGB", (60, 60))
    trail(image, (20, 20), (30, 20), "#ffffff", gap=40)
    assert image.getbbox() is None
