from gettext import GNUTranslations

import pytest
from click.testing import CliRunner

from bot.cli.translate import translate

SOURCE = '_("{name} won.")\nngettext("{count} gem", "{count} gems", n)\nnoun("spire")\n'
POLISH = {
    'msgid "{name} won."\nmsgstr ""': 'msgid "{name} won."\nmsgstr "Wygrywa {name}."',
    'msgstr[0] ""': 'msgstr[0] "klejnot"',
    'msgstr[1] ""': 'msgstr[1] "{count} klejnoty"',
    'msgstr[2] ""': 'msgstr[2] "{count} klejnotów"',
    'msgid "spire"\nmsgstr ""': 'msgid "spire"\nmsgstr "iglica|acc=iglicę"',
}


def run(*arguments):
    return CliRunner().invoke(translate, arguments)


def edit(path, changes):
    text = path.read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


def compiled(project):
    with (project / "pile/words/locales/pl/messages.mo").open("rb") as file:
        return GNUTranslations(file)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A game's package, translated into Polish."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pile/words").mkdir(parents=True)
    (tmp_path / "pile/words/__init__.py").write_text(SOURCE, encoding="utf-8")
    assert "'{name} won.' is missing" in run("--add", "PL").output
    edit(tmp_path / "translations/pl/pile.po", POLISH)
    assert run().output == "Whole and compiled: pl.\n"
    return tmp_path


def test_a_language_is_one_folder_of_po_files_and_one_command(project):
    assert run("--check").exit_code == 0
    assert compiled(project).ngettext("{count} gem", "{count} gems", 5) == "{count} klejnotów"


def test_running_it_again_changes_no_byte(project):
    before = {path: path.read_bytes() for path in project.rglob("*.?o")}
    run()
    assert {path: path.read_bytes() for path in project.rglob("*.?o")} == before


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Wygrywa {name}.", "", "is missing"),
        ("{count} klejnoty", "", "is missing"),
        ("Wygrywa {name}.", "Wygrywa {imie}.", "these fields and no others: name"),
        ("Wygrywa {name}.", "Wygrywa {name.", "a brace without its partner"),
        ('msgid "{name} won."', '#, fuzzy\nmsgid "{name} won."', "is fuzzy"),
        ('msgid "{name} won."', 'msgid "Gone."\nmsgstr "Nie ma."\n\nmsgid "{name} won."', "'Gone.' is stale"),
        ("acc=iglicę", "iglicę", "name=form"),
        ("Wygrywa", "Zwycięża", "changed since it was compiled"),
    ],
)
def test_the_check_names_each_kind_of_flaw(project, old, new, problem):
    edit(project / "translations/pl/pile.po", {old: new})
    result = run("--check")
    assert (result.exit_code, problem in result.output) == (1, True), result.output


def test_a_translation_that_would_fail_or_mislead_stays_english(project):
    edit(project / "translations/pl/pile.po", {"{count} klejnoty": "{ile} klejnoty"})
    edit(project / "pile/words/__init__.py", {"won.": "won!"})
    assert "is fuzzy" in run().output
    assert compiled(project).gettext("{name} won!") == "{name} won!"
    assert compiled(project).ngettext("{count} gem", "{count} gems", 2) == "{count} gems"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_an_editor_saved_it(project, encoding):
    po = project / "translations/pl/pile.po"
    po.write_text(po.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert run("--check").exit_code == 0


def test_a_file_in_a_code_page_is_refused_before_its_letters_are_spoilt(project):
    po = project / "translations/pl/pile.po"
    po.write_bytes(saved := po.read_text(encoding="utf-8").encode("cp1250"))
    assert "Save it as UTF-8" in run().output
    assert po.read_bytes() == saved


def test_what_cannot_be_used_is_named(project):
    assert "is not a language's code" in run("--add", "polish!").output
    assert "no package with a words folder" in run("pile/words").output
    edit(project / "translations/pl/pile.po", {'msgstr "Wygrywa': 'msgtsr "Wygrywa'})
    assert "pile.po" in run().output
    assert "Wygrywa" in (project / "translations/pl/pile.po").read_text(encoding="utf-8")
