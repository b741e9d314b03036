"""Whether a picture can be read at the size that Discord shows it.

    assert_legible(lambda: ARTIST.draw(scene))

While the picture is drawn, each image carries a note of the text written on it. The note follows it when it
is pasted, cached or scaled, so the finished picture knows the size of all its text. This patches Pillow for
the while: draw on one thread.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from PIL.Image import Image

from games.core.language import current_language
from render.kit import cache, text
from render.kit.layout import TALLEST, WIDTH
from render.kit.sprites import paint

DESKTOP, PHONE = (550, 350), (320, 480)
"""The boxes into which Discord's clients fit a picture."""
SMALLEST_SHOWN = 10

Writing = frozenset[tuple[str, float]]
"""Lines of text, each with the size of its font in the image's own pixels."""

_NOTE = "writing"


def assert_legible(
    draw: Callable[[], Image], *, allow: Callable[[str, float], bool] = lambda line, size: False
) -> Image:
    """Draw a picture, and return it. Fail if it is too tall, or its text is under 10 px or not in the font.

    `allow` states an exception, given a line and its size in the picture: `lambda line, size: size >= 28`.
    """
    image, writing = written(draw)
    if image.height * WIDTH > image.width * TALLEST:
        raise AssertionError(f"{image.width} x {image.height} is over 1.1 times as tall as it is wide.")
    if faults := undrawable(line for line, _size in writing):
        raise AssertionError("\n".join(faults))
    scale = min(min(width / image.width, height / image.height) for width, height in (DESKTOP, PHONE))
    faults = [
        f"{line!r} is drawn at {size:.0f} px and shown at {size * scale:.1f}"
        for line, size in sorted(writing)
        if size * scale < SMALLEST_SHOWN and not allow(line, size)
    ]
    if faults:
        raise AssertionError("\n".join([f"Text is shown under {SMALLEST_SHOWN} px:", *faults]))
    return image


def undrawable(lines: Iterable[str]) -> list[str]:
    """A fault for each character that would come out as an empty box."""
    return [
        f"The font has no {character!r}, in {line!r}: draw it as a shape, or write a name through `seat_name`"
        for line in sorted(set(lines))
        for character in dict.fromkeys(line)
        if not text.has_glyph(character)
    ]


def written(draw: Callable[[], Image]) -> tuple[Image, Writing]:
    """Draw a picture, and say what is written on it."""
    with _watching():
        image = draw()
    return image, _writing(image)


def _writing(image: object) -> Writing:
    return image.info.get(_NOTE, frozenset()) if isinstance(image, Image) else frozenset()


def _note(image: Image, writing: Writing) -> None:
    if writing:
        image.info[_NOTE] = _writing(image) | writing


@contextmanager
def _watching() -> Iterator[None]:
    letters = text._letters

    def noted_letters(line: str, size: int, weight: int, spread: int) -> Image:
        stencil = letters(line, size, weight, spread)
        _note(stencil, frozenset({(line, size)} if line.strip() else ()))
        return stencil

    def noted_paint(image: Image, stencil: Image, *rest: Any) -> None:
        paint(image, stencil, *rest)
        _note(image, _writing(stencil))

    with ExitStack() as patches:
        for owner, name, stand_in in (
            (text, "_letters", noted_letters),
            (text, "paint", noted_paint),
            # What was cached unwatched has no note, so what is watched is cached under keys of its own.
            (cache, "current_language", lambda: (current_language(), _NOTE)),
            (Image, "paste", _pasting(Image.paste)),
            (Image, "alpha_composite", _pasting(Image.alpha_composite)),
            (Image, "resize", _scaling(Image.resize)),
            (Image, "reduce", _scaling(Image.reduce)),
            (Image, "quantize", _scaling(Image.quantize)),
        ):
            patches.enter_context(patch.object(owner, name, stand_in))
        yield


def _pasting(paste: Callable[..., None]) -> Callable[..., None]:
    def noted(image: Image, source: object, *args: Any, **kwargs: Any) -> None:
        paste(image, source, *args, **kwargs)
        _note(image, _writing(source))

    return noted


def _scaling(scale: Callable[..., Image]) -> Callable[..., Image]:
    def noted(image: Image, *args: Any, **kwargs: Any) -> Image:
        result = scale(image, *args, **kwargs)
        factor = min(result.width / image.width, result.height / image.height)
        result.info[_NOTE] = frozenset((line, size * factor) for line, size in _writing(image))
        return result

    return noted
