"""Every game, by id."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from types import MappingProxyType

from games.core.rules import AnyRules

_IDS = ("starcastles", "dungeon", "tristar", "allstars")

CATALOG: Mapping[str, AnyRules] = MappingProxyType(
    {game: import_module(f"games.{game}.rules").RULES for game in _IDS if find_spec(f"games.{game}")}
)
