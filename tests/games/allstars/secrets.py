"""What a seat keeps secret: its event cards."""

from msgspec.structs import replace

from games.allstars.components import CARDS


def with_other_secrets(state, holder):
    """One card of the hand changes places with an unseen one."""
    hand = state.hands[holder]
    others = [card for card in state.unseen if card not in hand and CARDS[card].timing != "immediately"]
    if not hand or not others:
        return state
    unseen, hands = [*state.unseen, hand[0]], list(state.hands)
    unseen.remove(others[0])
    hands[holder] = tuple(sorted((others[0], *hand[1:])))
    return replace(state, hands=tuple(hands), unseen=tuple(sorted(unseen)))
