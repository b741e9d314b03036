"""The public Python API as a stub for griffe to compare. `python -m tests.releases.api NAME` keeps one.

A stub is kept, rather than a tag compared, so that the check needs no history and no network.
"""

import inspect
import sys
from importlib import import_module
from pathlib import Path
from textwrap import indent

import griffe

MODULES = ("games", "games.testing", "render", "render.kit", "render.testing")
KEPT = Path(__file__).parent / "apis"


def stub(modules=MODULES):
    """Each module is written as a class."""
    return "\n".join(
        _block(
            name.replace(".", "_"), [_member(each, getattr(module, each)) for each in sorted(module.__all__)]
        )
        for name, module in zip(modules, map(import_module, modules), strict=True)
    )


def breakages(old, new):
    before, after = (griffe.visit("api", Path("api.py"), code) for code in (old, new))
    return [breakage.explain() for breakage in griffe.find_breaking_changes(before, after)]


def _block(name, members):
    return f"class {name}:\n" + indent("".join(members) or "...\n", "    ")


def _member(name, value):
    if inspect.isclass(value) and value.__module__.startswith(("games", "render")):
        return _class(name, value)
    if callable(value) and inspect.isroutine(inspect.unwrap(value)):
        return _function(name, value)
    return f"{name}: ...\n"


def _class(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith(("games", "render"))]
    names = {each for base in ours for each in (*vars(base), *inspect.get_annotations(base))}
    members = [
        _member(each, getattr(kind, each, None))
        for each in sorted(names)
        if not each.startswith(("_", "test_", "pytest_"))
    ]
    if not issubclass(kind, Exception | str):
        members.insert(0, _function("__call__", kind))
    if inspect.isabstract(kind):
        # One more would break every subclass, as one more required parameter breaks every call.
        members.append(f"def __subclass__(*, {', '.join(sorted(kind.__abstractmethods__))}, **others): ...\n")
    return _block(name, members)


def _function(name, function):
    parameters = [
        each.replace(annotation=each.empty, default=_default(each.default))
        for each in inspect.signature(function).parameters.values()
    ]
    return f"def {name}{inspect.Signature(parameters)}: ...\n"


def _default(value):
    if isinstance(value, tuple):
        return ... if ... in map(_default, value) else value
    is_plain = value is inspect.Parameter.empty or isinstance(value, str | int | float | None)
    return value if is_plain else ...


if __name__ == "__main__":
    (KEPT / f"{sys.argv[1]}.txt").write_text(stub(), encoding="utf-8", newline="\n")
