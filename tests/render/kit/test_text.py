import pytest
from PIL import Image

from render.kit.colours import WHITE
from render.kit.text import BODY, REGULAR, text_width, wrap, write


@pytest.mark.parametrize(
    ("anchor", "edge", "at"), [("lt", 0, 150), ("rt", 2, 150), ("mt", 1, 50), ("mb", 3, 50)]
)
def test_capitals_touch_their_anchor(anchor, edge, at):
    image = Image.new("RGBA", (300, 100))
    write(image, (150, 50), "TAT", BODY, WHITE, anchor=anchor)
    assert image.getbbox()[edge] == pytest.approx(at, abs=2)


def test_a_line_stays_within_its_width():
    image = Image.new("RGBA", (600, 100))
    write(image, (0, 50), "A very long line indeed", BODY, WHITE, anchor="lm", max_width=200)
    assert 150 < image.getbbox()[2] <= 200


def test_wrapping_keeps_every_word_and_fits_every_line():
    text = "Take three castles apart, race the pieces across a star and rebuild them first."
    lines = wrap(text, BODY, 300)
    assert " ".join(lines) == text
    assert all(text_width(line, BODY, REGULAR) <= 300 for line in lines)
