"""The board in words: its gist, and the text twin."""

from itertools import groupby

from games.core.phrases import listed, ordinal
from games.core.types import Names, Prompt
from games.starcastles.board import COORDINATES, GOALS, HOMES, NAME, POINTS, Point
from games.starcastles.state import CASTLE, EMPTY, LAYERS, REBUILT, ROUND_LIMIT, STALEMATE, StarView, State
from games.starcastles.words import _, ngettext
from games.starcastles.words.terms import owned_by, percentage, piece_name
from render.artist import Scene
from render.kit.seats import SEATS


def _diagonals(lean: int) -> str:
    """The lines that run down to the right (0) or the left (1), from the left of the board."""
    lines: dict[int, list[str]] = {}
    for name, (q, r) in zip(NAME, COORDINATES, strict=True):
        lines.setdefault(q + lean * r, []).append(name)
    return "; ".join(" ".join(lines[offset]) for offset in sorted(lines) if len(lines[offset]) > 1)


_DOWN_RIGHT, _DOWN_LEFT = _diagonals(0), _diagonals(1)


def gist(scene: Scene[StarView]) -> str:
    view, names, state = scene.view, scene.names, scene.view.position
    scores = (
        f"{names[seat]} {percentage(view.progress[seat])}"
        for seat in range(state.players)
        if seat not in state.left
    )
    sentences = [
        _headline(view, names),
        *_marks(scene.prompt),
        *_last_moves(state, names)[-1:],
        # Translators: {scores} is such as "Ann 40%, Bo 35%".
        _("Progress across the star: {scores}.", scores=", ".join(scores)),
        *_warnings(view, names),
    ]
    return " ".join(sentences)


def full_text(scene: Scene[StarView]) -> str:
    """What changed and what is asked come first, and what never changes last."""
    view, names, state = scene.view, scene.names, scene.view.position
    rows = groupby(POINTS, lambda point: NAME[point][0])
    lines = [
        _headline(view, names),
        *_warnings(view, names),
        *reversed(_last_moves(state, names)),
        *_question(scene.prompt),
        ngettext(
            "The first to rebuild {count} castle in their goal wins.",
            "The first to rebuild {count} castles in their goal wins.",
            state.castles,
        ),
        *(_player(view, names, seat) for seat in range(state.players)),
        _("The board, from the top. Stacks are read from the bottom up; points not named are empty."),
        *(_row(state, names, letter, list(points)) for letter, points in rows),
        _("Each row is a line. Lines down to the left: {lines}.", lines=_DOWN_LEFT),
        _("Lines down to the right: {lines}.", lines=_DOWN_RIGHT),
    ]
    return "\n".join(lines)


def _headline(view: StarView, names: Names) -> str:
    state = view.position
    if view.to_act is not None:
        return _("StarCastles, round {round}: {name} to move.", round=state.round, name=names[view.to_act])
    if view.is_draw:
        return _("The game is a draw.")
    if view.is_cut_short:
        return _("StarCastles ended early, in round {round}.", round=state.round)
    return _result(state, [names[seat] for seat, rank in enumerate(view.ranks) if rank == 1])


def _result(state: State, winners: Names) -> str:
    ending = state.ending
    if ending == REBUILT:
        return ngettext(
            "StarCastles is over: {name} won by rebuilding {count} castle.",
            "StarCastles is over: {name} won by rebuilding {count} castles.",
            state.castles,
            name=winners[0],
        )
    if ending == STALEMATE:
        # Translators: the plural follows the number of winners.
        return ngettext(
            "StarCastles is over: {winners} won on progress, after a stalemate.",
            "StarCastles is over: {winners} won on progress, after a stalemate.",
            len(winners),
            winners=listed(winners),
        )
    if ending == ROUND_LIMIT:
        # Translators: the plural follows the number of winners.
        return ngettext(
            "StarCastles is over: {winners} won on progress, after the last round.",
            "StarCastles is over: {winners} won on progress, after the last round.",
            len(winners),
            winners=listed(winners),
        )
    return _("StarCastles is over: {name} won as the last player left.", name=winners[0])


