"""Matching typed words to moves, in English and in the current language."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from games.core.lookalikes import as_it_looks
from games.core.spelling import Spellings, spelled_move
from games.core.translation import Noun
from games.core.types import Move
from games.core.words import pgettext

LONGEST = 200
"""The most characters in a typed move."""

_FILLER = frozenset({"turn", "to", "from", "on", "onto"})
_STRICTEST_FIRST: tuple[Callable[[Move, Move], bool], ...] = (
    lambda tokens, pieces: pieces == tokens,
    lambda tokens, pieces: "".join(pieces) == "".join(tokens) and _fits(tokens, pieces),
    lambda tokens, pieces: _fits(tokens, pieces),
    lambda tokens, pieces: _fits(tokens, pieces, shorten=True),
)


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> Move:
    return tuple(token for token in re.findall(r"[^\W_]+", as_it_looks(text)) if token not in _FILLER)


class Matcher:
    """The legal moves, each cut into tokens as it is written in English and as it is spelled locally."""

    def __init__(self, legal: Sequence[Move], spellings: Spellings) -> None:
        self._english = {move: tokens_of(" ".join(move)) for move in legal}
        self._local = {move: tokens_of(spelled_move(move, spellings)) for move in legal}
        # The game's own words stand for themselves, so that a tile's "w" is not taken for Polish filler.
        self._glossary = {tokens_of(word): tokens_of(word) for word in spellings} | {
            tokens_of(form): tokens_of(word)
            for word, spelling in spellings.items()
            for form in (spelling.forms if isinstance(spelling, Noun) else (spelling,))
        }

    def best(self, tokens: Move) -> list[Move]:
        """The matches of the strictest kind that has any: the whole move, some of it, shortened words."""
        readings = self._readings(tokens)
        for matches in _STRICTEST_FIRST:
            for said, moves in readings:
                if said and (found := [move for move, pieces in moves.items() if matches(said, pieces)]):
                    return found
        return []

    def begun(self, tokens: Move) -> Iterator[Move]:
        """The moves that half-typed tokens could become. One may come more than once."""
        for said, moves in self._readings(tokens):
            yield from (
                move for move, pieces in moves.items() if _fits(said, pieces, shorten=True, unfinished=True)
            )

    def in_own_words(self, tokens: Move) -> Move:
        """With the game's own word for each spelling, in any of its forms, and without local filler."""
        english: Move = ()
        while tokens:
            length = next((n for n in range(len(tokens), 0, -1) if tokens[:n] in self._glossary), 0)
            english += self._glossary[tokens[:length]] if length else _without_filler(tokens[:1])
            tokens = tokens[length or 1 :]
        return english

    def _readings(self, tokens: Move) -> list[tuple[Move, dict[Move, Move]]]:
        """Local filler is dropped last, since the Spanish "a" is also part of "Sirius a"."""
        readings = [(tokens, self._local)]
        if self._english != self._local:
            readings.append((tokens, self._english))
        own, bare = self.in_own_words(tokens), _without_filler(tokens)
        for said, moves in ((own, self._english), (bare, self._local)):
            if said != tokens:
                readings.append((said, moves))
        return readings


def _without_filler(tokens: Move) -> Move:
    # Translators: not a sentence. List, with spaces, the small words that people put in a typed move and that
    # mean nothing there, as in "fly to Perseus", "spire from b1 to c3" and "end turn".
    filler = tokens_of(pgettext("filler in a typed move", "turn to from on onto"))
    return tuple(token for token in tokens if token not in filler)


def _fits(tokens: Move, pieces: Move, *, shorten: bool = False, unfinished: bool = False) -> bool:
    """Whether the tokens spell some of the pieces, in order."""
    if not tokens:
        return True
    for number, piece in enumerate(pieces, start=1):
        if piece[0] == tokens[0][0]:
            for rest in _left_after(piece, tokens, shorten, unfinished):
                if _fits(rest, pieces[number:], shorten=shorten, unfinished=unfinished):
                    return True
    return False


def _left_after(piece: str, tokens: Move, shorten: bool, unfinished: bool) -> Iterator[Move]:
    """The tokens that remain, for each way in which the first ones spell the piece."""
    token = tokens[0]
    if token == piece:
        yield tokens[1:]
    elif token.startswith(piece):
        # "b1c3" is two points, but "12" is never 1 and then 2.
        if not (piece[-1].isdigit() and token[len(piece)].isdigit()):
            yield (token[len(piece) :], *tokens[1:])
    elif piece.startswith(token):
        if (shorten and piece.isalpha()) or (unfinished and len(tokens) == 1):
            yield tokens[1:]
        if len(tokens) > 1 and token.isalpha() and token + tokens[1] == piece:
            yield tokens[2:]
