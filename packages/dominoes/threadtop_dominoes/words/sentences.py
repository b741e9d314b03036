"""The questions, the story and the refusals."""

from collections.abc import Iterable

from games import Card, Choice, Left, Move, Names, Option, Prompt, Value, listed
from threadtop_dominoes.state import DominoesEvent, Laid, Opened, Passed, Scored, Shown, TableView
from threadtop_dominoes.tiles import (
    ENDS,
    TILES,
    Tiles,
    extended,
    name,
    named,
    open_ends,
    pips,
    plays,
    typed_tile,
)
from threadtop_dominoes.words import _, ngettext, pgettext


def card() -> Card:
    return Card(
        goal=_("Be the first to play all your tiles, and score the pips that your rivals still hold."),
        turn=_("Add a tile that matches either end of the line. If you have none, you pass."),
        trap=_("If nobody can play, the fewest pips win, so do not keep heavy tiles for too long."),
    )


def target_option() -> Option:
    values = (
        Value("hand", _("One hand"), _("Whoever wins the hand wins the game.")),
        Value("50", _("To 50 points"), _("About six hands.")),
        Value("100", _("To 100 points"), _("About a dozen hands.")),
    )
    return Option("target", _("Target"), values, "hand")


def end_word(end: str) -> str:
    return pgettext("move word", "left") if end == "left" else pgettext("move word", "right")


def listing(tiles: Tiles) -> str:
    return listed([name(tile) for tile in tiles])


def either(numbers: Iterable[int]) -> str:
    return listed([str(number) for number in numbers], "or")


def ends(line: Tiles) -> str:
    left, right = open_ends(line)
    return _("The left end is {left} and the right end is {right}.", left=left, right=right)


def standing(view: TableView, seat: int) -> str:
    """That of its side. A single hand is told in tiles until it ends, and then in points or else pips."""
    table, side = view.table, view.table.partners(seat)
    if not table.target and not table.ending:
        return tiles(sum(view.counts[each] for each in side))
    if (points := table.scores[table.side(seat)]) or table.target:
        return ngettext("{count} point", "{count} points", points)
    held = sum(pips(view.hands[each]) for each in side)
    return ngettext("{count} pip left", "{count} pips left", held)


def tiles(count: int) -> str:
    return ngettext("{count} tile", "{count} tiles", count)


def question(view: TableView) -> Prompt:
    table, line = view.table, view.table.line
    choices = tuple(
        Choice((name(tile), end), f"{name(tile)} {end_word(end)}", mark=name(tile))
        for tile, end in plays(view.hands[table.seat], line)
    )
    advice = _("One half of your tile must match an end. Its other half becomes the new end.")
    return Prompt((), "\n".join([ends(line), _("Which tile do you play?")]), choices, advice=advice)


def preview(view: TableView, move: Move) -> Prompt:
    tile, end = move
    left, right = open_ends(extended(view.table.line, named(tile)[0], end))
    lines = [
        _("That is your last tile.")
        if view.counts[view.table.seat] == 1
        else _("The ends will be {left} and {right}.", left=left, right=right),
        _("Play {tile} on the {end}.", tile=tile, end=end_word(end)),
    ]
    return Prompt(move, "\n".join(lines))


def describe(event: DominoesEvent, names: Names) -> str:
    match event:
        case Opened(seat, tile):
            return _("{name} opened the hand with {tile}.", name=names[seat], tile=name(tile))
        case Laid(seat, tile, end):
            return _(
                "{name} played {tile} on the {end}.", name=names[seat], tile=name(tile), end=end_word(end)
            )
        case Passed(seat, numbers):
            return _("{name} passed, with no {numbers}.", name=names[seat], numbers=either(numbers))
        case Shown(hands, out):
            how = _("Nobody could play.") if out is None else _("{name} went out.", name=names[out])
            held = (
                _("{name} held {tiles}.", name=names[seat], tiles=listing(hand))
                for seat, hand in enumerate(hands)
                if hand
            )
            return " ".join([how, *held])
        case Scored(seats, points):
            return _scored([names[seat] for seat in seats], points)
        case Left():
            return event.told(names)


def _scored(side: Names, points: int) -> str:
    if not side:
        return _("There was a tie for the fewest pips, so nobody scored.")
    if len(side) == 1:
        return ngettext("{name} scored {count} point.", "{name} scored {count} points.", points, name=side[0])
    return ngettext(
        "{names} scored {count} point.", "{names} scored {count} points.", points, names=listed(side)
    )


def why_not(view: TableView, words: Move) -> str | None:
    tile, line = typed_tile(" ".join(words)), view.table.line
    if not tile:
        return None
    if tile not in TILES:
        return _("The halves of a tile run from 0 to 6.")
    if tile not in view.hands[view.table.seat]:
        return _("You do not hold {tile}.", tile=name(tile))
    if any(end in words and number not in tile for end, number in zip(ENDS, open_ends(line), strict=True)):
        return " ".join([_("{tile} does not match that end.", tile=name(tile)), ends(line)])
    if not plays((tile,), line):
        return " ".join([_("{tile} matches neither end.", tile=name(tile)), ends(line)])
    if "right" in words and len(set(open_ends(line))) == 1:
        return _("Both ends are alike, so tiles go on the left.")
    return None
