"""The Hertzsprung-Russell diagram's axes, bands and dots, whole or for one region."""

import math
from functools import cache
from itertools import pairwise

from msgspec import Struct
from PIL.Image import Image

from games.allstars.components import STARS, SUN_TEMPERATURE
from games.allstars.diagram import (
    BRIGHTEST,
    COOLEST,
    FAINTEST,
    HOTTEST,
    LABELLED_TEMPERATURES,
    REGIONS,
    STAR_REGIONS,
)
from games.allstars.words import _, noun, pgettext
from games.allstars.words.names import group_title
from games.core.translation import figure
from render.allstars.pieces import GROUP_COLOURS, NIGHT, PALETTE, SUN_YELLOW, orb, starlight
from render.kit.cache import layer
from render.kit.colours import DARK_INK, WHITE, fade, mix
from render.kit.geometry import Box, Point, polar, star
from render.kit.layout import TALLEST, WIDTH, backdrop
from render.kit.sprites import stamp
from render.kit.surface import Surface
from render.kit.text import HEAVY, MEDIUM, SMALL, text_width, write

FRAME = Box(232, 234, 1056, 1090)
_SPECTRUM = 44
_TYPE_LIMITS = {"O": HOTTEST, "B": 30_000, "A": 10_000, "F": 7_400, "G": 6_000, "K": 5_300, "M": 3_900}

_BAND_TINTS = {
    "supergiant": "#f0506e",
    "giant": "#f59a2e",
    "main-sequence": "#3f94ff",
    "white-dwarf": "#9b83ff",
}

# Outlines and labels are in kelvins and Suns.
_BANDS = {
    "supergiant": [
        (30000, 1e6), (10000, 9e5), (3200, 7e5), (3100, 3e4), (4200, 6000), (5200, 1400), (6400, 1100),
        (8000, 4500), (12000, 2e4), (20000, 9e4), (30000, 2e5),
    ],
    "giant": [
        (27000, 6e4), (20000, 4e4), (12000, 6000), (8000, 900), (5400, 500), (4200, 3500), (3400, 5000),
        (3300, 600), (4000, 50), (4900, 13), (6000, 35), (8000, 70), (10225, 130), (13824, 460),
        (17000, 1700), (22000, 4400), (27000, 2e4),
    ],
    "main-sequence": [
        (46000, 9e5), (34000, 1.7e5), (23000, 5000), (18660, 2400), (15540, 850), (13000, 330), (10225, 100),
        (7500, 26), (6300, 15), (5600, 2.5), (4500, 0.5), (3500, 0.07), (2500, 0.003), (2500, 0.0002),
        (3100, 0.001), (3700, 0.009), (4600, 0.05), (5900, 0.4), (7600, 3), (10400, 13), (15000, 130),
        (20000, 650), (30000, 1e4), (46000, 8e4),
    ],
    "white-dwarf": [
        (45000, 0.25), (20000, 0.1), (11000, 0.007), (7000, 0.0012), (5300, 0.0002), (5800, 0.00006),
        (8000, 0.00016), (12000, 0.0006), (20000, 0.005), (45000, 0.018),
    ],
}  # fmt: skip
_BAND_LABELS: dict[str, dict[str, Point]] = {
    "": {"supergiant": (5200, 3.6e5), "giant": (6500, 300), "main-sequence": (15500, 7),
         "white-dwarf": (24000, 0.0018)},
    "upper-left": {"supergiant": (14000, 4e5), "giant": (17500, 9000), "main-sequence": (33000, 3e4)},
    "upper-right": {"supergiant": (5200, 2e5), "giant": (3750, 1050)},
    "middle-left": {"giant": (10300, 700), "main-sequence": (11200, 85)},
    "middle-right": {"giant": (5300, 280), "main-sequence": (6300, 2.1)},
    "lower-left": {"white-dwarf": (15000, 0.0055)},
    "lower-right": {"main-sequence": (3900, 0.045), "white-dwarf": (6100, 0.0005)},
}  # fmt: skip


class Axes(Struct, frozen=True):
    """Both are logarithmic, and temperature rises to the left."""

    cool: float
    hot: float
    faint: float
    bright: float

    def at(self, temperature: float, luminosity: float) -> Point:
        across = math.log(self.hot / temperature) / math.log(self.hot / self.cool)
        down = math.log(self.bright / luminosity) / math.log(self.bright / self.faint)
        return FRAME.left + across * FRAME.width, FRAME.top + down * FRAME.height