def _warnings(view: StarView, names: Names) -> list[str]:
    warnings = []
    if gem := view.position.gem:
        warnings.append(_("{name}'s Phase Gem blocks {point}.", name=names[gem.seat], point=NAME[gem.point]))
    if view.countdown is not None:
        warnings.append(
            ngettext(
                "As things stand the game ends in {count} round, and the furthest wins.",
                "As things stand the game ends in {count} rounds, and the furthest wins.",
                view.countdown,
            )
        )
    return warnings


def _player(view: StarView, names: Names, seat: int) -> str:
    state = view.position
    if seat == view.seat:
        # Translators: {look} is the player's colour and shape, such as "red triangle".
        player = _("{name} (you, {look})", name=names[seat], look=SEATS[seat].look)
    else:
        player = _("{name} ({look})", name=names[seat], look=SEATS[seat].look)
    if seat in state.left:
        return _("{player} has left.", player=player)
    fields = {"player": player, "progress": percentage(view.progress[seat])}
    if view.ranks:
        # Translators: such as "Ann (red triangle): 1st, 40% of the way, 2 gems."
        score = ngettext(
            "{player}: {place}, {progress} of the way, {count} gem.",
            "{player}: {place}, {progress} of the way, {count} gems.",
            state.gems[seat],
            place=ordinal(view.ranks[seat]),
            **fields,
        )
    else:
        score = ngettext(
            "{player}: {progress} of the way, {count} gem.",
            "{player}: {progress} of the way, {count} gems.",
            state.gems[seat],
            **fields,
        )
    home, goal = (
        " ".join(NAME[point] for point in sorted(arms[state.arms[seat]])) for arms in (HOMES, GOALS)
    )
    # Translators: {home} and {goal} are three points each, such as "a1 b1 b2".
    course = _("Home {home}, goal {goal}.", home=home, goal=goal)
    return f"{score} {course}"


def _last_moves(state: State, names: Names) -> list[str]:
    return [
        _(
            "{name} last moved a {piece} from {source} to {target}.",
            name=names[move.seat],
            piece=piece_name(move.piece),
            source=NAME[move.source],
            target=NAME[move.target],
        )
        for move in state.last_moves
    ]


def _row(state: State, names: Names, letter: str, points: list[Point]) -> str:
    stacks = [_stack(state, names, point) for point in points if state.stacks[point] != EMPTY]
    if not stacks:
        return ngettext(
            "Row {row}, {count} point: no pieces.",
            "Row {row}, {count} points: no pieces.",
            len(points),
            row=letter,
        )
    # Translators: {stacks} is such as "b1 Ann's castle; b2 Ann's base, Bo's spire".
    return ngettext(
        "Row {row}, {count} point: {stacks}.",
        "Row {row}, {count} points: {stacks}.",
        len(points),
        row=letter,
        stacks="; ".join(stacks),
    )


def _stack(state: State, names: Names, point: Point) -> str:
    stack = state.stacks[point]
    if stack[0] is not None and len(set(stack)) == 1:
        return f"{NAME[point]} {owned_by(names[stack[0]], CASTLE)}"
    tiers = [(owner, kind) for owner, kind in zip(stack, LAYERS, strict=True) if owner is not None]
    return f"{NAME[point]} " + ", ".join(owned_by(names[owner], kind) for owner, kind in tiers)


def _marks(prompt: Prompt | None) -> list[str]:
    if prompt is None:
        return []
    if not prompt.choices:
        # Translators: {move} is a whole sentence that says what the move will do.
        return [_("Preview: {move}", move=prompt.question)]
    marks = dict.fromkeys(choice.mark for choice in prompt.choices if choice.mark)
    return [_("Marked to choose from: {points}.", points=", ".join(marks))] if marks else []


def _question(prompt: Prompt | None) -> list[str]:
    if prompt is None:
        return []
    if not prompt.choices:
        # Translators: {move} is a whole sentence that says what the move will do.
        return [_("Not played yet: {move}", move=prompt.question)]
    answers = (f"{c.label}: {c.outcome}" if c.outcome else c.label for c in prompt.choices)
    return [*filter(None, (prompt.advice, prompt.question)), *answers]
