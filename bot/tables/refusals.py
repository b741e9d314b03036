"""Why a request is turned down: a class for each reason, holding data. `bot.words.refusals` words them."""

from dataclasses import dataclass

from bot.model.table import Table


class Refusal(Exception):
    """Nothing was changed. It is never raised itself."""


class NoSuchTable(Refusal): ...


# Opening a table


class NoRoom(Refusal):
    """Another open table is in the way."""


class ThreadTaken(NoRoom): ...


@dataclass(eq=False)
class TooManyTables(NoRoom):
    cap: int


@dataclass(eq=False)
class TooManyFalseStarts(Refusal):
    tables: int
    minutes: int
    """How long the wait is."""


class NobodyInvited(Refusal): ...


class Banned(Refusal): ...


class SoloGame(Refusal):
    """Nobody can be found to play it with."""


# In a lobby


class AlreadyStarted(Refusal): ...


class LobbyClosed(Refusal): ...


class AlreadyJoined(Refusal): ...


class NotJoined(Refusal): ...


class NotInvited(Refusal): ...


class TableFull(Refusal): ...


class SideFull(Refusal): ...


class NoSuchSide(Refusal): ...


@dataclass(eq=False)
class SeatsHeld(Refusal):
    hours: int
    """For how much longer, rounded up."""


class NoInvitation(Refusal): ...


class RemovedFromLobby(Refusal): ...


class NoSuchSetting(Refusal): ...


@dataclass(eq=False)
class SizeTooSmall(Refusal):
    taken: int


@dataclass(eq=False)
class TooFewPlayers(Refusal):
    fewest: int


# Taking a turn


class NotStarted(Refusal): ...


class GameOver(Refusal): ...


@dataclass(eq=False)
class TableParked(Refusal):
    table: Table


class NotSeated(Refusal): ...


class ComputerHasSeat(Refusal):
    """The user may take it back."""


class ComputerHasTurn(Refusal): ...


class Stale(Refusal):
    """The request was made for a version of the table that has passed."""


class NothingToUndo(Refusal): ...


# Seats and lateness


class AlreadySeated(Refusal): ...


class NoOpenSeat(Refusal): ...


class NotOverdue(Refusal): ...


class OwnTurnOverdue(Refusal): ...


class CannotClaim(Refusal): ...


class TournamentTable(Refusal): ...


# Pausing, and changing the pace


class ClocksPaused(Refusal): ...


class ClocksRunning(Refusal): ...


class PausedByModerator(Refusal): ...


class SamePace(Refusal): ...


# Moderating


class NotAtTable(Refusal):
    """It is about someone other than the caller."""


class OwnTable(Refusal): ...


class OwnTournamentGame(Refusal): ...


class OwnSeat(Refusal): ...


class TournamentSeat(Refusal): ...


@dataclass(eq=False)
class TooManyBans(Refusal):
    most: int


# Ending, and afterwards


class ProposalLapsed(Refusal):
    """The game has moved on since someone proposed to abandon it."""


class NotTwoSides(Refusal):
    """Only two rival sides can agree to a draw."""


class ComputerPlaysOn(Refusal):
    """The other side has no person to offer a draw to."""


@dataclass(eq=False)
class DrawTooSoon(Refusal):
    turns: int
    """Until the side may offer again."""


class DrawLapsed(Refusal): ...


class RematchTooSoon(Refusal): ...


class RematchForOthers(Refusal): ...


class RecordStillSecret(Refusal): ...


class ErasureIncomplete(Refusal):
    """Unlike other refusals, it follows a change: all that is not on a damaged page has been erased."""


# Plans


class CannotPlan(Refusal): ...


class PlanInOwnTurn(Refusal): ...


class NoTrialBoard(Refusal): ...


class IfThenNeedsTwo(Refusal): ...


@dataclass(eq=False)
class TooManyLines(Refusal):
    most: int


@dataclass(eq=False)
class LineTooLong(Refusal):
    most: int


@dataclass(eq=False)
class RepliesDiffer(Refusal):
    line: int


@dataclass(eq=False)
class OtherSideMoves(Refusal):
    """That move of a typed line is given to the side that is not to move."""

    number: int


@dataclass(eq=False)
class NotesTooLong(Refusal):
    most: int


@dataclass(eq=False)
class PlanFull(Refusal):
    most: int


@dataclass(eq=False)
class PlanEnds(Refusal):
    """What follows that move, counted from 1, cannot be foreseen."""

    after: int


@dataclass(eq=False)
class BadPlannedMove(Refusal):
    number: int
    error: ValueError
    """The rules' own objection."""


# Hints and replays


class HintsOff(Refusal): ...


class NoHint(Refusal): ...


class HintPending(Refusal): ...


class ReplayPending(Refusal): ...


# Quizzes


class NoSuchQuiz(Refusal): ...


class QuizClosed(Refusal): ...


class QuizFull(Refusal): ...


class QuizTaken(Refusal): ...


@dataclass(eq=False)
class TooManyQuizzes(Refusal):
    most: int
