"""Reading moves as people type them."""

from collections.abc import Iterator, Sequence
from typing import Any

from games.core.errors import AmbiguousMove, IllegalMove, MalformedMove
from games.core.lookalikes import as_it_looks
from games.core.phrases import listed
from games.core.rules import AnyRules
from games.core.spelling import Spellings, spelled_move
from games.core.typed_words import Matcher, tokens_of
from games.core.types import Move, Names, Prompt, View
from games.core.words import _, ngettext

LONGEST = 200
_EXAMPLES = 4


def read_move(rules: AnyRules, state: Any, text: str, names: Names = ()) -> Move:
    """The one legal move that the text stands for; otherwise an `IllegalMove` that says what is legal.

    Given the seats' names, it also reads the labels of the choices that lead to a move.
    """
    if len(text) > LONGEST:
        raise MalformedMove(
            ngettext(
                "That is too long for a move: the limit is {count} character.",
                "That is too long for a move: the limit is {count} characters.",
                LONGEST,
            )
        )
    legal = rules.moves(state)
    if not legal:
        raise IllegalMove(_("The game is over."))
    if (verbatim := tuple(as_it_looks(text).split())) in legal:
        # Tokens drop signs, which may be all that tells two moves apart.
        return verbatim
    tokens, spellings = tokens_of(text), rules.spellings
    if not tokens:
        some = _some(legal, spellings)
        raise MalformedMove(_("That does not look like a move. You could play {moves}.", moves=some))
    matcher = Matcher(legal, spellings)
    found = matcher.best(tokens)
    if len(found) > 1:
        found = [
            move for move in found if as_it_looks(spelled_move(move, spellings)) == " ".join(verbatim)
        ] or found
    if names and len(found) != 1:
        found = by_labels(rules, state, text, names) or found
    if len(found) == 1:
        return found[0]
    if found:
        raise AmbiguousMove(
            _("That could be {moves}. Add a word to say which.", moves=_some(found, spellings))
        )
    reason = rules.why_not(rules.view(state, rules.to_act(state)), matcher.in_english(tokens))
    advice = _("You could play {moves}.", moves=_some(_nearest(matcher, tokens) or legal, spellings))
    raise IllegalMove(" ".join((reason or _("That is not a legal move here."), advice)))


def complete(legal: Sequence[Move], text: str, spellings: Spellings | None = None) -> list[Move]:
    """The legal moves that half-typed text could become, the closest first; all of them for no text."""
    tokens, matcher = tokens_of(text[:LONGEST]), Matcher(legal, spellings or {})
    return list(dict.fromkeys([*matcher.best(tokens), *matcher.begun(tokens)]))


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


def _nearest(matcher: Matcher, tokens: Move) -> list[Move]:
    """Legal moves that begin as the text did."""
    for length in range(min(len(tokens), 6) - 1, 0, -1):
        if found := matcher.best(tokens[:length]):
            return found
    return []


def _some(moves: Sequence[Move], spellings: Spellings) -> str:
    shown = [f"“{spelled_move(move, spellings)}”" for move in moves[:_EXAMPLES]]
    if len(moves) > _EXAMPLES:
        # Translators: the last item in a list of moves.
        shown.append(ngettext("{count} more", "{count} more", len(moves) - _EXAMPLES))
    return listed(shown, "or")
