"""How likely the rolls are to succeed."""

from functools import cache
from itertools import product

from games.dungeon.state import VALUES

ROLLS = len(VALUES)
FIGHTS = ROLLS**2


@cache
def rolls_that_beat(value: int, spent: int = 0) -> int:
    """Of the 6 rolls, how many beat a trap or monster."""
    return sum(die + spent > value for die in VALUES)


@cache
def fights_won(lead: int) -> int:
    """Of the 36 pairs of rolls, how many an attacker wins who spent `lead` more than the defender."""
    return sum(attack + lead > defence for attack, defence in product(VALUES, repeat=2))
