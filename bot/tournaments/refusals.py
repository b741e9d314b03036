"""Why a request about a tournament is turned down. `bot.words.tournament_refusals` words them."""

from dataclasses import dataclass

from bot.tables.refusals import Refusal


class TournamentRefusal(Refusal):
    """It is never raised itself."""


class NoSuchTournament(TournamentRefusal): ...


@dataclass(eq=False)
class TooManyTournaments(TournamentRefusal):
    most: int


class UnsuitableGame(TournamentRefusal):
    """It cannot be played at any table that the format has."""


class PartsPartners(TournamentRefusal):
    """Its tables would have teams, and its format seats each entrant afresh for the next round."""


@dataclass(eq=False)
class UnsuitableSize(TournamentRefusal):
    fewest: int
    most: int


@dataclass(eq=False)
class UnsuitableLimit(TournamentRefusal):
    fewest: int
    most: int


class SignUpClosed(TournamentRefusal): ...


class LadderStarted(TournamentRefusal): ...


class TournamentOver(TournamentRefusal): ...


class TournamentFull(TournamentRefusal): ...


class AlreadyEntered(TournamentRefusal): ...


class NotEntered(TournamentRefusal): ...


class NoSuchEntrant(TournamentRefusal): ...


class WasRemoved(TournamentRefusal): ...


class TooFewEntrants(TournamentRefusal): ...
