"""Each level against itself in version 0.1: `python -m benchmarks.computer.release [GAME]...`.

The games have their default options, since 0.1 knows no others.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from msgspec import json

from benchmarks.computer.matches import (
    count_option,
    games_of,
    opening_at_random,
    random_turns_option,
    score,
    seed_option,
    some_games,
)
from benchmarks.rig.release import release_tree
from games import CATALOG
from games.computer.levels import LEVELS, Opponent
from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View

_PLAYER = """
import sys
from msgspec import Raw, json
from games import CATALOG, Chance
from games.computer.levels import LEVELS

for line in sys.stdin:
    game, view, luck = json.decode(line, type=tuple[str, Raw, int])
    rules = CATALOG[game]
    view = json.decode(view, type=type(rules.view(rules.start(2, {}, Chance(b"")), 0)))
    print(*LEVELS[sys.argv[1]](rules, view, Chance(b"%d" % luck)), flush=True)
"""


@contextmanager
def released(level: str) -> Iterator[Opponent]:
    """The level as it was, in a process of its own, which is sent each view and answers with a move."""
    command, pipe = [sys.executable, "-c", _PLAYER, level], subprocess.PIPE
    with (
        release_tree() as tree,
        subprocess.Popen(command, cwd=tree, stdin=pipe, stdout=pipe, text=True) as player,
    ):

        def choose(rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
            assert player.stdin
            assert player.stdout
            print(json.encode((rules.id, view, chance.below(2**32))).decode(), file=player.stdin, flush=True)
            return tuple(player.stdout.readline().split())

        yield choose


@click.command()
@some_games
@click.option("--level", type=click.Choice(list(LEVELS)), default="normal", show_default=True)
@random_turns_option
@count_option(100)
@seed_option
def main(games: tuple[str, ...], level: str, random_turns: int, count: int, seed: str) -> None:
    """Print today's share of the wins as each match ends."""
    with released(level) as old:
        sides = {"today": LEVELS[level], "release": old}
        sides = {name: opening_at_random(side, 2 * random_turns) for name, side in sides.items()}
        for game in games:
            rules = CATALOG[game]
            wins = sum(
                win_shares(rules.ranks(played.states[-1]))[seating.index("today")]
                for seating, played in games_of(rules, list(sides), count, seed, sides, options={})
            )
            click.echo(f"{game}, {level} against its 0.1: {score(wins, count)} of {count} games")


if __name__ == "__main__":
    main()
