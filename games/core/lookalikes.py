"""Letters that look like others."""

import unicodedata

_LATIN = str.maketrans(
    "АВСЕНІЈКМОРЅТХУаԁсеһіјкорԛѕԝхувмнт" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ" + "ıɑɡ",
    "ABCEHIJKMOPSTXYadcehijkopqswxybmht" + "ABEZHIKMNOPTYXaikvopux" + "iag",
)
# Unicode does not take a stroke for an accent.
_UNSTRUCK = str.maketrans("łøđħ", "lodh")
_LEFT_OUT = ("Mn", "Cf")


def as_it_looks(text: str) -> str:
    """Lower case without accents, and with Latin for the Cyrillic and Greek letters that pass for it."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text)
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in _LEFT_OUT)
    return bare.translate(_LATIN).casefold().translate(_LATIN).translate(_UNSTRUCK)
