"""CPU for a whole turn at every size of table: `python -m benchmarks.computer.thinking [GAME]...`."""

import click

from benchmarks.computer.matches import count_option, pace, play_match, seed_option, some_games
from games import CATALOG


@click.command()
@some_games
@count_option(1)
@seed_option
def main(games: tuple[str, ...], count: int, seed: str) -> None:
    """Seat one `hard` among `normal` players, and print how long each level thinks."""
    for game in games:
        for players in CATALOG[game].players:
            tallies = play_match(CATALOG[game], ["hard", *["normal"] * (players - 1)], count, seed)
            paces = "; ".join(f"{level}: {pace(tally.turns)}" for level, tally in tallies.items())
            click.echo(f"{game}, {players} players: {paces}")


if __name__ == "__main__":
    main()
