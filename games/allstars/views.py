"""From a state to what a seat sees of it, and back."""

from collections import Counter
from functools import lru_cache

from games.allstars.components import CARDS, DECK, STARS
from games.allstars.scoring import places
from games.allstars.state import Dot, SkyView, State, Turn
from games.core.chance import Chance

_STAR_AT = {(star.temperature, star.luminosity): star.id for star in STARS.values()}
_DECK_BY_CARD = list(Counter(DECK).elements())
_HOLDABLE = {card for card in DECK if CARDS[card].timing != "immediately"}


def view_of(state: State, seat: int | None) -> SkyView:
    return SkyView(
        seat=seat,
        to_act=None if state.ending else state.seat,
        ranks=places(state.players) if state.ending else (),
        ending=state.ending,
        players=state.players,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        bank=state.bank,
        unseen=len(state.unseen),
        used=state.used,
        dots=_dots(state.dots, tuple(player.stars for player in state.players)),
        guided=state.guided,
        map=state.map,
        target=state.target,
        round=state.round,
        turns=state.turns,
        turn=_turn_as_seen(state, seat),
        newest=state.newest,
    )


def _turn_as_seen(state: State, seat: int | None) -> Turn:
    """A learner's wrong dots are private, and so is having tried: to the others the turn looks the same."""
    hidden = state.guided and seat != state.seat and state.turn.phase in ("act", "retry")
    return Turn("act") if hidden else state.turn


def imagine(view: SkyView, chance: Chance) -> State:
    """Deals the other seats their number of cards, from those that the view does not place."""
    unplaced = _without(_DECK_BY_CARD, view.hand + view.used)
    holdable = [card for card in unplaced if card in _HOLDABLE]
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hands.append(tuple(sorted(holdable.pop(chance.below(len(holdable))) for _ in range(size))))
            unplaced = _without(unplaced, hands[-1])
    return State(
        players=view.players,
        hands=tuple(hands),
        bank=view.bank,
        unseen=tuple(sorted(unplaced)),
        used=view.used,
        dots=tuple(_STAR_AT[dot.temperature, dot.luminosity] for dot in view.dots),
        guided=view.guided,
        map=view.map,
        target=view.target,
        round=view.round,
        turns=view.turns,
        seat=view.to_act or 0,
        turn=view.turn,
        newest=view.newest,
        ending=view.ending,
    )


def _without(cards: list[str], taken: tuple[str, ...]) -> list[str]:
    left = cards.copy()
    for card in taken:
        if card in left:
            left.remove(card)
    return left


@lru_cache(maxsize=64)
def _dots(stars: tuple[str, ...], holdings: tuple[tuple[str, ...], ...]) -> tuple[Dot, ...]:
    owners = {star: seat for seat, held in enumerate(holdings) for star in held}
    return tuple(
        Dot(number, STARS[star].temperature, STARS[star].luminosity, owners.get(star))
        for number, star in enumerate(stars, start=1)
    )
