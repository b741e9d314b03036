"""The pieces' shapes. Each is drawn in a square of 100, as parts that are laid one over another."""

from itertools import pairwise

from PIL.Image import Image

from render import kit

Outline = list[kit.Point]

IVORY, EBONY = "#fbf6ea", "#24222b"
_EDGE = "#121016"
_SHEEN = "#c9c4d4"


def _curve(corners: str) -> Outline:
    """Points such as `50,10 60,20`, with each corner rounded off. One that is given twice stays sharp."""
    points = [(float(x), float(y)) for x, y in (corner.split(",") for corner in corners.split())]
    for _ in range(3):
        cuts = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return list(dict.fromkeys(points))


def _turned(right_half: str) -> Outline:
    """A shape that is the same on both sides."""
    half = _curve(right_half)
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def _ball(x: float, y: float, radius: float) -> Outline:
    ring = [radius * 1j ** (step / 8) for step in range(32)]
    return [(x + point.real, y + point.imag) for point in ring]


_FOOT = _turned("50,79 72,79 78,81 78,90 78,90 50,90")
_PARTS = {
    "p": [
        _turned("50,46 57,46 57,46 58,64 72,76 73,90 73,90 50,90"),
        _turned("50,42 64,42 67,51 62,51 50,51"),
        _ball(50, 31, 13),
    ],
    "r": [
        _turned("50,34 65,34 65,34 68,80 68,80 50,80"),
        _turned(
            "50,15 56,15 56,15 56,24 56,24 63,24 63,24 63,15 63,15 74,15 74,15 74,33 74,33 66,40 66,40 50,40"
        ),
        _FOOT,
    ],
    "n": [
        _curve(
            "30,80 30,68 46,57 50,46 50,46 42,52 34,53 27,62 19,59 13,52 20,42 27,27 36,21 36,21 37,9 37,9 "
            "47,18 47,18 64,20 78,42 76,80 76,80"
        ),
        _FOOT,
    ],
    "b": [
        _turned("50,62 59,62 59,62 60,72 68,80 68,80 50,80"),
        _turned("50,18 62,28 72,45 66,58 60,63 50,63"),
        _turned("50,60 65,60 68,68 62,68 50,68"),
        _ball(50, 14, 6),
        _FOOT,
    ],
    "q": [
        _turned("50,18 50,18 57,50 57,50 68,22 68,22 69,53 69,53 86,32 86,32 74,62 69,70 70,80 70,80 50,80"),
        *(_ball(x, y, 5.5) for x, y in ((14, 30), (32, 19), (50, 14), (68, 19), (86, 30))),
        _FOOT,
    ],
    "k": [
        _turned("50,6 54,6 54,6 54,13 54,13 62,13 62,13 62,21 62,21 54,21 54,21 54,36 54,36 50,36"),
        _turned("50,46 60,36 76,33 87,44 82,58 69,68 70,80 70,80 50,80"),
        _turned("50,29 58,31 61,42 54,54 50,64"),
        _FOOT,
    ],
}
_DETAILS = {
    "p": [],
    "r": [_curve("37,40 63,40")],
    "n": [_ball(36, 33, 1.4), _curve("54,25 67,34 70,52 69,72")],
    "b": [_curve("58,33 49,46"), _curve("38,60 62,60")],
    "q": [_curve("33,69 50,65 67,69")],
    "k": [_curve("33,70 50,66 67,70"), _curve("40,40 45,53 50,63 50,63 55,53 60,40")],
}


@kit.cached
def sprite(symbol: str, size: int) -> Image:
    """A piece, by its letter in a FEN."""
    surface, scale, kind = kit.Surface(size, size), size / 100, symbol.lower()
    fill, detail = (IVORY, _EDGE) if symbol.isupper() else (EBONY, _SHEEN)

    def sized(outline: Outline) -> Outline:
        return [(x * scale, y * scale) for x, y in outline]

    for part in _PARTS[kind]:
        surface.polygon(sized(part), fill, _EDGE, 3.4 * scale)
    for line in _DETAILS[kind] + ([] if kind == "p" else [_curve("32,79 68,79")]):
        surface.line(sized(line), detail, 3 * scale)
    return surface.image
