"""What the rules raise. Every message is a sentence that can be shown to a player."""


class IllegalMove(ValueError):
    """The move cannot be played in this position."""


class MalformedMove(IllegalMove):
    """The text is not a move at all."""


class AmbiguousMove(IllegalMove):
    """The text is short for more than one legal move."""


class BadSetup(ValueError):
    """A game cannot start with this number of players or these options."""
