"""Reading a move from the labels of the choices that lead to it."""

from collections.abc import Iterator
from typing import Any

from games.core.rules import AnyRules
from games.core.spelling import spelled_move
from games.core.typed_words import LONGEST, tokens_of
from games.core.types import Move, Names, Prompt, View
from games.core.walk import choices_to

_THEN = " → "


def labelled_move(rules: AnyRules, view: View, move: Move, names: Names) -> str:
    """The game's notation, or else the answers that make the move on the panel, or else the move as typed."""
    if notation := rules.notation(view, move):
        return notation
    labels = [choice.label.strip() for choice in choices_to(rules, view, move, names)]
    return _THEN.join(labels) or spelled_move(move, rules.spellings)


def by_exact_labels(rules: AnyRules, view: View, text: str, names: Names, path: Move = ()) -> Move | None:
    """The move of which the text is the `labelled_move`, sign for sign."""
    choices = rules.prompt(view, path, names).choices
    if not choices:
        return None if text else path
    for choice in choices:
        label = choice.label.strip()
        if text == label or text.startswith(label + _THEN):
            rest = text[len(label + _THEN) :]
            if move := by_exact_labels(rules, view, rest, names, path + choice.words):
                return move
    return None


def by_labels(rules: AnyRules, state: Any, text: str, names: Names) -> list[Move]:
    """The legal moves that the text leads to, read as one choice after another, each by label or by words."""
    view = rules.view(state, rules.to_act(state))
    paths = set(_followed(rules, view, names, rules.prompt(view, (), names), tokens_of(text[:LONGEST])))
    return [move for move in rules.moves(state) if any(move[: len(path)] == path for path in paths)]


def _followed(rules: AnyRules, view: View, names: Names, prompt: Prompt, tokens: Move) -> Iterator[Move]:
    """The paths at which the tokens run out. A question with one answer need not be answered."""
    if not tokens:
        yield prompt.path
        return
    spellings = [(choice, tokens_of(choice.label)) for choice in prompt.choices]
    spellings += [(choice, tokens_of(" ".join(choice.words))) for choice in prompt.choices]
    steps = {
        (choice.words, tokens[len(said) :])
        for choice, said in spellings
        if said and tokens[: len(said)] == said
    }
    if not any(rest == () for words, rest in steps):
        # A label may go on to say more than anyone would type: "Attack Bo (2 coins)".
        steps |= {(choice.words, ()) for choice, said in spellings if said[: len(tokens)] == tokens}
    if len(prompt.choices) == 1:
        steps.add((prompt.choices[0].words, tokens))
    for words, rest in steps:
        yield from _followed(rules, view, names, rules.prompt(view, prompt.path + words, names), rest)
