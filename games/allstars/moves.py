"""Which moves are legal."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.allstars.amounts import Amounts, covers
from games.allstars.combat import playable_sets
from games.allstars.components import CARDS, ELEMENTS, FIELDS, REACTIONS, STARS, SUPPLY, EventCard, Reaction
from games.allstars.diagram import REGIONS, STAR_REGIONS
from games.allstars.notation import END, cards_word, seat_word
from games.allstars.state import Player, State, present
from games.core.types import Move

_Parts = tuple[tuple[int, int], ...]
_NO_LIMIT = max(SUPPLY)


def sides(reaction: Reaction, split: bool) -> tuple[Amounts, Amounts]:
    """What goes in and what comes out."""
    return (reaction.outputs, reaction.inputs) if split else (reaction.inputs, reaction.outputs)


def _parts(amounts: Amounts) -> _Parts:
    return tuple((element, amount) for element, amount in enumerate(amounts) if amount)


_RUNS = {
    verb: [
        (
            _parts(sides(reaction, verb == "split")[0]),
            _parts(sides(reaction, verb == "split")[1]),
            [(verb, reaction.id, str(times + 1)) for times in range(_NO_LIMIT)],
        )
        for reaction in REACTIONS.values()
    ]
    for verb in ("fuse", "split")
}


def legal_moves(state: State) -> list[Move]:
    """Stars come last, since each brings a move for every open dot, and in an order that tells nothing."""
    if state.ending:
        return []
    if state.turn.phase in ("move", "jumped"):
        return _flights(state) + _card_plays(state)
    if state.turn.phase == "retry":
        placings = _placings(state.turn.star, state.dots, _taken(state.players))
        return [END, *(move for move in placings if int(move[-1]) not in state.turn.tried)]
    moves = [*_reactions(state, "fuse"), *_reactions(state, "split"), *_card_plays(state), END]
    taken = _taken(state.players)
    for star in _paid_for(state.players[state.seat].elements):
        if star not in taken:
            moves += _placings(star, state.dots, taken)
    return moves


def is_legal(state: State, move: Move) -> bool:
    """Lists only the moves of the same kind."""
    match state.turn.phase, move:
        case "move" | "jumped", ("fly", field):
            near = field in FIELDS[state.players[state.seat].field].neighbours
            return near and all(player.field != field for player in state.players)
        case "act", ("end",):
            return True
        case "act", ("fuse" | "split" as verb, _, _):
            return move in _reactions(state, verb)
        case "act", ("create", _, star, _, _):
            taken = _taken(state.players)
            payable = star in _paid_for(state.players[state.seat].elements) and star not in taken
            return payable and move in _placings(star, state.dots, taken)
    return move in legal_moves(state)


def affordable(players: Sequence[Player], seat: int) -> list[str]:
    """The stars that nobody owns and that this seat can pay for."""
    taken = _taken(players)
    return [star for star in _paid_for(players[seat].elements) if star not in taken]


def _flights(state: State) -> list[Move]:
    mover, moves = state.players[state.seat], list[Move]()
    rockets = [player.field for player in state.players]
    for field in FIELDS[mover.field].neighbours:
        if field not in rockets:
            moves.append(("fly", field))
            continue
        card_sets = playable_sets(state.hands[state.seat], "attack", mover.elements)
        moves += [
            ("attack", field, seat_word(rival), cards_word(cards))
            for rival, place in enumerate(rockets)
            if place == field
            for cards in card_sets
        ]
    return moves


def _reactions(state: State, verb: str) -> list[Move]:
    """A reaction needs all of its inputs in hand and all of its products in the bank."""
    turn, elements, bank = state.turn, state.players[state.seat].elements, state.bank
    allowed = turn.fissions if verb == "split" else _NO_LIMIT if turn.unlimited else turn.fusions
    moves: list[Move] = []
    if allowed:
        for inputs, outputs, runs in _RUNS[verb]:
            if times := _times_covered(elements, inputs, allowed):
                moves += runs[: _times_covered(bank, outputs, times)]
    return moves


def _times_covered(stock: Amounts, parts: _Parts, most: int) -> int:
    for element, amount in parts:
        if stock[element] < most * amount:
            most = stock[element] // amount
    return most


def _card_plays(state: State) -> list[Move]:
    timing = {"move": "before-move", "act": "main"}.get(state.turn.phase)
    return [
        ("play", card, *targets)
        for card in dict.fromkeys(state.hands[state.seat])
        if CARDS[card].timing == timing and covers(state.players[state.seat].elements, CARDS[card].cost)
        for targets in _card_targets(state, CARDS[card])
    ]


def _card_targets(state: State, card: EventCard) -> list[Move]:
    rivals = {seat_word(seat): state.players[seat] for seat in present(state.players) if seat != state.seat}
    match card.effect:
        case "jump":
            occupied = {player.field for player in state.players}
            return [(field,) for field in FIELDS if field not in occupied]
        case "steal":
            return [
                (word, element.id)
                for word, rival in rivals.items()
                for element, amount in zip(ELEMENTS, rival.elements, strict=True)
                if amount and element.symbol in card.steals
            ]
        case "push":
            return [
                (word, field) for word, rival in rivals.items() for field in FIELDS[rival.field].neighbours
            ]
    return [()]


def _taken(players: Sequence[Player]) -> tuple[str, ...]:
    return sum([player.stars for player in players], ())


def _paid_for(elements: Amounts) -> tuple[str, ...]:
    bits = -1
    for element, amount in enumerate(elements):
        bits &= _within_reach(element, amount)
    return _stars_of(bits)


@cache
def _within_reach(element: int, amount: int) -> int:
    """A bit for every star that needs no more of the element than that."""
    return sum(1 << bit for bit, star in enumerate(STARS.values()) if star.cost[element] <= amount)


@lru_cache(maxsize=1024)
def _stars_of(bits: int) -> tuple[str, ...]:
    return tuple(star for bit, star in enumerate(STARS) if bits >> bit & 1)


@lru_cache(maxsize=512)
def _placings(star: str, dots: tuple[str, ...], taken: tuple[str, ...]) -> tuple[Move, ...]:
    start = ("create", STARS[star].group, star)
    return tuple([start + dot for dot in _open_dots(dots, taken)])


@lru_cache(maxsize=64)
def _open_dots(dots: tuple[str, ...], taken: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(
        (region, str(number))
        for region in REGIONS
        for number, star in enumerate(dots, start=1)
        if STAR_REGIONS[star] == region and star not in taken
    )
