"""If-then moves as they are typed and listed."""

import re

from bot.tables.if_then import Worded
from bot.words import _, pgettext
from bot.words.reading.plain import Unclear


def read(clauses: list[str], *, may_be_plain: bool) -> Worded | None:
    """None if they are plain moves. English is understood in every language."""
    # Translators: the two words of "if e5 then Nf3", as they are typed. Give any other spellings after a |.
    keywords = pgettext("if-then move", "if"), pgettext("if-then move", "then")
    if_, then = (
        "|".join(map(re.escape, [english, *words.split("|")]))
        for english, words in zip(("if", "then"), keywords, strict=True)
    )
    if may_be_plain and not any(re.match(rf"\s*(?:{if_})\s", clause, re.IGNORECASE) for clause in clauses):
        return None
    line = []
    for clause in clauses:
        found = re.fullmatch(rf"\s*(?:{if_})\s(.+?)[\s,](?:{then})\s(.+)", clause, re.IGNORECASE)
        theirs, own = (_moves(found[1]), _moves(found[2])) if found else ([], [])
        if not (theirs and own):
            raise Unclear(_("Type each part as “if MOVE then MOVE”, with semicolons between the parts."))
        line.append((theirs, own))
    return line


def told(line: Worded) -> str:
    """In Markdown."""
    return "; ".join(
        _("if {move} then {reply}", move=_code(theirs), reply=_code(own)) if theirs else _code(own)
        for theirs, own in line
    )


def _moves(text: str) -> list[str]:
    return [move.strip() for move in text.split(",") if move.strip()]


def _code(moves: list[str]) -> str:
    return ", ".join(f"`{move}`" for move in moves)
