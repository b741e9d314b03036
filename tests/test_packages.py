"""The classics prove that the public API is enough."""

import ast
from importlib import import_module

import pytest

from tests.support.process import CHECKOUT


@pytest.mark.parametrize(
    "package", sorted(CHECKOUT.glob("packages/*/threadtop_*")), ids=lambda path: path.name
)
def test_a_classic_imports_only_what_threadtop_exports(package):
    used = set()
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] in ("bot", "games", "render"):
                used |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "kit":
                used.add(("render.kit", node.attr))
    assert {module for module, _ in used} == {"games", "render", "render.kit"}
    assert {name for module, name in used if name not in import_module(module).__all__} <= {"kit"}
