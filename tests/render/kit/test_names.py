import pytest

from render.kit.names import fitted_name, seat_name
from render.kit.text import BODY, text_width


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Жук Ωμέγα", "Жук Ωμέγα"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("🎲 Ann 🎲", "Ann"),
        ("Ann\n\u202eLee", "Ann Lee"),
        ("Q" + "\u0301" * 30, "Q"),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert seat_name([name], 0) == drawn


@pytest.mark.parametrize(
    "name", ["", "  ", "🎲🎲", "田中太郎", "田中太郎x", "مرحبا", "שלום 1", "\u200b", "\u3164"]
)
def test_a_name_that_cannot_be_drawn_gives_way_to_the_seats_colour(name):
    assert seat_name(["Ann", name], 1) == "Blue"


def test_a_wide_name_is_cut_to_fit():
    name = fitted_name(["W" * 32], 0, BODY, 200)
    assert name.startswith("WWW")
    assert name.endswith("…")
    assert text_width(name, BODY) <= 200
