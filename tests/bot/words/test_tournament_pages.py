from unittest.mock import Mock

import pytest

from bot.chat.messages.markdown import escape, size
from bot.chat.messages.screen import EMBED_LIMIT
from bot.chat.screens import sign_up
from bot.tournaments.pairing import next_matches
from bot.words.tournament_pages import pages
from render.testing import assert_legible
from render.tournament.page import INK
from tests.bot.tournaments.events import event, played


@pytest.mark.parametrize(
    ("format_", "count", "seats"),
    [("one-round", 17, 2), ("league", 3, 2), ("knockout", 16, 2), ("knockout", 13, 6)],
)
def test_every_page_can_be_read_at_the_size_that_discord_shows(format_, count, seats):
    for page in pages(played(event(format_, count, seats))):
        assert_legible(page.draw)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("count", [3, 16, 17, 100, 128])
def test_a_brackets_pages_tell_each_table_once(count, seats):
    tournament = event("knockout", count, seats)
    tournament.matches = next_matches(tournament)
    assert any(page.is_current for page in pages(tournament))
    finished = played(event("knockout", count, seats))
    assert sum(page.text.count("•") for page in pages(finished)) == len(finished.matches)


def test_names_that_are_alike_or_cannot_be_drawn_are_told_apart():
    league = event("league", 3)
    for entrant, name in zip(league.entrants, ["Sam", "Sam", "田中"], strict=True):
        entrant.name = name
    [page] = pages(played(league))
    names = [line.split(" · ")[0] for line in page.text.splitlines()]
    assert names == ["(1) Sam", "(2) Sam 2", "(3) Entrant 3 (田中)"]


def test_the_longest_names_fit_a_message():
    knockout = event("knockout", 128)
    for number, entrant in enumerate(knockout.entrants):
        entrant.name = f"{number:03}" + "W_" * 14
    assert size(sign_up.sign_up(knockout).card) <= EMBED_LIMIT
    assert max(size(escape(page.text)) for page in pages(played(knockout))) < EMBED_LIMIT - 200


@pytest.mark.parametrize(("format_", "module"), [("one-round", "standings"), ("knockout", "bracket")])
def test_every_late_player_is_marked(monkeypatch, format_, module):
    tournament = event(format_, 8, 4)
    first, second = tournament.matches = next_matches(tournament)
    first.note_late(first.players[:3])
    second.note_late(second.players[1:2])
    write = Mock()
    monkeypatch.setattr(f"render.tournament.{module}.write", write)
    [page] = pages(tournament)
    page.draw()
    marked = {call.args[2] for call in write.call_args_list if call.args[4] == INK["late"]}
    assert marked - {"0"} == {f"P{player + 1}" for player in (*first.players[:3], second.players[1])}
