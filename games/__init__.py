"""The rules of Threadtop's games: pure functions over frozen states. Only these names are public."""

from games.catalog import CATALOG
from games.core.chance import Chance
from games.core.errors import IllegalMove

__all__ = ["CATALOG", "Chance", "IllegalMove"]
