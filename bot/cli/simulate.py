"""`threadtop simulate`."""

import json
import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean

import click
from msgspec import Struct, to_builtins
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import track

from games import CATALOG, Chance
from games.computer.levels import LEVELS
from games.computer.selfplay import play_out
from games.core.errors import BadSetup
from games.core.options import settle
from games.core.phrases import listed
from games.core.ranking import win_shares
from games.core.sides import with_sides
from games.records.record_file import LONGEST_SEED, write_record
from render import picture
from render.catalog import ARTISTS

_MOST_GAMES = 100_000
_MOST_JOBS = 60  # Windows cannot wait on many more processes than this.


class Plan(Struct, frozen=True):
    game: str
    players: int
    games: int
    seed: str
    options: dict[str, str]
    levels: tuple[str, ...]

    def seating(self, number: int) -> list[str]:
        """The level in each seat. They move on by one seat from game to game."""
        return [self.levels[(seat + number) % len(self.levels)] for seat in range(self.players)]


class Result(Struct, frozen=True):
    ranks: tuple[int, ...]
    """Empty if the game was cut off."""
    ending: str
    turns: int
    is_draw: bool


class Summary(Plan, frozen=True):
    finished: int
    draws: int
    wins_by_seat: list[float]
    wins_by_level: dict[str, float]
    mean_turns: float
    endings: dict[str, int]


