"""How the computer plays: it deals the unseen tiles many times, and plays the hand out after each move."""

from collections.abc import Callable
from itertools import islice

from games import Chance, Judge, Move, View
from threadtop_dominoes.deals import possible_deals
from threadtop_dominoes.play import score
from threadtop_dominoes.state import Table, TableView
from threadtop_dominoes.tiles import TILES, extended, name, open_ends, pips, plays

_DEALS = {"normal": 20, "hard": 300}

# A hand is a number with a bit for each of `TILES`, so its highest bit is a double or its heaviest tile.
_BIT = {tile: 1 << index for index, tile in enumerate(TILES)}
_SUITS = [sum(bit for tile, bit in _BIT.items() if number in tile) for number in range(7)]


class DominoesJudge(Judge):
    depths = (2,)
    width = 1

    def choose(self, view: View, level: str, chance: Chance, out_of_time: Callable[[], bool]) -> Move | None:
        assert isinstance(view, TableView)
        if level not in _DEALS:
            return None
        table, seat = view.table, view.table.seat
        worth = dict.fromkeys(plays(view.hands[seat], table.line), 0.0)
        for hands in islice(possible_deals(view, chance), _DEALS[level] if len(worth) > 1 else 0):
            dealt = [sum(map(_BIT.__getitem__, hand)) for hand in hands]
            for tile, end in worth:
                held = dealt.copy()
                held[seat] -= _BIT[tile]
                out = _play_out(held, seat, *open_ends(extended(table.line, tile, end)))
                left = [pips(each for each in hand if held[at] & _BIT[each]) for at, hand in enumerate(hands)]
                worth[tile, end] += _worth(table, *score(table, left, out))
            if out_of_time():
                break
        tile, end = max(worth, key=lambda play: (worth[play], sum(play[0])))
        return name(tile), end


def _play_out(held: list[int], seat: int, left: int, right: int) -> int | None:
    """After that seat's tile, everyone sheds doubles and heavy tiles first. Gives the seat that goes out."""
    last, passes = seat, 0
    while held[last]:
        seat = (seat + 1) % len(held)
        if playable := held[seat] & (_SUITS[left] | _SUITS[right]):
            tile = TILES[playable.bit_length() - 1]
            held[seat] -= _BIT[tile]
            left, right = (sum(tile) - left, right) if left in tile else (left, sum(tile) - right)
            last, passes = seat, 0
        elif (passes := passes + 1) == len(held):
            return None
    return last


def _worth(table: Table, winner: int | None, points: int) -> float:
    """Points count only as far as the target, so in a single hand all that counts is to win it."""
    if winner is None:
        return 0
    gain = min(points, table.target - table.scores[winner]) if table.target else 1
    return gain if winner == table.side(table.seat) else -gain
