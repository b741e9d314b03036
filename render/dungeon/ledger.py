"""The sheet that shows, number by number, what the coins can still be."""

from PIL.Image import Image

from games.dungeon.state import SUITS, VALUES, Position
from render.dungeon.figures import GOLD, IRON, coin, icon
from render.dungeon.plan import PALETTE
from render.kit.layout import GAP, HEADER, MARGIN, WIDTH
from render.kit.marks import plate
from render.kit.sprites import stamp
from render.kit.text import BODY, MEDIUM, SMALL, write

_HEADINGS, _ROW = 60, 116
LEDGER_HEIGHT = HEADER + _HEADINGS + len(VALUES) * (_ROW + GAP) - GAP + MARGIN


def draw_ledger(image: Image, position: Position) -> None:
    columns = {suit: 290 + 218 * place for place, suit in enumerate(SUITS)}
    for name, x in [("coin", 110), *columns.items()]:
        write(image, (x, HEADER + _HEADINGS / 2), name.title(), BODY, PALETTE.muted, weight=MEDIUM)
    for value, suits in enumerate(position.unseen):
        y = HEADER + _HEADINGS + value * (_ROW + GAP) + _ROW / 2
        stamp(image, plate(WIDTH - 2 * MARGIN, _ROW, PALETTE.panel, PALETTE.line), (WIDTH / 2, y))
        stamp(image, coin(value, 88, GOLD if "treasure" in suits else IRON), (110, y))
        for suit, x in columns.items():
            if suit in suits:
                stamp(image, icon(suit, 88), (x, y))
            else:
                write(image, (x, y), "found", SMALL, PALETTE.muted, weight=MEDIUM)
