"""Every game, by id."""

from collections.abc import Mapping
from types import MappingProxyType

from games.allstars.rules import RULES as ALLSTARS
from games.core.rules import AnyRules
from games.dungeon.rules import RULES as DUNGEON
from games.starcastles.rules import RULES as STARCASTLES
from games.tristar.rules import RULES as TRISTAR

_GAMES: tuple[AnyRules, ...] = (STARCASTLES, DUNGEON, TRISTAR, ALLSTARS)

CATALOG: Mapping[str, AnyRules] = MappingProxyType({rules.id: rules for rules in _GAMES})
