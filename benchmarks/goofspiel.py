"""Goofspiel against OpenSpiel's, and the computer against fixed bidders: `python -m benchmarks.goofspiel`."""

import random
from collections.abc import Mapping, Sequence

import click
import pyspiel
from threadtop_goofspiel.rules import RULES
from threadtop_goofspiel.state import State, TableView

from benchmarks.computer.matches import count_option, games_of, score
from benchmarks.rig.report import Figure, report
from games import Chance, Move, View
from games.computer.levels import LEVELS, Opponent
from games.core.ranking import win_shares

_REFEREED = 2000


def agrees(players: int, cards: int, luck: random.Random) -> bool:
    """In one random game: who is to bid, each hand in each round, when it ends and the scores."""
    settings = {"players": players, "num_cards": cards, "returns_type": "total_points"}
    theirs, chance = pyspiel.load_game("goofspiel", settings).new_initial_state(), Chance(luck.randbytes(8))
    ours: State = RULES.start(players, {"cards": str(cards)}, chance)
    while not ours.ending and not theirs.is_terminal():
        theirs.apply_action(ours.prize - 1)
        bids = []
        for seat in ours.seats:
            hand = [("bid", str(card + 1)) for card in theirs.legal_actions(seat)]
            if (RULES.to_act(ours), RULES.moves(ours)) != (seat, hand):
                return False
            move = luck.choice(hand)
            ours, _events = RULES.play(ours, move, chance)
            bids.append(int(move[1]) - 1)
        theirs.apply_actions(bids)
    scores = [ours.score(seat) for seat in ours.seats]
    return bool(ours.ending and theirs.is_terminal() and theirs.returns() == scores)


def prize_plus(k: int) -> Opponent:
    """Past the highest card it begins again at the lowest."""

    def choose(rules: object, view: View, chance: Chance, out_of_time: object = None) -> Move:
        assert isinstance(view, TableView)
        return "bid", str((view.state.prize + k - 1) % view.state.cards + 1)

    return choose


def wins(levels: Sequence[str], cards: int, count: int, opponents: Mapping[str, Opponent] = LEVELS) -> float:
    """Of the first level. A shared win is split."""
    played = games_of(RULES, levels, count, "1", opponents, {"cards": str(cards)})
    return sum(win_shares(RULES.ranks(game.states[-1]))[seats.index(levels[0])] for seats, game in played)


@click.command()
@click.option("--cards", type=click.Choice([7, 13]), default=7, show_default=True)
@count_option(1000)
def main(cards: int, count: int) -> None:
    luck = random.Random(1)
    differing = sum(not agrees(2 + game % 5, (7, 13)[game % 2], luck) for game in range(_REFEREED))
    figures = [Figure(f"Of {_REFEREED:,} games, differ from OpenSpiel's", str(differing), "0", not differing)]
    for k in range(cards):
        won = wins(["hard", "fixed"], cards, count, LEVELS | {"fixed": prize_plus(k)})
        figures.append(Figure(f"hard against prize plus {k}", score(won, count), "45%", won >= 0.45 * count))
    for players in (2, 4):
        for better, worse in (("hard", "normal"), ("normal", "easy")):
            won = wins([better, *[worse] * (players - 1)], cards, count)
            what, fair = f"{better} against {players - 1} {worse}", f"over {1 / players:.0%}"
            figures.append(Figure(what, score(won, count), fair, won > count / players))
    report(f"Goofspiel with {cards} cards, {count:,} games a match", figures)


if __name__ == "__main__":
    main()
