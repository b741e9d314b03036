"""The starter game, played by four as two pairs, to install with `site`."""

PAIRS = """
from games import Option, Value

class Pairs(LastStone):
    options = (Option("pairs", "Pairs", (Value("on", "On", "Two."), Value("off", "Off", "None.")), "on"),)

    def teams(self, players, options):
        return ((0, 2), (1, 3)) if players == 4 and options["pairs"] == "on" else ()

    def set_up(self, players, options, chance):
        return PairsState(playing=(True,) * players, seat=0, paired=bool(self.teams(players, options)))

    def leave(self, state, seat, chance):
        after, events = super().leave(state, seat, chance)
        return (replace(after, winner=(seat + 1) % 4) if state.paired else after), events

    def ranks(self, state):
        if not state.paired:
            return super().ranks(state)
        return rank([state.winner is not None and seat % 2 == state.winner % 2 for seat in range(4)])

class PairsState(State, frozen=True):
    paired: bool = False

class PileView(View, frozen=True, kw_only=True):
    state: PairsState

Pairs.state_type = PairsState
RULES = Pairs()
"""
