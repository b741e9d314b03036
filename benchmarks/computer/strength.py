"""Two-player matches between the levels: `python -m benchmarks.computer.strength [GAME]...`."""

import click

from benchmarks.computer.matches import (
    count_option,
    hard_for,
    pace,
    play_match,
    score,
    seed_option,
    some_games,
)
from games import CATALOG
from games.computer.levels import LEVELS

_MATCHES = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
_LEVEL = click.Choice(list(LEVELS))


@click.command()
@some_games
@click.option("--match", "matches", type=(_LEVEL, _LEVEL), multiple=True, default=_MATCHES)
@click.option("--ms", type=click.IntRange(1), help="Stop `hard` after this much CPU for a move.")
@count_option(100)
@seed_option
def main(
    games: tuple[str, ...], matches: tuple[tuple[str, str], ...], ms: int | None, count: int, seed: str
) -> None:
    """Print the first level's share of the wins, and its CPU a turn, as each match ends."""
    if any(level == other for level, other in matches):
        raise click.UsageError("A match needs two different levels.")
    opponents = LEVELS | {"hard": hard_for(ms / 1000)} if ms else LEVELS
    for level, other in matches:
        for game in games:
            tally = play_match(CATALOG[game], (level, other), count, seed, opponents)[level]
            result = (
                f"{score(tally.wins, count)} of {count} games; {tally.ends()}; a turn: {pace(tally.turns)}"
            )
            click.echo(f"{game}, {level} against {other}: {result}")


if __name__ == "__main__":
    main()
