"""Changing what one seat keeps secret."""

from msgspec.structs import replace

from games.dungeon.state import VALUES, hoard_of


def with_other_secrets(state, holder):
    """The holder's treasures with other values.

    Which values have been found is public, so a change that kept the set whole would have to touch a second
    seat. The tests of secrets in this folder cover that, by swapping treasures between two seats.
    """
    hoards = list(state.hoards)
    hoards[holder] = hoard_of(*((value + 1) % len(VALUES) for value in hoards[holder]))
    return replace(state, hoards=tuple(hoards))
