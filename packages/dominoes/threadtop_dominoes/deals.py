"""The hands that the others may hold, as far as one view can tell."""

from collections.abc import Iterator
from functools import cache

from games import Chance
from threadtop_dominoes.state import Hands, TableView
from threadtop_dominoes.tiles import TILES, Tile, upright

_Needs = tuple[int, ...]
"""How many more tiles each seat is to get, and last how many more are out of play."""


def possible_deals(view: TableView, chance: Chance) -> Iterator[Hands]:
    """Without end, deals that fit the view, each as likely as any other.

    Nobody holds a number on which they passed, nor a tile that would have opened. Late in a hand few deals
    fit, so they are counted and one is picked, where shuffling until one fitted could take too long.
    """
    table = view.table
    seen = {*map(upright, table.line), *(tile for hand in view.hands for tile in hand)}
    unseen = sorted(tile for tile in TILES if tile not in seen)
    hidden = [count - len(hand) for count, hand in zip(view.counts, view.hands, strict=True)]

    def may_hold(seat: int, tile: Tile) -> bool:
        return TILES.index(tile) < TILES.index(table.opening) and set(tile).isdisjoint(table.lacks[seat])

    @cache
    def places(needs: _Needs) -> list[tuple[int, _Needs, int]]:
        """Where the next tile can go, what is then needed, and in how many ways that can be met."""
        tile, found = unseen[-sum(needs)], []
        for place, need in enumerate(needs):
            if need and (place == len(hidden) or may_hold(place, tile)):
                rest = (*needs[:place], need - 1, *needs[place + 1 :])
                found.append((place, rest, ways(rest)))
        return found

    def ways(needs: _Needs) -> int:
        return sum(count for _place, _rest, count in places(needs)) if any(needs) else 1

    while True:
        needs = (*hidden, len(unseen) - sum(hidden))
        number, hands = chance.below(ways(needs)), [*map(list, view.hands), []]
        for tile in unseen:
            for place, rest, count in places(needs):
                if number < count:
                    hands[place].append(tile)
                    needs = rest
                    break
                number -= count
        yield tuple(map(tuple, hands[:-1]))
