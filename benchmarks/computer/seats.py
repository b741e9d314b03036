"""Wins by seat, and how games go: `python -m benchmarks.computer.seats [GAME]...`."""

from collections import Counter
from collections.abc import Iterable

import click

from benchmarks.computer.matches import (
    count_option,
    games_of,
    score,
    seed_option,
    some_games,
)
from games import CATALOG
from games.computer.levels import LEVELS
from games.computer.selfplay import Played
from games.core.ranking import win_shares
from games.core.rules import AnyRules


@click.command()
@some_games
@click.option("--level", type=click.Choice(list(LEVELS)), default="easy", show_default=True)
@click.option("--players", "sizes", type=int, multiple=True, help="By default, every size of table.")
@click.option("--option", "chosen", type=(str, str), multiple=True, help="A name and a value.")
@count_option(200)
@seed_option
def main(
    games: tuple[str, ...],
    level: str,
    sizes: tuple[int, ...],
    chosen: tuple[tuple[str, str], ...],
    count: int,
    seed: str,
) -> None:
    """Let one level play every seat, and print a summary for each size of table."""
    for game in games:
        for players in CATALOG[game].players:
            if players in sizes or not sizes:
                click.echo(f"{game}, {players} players, {count} games of {level}")
                rules = CATALOG[game]
                options = {**rules.recommended(players), **dict(chosen)}
                played = games_of(rules, [level] * players, count, seed, options=options)
                _report(rules, players, count, (each for _, each in played))


def _report(rules: AnyRules, players: int, count: int, games: Iterable[Played]) -> None:
    wins, turns, endings, moves = [0.0] * players, 0, Counter[str](), Counter[str]()
    for played in games:
        last, steps = played.states[-1], played.record.steps
        # A game may draw its own order of play, so seats count in the order of their first moves.
        order, shares = dict.fromkeys(step.seat for step in steps), win_shares(rules.ranks(last))
        for place, seat in enumerate(order):
            wins[place] += shares[seat]
        turns += rules.turn(last)
        endings[rules.view(last, None).ending] += 1
        moves.update(step.move[0] for step in steps if step.move)
    click.echo(f"  wins by seat: {', '.join(score(won, count) for won in wins)}")
    click.echo(f"  turns a game: {turns / count:.1f}")
    click.echo(f"  endings: {', '.join(f'{ending} {times}' for ending, times in endings.most_common())}")
    kinds = (
        f"{kind} {times / count:.2f} ({times / moves.total():.0%})" for kind, times in moves.most_common()
    )
    click.echo(f"  moves a game: {', '.join(kinds)}")


if __name__ == "__main__":
    main()
