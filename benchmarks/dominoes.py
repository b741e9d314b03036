"""Dominoes against OpenSpiel's, and the computer's levels: `python -m benchmarks.dominoes`."""

import random

import click
import pyspiel
from open_spiel.python.games.team_dominoes import DominoesGame
from threadtop_dominoes.rules import RULES
from threadtop_dominoes.tiles import ENDS, Tile, named, open_ends

from benchmarks.computer.matches import count_option, games_of, score
from benchmarks.rig.report import Figure, report
from games import Chance
from games.core.ranking import win_shares

_REFEREED = 2000
_MATCHES = (("hard", "random", 0.6), ("hard", "normal", 0.5), ("normal", "easy", 0.5))


def agrees(luck: random.Random) -> bool:
    """In one random hand of four: whose turn it is, the legal plays, and when it ends.

    OpenSpiel lets its first player open with any tile, so our opener takes that seat and plays ours.
    """
    chance, theirs = Chance(luck.randbytes(8)), DominoesGame().new_initial_state()
    ours = RULES.start(4, {}, chance)
    first, opening = ours.table.last_seat, ours.table.opening
    hands = [(opening, *ours.hands[first]), *(ours.hands[(first + seat) % 4] for seat in (1, 2, 3))]
    deck = sorted(tile for hand in hands for tile in hand)
    for tiles in zip(*hands, strict=True):
        for tile in tiles:
            theirs.apply_action(deck.index(tile))
    theirs.apply_action(_actions(theirs)[_play(0, opening, None)])
    while not ours.table.ending and not theirs.is_terminal():
        seat, ends = (ours.table.seat - first) % 4, dict(zip(ENDS, open_ends(ours.table.line), strict=True))
        plays = {move: _play(seat, named(move[0])[0], ends[move[1]]) for move in RULES.moves(ours)}
        actions = _actions(theirs)
        if sorted(plays.values()) != sorted(actions):
            return False
        move = luck.choice(list(plays))
        ours, _events = RULES.play(ours, move, chance)
        theirs.apply_action(actions[plays[move]])
    return bool(ours.table.ending and theirs.is_terminal())


def _actions(state: pyspiel.State) -> dict[str, int]:
    return {state.action_to_string(state.current_player(), each): each for each in state.legal_actions()}


def _play(seat: int, tile: Tile, number: int | None) -> str:
    return f"p{seat} tile:{tuple(map(float, tile))} pip:{None if number is None else float(number)}"


@click.command()
@count_option(400)
def main(count: int) -> None:
    luck = random.Random(1)
    differing = sum(not agrees(luck) for _game in range(_REFEREED))
    figures = [Figure(f"Of {_REFEREED:,} games, differ from OpenSpiel's", str(differing), "0", not differing)]
    for better, worse, least in _MATCHES:
        won = 0.0
        for seats, game in games_of(RULES, [better, worse] * 2, count, "1"):
            won += 2 * win_shares(RULES.ranks(game.states[-1]))[seats.index(better)]
        what = f"{better} against {worse}"
        figures.append(Figure(what, score(won, count), f"{least:.0%}", won >= least * count))
    report(f"Dominoes in pairs, {count:,} games of one hand a match", figures)


if __name__ == "__main__":
    main()
