"""Every refusal, note, pace and level has words, and they can be translated."""

import re
from dataclasses import fields, is_dataclass
from itertools import product
from typing import get_args

import pytest

from bot.model.log import Entry, Note
from bot.model.table import Parked, Place, Seat, Table
from bot.tables import refusals
from bot.tables.game import Game, HostsDeed, NotHost, NotYourTurn
from bot.tables.refusals import Refusal
from bot.tables.time.pace import PACES
from bot.tournaments import refusals as tournament_refusals
from bot.words.names import recorded_names, seat_names
from bot.words.refusals import explain
from bot.words.settings import level_label, pace_help, pace_label
from bot.words.story import told
from games import IllegalMove
from games.computer.levels import LEVELS
from games.core.language import PSEUDO, speaking
from games.core.words import _

REASONS = [
    each
    for each in (NotHost, NotYourTurn, *(vars(refusals) | vars(tournament_refusals)).values())
    if isinstance(each, type) and issubclass(each, Refusal) and not each.__subclasses__()
]


def game(**changes):
    seats = [Seat(user=1), Seat(level="easy"), Seat(level="easy", former=2), Seat(level="easy"), Seat()]
    table = Table(
        id="t", server=1, game="starcastles", place=Place(1), options={}, pace="daily", size=5, host=1,
        seats=seats, names={1: "Ann", 2: "Bo"}, touched_at=0, downtime=0, **changes,
    )  # fmt: skip
    return Game(table, None, None)


def samples(reason):
    values = {"game": [game(parked=why) for why in get_args(Parked)], "deed": get_args(HostsDeed)}
    values["table"] = [each.table for each in values["game"]]
    values["error"] = [IllegalMove(_("That is not a legal move here."))]
    names = [field.name for field in fields(reason)] if is_dataclass(reason) else []
    return [reason(*data) for data in product(*(values.get(name, (1, 2)) for name in names))]


def is_translated(text):
    return text and set(re.findall("[A-Za-z]+", text)) <= {"Ann", "Bo"}


@pytest.mark.parametrize("reason", REASONS)
def test_every_refusal_is_explained(reason):
    assert all(explain(refusal).endswith(".") for refusal in samples(reason))
    with speaking(PSEUDO):
        assert all(is_translated(explain(refusal)) for refusal in samples(reason))


def test_a_refusal_names_whom_it_is_about():
    assert explain(NotYourTurn(game(), 2)).startswith("It is Computer for Bo's turn.")
    assert (
        explain(NotHost(game(), "start"))
        == "Only the host, Ann, can start the game for now. The lobby says when other players can."
    )


def test_seats_are_named_in_the_language_spoken_except_in_a_record():
    with speaking(PSEUDO):
        assert all(map(is_translated, seat_names(game())))
        recorded = recorded_names(game())
    assert recorded == ["Ann", "Computer 1", "Computer for Bo", "Computer 2", "A former player"]


@pytest.mark.parametrize("seed_exposed", [False, True])
def test_every_note_is_told(seed_exposed):
    entries = {number: Entry(note=note, user=1) for number, note in enumerate(get_args(Note))}
    with speaking(PSEUDO):
        lines = list(told(game(seed_exposed=seed_exposed), None, entries))
    assert len(lines) == len(entries)
    assert all(map(is_translated, lines))


def test_every_pace_and_level_is_named():
    with speaking(PSEUDO):
        labels = [*map(pace_label, PACES), *map(pace_help, PACES), *map(level_label, LEVELS)]
    assert all(map(is_translated, labels))
