"""Dealing, laying a tile, and all that follows."""

from collections.abc import Sequence

from msgspec.structs import replace

from games import Chance, Left
from threadtop_dominoes.state import DominoesEvent, Laid, Opened, Passed, Scored, Shown, State, Table
from threadtop_dominoes.tiles import TILES, Tile, Tiles, extended, open_ends, pips, plays

Outcome = tuple[State, list[DominoesEvent]]

_HAND = 7


def deal(table: Table, chance: Chance) -> Outcome:
    """Nobody has a choice until the opening tile is down. If none can follow it, the deal is made again."""
    pool = list(TILES)
    hands = [
        sorted(pool.pop(chance.below(len(pool))) for _ in range(0 if seat in table.gone else _HAND))
        for seat in table.seats
    ]
    tile = next(tile for tile in reversed(TILES) if tile not in pool)
    seat = next(seat for seat in table.seats if tile in hands[seat])
    hands[seat].remove(tile)
    opened = replace(table, lacks=((),) * len(hands), line=(tile,), opening=tile, deals=table.deals + 1)
    state = State(replace(opened, last_seat=seat, last_end="left"), tuple(map(tuple, hands)))
    if _is_blocked(state):
        return deal(table, chance)
    return _hand_on(state, seat, [Opened(seat, tile)], chance)


def lay(state: State, tile: Tile, end: str, chance: Chance) -> Outcome:
    table, seat = state.table, state.table.seat
    line, hand = extended(table.line, tile, end), tuple(each for each in state.hands[seat] if each != tile)
    table = replace(table, line=line, last_seat=seat, last_end=end, turns=table.turns + 1)
    state = State(table, _with(state.hands, seat, hand))
    if not hand:
        return _end_hand(state, seat, [Laid(seat, tile, end)], chance)
    return _hand_on(state, seat, [Laid(seat, tile, end)], chance)


def leave(state: State, seat: int, chance: Chance) -> Outcome:
    """A side leaves whole. If the game goes on, the leaver's tiles go out of play unseen."""
    table = replace(state.table, gone=(*state.table.gone, *state.table.partners(seat)))
    if len(set(map(table.side, table.playing))) == 1:
        return State(replace(table, ending="deserted"), state.hands), [Left(seat)]
    state = State(table, _with(state.hands, seat, ()))
    return _hand_on(state, seat, [Left(seat)], chance) if seat == table.seat else (state, [Left(seat)])


def score(table: Table, held: Sequence[int], out: int | None) -> tuple[int | None, int]:
    """The side that wins a hand and its points, given each seat's pips and the seat that went out, if any."""
    sides = {table.side(seat): sum(held[each] for each in table.partners(seat)) for seat in table.playing}
    fewest = [side for side in sides if sides[side] == min(sides.values())]
    if out is None and len(fewest) > 1:
        return None, 0
    winner = fewest[0] if out is None else table.side(out)
    return winner, sum(sides.values()) - sides[winner]


def _is_blocked(state: State) -> bool:
    return not any(plays(hand, state.table.line) for hand in state.hands)


def _hand_on(state: State, seat: int, events: list[DominoesEvent], chance: Chance) -> Outcome:
    """Give the turn to the next seat that can play. Those before it pass, and are not kept waiting for."""
    if _is_blocked(state):
        return _end_hand(state, None, events, chance)
    table = state.table
    lacks, numbers = list(table.lacks), set(open_ends(table.line))
    for other in table.after(seat):
        if plays(state.hands[other], table.line):
            break
        lacks[other] = tuple(sorted(numbers.union(lacks[other])))
        events.append(Passed(other, tuple(sorted(numbers))))
    return State(replace(table, seat=other, lacks=tuple(lacks)), state.hands), events


def _end_hand(state: State, out: int | None, events: list[DominoesEvent], chance: Chance) -> Outcome:
    table = state.table
    winner, points = score(table, [pips(hand) for hand in state.hands], out)
    events += [
        Shown(state.hands, out),
        Scored(() if winner is None else tuple(table.partners(winner)), points),
    ]
    scores = tuple(had + points * (side == winner) for side, had in enumerate(table.scores))
    if max(scores) >= table.target:
        return State(
            replace(table, scores=scores, ending="blocked" if out is None else "out"), state.hands
        ), events
    state, dealing = deal(replace(table, scores=scores), chance)
    return state, events + dealing


def _with(hands: tuple[Tiles, ...], seat: int, hand: Tiles) -> tuple[Tiles, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