def axes(region: str) -> Axes:
    """A region's axes run a little past its borders, so that no dot lies on the frame."""
    if not region:
        return Axes(COOLEST, HOTTEST, FAINTEST / 2, BRIGHTEST * 1.5)
    (cool, hot), (faint, bright) = REGIONS[region].temperatures, REGIONS[region].luminosities
    return Axes(cool / 1.04, hot * 1.04, faint / 1.4, bright * 1.4)


def region_box(region: str) -> Box:
    """Where a region lies on the whole diagram."""
    (cool, hot), (faint, bright) = REGIONS[region].temperatures, REGIONS[region].luminosities
    left, top = axes("").at(hot, bright)
    right, bottom = axes("").at(cool, faint)
    return Box(
        left, FRAME.top if bright == BRIGHTEST else top, right, FRAME.bottom if faint == FAINTEST else bottom
    )


def dot_radius(region: str) -> int:
    return 15 if region else 10


def _points(region: str) -> dict[tuple[int, float], Point]:
    stars = [each for each in STARS.values() if region in ("", STAR_REGIONS[each.id])]
    return {(s.temperature, s.luminosity): axes(region).at(s.temperature, s.luminosity) for s in stars}


def _captions(region: str) -> list[tuple[Point, str, str]]:
    captions: list[tuple[Point, str, str]] = [
        (axes(region).at(*where), group_title(group), GROUP_COLOURS[group])
        for group, where in _BAND_LABELS[region].items()
    ]
    x, y = axes(region).at(SUN_TEMPERATURE, 1)
    if _inside((x, y)):
        captions.append(((x + 72, y) if region else (x + 60, y - 24), noun("Sun"), SUN_YELLOW))
    return captions


def _inside(point: Point, margin: float = 0) -> bool:
    box = FRAME.inset(margin)
    return box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom


def number_places(region: str) -> dict[tuple[int, float], Point]:
    """Where each dot's number goes, by its temperature and luminosity: on the side with most room."""
    return _places_clear_of(region, tuple(_captions(region)))


@cache
def _places_clear_of(
    region: str, lettering: tuple[tuple[Point, str, str], ...]
) -> dict[tuple[int, float], Point]:
    points, reach = _points(region), 56
    captions = [
        (x + along, y)
        for (x, y), words, _colour in lettering
        for half in [round(text_width(words, SMALL) / 2)]
        for along in range(-half, half + 1, 15)
    ]
    places = dict(points)
    for _pass in range(3):
        for key, point in points.items():
            others = [at for spots in (points, places) for other, at in spots.items() if other != key]
            near = [
                at
                for at in [*others, *captions, axes(region).at(SUN_TEMPERATURE, 1)]
                if math.dist(at, point) < 4 * reach
            ]
            sides = [polar(point, reach - 6 * abs(math.cos(math.radians(b))), b) for b in range(90, 450, 30)]
            places[key] = max(
                (side for side in sides if _inside(side, 22)),
                key=lambda side: min([2 * reach, *(math.dist(side, at) for at in near)]),
            )
    return places


@layer
def plot(region: str) -> Image:
    """A whole sheet with the axes, the bands, the Sun and every dot, but no numbers."""
    image, inside, scale = backdrop(PALETTE, TALLEST), Surface(WIDTH, TALLEST, NIGHT), axes(region)
    for group, outline in _BANDS.items():
        cloud = _rounded([scale.at(*corner) for corner in outline])
        inside.polygon(cloud, fade(_BAND_TINTS[group], 0.26), blur=3)
    _luminosity_axis(image, inside, region)
    _temperature_axis(image, inside, region)
    for at, words, colour in _captions(region):
        write(inside.image, at, words, SMALL, colour)
    sun, radius = scale.at(SUN_TEMPERATURE, 1), dot_radius(region)
    inside.polygon(star(sun, radius * 2, radius * 1.2, rays=10), SUN_YELLOW)
    for (temperature, _luminosity), point in _points(region).items():
        stamp(inside.image, orb(starlight(temperature), radius), point)
    return _framed(image, inside, scale)


