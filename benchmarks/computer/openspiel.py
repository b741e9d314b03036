"""Our search against OpenSpiel's, at equal CPU a move: `python -m benchmarks.computer.openspiel [GAME]...`.

It needs the `bench` dependency group.
"""

import time
from statistics import fmean, median
from typing import Any

import click
import numpy
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.computer.adapter import Game, State
from benchmarks.computer.matches import count_option, hard_for, play_match, score, seed_option, some_games
from benchmarks.rig.namesakes import NAMESAKES
from games import CATALOG
from games.computer.levels import Opponent
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View

_EXPLORATION = 2.0
_FEWEST_SIMULATIONS = 4
_MOVES_TO_CATCH_UP = 20
_WITHOUT_LUCK_OR_SECRETS = {"starcastles", *NAMESAKES}


class _Estimates(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Judges a leaf by the game's own `estimate`, in place of a random playout."""

    def evaluate(self, state: State) -> list[float]:
        assert state.at is not None
        return [2 * chance - 1 for chance in state.at.game.rules.estimate(state.at.state)]


class _Rival:
    """OpenSpiel's bots count simulations, so a move gets as many as would have filled its time before."""

    def __init__(self, rules: AnyRules, seconds: float, estimates: bool) -> None:
        self._game, self._seconds = Game(rules, 2), seconds
        self._evaluator = _Estimates if estimates else mcts.RandomRolloutEvaluator
        self._turn, self._cost = 0, 0.0
        """The turn of its last move, and what a simulation took then. Playouts shorten as a game goes on."""
        self._saved = 0.0
        """The time that earlier moves left unused, which later ones share."""
        self.simulations: list[int] = []

    def watching(self, player: Opponent) -> Opponent:
        return player

    def __call__(self, rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
        start, moves = time.process_time(), rules.sensible_moves(view)
        if len(moves) == 1:
            return moves[0]
        turn = rules.turn(rules.imagine(view, chance))
        if turn < self._turn or not self._cost:
            self._think(view, chance, _FEWEST_SIMULATIONS)
        allowed = self._seconds + self._saved / _MOVES_TO_CATCH_UP
        simulations = max(_FEWEST_SIMULATIONS, round(allowed / self._cost))
        move = self._think(view, chance, simulations)
        self._turn = turn
        self._saved += self._seconds - (time.process_time() - start)
        self.simulations.append(simulations)
        return move

    def _think(self, view: View, chance: Chance, simulations: int) -> Move:
        start = time.process_time()
        move = self._step(view, chance, simulations)
        self._cost = (time.process_time() - start) / simulations
        return move

    def _step(self, view: View, chance: Chance, simulations: int) -> Move:
        bot = self._bot(self._game, view, chance, simulations)
        action: int = bot.step(self._game.imagined_state(view, chance))
        return self._game.moves[action]

    def _bot(self, game: Any, view: View, chance: Chance, simulations: int) -> Any:
        random = numpy.random.RandomState(chance.below(2**32))
        evaluator = self._evaluator(1, random)
        if self._game.rules.id in _WITHOUT_LUCK_OR_SECRETS:
            return mcts.MCTSBot(game, _EXPLORATION, simulations, evaluator, random_state=random)
        bot = ismcts.ISMCTSBot(game, evaluator, _EXPLORATION, simulations, random_state=random)
        bot.set_resampler(lambda state, player: game.imagined_state(view, chance))
        return bot


class _NativeRival(_Rival):
    """Plays on OpenSpiel's own rules, which are compiled, and so give it many more simulations."""

    def watching(self, player: Opponent) -> Opponent:
        """The same player, whose moves are also made on OpenSpiel's board."""

        def choose(rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
            if not rules.turn(rules.imagine(view, chance)):
                self._state = NAMESAKES[rules.id].start()
            move = player(rules, view, chance)
            NAMESAKES[rules.id].play(self._state, move)
            return move

        return choose

    def _step(self, view: View, chance: Chance, simulations: int) -> Move:
        action: int = self._bot(self._state.get_game(), view, chance, simulations).step(self._state)
        return (NAMESAKES[self._game.rules.id].actions[action],)


@click.command()
@some_games
@click.option("--ms", type=click.IntRange(1), default=100, show_default=True, help="CPU for each move.")
@click.option("--estimates", is_flag=True, help="Lend OpenSpiel our `estimate` in place of random playouts.")
@click.option("--check", is_flag=True, help="Run OpenSpiel's random_sim_test instead of a match.")
@count_option(100)
@seed_option
def main(games: tuple[str, ...], ms: int, estimates: bool, check: bool, count: int, seed: str) -> None:
    """Print our share of the wins, and the CPU that each side really took, as each match ends."""
    for game in games:
        rules = CATALOG[game]
        if check:
            for players in rules.players:
                pyspiel.random_sim_test(Game(rules, players), num_sims=count, serialize=False, verbose=False)
                click.echo(f"{game}, {players} players: {count} games pass random_sim_test")
            continue
        rival = (_NativeRival if game in NAMESAKES and not estimates else _Rival)(rules, ms / 1000, estimates)
        sides = {"ours": rival.watching(hard_for(ms / 1000)), "OpenSpiel": rival.watching(rival)}
        tallies = play_match(rules, list(sides), count, seed, sides)
        times = ", ".join(f"{side} {1000 * fmean(tally.decisions):.0f} ms" for side, tally in tallies.items())
        click.echo(
            f"{game}: {score(tallies['ours'].wins, count)} of {count} games; a move: {times}; "
            f"median simulations {median(rival.simulations):.0f}"
        )


if __name__ == "__main__":
    main()
