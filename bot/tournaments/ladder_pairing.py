"""Who plays whom next on a ladder. Pure."""

from collections.abc import Mapping, Sequence

from bot.model.tournament import Entrant, Match
from bot.tournaments import limits, turn_order
from bot.tournaments.turn_order import Past


def pair(entrants: Sequence[Entrant], free: Mapping[int, tuple[int, ...]], now: float) -> list[Match]:
    """`free` has the ratings of each who can play: a later one decides where the earlier are equally near.

    Whoever has waited longest is paired first and, of those who have waited alike, the best rated.
    """
    waiting = sorted(free, key=lambda player: (-entrants[player].free_since, free[player]), reverse=True)
    tables = []

    def repeaters(one: int, other: int) -> list[Entrant]:
        return [entrants[a] for a, b in ((one, other), (other, one)) if entrants[a].rival == b]

    def distance(one: int, other: int) -> list[int]:
        gaps = (abs(a - b) for a, b in zip(free[one], free[other], strict=True))
        return [bool(repeaters(one, other)), *gaps]

    while waiting:
        player = waiting.pop(0)
        rivals = [
            other for other in waiting if all(repeats_at(each) <= now for each in repeaters(player, other))
        ]
        if rivals:
            _, rival = min((distance(player, other), other) for other in rivals)
            waiting.remove(rival)
            tables.append([player, rival])
    return [Match(1, table) for table in turn_order.seated(tables, [_past(each) for each in entrants])]


def repeats_at(entrant: Entrant) -> float:
    """From when they may meet their last rival again."""
    return entrant.free_since + limits.WAIT_FOR_A_NEW_RIVAL


def note_meeting(entrants: Sequence[Entrant], match: Match) -> None:
    for seat, player in enumerate(match.players):
        entrant = entrants[player]
        entrant.rival = match.players[1 - seat]
        entrant.lead, entrant.seats = _past(entrant).after(seat, len(match.players))


def _past(entrant: Entrant) -> Past:
    return Past(entrant.lead, entrant.seats)