@click.command()
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="How many seats.  [default: the fewest it allows]")
@click.option("--games", default=20, show_default=True, metavar="K", help="How many games to play.")
@click.option(
    "--seed", default="1", show_default=True, metavar="S", help="The same seed gives the same games."
)
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A table option. Repeatable.")
@click.option(
    "--recommended/--no-recommended",
    default=True,
    show_default=True,
    help="Take the options that a new table of that size would, or the game's defaults. --option beats both.",
)
@click.option(
    "--levels",
    default="easy",
    show_default=True,
    metavar="A,B",
    help=f"The levels that rotate through the seats, from {listed(LEVELS)}.",
)
@click.option("--out", type=Path, metavar="DIR", help="Keep each game's record and final picture there.")
@click.option("--jobs", type=int, metavar="N", help="How many processes to use.  [default: one per core]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a summary.")
def simulate(
    game: str,
    players: int | None,
    games: int,
    seed: str,
    options: tuple[str, ...],
    recommended: bool,
    levels: str,
    out: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Let the computer play GAME against itself, and count the wins."""
    try:
        plan = _plan(game.lower(), players, games, seed, options, recommended, levels)
        if jobs is not None and jobs < 1:
            raise BadSetup("--jobs must be 1 or more.")
    except BadSetup as problem:
        raise click.ClickException(str(problem)) from None
    console = Console(stderr=True)
    results = _play_all(plan, out, min(jobs or os.cpu_count() or 1, games, _MOST_JOBS))
    try:
        if out:
            out.mkdir(parents=True, exist_ok=True)
        shown = track(
            results, "Playing", games, console=console, transient=True, disable=not console.is_terminal
        )
        summary = _summarise(plan, list(shown))
    except OSError as problem:
        if not out:
            raise
        raise click.ClickException(f"Cannot keep the games in {out}: {problem.strerror}.") from None
    click.echo(json.dumps(to_builtins(summary)) if as_json else _in_words(summary))


def _plan(
    game: str,
    players: int | None,
    games: int,
    seed: str,
    options: Sequence[str],
    recommended: bool,
    levels: str,
) -> Plan:
    if game not in ARTISTS:
        raise BadSetup(f"There is no game called {game!r}. Choose {listed(ARTISTS, 'or')}.")
    if not 1 <= games <= _MOST_GAMES:
        raise BadSetup(f"--games must be from 1 to {_MOST_GAMES}.")
    if len(_seed_of(seed, _MOST_GAMES)) > LONGEST_SEED:
        raise BadSetup(f"--seed is too long: a record's seed has at most {LONGEST_SEED} bytes.")
    rules = CATALOG[game]
    seats = rules.players[0] if players is None else players
    advised = rules.recommended(seats) if recommended and seats in rules.players else {}
    settled = settle(rules.options, {**advised, **dict(map(_read_option, options))})
    rules.start(seats, settled, Chance(b""))  # The rules refuse a table that they cannot set up.
    return Plan(game, seats, games, seed, settled, _read_levels(levels))


def _seed_of(seed: str, number: int) -> bytes:
    return f"{seed}/{number}".encode(errors="backslashreplace")


def _read_option(text: str) -> tuple[str, str]:
    name, equals, value = text.lower().partition("=")
    if not equals:
        raise BadSetup(f"Write the option {text!r} as NAME=VALUE.")
    return name.strip(), value.strip()


def _read_levels(text: str) -> tuple[str, ...]:
    levels = tuple(text.lower().replace(",", " ").split())
    for level in levels or (text,):
        if level not in LEVELS:
            raise BadSetup(f"There is no level {level!r}. Choose from {listed(LEVELS)}.")
    return levels


def _play_all(plan: Plan, out: Path | None, jobs: int) -> Iterator[Result]:
    """Results in the order of the games, however many processes play them."""
    play = partial(_play_one, plan, out)
    if jobs == 1:
        yield from map(play, range(plan.games))
        return
    # Workers ignore Ctrl-C, which would print a traceback from each. Leaving the block ends them at once.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(plan.games))


def _play_one(plan: Plan, out: Path | None, number: int) -> Result:
    rules, seed = CATALOG[plan.game], _seed_of(plan.seed, number)
    played = play_out(rules, plan.seating(number), plan.options, seed)
    view = with_sides(rules, rules.view(played.states[-1], None), plan.players, plan.options)
    if out:
        record = out / f"{plan.game}-{number:04}.txt"
        record.write_bytes(write_record(played.record).encode())
        image = picture(plan.game, view, played.record.names)
        record.with_suffix(Path(image.filename).suffix).write_bytes(image.data)
    return Result(view.ranks, view.ending, rules.turn(played.states[-1]), view.is_draw)


def _summarise(plan: Plan, results: Sequence[Result]) -> Summary:
    by_seat, by_level = [0.0] * plan.players, dict.fromkeys(plan.levels, 0.0)
    for number, result in enumerate(results):
        for seat, share in enumerate(() if result.is_draw else win_shares(result.ranks)):
            by_seat[seat] += share
            by_level[plan.seating(number)[seat]] += share
    endings = Counter(result.ending for result in results if result.ranks)
    return Summary(
        **asdict(plan),
        finished=endings.total(),
        draws=sum(result.is_draw for result in results),
        wins_by_seat=by_seat,
        wins_by_level=by_level,
        mean_turns=fmean(result.turns for result in results),
        endings=dict(endings.most_common()),
    )


def _in_words(summary: Summary) -> str:
    def shares(counts: Iterable[tuple[str, float]]) -> str:
        return ", ".join(f"{name}: {round(n, 1):g} ({n / summary.games:.0%})" for name, n in counts) or "none"

    rows = {
        "Options": ", ".join(f"{name}={value}" for name, value in summary.options.items()) or "none",
        "Finished": f"{summary.finished} of {summary.games}",
        "Endings": shares(summary.endings.items()),
        "Mean turns": f"{summary.mean_turns:.1f}",
        "Draws": f"{summary.draws} ({summary.draws / summary.games:.0%})",
        "Wins by seat": shares((f"seat {seat}", wins) for seat, wins in enumerate(summary.wins_by_seat, 1)),
        "Wins by level": shares(summary.wins_by_level.items()),
    }
    seats = "1 player" if summary.players == 1 else f"{summary.players} players"
    table = f"{summary.games} {'game' if summary.games == 1 else 'games'} for {seats}"
    heading = f"{CATALOG[summary.game].title}: {table}, seed {summary.seed}"
    return "\n".join([heading, *(f"{name:<15}{row}" for name, row in rows.items())])
