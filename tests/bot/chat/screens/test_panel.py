"""Laying a panel out takes no bot, no store and no drawing."""

import pytest
from msgspec.structs import replace

from bot.chat.messages.markdown import CONTENT_LIMIT, size
from bot.chat.messages.screen import ROWS, Select
from bot.chat.screens.display import Display, SheetChoice
from bot.chat.screens.panel import choosing
from bot.chat.screens.seating import outcome, standings
from bot.model.table import Place, Seat, Table
from bot.tables.game import Game
from bot.tables.panel import Choosing
from games import Chance
from games.core.types import Choice, Prompt
from render import Picture
from render.artist import Subject

BOARD = Display(Picture(b"", "", "", ""), SheetChoice(), "board")


def game_of(players):
    table = Table(
        id="1",
        server=1,
        place=Place(1),
        game="starcastles",
        options={},
        pace="daily",
        size=2,
        host=None,
        seats=[Seat(user=1), Seat(user=2)][:players],
        names={1: "Ann", 2: "Bo"},
        touched_at=0,
        downtime=0,
    )
    game = Game(table, None, None)
    return game, game.rules.view(game.rules.start(2, {}, Chance(b"panel")), 0)


def screen(prompt, story=(), display=BOARD, **panel):
    game, view = game_of(2)
    return choosing(game, Choosing(view=view, prompt=prompt, sheet=prompt.sheet, **panel), story, display)


def laid_out(prompt, story=(), **panel):
    return screen(prompt, story, **panel).content


def asking(count, label="Cell", outcome=""):
    return Prompt(
        (), "Which?", tuple(Choice((str(n),), f"{label} {n}", outcome.format(n)) for n in range(count))
    )


def test_the_last_line_asks_below_the_advice_and_the_facts_in_any_language():
    choices = (Choice(("a",), "Sí", "gana"), Choice(("b",), "No"))
    prompt = Prompt((), "¿Dudas? Tienes *2*.\nElige una", choices, advice="Así se juega.")
    assert laid_out(prompt).splitlines() == [
        "Así se juega.",
        r"¿Dudas? Tienes \*2\*.",
        "- Sí — gana",
        "**Elige una**",
    ]
    assert "Así" not in laid_out(prompt, gives_advice=False)


@pytest.mark.parametrize(
    ("prompt", "rows"),
    [
        (asking(5, outcome="wins {}"), [5]),
        (asking(7, outcome="wins"), [4, 3]),
        (asking(6), [3, 3]),
        (asking(10), [5, 5]),
        (asking(11), ["select"]),
        (asking(6, outcome="wins {}"), ["select"]),
        (asking(6, label="A label that is too long for a phone"), ["select"]),
    ],
)
def test_up_to_ten_choices_are_buttons_when_their_labels_say_it_all(prompt, rows):
    answers = [
        row for row in screen(prompt).rows[:-1] if getattr(row, "placeholder", "") != "SheetChoice at…"
    ]
    assert ["select" if isinstance(row, Select) else len(row) for row in answers] == rows


def test_buttons_with_the_same_outcome_share_its_line():
    assert laid_out(asking(3, outcome="wins")) == "- Cell 0 · Cell 1 · Cell 2 — wins\n**Which?**"


def test_many_choices_give_way_to_many_subjects():
    display = replace(BOARD, subjects=[Subject(str(n), f"Card {n}") for n in range(50)])
    rows = screen(asking(80), display=display).rows
    assert len(rows) <= ROWS
    assert [button.label for button in rows[0]] == ["Back to the question"]


@pytest.mark.parametrize(
    ("ranks", "told", "has_places"),
    [
        ((2, 2), "Everyone loses **StarCastles**.", False),
        ((2,), "🔺 Ann loses **StarCastles**.", False),
        ((1,), "🏆 🔺 Ann wins **StarCastles**!", False),
        ((1, 2), "🏆 🔺 Ann wins **StarCastles**!", True),
    ],
)
def test_a_loss_has_no_trophy_and_places_need_a_winner_and_a_rival(ranks, told, has_places):
    game, view = game_of(len(ranks))
    view = replace(view, to_act=None, ranks=ranks)
    assert outcome(game, view) == told
    assert standings(game, view).startswith("**1st** 🔺 Ann: " if has_places else "🔺 Ann: ")


def test_advice_gives_way_before_the_question_is_cut():
    content = laid_out(Prompt((), "fact " * 130 + "\nWhich?", advice="advice " * 200), ["A move."])
    assert size(content) <= CONTENT_LIMIT
    assert content.endswith("**Which?**")
    assert "advice" not in content
