"""What each game of a ladder costs as the ladder ages. It counts, and times nothing.

A game is resigned after two to ten days, and nothing is posted.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.timing import print_table
from tests.bot.tournaments.ladder_costs import per_game, weekly_costs


@click.command(help=__doc__)
@click.option("--entrants", default=128, show_default=True)
@click.option("--weeks", default=52, show_default=True, type=click.IntRange(8))
@click.option("--season", default=30, show_default=True, type=click.IntRange(7, 90), help="In days.")
def main(entrants: int, weeks: int, season: int) -> None:
    with TemporaryDirectory(prefix="threadtop-") as folder:
        counts = asyncio.run(weekly_costs(Path(folder, "threadtop.db"), entrants, weeks, season))
    spans = {"First week": counts[:1], "Weeks 5 to 8": counts[4:8], "Last four": counts[-4:], "All": counts}
    rows = []
    for name, span in spans.items():
        games, cost = sum(week["games"] for week in span), per_game(span)
        sizes = (f"{cost[kind] / 1000:.1f} kB" for kind in ("written", "stored"))
        rows.append([name, f"{games:,}", f"{cost['statements']:.0f}", *sizes])
    print_table(
        f"Each finished game of a ladder of {entrants}, over {weeks} weeks",
        ("When", "Games", "Statements", "Written", "Stored"),
        rows,
    )


if __name__ == "__main__":
    main()
