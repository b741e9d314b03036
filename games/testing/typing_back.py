"""Whatever is shown as a move can be typed back, and no refusal asks for the words of another language."""

import re
from collections.abc import Iterator
from typing import Any

from games.core.chance import Chance
from games.core.errors import IllegalMove
from games.core.language import ENGLISH, speaking
from games.core.rules import AnyRules
from games.core.spelling import spelled_move
from games.core.typed import read_move, written_move
from games.core.typed_labels import labelled_move
from games.core.typed_words import LONGEST, tokens_of
from games.core.types import Move
from games.testing.samples import NAMES, positions
from games.testing.suite import Suite

_QUOTED = re.compile(r"[“„«\"`]([^“”„«»\"`]+)[”“»\"`]")


class TypingBack(Suite):
    def test_a_move_reads_as_itself_however_it_is_shown(self) -> None:
        self.test_a_move_reads_as_itself_in_its_translated_spelling(ENGLISH)

    def test_a_move_reads_as_itself_in_its_translated_spelling(self, language: str) -> None:
        rules, chance = self.rules, Chance(b"spelled")
        with speaking(language):
            for state in positions(self.game, rules.players[-1], 30):
                for move in _one_of_each_kind(rules, state, chance):
                    typed = written_move(rules, rules.view(state, rules.to_act(state)), move)
                    assert len(typed) <= 100, f"shorten {typed!r} to the 100 characters of a suggestion"
                    for shown in {typed, *_otherwise_shown(rules, state, move)}:
                        assert _read(rules, state, shown) == move, f"{shown!r} must mean only {move}"

    def test_its_notation_reads_back_and_as_legal_moves_only(self) -> None:
        rules, shown = self.rules, {"", " ", "?", "²", "é", "z99", "x" * LONGEST}
        for state in positions(self.game, rules.players[-1], 10):
            view, legal = rules.view(state, rules.to_act(state)), rules.moves(state)
            for move in legal:
                if text := rules.notation(view, move):
                    shown.add(text)
                    assert list(rules.read_notation(view, text) or ()) == [move], (
                        f"`read_notation` must read {text!r} as {move} alone"
                    )
            for text in shown:
                assert set(rules.read_notation(view, text) or ()) <= set(legal), (
                    f"`read_notation` must give only legal moves for {text!r}"
                )

    def test_its_translated_refusals_ask_for_no_english(self, language: str) -> None:
        rules = self.rules
        with speaking(language):
            spellings = rules.spellings
            local = {token for spelling in spellings.values() for token in tokens_of(spelling)}
            english = {token for word in spellings for token in tokens_of(word)} - local
            for refusal in _refusals(rules, self.game):
                asked = english.intersection(tokens_of(" ".join(_QUOTED.findall(refusal))))
                assert not asked, f"{refusal!r} must give {min(asked)!r} as it is in `spellings`"


def _one_of_each_kind(rules: AnyRules, state: Any, chance: Chance) -> list[Move]:
    return list({move[0]: move for move in chance.shuffled(rules.moves(state))}.values())


def _otherwise_shown(rules: AnyRules, state: Any, move: Move) -> list[str]:
    """By its labels, in its words, and with each word as sentences name it."""
    spellings, view = rules.spellings, rules.view(state, rules.to_act(state))
    named = " ".join(spellings.get(word, word) for word in move)
    texts = labelled_move(rules, view, move, NAMES), named, spelled_move(move, spellings)
    return [text for text in texts if len(text) <= LONGEST]


def _read(rules: AnyRules, state: Any, text: str) -> Move | str:
    try:
        return read_move(rules, state, text, NAMES)
    except IllegalMove as refusal:
        return str(refusal)


def _refusals(rules: AnyRules, game: str) -> Iterator[str]:
    """The game's reasons against each of its words alone, and against moves that are cut short or garbled."""
    chance = Chance(b"refused")
    states = [*positions(game, rules.players[-1], 30), *(step.state for step in rules.lesson)]
    moves = [move for state in states for move in _one_of_each_kind(rules, state, chance)]
    attempts = {tokens_of(word) for word in rules.spellings} | {
        tokens_of(" ".join(words)) for move in moves for words in (move, move[:-1], (*move, "z99"))
    }
    for state in states:
        view = rules.view(state, rules.to_act(state))
        yield from {rules.why_not(view, words) or "" for words in attempts}
        yield str(_read(rules, state, "?"))
