"""The sheet that shows, number by number, what the coins can still be."""

from PIL.Image import Image

from games.dungeon.state import SUITS, VALUES, Position
from games.dungeon.words import _, pgettext
from games.dungeon.words.things import suit_heading
from render.dungeon.figures import GOLD, IRON, coin, icon
from render.dungeon.floor_plan import PALETTE
from render.kit.geometry import Box
from render.kit.layout import GAP, HEADER, MARGIN, WIDTH
from render.kit.marks import draw_plate
from render.kit.sprites import stamp
from render.kit.text import MEDIUM, SMALL, write

_SUITS_HEIGHT, _VALUE_HEIGHT = 56, 100
LEDGER_HEIGHT = HEADER + _SUITS_HEIGHT + len(VALUES) * (_VALUE_HEIGHT + GAP) + GAP


def draw_ledger(image: Image, position: Position) -> None:
    columns = {suit: 290 + 218 * place for place, suit in enumerate(SUITS)}
    for name, x in [(_("Coin"), 110), *((suit_heading(suit), x) for suit, x in columns.items())]:
        write(
            image, (x, HEADER + _SUITS_HEIGHT / 2), name, SMALL, PALETTE.muted, weight=MEDIUM, max_width=210
        )
    for value, suits in enumerate(position.unseen):
        y = HEADER + _SUITS_HEIGHT + value * (_VALUE_HEIGHT + GAP) + _VALUE_HEIGHT / 2
        draw_plate(
            image, Box.around((WIDTH / 2, y), WIDTH - 2 * MARGIN, _VALUE_HEIGHT), PALETTE.panel, PALETTE.line
        )
        stamp(image, coin(value, 84, GOLD if "treasure" in suits else IRON), (110, y))
        for suit, x in columns.items():
            if suit in suits:
                stamp(image, icon(suit, 84), (x, y))
            else:
                write(
                    image,
                    (x, y),
                    pgettext("a coin that has been turned", "found"),
                    SMALL,
                    PALETTE.muted,
                    weight=MEDIUM,
                )
