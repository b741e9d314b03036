"""Anti-aliased drawing, which Pillow lacks."""

import math
from collections.abc import Callable, Sequence

from PIL import Image as Images
from PIL import ImageDraw, ImageFilter
from PIL.Image import Image

from render.kit.colours import Colour
from render.kit.geometry import Box, Point, polar, towards
from render.kit.sprites import paint, stepped

_Trace = Callable[[ImageDraw.ImageDraw, list[Point], int], None]
"""Draws a shape in white, given its points on the oversampled stencil and the stencil's scale."""

_STENCIL_BYTES = 1_000_000
"""A large shape is traced in bands, because a thread keeps hold of the most memory it has needed."""


class Surface:
    """Draws each shape oversampled, so coordinates may be fractions and any colour may be see-through.

    A shape costs about 1 ms for each 250 px square that it spans: draw in `@cached` functions. Outlines are
    centred on a polygon's edge, and lie inside a circle's or a rectangle's. For text and sprites use `write`
    and `stamp` on `image`.
    """

    _edge_steps = 8

    def __init__(self, width: float, height: float, background: Colour | None = None) -> None:
        """A new image, clear unless it is given a background."""
        size = math.ceil(width), math.ceil(height)
        self.image = Images.new("RGB", size, background) if background else Images.new("RGBA", size)

    @classmethod
    def over(cls, image: Image) -> "Surface":
        """Draw on an existing image, in place."""
        surface = cls(0, 0)
        surface.image = image
        return surface

    @property
    def centre(self) -> Point:
        return self.image.width / 2, self.image.height / 2

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        *,
        blur: float = 0,
    ) -> None:
        """With `blur` the fill is a soft shadow or glow."""
        if fill:
            self._shape(points, 0, fill, lambda pen, corners, _: pen.polygon(corners, 255), blur)
        if outline:
            self.line([*points, points[0]], outline, width)

    def rectangle(
        self,
        box: tuple[float, float, float, float],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        *,
        radius: float = 0,
        blur: float = 0,
    ) -> None:
        """Its corners are rounded by `radius`."""

        def solid(pen: ImageDraw.ImageDraw, corners: list[Point], scale: int) -> None:
            pen.rounded_rectangle(_pixels(corners), radius * scale, 255)

        def edge(pen: ImageDraw.ImageDraw, corners: list[Point], scale: int) -> None:
            pen.rounded_rectangle(_pixels(corners), radius * scale, None, 255, round(width * scale))

        if fill:
            self._shape([box[:2], box[2:]], 0, fill, solid, blur)
        if outline:
            self._shape([box[:2], box[2:]], 0, outline, edge)

    def ellipse(
        self,
        box: tuple[float, float, float, float],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        *,
        blur: float = 0,
    ) -> None:
        def solid(pen: ImageDraw.ImageDraw, corners: list[Point], _: int) -> None:
            pen.ellipse(_pixels(corners), 255)

        def edge(pen: ImageDraw.ImageDraw, corners: list[Point], scale: int) -> None:
            pen.ellipse(_pixels(corners), None, 255, round(width * scale))

        if fill:
            self._shape([box[:2], box[2:]], 0, fill, solid, blur)
        if outline:
            self._shape([box[:2], box[2:]], 0, outline, edge)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        *,
        blur: float = 0,
    ) -> None:
        self.ellipse(Box.around(centre, 2 * radius, 2 * radius), fill, outline, width, blur=blur)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        """A line through the points, with round ends and joints."""

        def trace(pen: ImageDraw.ImageDraw, corners: list[Point], scale: int) -> None:
            pen.line(corners, 255, round(width * scale))
            for corner in corners:
                pen.circle(corner, max(0, width * scale - 1) / 2, 255)

        self._shape(points, width / 2, colour, trace)

    def dashes(self, start: Point, end: Point, colour: Colour, width: float = 2, dash: float = 12) -> None:
        """A dashed line, with a dash at each end."""
        length = math.dist(start, end)
        parts = 2 * round(length / dash / 2) + 1
        for part in range(0, parts, 2):
            self.line([towards(start, end, length * k / parts) for k in (part, part + 1)], colour, width)

    def arc(
        self, centre: Point, radius: float, start: float, end: float, colour: Colour, width: float = 2
    ) -> None:
        """Part of a circle, between two bearings in degrees clockwise from the top."""
        steps = max(1, math.ceil(abs(end - start) / 5))
        bearings = (start + (end - start) * step / steps for step in range(steps + 1))
        self.line([polar(centre, radius, bearing) for bearing in bearings], colour, width)

    def arrow(
        self, start: Point, end: Point, colour: Colour, width: float = 10, outline: Colour | None = None
    ) -> None:
        """An arrow whose tip is at `end`."""
        length = math.dist(start, end)
        if not length:
            return
        neck, shaft, barb = max(0, length - 2.4 * width), width / 2, 1.45 * width
        side = [(0, shaft), (neck, shaft), (neck, barb)]
        shape = [*side, (length, 0), *((along, -across) for along, across in reversed(side))]
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        points = [(start[0] + a * dx - b * dy, start[1] + a * dy + b * dx) for a, b in shape]
        if outline:
            self.line([*points, points[0]], outline, 6)
        self.polygon(points, colour)

    def _shape(
        self, points: Sequence[Point], reach: float, colour: Colour, trace: _Trace, blur: float = 0
    ) -> None:
        """Trace a shape on an oversampled stencil of just its bounds, then paint through that."""
        margin = math.ceil(reach + 3 * blur) + 1
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = math.floor(min(xs)) - margin, math.floor(min(ys)) - margin
        width, height = math.ceil(max(xs)) + margin - left, math.ceil(max(ys)) + margin - top
        scale = 1 if blur >= 2 else 4 if width * height < 250_000 else 3
        corners = [((x - left) * scale, (y - top) * scale) for x, y in points]
        mask = Images.new("L", (width, height))
        rows = height if scale == 1 else max(1, _STENCIL_BYTES // (width * scale * scale))
        for row in range(0, height, rows):
            stencil = Images.new("L", (width * scale, min(rows, height - row) * scale))
            trace(ImageDraw.Draw(stencil), [(x, y - row * scale) for x, y in corners], scale)
            mask.paste(stencil.reduce(scale), (0, row))
        mask = mask.filter(ImageFilter.GaussianBlur(blur)) if blur else stepped(mask, self._edge_steps)
        paint(self.image, mask, (left, top), colour)


class BusySurface(Surface):
    """For sprites that cover a picture in edges. With more shades to those, its file would be too large."""

    _edge_steps = 4


def _pixels(corners: list[Point]) -> tuple[int, int, int, int]:
    """Pillow's boxes include their last row and column."""
    (left, top), (right, bottom) = ((round(x), round(y)) for x, y in corners)
    return left, top, max(left, right - 1), max(top, bottom - 1)
