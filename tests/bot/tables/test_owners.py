"""A table's status and its place in the log must agree with other rows, so one module changes each."""

import ast
from pathlib import Path

import pytest

import bot

BOT = Path(bot.__file__).parent


@pytest.mark.parametrize(
    ("module", "fields"),
    [("status.py", {"status"}), ("change.py", {"seed", "drawn", "opening", "last", "shown", "posted"})],
)
def test_only_one_module_assigns_them(module, fields):
    assert {
        path
        for path in BOT.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in fields and ast.unparse(node.value).endswith("table")
    } == {BOT / "tables" / module}
