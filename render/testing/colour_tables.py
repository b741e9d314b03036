"""Fitting the ready-made colours of every sheet: `python -m render.testing.colour_tables [GAME...]`.

With no game named, it does those that have tables already, in about a minute.
"""

import json
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from games import CATALOG
from games.testing.samples import NAMES, positions
from render.artist import Scene
from render.catalog import ARTISTS
from render.colour_tables import FILE
from render.kit.indexing import CELL, Rgb, colour_counts
from render.testing.samples import plain_scenes, prompted_scenes, sheets_for

_COLOURS = 256
_AREA_POWER = 0.6
"""Under 1, so that a small badge counts for something beside a backdrop."""
_POSITIONS, _SAMPLE_EVERY = 8, 4


def main() -> None:
    tables = json.loads(FILE.read_text())
    for game in sys.argv[1:] or list(tables):
        tables[game] = {
            sheet: " ".join(bytes(colour).hex() for colour in sorted(colours))
            for sheet, colours in _colours_by_sheet(game).items()
        }
    FILE.write_text(json.dumps(tables, indent=2) + "\n")


def _colours_by_sheet(game: str) -> dict[str, list[Rgb]]:
    counts: dict[str, Counter[Rgb]] = defaultdict(Counter)
    for scene in _scenes(game):
        for count, colour in colour_counts(ARTISTS[game].draw(scene).convert("RGB"), _SAMPLE_EVERY):
            counts[scene.sheet][colour] += count
    return {sheet: chosen(counted, _COLOURS) for sheet, counted in counts.items()}


def chosen(counts: Mapping[Rgb, int], most: int) -> list[Rgb]:
    """One at a time, the colour that is most missed. None is an average, so flat colours stay exact."""
    cells: dict[tuple[int, ...], list[Rgb]] = defaultdict(list)
    for colour in counts:
        cells[tuple(level // CELL for level in colour)].append(colour)
    colours = [max(alike, key=counts.__getitem__) for alike in cells.values()]
    weights = [sum(counts[colour] for colour in alike) ** _AREA_POWER for alike in cells.values()]
    missed = [weight * 3 * 256**2 for weight in weights]
    kept: list[Rgb] = []
    while len(kept) < min(most, len(colours)):
        kept.append(colours[missed.index(max(missed))])
        missed = [
            min(before, weight * math.dist(colour, kept[-1]) ** 2)
            for before, colour, weight in zip(missed, colours, weights, strict=True)
        ]
    return kept


def _scenes(game: str) -> Iterator[Scene[Any]]:
    rules = CATALOG[game]
    for players in rules.players:
        yield from plain_scenes(game, NAMES[:players])
    names = NAMES[: rules.players[-1]]
    yield from prompted_scenes(game, names)
    for state in positions(game, len(names), _POSITIONS):
        seat = rules.to_act(state)
        yield from (Scene(rules.view(state, seat), names, sheet, None) for sheet in sheets_for(game, seat))


if __name__ == "__main__":
    main()
