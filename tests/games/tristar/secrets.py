"""A seat's only secret is its hand."""

from msgspec.structs import replace

from games.tristar.track import with_item


def with_other_secrets(state, holder):
    """The hand changes places with as many tiles as the bag can offer."""
    hand = state.hands[holder]
    swapped = min(len(hand), len(state.bag))
    return replace(
        state,
        hands=with_item(state.hands, holder, tuple(sorted(state.bag[:swapped] + hand[swapped:]))),
        bag=tuple(sorted(hand[:swapped] + state.bag[swapped:])),
    )
