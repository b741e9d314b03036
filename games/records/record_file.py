"""A record as a text file that people can read, keep and pass around. docs/records.md has the format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from games.catalog import CATALOG
from games.core.chance import Draw, fingerprint
from games.core.decoding import Decoded, decoded
from games.core.steps import Opening, Step
from games.records.record import Record

FORMAT = 2
"""The newest, which adds the closing line. A record without one stays in format 1, which more can read."""
LARGEST = 1024 * 1024
LONGEST_SEED = 1024
"""Both in bytes. Every draw hashes the whole seed."""

_AGREED_DRAW = "draw agreed"
_NUMBER = "([0-9]{1,40})"
_UNSTATED = {"dungeon": {"patience": "10"}, "allstars": {"map": "plain"}}
"""How a game was played whose record is older than one of these options."""


class BadRecord(ValueError):
    """The file cannot be read as a record. The message says why, and on which line."""


def write_record(record: Record) -> str:
    opening = record.opening
    lines = [
        f"Threadtop record {FORMAT if record.is_agreed_draw else 1}",
        f"game: {opening.game}",
        f"rules: {opening.rules}",
        f"seed: {record.seed.hex()}",
        f"fingerprint: {fingerprint(record.seed)}",
        *(f"option {name}: {value}" for name, value in opening.options.items()),
        *(f"player {seat}: {_json(name)}" for seat, name in enumerate(record.names, 1)),
        f"set-up: {_write_draws(opening.draws)}",
        "",
        *(_write_step(number, step) for number, step in enumerate(record.steps, 1)),
        "",
        *([_AGREED_DRAW] if record.is_agreed_draw else []),
        "end",
    ]
    return "\n".join(lines) + "\n"


def read_record(data: bytes) -> Record:
    """Read a record however an editor has saved it, or raise `BadRecord`."""
    lines = _Lines(record_text(data).text)
    format_ = _read_format(lines)
    with lines.take(r"game ?: ?([\w-]{1,40})", "game: starcastles") as (game,):
        if game not in CATALOG:
            raise BadRecord(f"this Threadtop has no game called {game}. It has: {', '.join(CATALOG)}")
    with lines.take(f"rules ?: ?{_NUMBER}", "rules: 1") as (version,):
        rules = int(version)
    seed, options, names = _read_seed(lines), _read_options(lines), _read_names(lines)
    for name, value in _UNSTATED.get(game, {}).items():
        options.setdefault(name, value)
    with lines.take("set-up ?:(.*)", "set-up: no draws") as (draws,):
        opening = Opening(game, len(names), options, rules, _read_draws(draws))
    steps: list[Step] = []
    while lines.upcoming not in (_AGREED_DRAW, "end"):
        steps.append(_read_step(lines, len(steps) + 1, len(names)))
    if is_agreed_draw := lines.upcoming == _AGREED_DRAW:
        with lines.take(_AGREED_DRAW, _AGREED_DRAW):
            if format_ == 1:
                raise BadRecord("a record in format 1 has no closing line")
    lines.finish()
    return Record(opening, seed, names, tuple(steps), is_agreed_draw)


def record_text(data: bytes) -> Decoded:
    if len(data) > LARGEST:
        raise BadRecord("That file is too large for a record: the limit is 1 MB.")
    # A name may be any jumble of characters, so only the opening words can tell what reads well.
    if (read := decoded(data, judged_by=len("Threadtop record"))) is None:
        raise BadRecord(
            "That is not a Threadtop record, or its text is neither Unicode nor Windows-1252. "
            "Save it as UTF-8, or export it again."
        )
    return read


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _write_draws(draws: Sequence[Draw]) -> str:
    return "draws " + " ".join(f"{result}/{outcomes}" for outcomes, result in draws) if draws else "no draws"


def _write_step(number: int, step: Step) -> str:
    action = " leaves" if step.move is None else f": {' '.join(step.move)}"
    parts = (f"rules {step.rules}", _write_draws(step.draws), _json(step.events))
    return f"{number}. player {step.seat + 1}{action} | {' | '.join(parts)}"


class _Lines:
    """The lines that are not blank, taken in order. Whatever goes wrong with one is given its number."""

    def __init__(self, text: str) -> None:
        numbered = enumerate(re.split(r"\r\n?|\n", text.replace("\x1a", "")), 1)
        self._rest = ((number, line) for number, line in numbered if line.strip())
        self._number = 0
        self._advance()

    def _advance(self) -> None:
        self._number, line = next(self._rest, (self._number, ""))
        # Spacing and case matter only from the first quotation mark on, where the line is JSON.
        plain, quote, quoted = line.strip().partition('"')
        self.upcoming = re.sub(r"\s+", " ", plain).lower() + quote + quoted

    @contextmanager
    def take(self, pattern: str, example: str) -> Iterator[tuple[Any, ...]]:
        """The groups of the next line. Inside the block, raise `BadRecord` with half a sentence."""
        if not self.upcoming:
            raise BadRecord(f"The record is cut short after line {self._number}. Export it again.")
        try:
            found = re.fullmatch(pattern, self.upcoming)
            if not found:
                raise BadRecord(f"expected something like “{example}”")
            yield found.groups()
        except BadRecord as problem:
            raise BadRecord(f"Line {self._number} of the record cannot be read: {problem}.") from None
        self._advance()

    def finish(self) -> None:
        with self.take("end", "end"):
            pass
        if self.upcoming:
            raise BadRecord(
                f"Line {self._number} comes after the end of the record. Keep one game to a file."
            )


def _read_format(lines: _Lines) -> int:
    if not lines.upcoming.startswith("threadtop record"):
        raise BadRecord("That is not a Threadtop record: it does not begin with “Threadtop record”.")
    with lines.take("threadtop record ([1-9][0-9]{0,8})", f"Threadtop record {FORMAT}") as (version,):
        if int(version) > FORMAT:
            raise BadRecord(f"format {version} comes from a newer Threadtop. Upgrade to read it")
    return int(version)


def _read_seed(lines: _Lines) -> bytes:
    with lines.take("seed ?: ?([0-9a-f]*)", "seed: 5eed01") as (digits,):
        if len(digits) > 2 * LONGEST_SEED:
            raise BadRecord(f"the seed is longer than {LONGEST_SEED} bytes")
        if len(digits) % 2:
            raise BadRecord("the seed has lost or gained a digit")
        seed = bytes.fromhex(digits)
    with lines.take("fingerprint ?: ?([0-9a-f]+)", "fingerprint: 9f86d0…") as (stated,):
        if stated != fingerprint(seed):
            raise BadRecord("the fingerprint is not that of the seed above it, so one of them was changed")
    return seed


def _read_options(lines: _Lines) -> dict[str, str]:
    options: dict[str, str] = {}
    while lines.upcoming.startswith("option"):
        with lines.take(r"option ([\w-]{1,40}) ?: ?([\w+-]{1,40})", "option launch: on") as (name, value):
            if name in options:
                raise BadRecord(f"the option {name} is given twice")
            options[name] = value
    return options


def _read_names(lines: _Lines) -> tuple[str, ...]:
    names: list[str] = []
    while not names or lines.upcoming.startswith("player"):
        expected = len(names) + 1
        with lines.take(f'player {_NUMBER} ?: ?(".*)', f'player {expected}: "Ann"') as (number, name):
            if int(number) != expected:
                raise BadRecord(f"player {expected} should come next")
            names.append(_read_json(name, str, "the name is"))
    return tuple(names)


def _read_step(lines: _Lines, expected: int, players: int) -> Step:
    pattern = (
        rf"{_NUMBER} ?\. ?player {_NUMBER}(?: leaves ?| ?:([a-z0-9+ -]{{1,200}}))"
        rf"\| ?rules {_NUMBER} ?\|([^|]*)\|(.*)"
    )
    example = f"{expected}. player 1: pass | rules 1 | no draws | []"
    with lines.take(pattern, example) as (number, player, move, rules, draws, events):
        if int(number) != expected:
            raise BadRecord(f"step {expected} should come next, not step {number}")
        if not 1 <= int(player) <= players:
            raise BadRecord(f"there is no player {player}")
        return Step(
            seat=int(player) - 1,
            move=None if move is None else tuple(move.split()),
            rules=int(rules),
            draws=_read_draws(draws),
            events=_read_json(events, tuple[dict[str, Any], ...], "the events are"),
        )


def _read_draws(text: str) -> tuple[Draw, ...]:
    words = re.sub(" ?/ ?", "/", text).split()
    if words == ["no", "draws"]:
        return ()
    pairs = [re.fullmatch(f"{_NUMBER}/{_NUMBER}", word) for word in words[1:]]
    draws = tuple((int(pair[2]), int(pair[1])) for pair in pairs if pair and int(pair[2]))
    if words[:1] != ["draws"] or not draws or len(draws) != len(pairs):
        raise BadRecord("draws are written like “draws 3/6 0/24”, or “no draws”")
    return draws


def _read_json(text: str, kind: Any, subject: str) -> Any:
    try:
        return msgspec.json.decode(text.strip(), type=kind)
    except (msgspec.DecodeError, RecursionError):
        raise BadRecord(f"{subject} damaged") from None
