"""Whether the words on a picture fit: none is cut short, runs off the edge, overlaps or is not in the font.

    with measuring() as misfits:
        assert not misfits(ARTIST.draw(scene))

Each image carries the places of its text, which follow it as it is pasted, cropped, scaled or cached. Text
that is turned is lost from sight. This patches Pillow for the while: draw on one thread.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple, Self
from unittest.mock import patch

from PIL.Image import Image

from games.catalog import CATALOG
from games.core.language import current_language
from games.core.phrases import clip
from games.testing.samples import NAMES, quiz_figures
from render.catalog import ARTISTS
from render.kit import cache, text
from render.kit.layout import TALLEST
from render.kit.sprites import paint
from render.testing.legibility import undrawable
from render.testing.samples import kinds_of_prompted_scene, plain_scenes

_NOTE = "lines"
_SLACK = 3
"""By this many pixels the tail of one line may reach the accents of the next."""


class _Line(NamedTuple):
    """Some text, and the box of its ink."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    is_clipped: bool = False
    """Whether some of it fell outside an image that it was put on."""

    @property
    def has_words(self) -> bool:
        """Numbers and notation, which are the same in every language, may be cropped or stacked."""
        return bool(re.search(r"[^\W\d]{3}", self.text))

    def moved(self, x: float, y: float, wider: float = 1, taller: float = 1) -> Self:
        left, right = self.left * wider + x, self.right * wider + x
        return self._replace(
            left=left, right=right, top=self.top * taller + y, bottom=self.bottom * taller + y
        )

    def is_inside(self, left: float, top: float, right: float, bottom: float) -> bool:
        return min(self.left - left, self.top - top, right - self.right, bottom - self.bottom) >= -1

    def meets(self, other: "_Line") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0 and min(self.bottom, other.bottom) - max(self.top, other.top) > _SLACK


def misfits_of(game: str) -> list[str]:
    """What does not fit in a sample of a game's pictures, in the current language. The names are short."""
    rules, artist = CATALOG[game], ARTISTS[game]
    most = NAMES[: rules.players[-1]]
    scenes = (*plain_scenes(game, most), *kinds_of_prompted_scene(game, NAMES[: rules.players[0]]))
    drawings: list[tuple[str, Callable[[], Image]]] = [
        ("the rules card", artist.card),
        *((f"the sheet {scene.sheet!r}", partial(artist.draw, scene)) for scene in scenes),
        *(("the quiz", partial(artist.figure, figure.subject)) for figure in quiz_figures(rules, 1)),
    ]
    found: dict[str, str] = {}
    with measuring() as misfits:
        for where, draw in drawings:
            image = draw()
            too_tall = ["The words make it too tall"] if image.height > TALLEST else []
            found = dict.fromkeys([*misfits(image), *too_tall], where) | found
    return [f"{fault}, on {where}" for fault, where in sorted(found.items())]


