"""A position, its view and what can happen. Only the bids of the round in play are hidden."""

from msgspec import Struct

from games import Event, Left, View

Cards = tuple[int, ...]


class Round(Struct, frozen=True):
    """A round whose bids have been shown."""

    prize: int
    bids: Cards
    """By seat; 0 for one that had left."""

    @property
    def winner(self) -> int | None:
        """None if the highest bid was shared."""
        highest = max(self.bids)
        return self.bids.index(highest) if self.bids.count(highest) == 1 else None


class State(Struct, frozen=True):
    cards: int
    prize: int
    """The one that is face up. Those still to come have no order until they are turned."""
    bids: Cards
    """This round's, by seat; 0 where there is none yet."""
    seat: int = 0
    rounds: tuple[Round, ...] = ()
    gone: tuple[int, ...] = ()
    ending: str = ""

    @property
    def seats(self) -> range:
        return range(len(self.bids))

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.gone]

    @property
    def undecided(self) -> list[int]:
        return [seat for seat in self.playing if not self.bids[seat]]

    @property
    def prizes(self) -> Cards:
        """Those not yet taken or thrown away, the face-up one among them."""
        return self._all_but({played.prize for played in self.rounds})

    @property
    def later(self) -> Cards:
        return tuple(prize for prize in self.prizes if prize != self.prize)

    def hand(self, seat: int) -> Cards:
        """A card stays in it until it is shown."""
        return self._all_but({played.bids[seat] for played in self.rounds})

    def score(self, seat: int) -> int:
        return sum(played.prize for played in self.rounds if played.winner == seat)

    def _all_but(self, spent: set[int]) -> Cards:
        return tuple(card for card in range(1, self.cards + 1) if card not in spent)


class TableView(View, frozen=True, kw_only=True):
    state: State
    """With no bid but the viewer's own."""


class Shown(Event, frozen=True):
    round: Round


class Turned(Event, frozen=True):
    prize: int
    is_last: bool = False


GoofspielEvent = Shown | Turned | Left
