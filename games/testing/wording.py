"""Prompts, events and descriptions: they lead to the right moves, and fit where they are shown."""

import re
from collections.abc import Iterator

from games.core.rules import AnyRules
from games.core.steps import as_data
from games.core.types import Move, Prompt, View
from games.core.walk import needs_confirming
from games.testing.samples import NAMES, positions, random_game
from games.testing.suite import Suite


class Wording(Suite):
    def test_every_event_can_be_read_back_and_told(self, players: int) -> None:
        declared = {kind.__name__ for kind in self.rules.event_types}
        played = random_game(self.game, players)
        set_up = as_data(self.rules.set_up_events(played.states[0]))
        for events in (set_up, *(step.events for step in played.record.steps)):
            for event in events:
                assert event["event"] in declared, f"add {event['event']} to `event_types`"
                told = self.rules.describe(self.rules.load_event(event), NAMES)
                assert 0 < len(told) <= 500, f"`describe` must tell {event} in 1 to 500 characters"

    def test_the_prompts_lead_to_exactly_the_legal_moves(self, players: int) -> None:
        for state in positions(self.game, players, 10):
            view = self.rules.view(state, self.rules.to_act(state))
            assert sorted(whole_moves(self.rules, view, ())) == sorted(self.rules.moves(state)), (
                "the choices of `prompt` must lead to each of `moves` once, and to nothing else"
            )

    def test_a_move_that_draws_from_chance_is_confirmed_first(self, players: int) -> None:
        rules, played = self.rules, random_game(self.game, players)
        for state, step in zip(played.states, played.record.steps, strict=False):
            if step.draws and step.move and step.move != ("end",):
                view = rules.view(state, step.seat)
                assert needs_confirming(rules, view, rules.prompt(view, step.move, NAMES)), (
                    f"{step.move} cannot be undone, so its prompt must confirm it. Only `end` need not"
                )

    def test_its_options_fit_a_menu(self) -> None:
        for option in self.rules.options:
            names = [value.name for value in option.values]
            for name in (option.name, *names):
                assert re.fullmatch(r"[a-z0-9_-]{1,32}", name), f"{name!r} must be 1 to 32 of a-z, 0-9, _, -"
            assert option.default in names, f"the default of {option.name} must be one of its values"
            assert len(set(names)) == len(names) <= 25, f"{option.name} needs at most 25 values, no two alike"
            for value in option.values:
                assert 0 < len(value.label) <= 80, f"the label of {value.name} needs 1 to 80 characters"
                assert len(value.help) <= 100, f"shorten the help of {value.name} to 100 characters"

    def test_its_rules_text_fits_messages(self) -> None:
        assert self.rules.text.startswith("## "), "begin words/rules.md with a `## ` heading"
        for section in re.split(r"(?m)^(?=## )", self.rules.text):
            assert len(section) < 1800, f"split {section.splitlines()[0]!r}: a section holds 1,799 characters"


def whole_moves(rules: AnyRules, view: View, path: Move) -> Iterator[Move]:
    """Every move that the prompts lead to, checking each prompt on the way."""
    prompt, where = rules.prompt(view, path, NAMES), f"the prompt for {path}"
    assert prompt.path == path, f"{where} must have that path"
    assert len(" ".join(path)) <= 60, f"{where} is past any move: a whole move's prompt has no choices"
    check_prompt(prompt)
    for choice in prompt.choices:
        yield from whole_moves(rules, view, path + choice.words)
    if not prompt.choices:
        yield path


def check_prompt(prompt: Prompt) -> None:
    where, labels = f"the prompt for {prompt.path}", [choice.label for choice in prompt.choices]
    assert 0 < len(prompt.question) <= 700, f"{where} needs a question of 1 to 700 characters"
    assert len(set(labels)) == len(labels), f"{where} repeats a label"
    for choice in prompt.choices:
        assert choice.words, f"{where} has a choice with no words"
        assert 0 < len(choice.label) <= 80, f"{where} needs labels of 1 to 80 characters: {choice.label!r}"
        assert len(choice.outcome) <= 100, (
            f"{where} has an outcome of over 100 characters: {choice.outcome!r}"
        )
