import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.releases.api import MODULES
from tests.support.packages import Site

ROOT = Path(__file__).parents[1]
PAGES = sorted(page for where in ("*.md", "docs/**/*.md", "packages/*/*.md") for page in ROOT.glob(where))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files_and_headings_that_exist(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8"))
    for name, heading in links:
        target = page.parent / name if name else page
        assert target.exists(), name
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()


def test_the_example_of_the_python_api_runs():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["image"].data


@pytest.mark.parametrize("module", MODULES)
def test_the_reference_names_every_export(module):
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    mentioned = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`]+`", page))))
    assert set(import_module(module).__all__) - mentioned == set()


def test_the_authors_guide_makes_a_game_that_passes_its_tests(tmp_path):
    Site(tmp_path).install("noughts")
    page = (ROOT / "docs" / "authors.md").read_text(encoding="utf-8")
    files = re.findall(r"```(?:python\n# |markdown\n<!-- )([\w/.]+)([^\n]*)\n(.*?)```", page, re.DOTALL)
    assert len(files) == page.count("```python") + 1
    imports = iter(re.findall(r"with `(from [^`]+)`", page))
    for name, where, code in files:
        if "in the class" in where:
            rules = (
                (tmp_path / name).read_text(encoding="utf-8").replace("\n\nRULES =", f"\n{code}\n\nRULES =")
            )
            code = f"{next(imports)}\n{rules}"
        (tmp_path / name).write_text(code, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
