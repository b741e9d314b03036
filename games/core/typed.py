"""Reading moves as people type them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from games.core.errors import AmbiguousMove, IllegalMove, MalformedMove
from games.core.lookalikes import as_it_looks
from games.core.phrases import listed, quoted
from games.core.rules import AnyRules
from games.core.spelling import Spellings, spelled_move
from games.core.typed_labels import by_exact_labels, by_labels
from games.core.typed_words import LONGEST, Matcher, tokens_of
from games.core.types import Move, Names, View
from games.core.walk import choices_to
from games.core.words import _, ngettext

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
    view = rules.view(state, rules.to_act(state))
    if names and (labelled := by_exact_labels(rules, view, text.strip(), names)):
        return labelled
    tokens, matcher = tokens_of(text), Matcher(legal, rules.spellings)
    # Notation is never read as loose words: `e4` must not send some other piece there.
    noted = rules.read_notation(view, text)
    found = _by_words(rules, state, matcher, text, names) if noted is None else noted
    if len(found) == 1:
        return found[0]
    nearest = found or _nearest(matcher, tokens) or legal
    examples = _examples(rules, view, nearest, names or [f"p{n + 1}" for n in range(rules.players[-1])])
    some = listed(examples, "or")
    if not tokens:
        raise MalformedMove(_("That does not look like a move. You could play {moves}.", moves=some))
    if noted:
        raise AmbiguousMove(_("That could be {moves}. Type the one that you mean.", moves=some))
    if found and len(examples) > 1:
        raise AmbiguousMove(_("That could be {moves}. Add a word to say which.", moves=some))
    reason = rules.why_not(view, matcher.in_own_words(tokens)) or _("That is not a legal move here.")
    raise IllegalMove(" ".join((reason, _("You could play {moves}.", moves=some))))


def complete(legal: Sequence[Move], text: str, spellings: Spellings | None = None) -> list[Move]:
    """The legal moves that half-typed text could become, the closest first; all of them for no text."""
    tokens, matcher = tokens_of(text[:LONGEST]), Matcher(legal, spellings or {})
    return list(dict.fromkeys([*matcher.best(tokens), *matcher.begun(tokens)]))


def suggestions(rules: AnyRules, state: Any, text: str, names: Names, most: int) -> dict[Move, str]:
    """The legal moves that half-typed text could become, the closest first, each as it is written."""
    legal, view, text = rules.moves(state), rules.view(state, rules.to_act(state)), text[:LONGEST].strip()
    found = complete(legal, text, rules.spellings) or by_labels(rules, state, text, names)
    if text and rules.notation(view, legal[0]):
        begun = [move for move in legal if rules.notation(view, move).casefold().startswith(text.casefold())]
        found = [*(rules.read_notation(view, text) or ()), *begun, *found]
    return {move: written_move(rules, view, move) for move in list(dict.fromkeys(found))[:most]}


def written_move(rules: AnyRules, view: View, move: Move) -> str:
    """A legal move of the seat to act, as its player would type it."""
    return rules.notation(view, move) or spelled_move(move, rules.spellings)


def _by_words(rules: AnyRules, state: Any, matcher: Matcher, text: str, names: Names) -> list[Move]:
    """The moves whose words fit the text or, failing exactly one, whose labels do."""
    tokens, spellings, whole = tokens_of(text), rules.spellings, " ".join(as_it_looks(text).split())
    found = matcher.best(tokens)
    if len(found) > 1:
        found = [move for move in found if as_it_looks(spelled_move(move, spellings)) == whole] or found
    if names and tokens and len(found) != 1:
        return by_labels(rules, state, text, names) or found
    return found


def _nearest(matcher: Matcher, tokens: Move) -> list[Move]:
    """Legal moves that begin as the text did."""
    for length in range(min(len(tokens), 6) - 1, 0, -1):
        if found := matcher.best(tokens[:length]):
            return found
    return []


def _examples(rules: AnyRules, view: View, moves: Sequence[Move], names: Names) -> list[str]:
    """The first few moves as they are typed, and then how many more there are."""
    shown, spellings = list[str](), rules.spellings
    while moves and len(shown) < _EXAMPLES:
        start = _before_any_quiz(rules, view, moves, names)
        is_whole = start == moves[0]
        shown.append(
            quoted(written_move(rules, view, start) if is_whole else f"{spelled_move(start, spellings)} …")
        )
        moves = [move for move in moves if move[: len(start)] != start]
    # Translators: the last item in a list of moves.
    return [*shown, ngettext("{count} more", "{count} more", len(moves))] if moves else shown


def _before_any_quiz(rules: AnyRules, view: View, moves: Sequence[Move], names: Names) -> Move:
    """The first move, as far as a question that tests the player. Any answer would look like advice."""
    move, path = moves[0], Move()
    for choice in choices_to(rules, view, move, names):
        if rules.prompt(view, path, names).is_quiz:
            # A turn that opens with the test has no path yet, but its answers may all begin alike.
            alike = zip(*(each for each in moves if each[0] == move[0]), strict=False)
            return path or tuple(words[0] for words in takewhile(lambda words: len(set(words)) == 1, alike))
        path += choice.words
    return move
