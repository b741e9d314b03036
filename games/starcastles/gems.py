"""When and where the computer places a Phase Gem.

A gem pays late in a game, when a rival has only one good move. It is also a shield: while it stands nobody
else can place one, so a player with a gem for each of their last turns cannot be held up.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from games.starcastles.board import RAYS, Point
from games.starcastles.moves import gem_points, stacks_after
from games.starcastles.progress import has_rebuilt
from games.starcastles.quick_ratings import Rated, rated_moves
from games.starcastles.state import State

# All in moves.
_LATE, _LAST_CHANCE = 7.0, 1.0
_WORTHWHILE, _BETTER_THAN_NONE = 0.7, 0.05


def best_gem(state: State, needed: Sequence[float]) -> Point | None:
    """The point to block now, if any, given the moves that each seat still needs."""
    seat = state.mover
    if state.gem or not state.gems[seat]:
        return None
    rivals = [other for other in range(state.players) if other != seat and other not in state.left]
    leader, gems = min(rivals, key=needed.__getitem__), state.gems[seat]
    shields = needed[seat] <= gems + 1 and any(state.gems[rival] for rival in rivals)
    if needed[leader] > _LATE and not shields:
        return None
    own, theirs = rated_moves(state), rated_moves(replace(state, mover=leader))
    if own and _wins(state, own[0]):
        return None
    gain, point = max(
        ((_delay(theirs, at) - _delay(own, at), at) for at in gem_points(state)), default=(0, None)
    )
    if shields:
        return point if gain >= 0 else None
    running_out = min(needed[leader], needed[seat]) <= gems + _LAST_CHANCE
    return point if gain >= (_BETTER_THAN_NONE if running_out else _WORTHWHILE) else None


def _wins(state: State, move: Rated) -> bool:
    return has_rebuilt(replace(state, stacks=stacks_after(state.stacks, *move[1:])), state.mover)


def _delay(moves: list[Rated], gem: Point) -> float:
    """How much less the best move saves once the point is blocked."""
    if not moves:
        return 0
    unblocked = (saves for saves, _, source, target in moves if gem not in _WAY[source, target])
    return moves[0][0] - next(unblocked, 0.0)


_WAY = {
    (source, target): ray[: index + 1]
    for source, rays in enumerate(RAYS)
    for ray in rays
    for index, target in enumerate(ray)
}