@layer
def empty_plot() -> Image:
    """The axes alone."""
    image, inside = backdrop(PALETTE, TALLEST), Surface(WIDTH, TALLEST, NIGHT)
    _luminosity_axis(image, inside, "")
    _temperature_axis(image, inside, "")
    return _framed(image, inside, axes(""))


def _framed(image: Image, inside: Surface, scale: Axes) -> Image:
    left, top, right, bottom = map(round, FRAME)
    image.paste(inside.image.crop((left, top, right, bottom)), (left, top))
    _spectrum(image, scale)
    Surface.over(image).rectangle(
        FRAME._replace(top=top - _SPECTRUM).inset(-2), None, PALETTE.accent, 3, radius=4
    )
    return image


def _rounded(points: list[Point]) -> list[Point]:
    """The outline with its corners cut, again and again."""
    for _pass in range(3):
        points = [
            (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
            for (x1, y1), (x2, y2) in pairwise([*points, points[0]])
            for share in (0.25, 0.75)
        ]
    return points


def _luminosity_axis(image: Image, inside: Surface, region: str) -> None:
    steps, labelled = (range(1, 10), (1, 2, 5)) if region else ((1,), (1,))
    for value, step in ((float(f"{step}e{power}"), step) for power in range(-4, 7) for step in steps):
        y = axes(region).at(SUN_TEMPERATURE, value)[1]
        if FRAME.top <= y <= FRAME.bottom:
            inside.line([(FRAME.left, y), (FRAME.right, y)], fade(WHITE, 0.22 if step in labelled else 0.08))
            if step in labelled:
                ink = PALETTE.ink if step == 1 else PALETTE.muted
                write(image, (FRAME.left - 12, y), figure(value), SMALL, ink, weight=MEDIUM, anchor="rm")
    title = Surface(FRAME.height, 48)
    write(
        title.image,
        title.centre,
        _("← fainter     Luminosity (Sun = 1)     brighter →"),
        SMALL,
        PALETTE.accent,
    )
    stamp(image, title.image.rotate(90, expand=True), (28, FRAME.middle))


def _temperature_axis(image: Image, inside: Surface, region: str) -> None:
    lines = [*range(3_000, 10_000, 1_000), *range(10_000, 45_000, 5_000 if region else 10_000)]
    labelled = {*LABELLED_TEMPERATURES} | ({4_000, 7_000, 15_000} if region else set())
    for value in lines:
        x = axes(region).at(value, 1)[0]
        if FRAME.left <= x <= FRAME.right:
            inside.line([(x, FRAME.top), (x, FRAME.bottom)], fade(WHITE, 0.22 if value in labelled else 0.08))
            if value in labelled:
                write(image, (x, FRAME.bottom + 28), figure(value), SMALL, PALETTE.ink, weight=MEDIUM)
    write(
        image,
        (FRAME.centre[0], FRAME.bottom + 72),
        _("← hotter     Temperature (K)     cooler →"),
        SMALL,
        PALETTE.accent,
    )


def _spectrum(image: Image, scale: Axes) -> None:
    """The colours of the stars along the top, under the letters of their spectral types."""
    top, bottom = round(FRAME.top - _SPECTRUM), round(FRAME.top)
    for x in range(round(FRAME.left), round(FRAME.right)):
        temperature = scale.hot * (scale.cool / scale.hot) ** ((x - FRAME.left) / FRAME.width)
        image.paste(starlight(temperature), (x, top, x + 1, bottom))
    edges = [min(max(scale.at(limit, 1)[0], FRAME.left), FRAME.right) for limit in _TYPE_LIMITS.values()]
    for letter, (left, right) in zip(
        _TYPE_LIMITS, pairwise([FRAME.left, *edges[1:], FRAME.right]), strict=True
    ):
        if right - left > 30:
            image.paste(mix(NIGHT, WHITE, 0.3), (round(left), top, round(left) + 2, bottom))
            write(image, ((left + right) / 2, (top + bottom) / 2), letter, SMALL, DARK_INK, weight=HEAVY)
    write(image, (FRAME.left - 12, top + 8), pgettext("spectral", "Type"), SMALL, PALETTE.accent, anchor="rm")
