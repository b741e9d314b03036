"""Sentences for players: whole messages with named fields, looked up in a package's gettext catalogs.

    _("{name} blocked {point}.", name=names[seat], point=point)
    ngettext("{name} has {count} gem.", "{name} has {count} gems.", gems, name=names[seat])
    _("{name} moved a {piece}.", name=names[seat], piece=noun("spire"))

A noun's translation may list its other forms, as in `iglica|acc=iglicę`. A translated sentence then asks for
one, as in `{piece:acc}`. A player's name has no forms, so it may be given a word to bear the case for it:
`{name:acc|gracza}` is "gracza Ann", but "Niebieskiego".
"""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from string import Formatter
from typing import Self

from babel.numbers import format_decimal, get_group_symbol

from games.core.euphony import fitted_to
from games.core.language import PSEUDO, accented, current_language, current_locale, nearest_of

_NUMBERS = (int, float, Decimal)

NOUN = "noun"
"""The gettext context of every noun."""


class Noun(str):
    """A name that a sentence may ask for in another form, such as a case. Otherwise it is plain text."""

    forms: tuple[str, ...]
    """Every form that its catalog gives, the plain one first."""
    _form: Callable[[str], str]
    _by_name: Mapping[str, str] = {}

    @classmethod
    def having(cls, form: Callable[[str], str], others: Iterable[str] = ()) -> Self:
        """`form` gives the form of a name, and the plain one for the empty name."""
        noun = cls(plain := form(""))
        noun._form, noun.forms = form, (plain, *others)
        return noun

    def __format__(self, name: str) -> str:
        return self._form(name.partition("|")[0]) if name else self.forms[0]

    def __reduce__(self) -> tuple[Callable[..., str], tuple[object, ...]]:
        return (declined, (format(self), self._by_name)) if self._by_name else (str, (format(self),))


def declined(plain: str, forms: Mapping[str, str]) -> Noun:
    """A noun with these other forms, by their names."""
    noun = Noun.having(lambda name: forms.get(name, plain), forms.values())
    noun._by_name = forms
    return noun


def reworded(text: str, change: Callable[[str], str]) -> str:
    """The changed text. A noun stays one, with each of its forms changed."""
    if isinstance(text, Noun) and text._by_name:
        return declined(change(str(text)), {name: change(form) for name, form in text._by_name.items()})
    return change(text)


class Translations:
    """The catalogs in a package's `locales` folder. Each method gives text in the current language."""

    def __init__(self, package: str) -> None:
        self._package = package
        self.functions = self.gettext, self.ngettext, self.pgettext, self.noun
        """To be bound as `_, ngettext, pgettext, noun`: messages are found in the source by those names."""

    def gettext(self, message: str, /, **fields: object) -> str:
        return _filled(self._catalog().gettext(message), fields)

    def pgettext(self, context: str, message: str, /, **fields: object) -> str:
        """For a short message with several meanings: `context` tells a translator which."""
        return _filled(self._catalog().pgettext(context, message), fields)

    def ngettext(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """The form that suits `count`, which is also the field `{count}`."""
        return _filled(self._catalog().ngettext(one, many, count), {"count": count, **fields})

    def noun(self, name: str, /) -> Noun:
        """The name of a thing, to be a field in sentences."""
        return _noun(self._catalog().pgettext(NOUN, name))

    def document(self, text: str) -> str:
        """Markdown, of which each of its `passages` is a message with no fields."""
        return "\n\n".join(map(self._catalog().gettext, passages(text))) + "\n"

    def _catalog(self) -> NullTranslations:
        return _catalog(self._package, current_language())


def N_(message: str) -> str:
    """Mark a message in a constant, which `gettext` translates when it is used."""
    return message


def Noun_(name: str) -> str:
    """Mark a name in a constant, which `noun` translates when it is used."""
    return name


def passages(text: str) -> list[str]:
    return text.strip().split("\n\n")


def figure(number: float | Decimal) -> str:
    """Such as "120,000", "1.5" or "0.00049": every digit, and never an exponent."""
    if isinstance(number, int) and 0 <= number < 1000:
        return str(number)
    return _figure(Decimal(str(number)).normalize(), current_language())


@lru_cache(maxsize=1024)
def _figure(number: Decimal, language: str) -> str:
    text = format_decimal(number, locale=current_locale(), decimal_quantization=False)
    # Spain writes 6.130 for what Mexico reads as a little over six. Both accept a space.
    return text.replace(".", "\N{NO-BREAK SPACE}") if get_group_symbol(current_locale()) == "." else text


@lru_cache(maxsize=1024)
def _noun(translation: str) -> Noun:
    plain, *others = translation.split("|")
    return declined(plain, dict(other.split("=", 1) for other in others))


def _filled(message: str, fields: dict[str, object]) -> str:
    """Numbers are written as the locale writes them, so an id must be given as text."""
    if not fields:
        return message.format()
    plain = _Plain if ":" in message else str
    for name, value in fields.items():
        if not isinstance(value, Noun):
            fields[name] = plain(figure(value) if isinstance(value, _NUMBERS) else value)
    return fitted_to(message, fields).format_map(fields)


class _Plain(str):
    """Only a noun has forms. Any other value, such as a player's name, is the same in every case."""

    __slots__ = ()

    def __format__(self, form: str) -> str:
        bearer = form.partition("|")[2]
        return f"{bearer} {self!s}" if bearer else str(self)


class _Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        return "".join(
            accented(text).replace("{", "{{").replace("}", "}}") + (f"{{{field}}}" if field else "")
            for text, field, _, _ in Formatter().parse(message)
        )

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


def compiled_languages(package: str) -> list[str]:
    """Those for which a `words` package has a catalog."""
    locales = files(package).joinpath("locales")
    folders = locales.iterdir() if locales.is_dir() else ()
    return sorted(folder.name for folder in folders if folder.joinpath("messages.mo").is_file())


@cache
def _catalog(package: str, language: str) -> NullTranslations:
    if language == PSEUDO:
        return _Pseudo()
    found = nearest_of(language, compiled_languages(package))
    if found is None:
        return NullTranslations()
    with files(package).joinpath("locales", found, "messages.mo").open("rb") as file:
        return GNUTranslations(file)
