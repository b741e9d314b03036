"""Keeping a project's translations in step with its source.

Each `words` package is a catalog. Translators edit `translations/<language>/<catalog>.po`, which is compiled
to `locales/<language>/messages.mo` in that package.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from games.core.decoding import decoded
from games.core.extraction import template
from games.core.translation import NOUN

FOLDER = "translations"


class CatalogFiles:
    """One catalog's source, and its files in each language."""

    def __init__(self, root: Path, words: Path, sources: Sequence[Path]) -> None:
        self.name = words.parent.name
        self.sources = sources
        self._root = root
        self._words = words

    @cached_property
    def template(self) -> Catalog:
        return template(self.sources)

    def po(self, language: str) -> Path:
        return self._root / FOLDER / language / f"{self.name}.po"

    def mo(self, language: str) -> Path:
        return self._words / "locales" / language / "messages.mo"

    def update(self, language: str) -> None:
        """Add new messages, drop those that are gone, and compile. A changed one is kept, marked fuzzy."""
        catalog = self._read(language)
        dated = catalog.creation_date
        catalog.update(deepcopy(self.template), keep_user_comments=True)
        catalog.creation_date = dated
        for message in catalog:
            # Babel takes "70% of" for a format of the old kind.
            message.flags -= {"python-format", "python-brace-format"}
        po, mo = BytesIO(), BytesIO()
        write_po(po, catalog, width=0, ignore_obsolete=True, include_previous=True, include_lineno=False)
        write_mo(mo, _finished(catalog))
        for path, written in ((self.po(language), po), (self.mo(language), mo)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(written.getvalue())

    def problems(self, language: str) -> Iterator[str]:
        """A line for each thing that keeps the language from being whole."""
        catalog, place = self._read(language), f"{FOLDER}/{language}/{self.name}.po"
        for wanted in filter(lambda message: message.id, self.template):
            found = catalog.get(wanted.id, wanted.context)
            if problem := _problem(found if found and found.id == wanted.id else None):
                yield f"{place}: {_forms(wanted.id)[0]!r} {problem}."
        for message in catalog:
            if message.id and not self.template.get(message.id, message.context):
                yield f"{place}: {_forms(message.id)[0]!r} is stale: the source no longer has it."
        compiled = BytesIO()
        write_mo(compiled, _finished(catalog))
        mo = self.mo(language)
        if not mo.is_file() or _contents(mo.read_bytes()) != _contents(compiled.getvalue()):
            yield f"{place} has changed since it was compiled."

    def _read(self, language: str) -> Catalog:
        locale = language.replace("-", "_")
        if not self.po(language).is_file():
            return Catalog(locale, project=self.name, header_comment="", fuzzy=False)
        read = decoded(self.po(language).read_bytes())
        if read is None or not read.is_unicode:
            raise UnicodeError("it is not Unicode text. Save it as UTF-8.")
        return read_po(read.text.splitlines(), locale, abort_invalid=True)


def catalogs_in(root: Path) -> list[CatalogFiles]:
    """A catalog covers the package that holds it. In Threadtop, a game's also covers that game's pictures."""
    packages = sorted(
        init.parent for init in (*root.glob("*/words/__init__.py"), *root.glob("games/*/words/__init__.py"))
    )
    pictures = sorted(path for path in root.glob("render/*") if path.name != "testing")
    names = [words.parent.name for words in packages]

    def sources(package: Path) -> list[Path]:
        return [package, *(p for p in pictures if (p.name if p.name in names else "core") == package.name)]

    return [CatalogFiles(root, words, sources(words.parent)) for words in packages]


def languages_in(root: Path) -> list[str]:
    return sorted(folder.name for folder in root.glob(f"{FOLDER}/*") if folder.is_dir())


def _finished(catalog: Catalog) -> Catalog:
    """Without the messages that could not be shown: those stay English."""
    finished = deepcopy(catalog)
    for message in catalog:
        if message.id and _problem(message):
            finished.delete(message.id, message.context)
    return finished


def _problem(message: Message | None) -> str:
    if message is None or not all(_forms(message.string)):
        return "is missing"
    if message.fuzzy:
        return "is fuzzy: check the translation, then remove the mark"
    if message.context == NOUN:
        _plain, *forms = _forms(message.string)[0].split("|")
        return "" if all("=" in form for form in forms) else "has a form that is not written name=form"
    wanted = {field for text in _forms(message.id) for field in _fields(text)}
    # A form of a plural may stand for one number, and then need not show it.
    optional = {"count"} if message.pluralizable else set()
    for text in _forms(message.string):
        try:
            fields = _fields(text)
        except ValueError:
            return "has a brace without its partner"
        if fields - optional != wanted - optional:
            return f"must have these fields and no others: {', '.join(sorted(wanted)) or 'none'}"
    return ""


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or [""]


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def _contents(compiled: bytes) -> list[object]:
    return [(each.context, each.id, each.string) for each in read_mo(BytesIO(compiled)) if each.id]
