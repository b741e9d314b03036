"""What every game's pictures are made with, so that they look like one family. These names are public.

A picture is `WIDTH` wide and at most `TALLEST` high, and is read at a third of that: no text is under
`SMALL`. An artist draws its static layer once under `@layer` and each sprite once under `@cached`,
both on a `Surface`. For each scene it copies the layer, then uses `stamp` and `write`, which only paste:

    @layer
    def table() -> Image:
        surface = Surface.over(backdrop(PALETTE, TALLEST))
        surface.circle((540, 560), 400, fill=PALETTE.panel, outline=PALETTE.line, width=4)
        return surface.image

    def draw(scene: Scene[MyView]) -> Image:
        image = canvas(table())
        header(image, PALETTE, "My Game", scene.view, scene.names, note="Round 3")
        stamp(image, badge(0, 64), (540, 560))
        for seat in range(2):
            card = Box(24 + 522 * seat, 1060, 534 + 522 * seat, 1164)
            box = player_card(image, PALETTE, scene.view, scene.names, seat, card)
            write(image, (box.left, box.middle), "7 points", SMALL, PALETTE.muted, anchor="lm")
        return image

Pictures are sent in 256 colours: flat colour and small glows come out clean and small, while a wide gradient
bands faintly and noise is heavy.
"""

from render.kit.arrows import trail
from render.kit.cache import cached, canvas, layer
from render.kit.card import ILLUSTRATION, draw_card
from render.kit.colours import (
    DEEP_SPACE,
    NEBULA,
    TORCHLIGHT,
    TWILIGHT,
    Colour,
    Palette,
    darker,
    fade,
    lighter,
    mix,
)
from render.kit.geometry import Box, Point
from render.kit.layout import GAP, HEADER, MARGIN, TALLEST, WIDTH, backdrop, header, player_card
from render.kit.marks import dashed_ring, frame, plate, progress_bar, ring, tag
from render.kit.names import seat_name
from render.kit.seats import SEATS, SeatStyle, badge, emblem, token
from render.kit.sprites import faded, scaled, stamp
from render.kit.status import status
from render.kit.surface import Surface
from render.kit.text import (
    BODY,
    BOLD,
    HEAVY,
    LARGE,
    MEDIUM,
    REGULAR,
    SMALL,
    TITLE,
    paragraph,
    text_width,
    write,
)

__all__ = [
    "BODY",
    "BOLD",
    "DEEP_SPACE",
    "GAP",
    "HEADER",
    "HEAVY",
    "ILLUSTRATION",
    "LARGE",
    "MARGIN",
    "MEDIUM",
    "NEBULA",
    "REGULAR",
    "SEATS",
    "SMALL",
    "TALLEST",
    "TITLE",
    "TORCHLIGHT",
    "TWILIGHT",
    "WIDTH",
    "Box",
    "Colour",
    "Palette",
    "Point",
    "SeatStyle",
    "Surface",
    "backdrop",
    "badge",
    "cached",
    "canvas",
    "darker",
    "dashed_ring",
    "draw_card",
    "emblem",
    "fade",
    "faded",
    "frame",
    "header",
    "layer",
    "lighter",
    "mix",
    "paragraph",
    "plate",
    "player_card",
    "progress_bar",
    "ring",
    "scaled",
    "seat_name",
    "stamp",
    "status",
    "tag",
    "text_width",
    "token",
    "trail",
    "write",
]