@contextmanager
def measuring() -> Iterator[Callable[[Image], list[str]]]:
    """Gives a function that tells what does not fit on a picture that was drawn inside the block."""
    cut: dict[str, str] = {}
    letters, run = text._letters, object()

    def noted_clip(whole: str, *rest: Any) -> str:
        if (short := clip(whole, *rest)) != whole:
            cut[short] = whole
        return short

    def noted_letters(line: str, size: int, weight: int, spread: int) -> Image:
        stencil = letters(line, size, weight, spread)
        stencil.info["text"] = "" if spread else line.strip()
        return stencil

    def misfits(image: Image) -> list[str]:
        lines = _lines(image)
        faults = {
            f"{cut[line.text]!r} is cut to {line.text!r}"
            for line in lines
            if cut.get(line.text, NAMES[0]) not in NAMES
        }
        faults |= {f"{line.text!r} runs off the edge" for line in lines if line.is_clipped and line.has_words}
        faults |= {
            f"{one.text!r} overlaps {other.text!r}"
            for one, other in combinations(sorted(line for line in lines if not line.is_clipped), 2)
            if one.meets(other) and one.text != other.text and (one.has_words or other.has_words)
        }
        return [*sorted(faults), *undrawable(line.text for line in lines)]

    text.fit.cache_clear()
    with ExitStack() as patches:
        for owner, name, stand_in in (
            (text, "clip", noted_clip),
            (text, "_letters", noted_letters),
            (text, "paint", _noted_paint),
            # What was cached unwatched has no notes, so what is watched is cached under keys of its own.
            (cache, "current_language", lambda: (current_language(), run)),
            (Image, "paste", _pasting(Image.paste)),
            (Image, "alpha_composite", _pasting(Image.alpha_composite)),
            (Image, "crop", _cropping(Image.crop)),
            (Image, "resize", _scaling(Image.resize)),
            (Image, "reduce", _scaling(Image.reduce)),
            (Image, "quantize", _scaling(Image.quantize)),
            (Image, "rotate", _turning(Image.rotate)),
            (Image, "transpose", _turning(Image.transpose)),
        ):
            patches.enter_context(patch.object(owner, name, stand_in))
        yield misfits


def _lines(image: Image) -> frozenset[_Line]:
    lines: frozenset[_Line] = image.info.get(_NOTE, frozenset())
    return lines


def _put(image: Image, kept: Iterable[_Line], new: Iterable[_Line]) -> None:
    placed = (line if line.is_inside(0, 0, *image.size) else line._replace(is_clipped=True) for line in new)
    image.info[_NOTE] = frozenset((*kept, *placed))


def _noted_paint(image: Image, stencil: Image, corner: tuple[int, int], colour: Any) -> None:
    before = _lines(image)
    paint(image, stencil, corner, colour)
    _size, (left, top) = stencil.info["trim"]
    line = _Line(stencil.info["text"], 0, 0, *stencil.size).moved(corner[0] + left, corner[1] + top)
    _put(image, before, [line] if line.text else [])


def _pasting(paste: Callable[..., None]) -> Callable[..., None]:
    def noted(image: Image, source: object, at: Any = None, *rest: Any, **options: Any) -> None:
        before = _lines(image)
        paste(image, source, at or (0, 0), *rest, **options)
        if isinstance(source, Image):
            x, y = (at or (0, 0))[:2]
            box = x, y, x + source.width, y + source.height
            kept = (
                line for line in before if not (line.is_inside(*box) and _hides(source, line.moved(-x, -y)))
            )
            _put(image, kept, (line.moved(x, y) for line in _lines(source)))

    return noted


def _hides(sprite: Image, line: _Line) -> bool:
    middle = int((line.left + line.right) / 2), int((line.top + line.bottom) / 2)
    pixel: Any = sprite.getpixel(middle)
    return sprite.mode not in ("RGBA", "RGBa") or pixel[3] > 200


def _cropping(crop: Callable[..., Image]) -> Callable[..., Image]:
    def noted(image: Image, box: Any = None) -> Image:
        box = box or (0, 0, *image.size)
        result, window = crop(image, box), _Line("", *box)
        _put(result, (), (line.moved(-box[0], -box[1]) for line in _lines(image) if line.meets(window)))
        return result

    return noted


def _scaling(scale: Callable[..., Image]) -> Callable[..., Image]:
    def noted(image: Image, *args: Any, **kwargs: Any) -> Image:
        result = scale(image, *args, **kwargs)
        wider, taller = result.width / image.width, result.height / image.height
        _put(result, (line.moved(0, 0, wider, taller) for line in _lines(image)), ())
        return result

    return noted


def _turning(turn: Callable[..., Image]) -> Callable[..., Image]:
    def noted(image: Image, *args: Any, **kwargs: Any) -> Image:
        result = turn(image, *args, **kwargs)
        _put(result, (), ())
        return result

    return noted
