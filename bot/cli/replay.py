"""`threadtop replay`."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import click
from msgspec.structs import replace

from games import CATALOG
from games.core.chance import fingerprint
from games.core.phrases import listed, ordinal
from games.core.sides import with_sides
from games.core.steps import hands_over
from games.core.types import View
from games.records.record import Record
from games.records.record_file import LARGEST, BadRecord, read_record, record_text
from games.records.verify import Verdict, verify
from render.pictures import animation

_GIF_LIMIT = 10_000_000  # Small enough to post in Discord.


@click.command()
@click.argument("file", metavar="RECORD", type=Path)
@click.option("--gif", type=Path, metavar="FILE", help="Also save the game as an animation.")
def replay(file: Path, gif: Path | None) -> None:
    """Check a game's RECORD, move by move, against its seed and the rules."""
    record = _open(file)
    rules = CATALOG[record.opening.game]
    click.echo(f"{rules.title}: {listed(map(_printable, record.names))}")
    click.echo(f"Seed fingerprint: {fingerprint(record.seed)}")
    verdict = verify(rules, record)
    if verdict.misfit:
        raise click.ClickException(verdict.misfit.message)
    click.echo("\n".join([*verdict.checks, *_standings(record, verdict)]))
    if gif:
        if gif.exists() and gif.samefile(file):
            raise click.ClickException("The animation would replace the record. Give --gif another name.")
        _animate(record, verdict, gif)


def _open(file: Path) -> Record:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST + 1)
        if not record_text(data).is_unicode:
            click.echo(
                f"{file} is not Unicode, so it was read as Windows-1252. "
                "If a name has wrong letters, save the file as UTF-8, or export it again."
            )
        return read_record(data)
    except OSError as problem:
        raise click.ClickException(f"Cannot read {file}: {problem.strerror}.") from None
    except BadRecord as problem:
        raise click.ClickException(str(problem)) from None


def _reaches_the_end(record: Record, verdict: Verdict) -> bool:
    return len(verdict.states) > len(record.steps)


def _last_view(record: Record, verdict: Verdict) -> View:
    rules, opening = CATALOG[record.opening.game], record.opening
    view = with_sides(rules, rules.view(verdict.states[-1], None), opening.players, opening.options)
    return replace(view, is_draw=True) if record.is_agreed_draw else view


def _standings(record: Record, verdict: Verdict) -> Iterator[str]:
    if not _reaches_the_end(record, verdict):
        yield "The standings cannot be worked out under today's rules."
        return
    rules = CATALOG[record.opening.game]
    view = _last_view(record, verdict)
    if view.is_draw:
        yield "A draw was agreed, at:" if record.is_agreed_draw else "The game is a draw:"
    else:
        yield "Final standings:" if view.ranks else "The record stops before the game's end, at:"
    if view.ranks and 1 not in view.ranks:
        yield "  Nobody won."
    seats = range(len(record.names))
    for seat in sorted(seats, key=view.ranks.__getitem__) if view.ranks else seats:
        place = f"{ordinal(view.place_of(seat))} " if 1 in view.ranks and not view.is_draw else ""
        left = any(step.move is None and step.seat == seat for step in record.steps)
        standing = "left the game" if left else rules.standing(view, seat)
        yield f"  {place}{_printable(record.names[seat])}: {standing}"


def _animate(record: Record, verdict: Verdict, gif: Path) -> None:
    if not _reaches_the_end(record, verdict):
        raise click.ClickException("The game cannot be animated: today's rules do not repeat its moves.")
    rules, states = CATALOG[record.opening.game], verdict.states
    turns = [after for before, after in pairwise(states[:-1]) if hands_over(rules, before, after)]
    views = [rules.view(state, None) for state in (states[0], *turns)]
    views.append(_last_view(record, verdict).cut_short())
    try:
        gif.write_bytes(animation(rules.id, views, record.names, limit=_GIF_LIMIT).data)
    except OSError as problem:
        raise click.ClickException(f"Cannot write {gif}: {problem.strerror}.") from None
    click.echo(f"Saved the animation as {gif}.")


def _printable(name: str) -> str:
    """A record may come from anyone, and a control character in a name could forge the verdict."""
    return "".join(character if character.isprintable() else "?" for character in name)
