"""All that a game's rules say, and a way to find the text in it that no catalog has seen."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Any

from games.core.chance import Chance
from games.core.errors import IllegalMove
from games.core.rules import AnyRules
from games.core.typed import read_move
from games.testing.samples import (
    NAMES,
    positions,
    prompts_to_a_move,
    quiz_figures,
    quiz_questions,
    random_game,
)

_TYPED = r"`[^`]*`|“[a-z0-9+ -]*”|<[^ >]*>|https?://[^\s)]+|(?<!\w)/[a-z]+"
_NOTATION = r"\b[\w+-]*\d[\w+-]*\b|#[a-f]+\b"


def unmarked(text: str, allowed: Collection[str] = ()) -> list[str]:
    """The English words in pseudo-language text, less names, notation and whatever is to be typed."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(f"{_TYPED}|{_NOTATION}", " ", text))
    return [word for word in words if word not in (*NAMES, *allowed)]


def everything_said(rules: AnyRules) -> Iterator[str]:
    yield from _descriptions(rules)
    yield from _quiz(rules)
    for players in {rules.players[0], rules.players[-1]}:
        names, played = NAMES[:players], random_game(rules.id, players)
        yield from (rules.describe(event, names) for event in rules.set_up_events(played.states[0]))
        for step in played.record.steps:
            yield from (rules.describe(rules.load_event(event), names) for event in step.events)
        deserted, events = rules.leave(played.states[len(played.states) // 3], 0, Chance(b"leave"))
        yield from (rules.describe(event, names) for event in events)
        for state in (deserted, played.states[len(played.states) * 2 // 3], played.states[-1]):
            yield from (rules.standing(rules.view(state, 0), seat) for seat in range(players))
        yield from _questions(rules, positions(rules.id, players, 25), names)
        yield from _refusals(rules, positions(rules.id, players, 6))


def _descriptions(rules: AnyRules) -> Iterator[str]:
    yield from (rules.title, rules.summary, rules.credits, rules.text)
    yield from (rules.card.goal, rules.card.turn, rules.card.trap)
    for step in rules.lesson:
        yield from (step.title, step.teaching, step.task, step.success, step.miss, *step.traps.values())
    for players in rules.players:
        yield from rules.house_rules(players, {option.name: option.default for option in rules.options})
    for option in rules.options:
        yield option.label
        for value, players in product(option.values, rules.players):
            settled = {each.name: each.default for each in rules.options} | {option.name: value.name}
            yield from (value.label, value.help, *rules.house_rules(players, settled))


def _quiz(rules: AnyRules) -> Iterator[str]:
    if rules.quiz:
        yield from (rules.quiz.title, *rules.quiz.mistakes.values())
    for question in quiz_questions(rules, 10):
        yield question.text
        for answer in question.answers:
            yield from (answer.label, answer.explanation)
    for figure in quiz_figures(rules, 10):
        yield from (figure.alt_text, figure.text)


def _questions(rules: AnyRules, states: Sequence[Any], names: Sequence[str]) -> Iterator[str]:
    chance = Chance(b"questions")
    for state in states:
        view = rules.view(state, rules.to_act(state))
        yield rules.secrets(view)
        for prompt in prompts_to_a_move(rules, view, names, chance):
            yield from (prompt.question, prompt.advice)
            for choice in prompt.choices:
                yield choice.outcome
                if choice.label != " ".join(choice.words):
                    yield choice.label


def _refusals(rules: AnyRules, states: Sequence[Any]) -> Iterator[str]:
    elsewhere = [move for state in states for move in Chance(b"").shuffled(rules.moves(state))[:5]]
    for state, move in product(states, elsewhere):
        for words in (move, move[:-1], (*move[:-1], "z99")):
            try:
                read_move(rules, state, " ".join(words))
            except IllegalMove as refusal:
                yield str(refusal)
