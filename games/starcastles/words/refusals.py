"""Why a move cannot be played, for whole moves and for typed short forms."""

import re

from games.core.spelling import spelled_move
from games.core.types import Move
from games.starcastles.board import NAME, NEIGHBOURS, POINT, RAYS, Point
from games.starcastles.moves import GEM, can_move, destinations, held_by_launch_rule
from games.starcastles.state import BASE, BATTLEMENT, CASTLE, EMPTY, LAYERS, SPIRE, State, top
from games.starcastles.words import _
from games.starcastles.words.spellings import spellings
from games.starcastles.words.terms import piece_name

_KEYWORDS = (*LAYERS, CASTLE, GEM, "pass")


def why_not(state: State, words: Move) -> str | None:
    text = " ".join(words)
    names = [letter + number for letter, number in re.findall(r"([a-z]) ?([0-9]+)", _without_keywords(text))]
    keyword = _keyword(text)
    if unknown := [name for name in names if name not in POINT]:
        return _no_such_point(unknown[0])
    points = [POINT[name] for name in names]
    if keyword == "pass":
        return _("You must move a piece while you can.") if can_move(state) else None
    if keyword == GEM:
        return _why_no_gem(state, points)
    if len(points) not in (1, 2):
        return _how_to_type()
    source = points[0]
    if reason := _why_not_that_piece(state, keyword, source):
        return reason
    uncovered = top(state.stacks[source])
    assert uncovered
    piece = keyword or uncovered[0]
    if len(points) == 2:
        return _why_not_there(state, piece, source, points[1]) or _how_to_type()
    if destinations(state, piece, source):
        return _how_to_type()
    return _("Your {piece} on {point} is hemmed in.", piece=piece_name(piece), point=names[0])


def _how_to_type() -> str:
    example = spelled_move(("spire", "b1", "c3"), spellings())
    return _("A move names a piece, its point and where it goes, such as “{example}”.", example=example)


def _without_keywords(text: str) -> str:
    return re.sub("|".join(_KEYWORDS), ",", text)


def _keyword(text: str) -> str | None:
    """The first word that names a kind of move, or begins the name of just one."""
    for word in re.findall("|".join(_KEYWORDS) + r"|[a-z]+(?![a-z]| ?[0-9])", text):
        meant = [keyword for keyword in _KEYWORDS if keyword.startswith(word)]
        if len(meant) == 1:
            return meant[0]
    return None


def _no_such_point(name: str) -> str:
    row = [other for other in NAME if other[0] == name[0]]
    if not row:
        return _("There is no point {point}: the rows run from a to i.", point=name)
    fields = {"point": name, "row": name[0], "first": row[0], "last": row[-1]}
    if len(row) == 1:
        return _("There is no point {point}: row {row} has only {first}.", **fields)
    return _("There is no point {point}: row {row} runs from {first} to {last}.", **fields)


def _why_no_gem(state: State, points: list[Point]) -> str:
    if state.gem and state.gem.seat == state.mover:
        return _("You have already placed a gem this turn. Now move a piece.")
    if not state.gems[state.mover]:
        return _("You have used all four of your Phase Gems.")
    if state.gem:
        return _(
            "Only one gem can be on the board, and there is one on {point}.", point=NAME[state.gem.point]
        )
    if len(points) == 1 and state.stacks[points[0]] != EMPTY:
        return _("A gem needs an empty point, and {point} is taken.", point=NAME[points[0]])
    example = spelled_move((GEM, "e3"), spellings())
    return _("To place a gem, name one empty point, such as “{example}”.", example=example)


def _why_not_that_piece(state: State, piece: str | None, point: Point) -> str | None:
    seat, stack, name = state.mover, state.stacks[point], NAME[point]
    uncovered = top(stack)
    if uncovered is None:
        return _("There is no piece on {point}.", point=name)
    if seat not in stack:
        return _("Nothing on {point} is yours.", point=name)
    if piece == CASTLE:
        return _why_not_that_castle(state, point)
    piece = piece or next(layer for layer in reversed(LAYERS) if stack[LAYERS.index(layer)] == seat)
    owner, (cover, coverer) = stack[LAYERS.index(piece)], uncovered
    fields = {"piece": piece_name(piece), "point": name, "cover": piece_name(cover)}
    if owner is None:
        return _("There is no {piece} on {point}.", **fields)
    if owner != seat:
        return _("The {piece} on {point} is not yours.", **fields)
    if cover == piece:
        return None
    if coverer == seat:
        # Translators: {cover} is the piece on top, a battlement or a spire.
        return _("Your {piece} on {point} is under your own {cover}, which must move off first.", **fields)
    # Translators: {cover} is the piece on top, a battlement or a spire.
    return _("Your {piece} on {point} is pinned under an opponent's {cover}.", **fields)


def _why_not_that_castle(state: State, point: Point) -> str | None:
    stack, name = state.stacks[point], NAME[point]
    if None in stack:
        return _(
            "There is no full castle on {point}: only a base, battlement and spire can travel together.",
            point=name,
        )
    if stack[2] != state.mover:
        return _("The castle on {point} is steered by its spire, which is not yours.", point=name)
    if held_by_launch_rule(state, point):
        return _("Under the launch rule, your castles cannot move whole at home. Move the spire off first.")
    return None


def _why_not_there(state: State, piece: str, source: Point, target: Point) -> str | None:
    fields = {"piece": piece_name(piece), "source": NAME[source], "target": NAME[target]}
    if source == target:
        return _("Your {piece} is already on {target}.", **fields)
    if piece in (SPIRE, CASTLE) and target not in NEIGHBOURS[source]:
        return _("A {piece} takes one step, and {target} is not next to {source}.", **fields)
    ray = next((ray for ray in RAYS[source] if target in ray), None)
    if ray is None:
        return _("A {piece} slides along one straight line, and none joins {source} to {target}.", **fields)
    for point in ray[: ray.index(target) + 1]:
        if state.gem and state.gem.point == point:
            if state.gem.seat == state.mover:
                return _("The way is blocked by your own Phase Gem on {point}.", point=NAME[point])
            return _("The way is blocked by a Phase Gem on {point}.", point=NAME[point])
        if point != target and (blocker := top(state.stacks[point])):
            return _(
                "The {piece} on {point} is in the way, and nothing can jump.",
                piece=piece_name(blocker[0]),
                point=NAME[point],
            )
    occupant = top(state.stacks[target])
    if occupant is None or target in destinations(state, piece, source):
        return None
    if piece in (BASE, CASTLE):
        return _("A {piece} needs an empty point, and {target} is taken.", **fields)
    if piece == BATTLEMENT:
        return _(
            "A battlement can land only on a bare base, and {target} has a {piece} on top.",
            target=NAME[target],
            piece=piece_name(occupant[0]),
        )
    return _("There is a spire on {target}, and nothing can land on a spire.", **fields)
