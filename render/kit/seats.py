"""How seats look. Each has a colour, a shade of grey and a shape of its own, and an emoji to match."""

import math
from collections.abc import Callable

from msgspec import Struct
from PIL.Image import Image

from games.core.translation import Noun, Noun_
from games.core.words import noun
from render.kit.cache import cached
from render.kit.colours import DARK_INK, Colour, darker, ink_on, lighter
from render.kit.geometry import Point, placed, polar, regular, star
from render.kit.surface import Surface


class SeatStyle(Struct, frozen=True, cache_hash=True):
    """A seat's name and look. Mark the two names with `Noun_`."""

    colour_name: str
    look_name: str
    emoji: str
    colour: Colour
    deep: Colour
    """A rich, dark shade of it, for ground that is the seat's."""
    outline: tuple[Point, ...]
    """The shape about (0, 0), with a radius of about 1."""
    light: Colour | None = None
    """What stands in for a colour that is too dark for edges and text on a dark ground."""
    noun: Callable[[str], Noun] = noun
    """What translates the two names: a game gives its own."""

    @property
    def name(self) -> Noun:
        """The name of its colour, which stands in for a player's name."""
        return self.noun(self.colour_name)

    @property
    def look(self) -> Noun:
        """Such as "red triangle"."""
        return self.noun(self.look_name)

    @property
    def ink(self) -> Colour:
        """What reads on its colour."""
        return ink_on(self.colour)

    @property
    def tint(self) -> Colour:
        """Its colour, light enough for text and thin lines on a dark ground."""
        return self.light or lighter(self.colour, 0.3)

    @property
    def edge(self) -> Colour:
        """What outlines a panel that is the seat's."""
        return self.light or self.colour


Seats = tuple[SeatStyle, ...]


def _heart() -> tuple[Point, ...]:
    angles = [math.tau * step / 48 for step in range(48)]
    return tuple(
        (
            math.sin(t) ** 3,
            -(13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t) + 2) / 15.5,
        )
        for t in angles
    )


def _clover() -> tuple[Point, ...]:
    """Four round leaves, parted deeply enough to pass for neither a circle nor a square when tiny."""
    return tuple(
        polar(polar((0, 0), 0.66, leaf), 0.4, leaf + bearing)
        for leaf in range(0, 360, 90)
        for bearing in range(-160, 161, 20)
    )


SEATS: Seats = (
    SeatStyle(
        Noun_("Red"), Noun_("red triangle"), "🔺", "#f04848", "#7d1f3a", tuple(regular((0, 0.2), 1.16, 3))
    ),
    SeatStyle(
        Noun_("Blue"), Noun_("blue square"), "🟦", "#47a6ff", "#14569f", tuple(regular((0, 0), 1.08, 4, 45))
    ),
    SeatStyle(
        Noun_("Yellow"), Noun_("yellow star"), "⭐", "#ffd23c", "#96640f", tuple(star((0, 0.08), 1.14, 0.5))
    ),
    SeatStyle(Noun_("Green"), Noun_("green clover"), "🍀", "#5fdc82", "#12694a", _clover()),
    SeatStyle(Noun_("Purple"), Noun_("purple heart"), "💜", "#8238d6", "#47207f", _heart()),
    SeatStyle(
        Noun_("White"), Noun_("white circle"), "⚪", "#f6f4ef", "#666d9c", tuple(regular((0, 0), 0.86, 48))
    ),
)


def emblem(
    surface: Surface,
    seat: int,
    centre: Point,
    radius: float,
    colour: Colour | None = None,
    *,
    seats: Seats = SEATS,
) -> None:
    """Draw the seat's shape, by default in the ink that reads on the seat's colour."""
    surface.polygon(placed(seats[seat].outline, centre, radius), colour or seats[seat].ink)


@cached
def badge(seat: int, size: int, seats: Seats = SEATS) -> Image:
    """A round counter in the seat's colour that bears its shape, `size` across."""
    surface, colour, radius = Surface(size, size), seats[seat].colour, size / 2
    surface.circle(surface.centre, radius, darker(colour, 0.55))
    surface.circle(
        surface.centre, radius * 0.93, colour, seats[seat].light or lighter(colour, 0.4), max(1, size / 30)
    )
    emblem(surface, seat, surface.centre, radius * 0.56, seats=seats)
    return surface.image


@cached
def token(seat: int, size: int, seats: Seats = SEATS) -> Image:
    """The bare shape in the seat's colour, edged to stand out on any ground, `size` across."""
    surface = Surface(size, size)
    outline = placed(seats[seat].outline, surface.centre, size * 0.39)
    surface.polygon(outline, outline=DARK_INK, width=size / 7)
    surface.polygon(outline, seats[seat].colour, seats[seat].tint, max(1, size / 28))
    return surface.image
