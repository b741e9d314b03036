"""The words for each refusal: plain text that tells the player what to do."""

from bot.model.table import Parked, Table
from bot.tables import refusals
from bot.tables.game import HostsDeed, NotHost, NotYourTurn
from bot.tables.refusals import Refusal
from bot.tournaments.refusals import TournamentRefusal
from bot.words import _, ngettext, tournament_refusals
from bot.words.names import name_of, seat_names
from games.core.translation import N_

_WITHOUT_DATA: dict[type[Refusal], str] = {
    refusals.NoSuchTable: N_("That table no longer exists. /games lists yours, and /play starts a new one."),
    refusals.NoSuchQuiz: N_("That quiz is no longer there. /quiz gives you a new one."),
    refusals.QuizClosed: N_("This quiz has closed, and takes no more answers. /quiz gives you practice."),
    refusals.QuizFull: N_("This quiz is full. Ask whoever set it for another, or practise with /quiz."),
    refusals.QuizTaken: N_(
        "You began this quiz before you erased your data, and everyone has one try. /quiz gives you practice."
    ),
    refusals.ThreadTaken: N_(
        "This thread already has an unfinished table. Finish it or /table resign, or play elsewhere."
    ),
    refusals.NobodyInvited: N_(
        "An invitation-only table needs someone to invite. Add them with the invite option."
    ),
    refusals.Banned: N_(
        "This server has banned you from starting and joining games. Ask someone who manages it to undo that."
    ),
    refusals.SoloGame: N_("That game is for one player, so it needs no opponent. /play starts it."),
    refusals.NoInvitation: N_("You have no invitation to decline here. If you have a seat, press Leave."),
    refusals.RemovedFromLobby: N_(
        "You were removed from this table. /tables lists the others, and /play starts your own."
    ),
    refusals.NotAtTable: N_("That person has no seat at this table. /table remove lists those who have."),
    refusals.OwnTable: N_(
        "Nobody gives a result to a table at which they have sat. "
        "Ask another moderator, or end it with no result."
    ),
    refusals.OwnSeat: N_("That is your own seat. To leave, press Leave in the lobby or use /table resign."),
    refusals.OwnTournamentGame: N_(
        "You play in this game of the tournament, so only another moderator can pause or end it."
    ),
    refusals.TournamentSeat: N_(
        "A tournament's game has no substitutes. "
        "/tournament remove takes someone out of it, and /table end gives it a result."
    ),
    refusals.AlreadyStarted: N_(
        "This game has already started. You can follow it in its thread, or start one with /play."
    ),
    refusals.LobbyClosed: N_("This table has closed. /play opens a new one."),
    refusals.AlreadyJoined: N_("You already have a seat. The lobby says when the game starts."),
    refusals.NotJoined: N_("You have no seat at this table. Press Join to take one."),
    refusals.NotInvited: N_(
        "This table is by invitation. /tables lists the open ones, and /play starts your own."
    ),
    refusals.TableFull: N_("Every seat is taken. /play starts another table."),
    refusals.SideFull: N_("That side is full. Choose another, or ask someone on it to change."),
    refusals.NoSuchSide: N_("This table no longer has that side. Look at the lobby again."),
    refusals.NoSuchSetting: N_("That is not one of the settings. Press Settings in the lobby to see them."),
    refusals.NotStarted: N_("This game has not started. A game starts from its lobby, which /play opens."),
    refusals.GameOver: N_("This game is over. /play starts a new one."),
    refusals.NotSeated: N_(
        "You have no seat at this table. You can watch with /board, or start a game with /play."
    ),
    refusals.ComputerHasSeat: N_("The computer has your seat. Press Play on the last post to take it back."),
    refusals.ComputerHasTurn: N_(
        "The computer is playing this turn for you. If you are back, say so with /away."
    ),
    refusals.Stale: N_("That move was already played, or the table has changed since. Here it is now."),
    refusals.NothingToUndo: N_(
        "There is nothing to undo: a finished turn, a roll or a draw stands. Play on from here."
    ),
    refusals.AlreadySeated: N_("You already have a seat here. Press Play to see the board."),
    refusals.NoOpenSeat: N_(
        "No seat here is open to you. You can watch with /board, or start a game with /play."
    ),
    refusals.NotOverdue: N_(
        "The game has moved on since then, and that turn is no longer overdue. Press Play to see it."
    ),
    refusals.OwnTurnOverdue: N_("It is your own turn that is overdue. Press Play to take it."),
    refusals.CannotClaim: N_(
        "Only with two players and a time limit can a win be claimed. Vote for a substitute."
    ),
    refusals.TournamentTable: N_(
        "A tournament's game has no substitutes, and its players cannot change its clocks. "
        "A turn that stays overdue forfeits by itself, and a moderator can use /table pause."
    ),
    refusals.ClocksPaused: N_("The clocks of this game are paused. /table pause shows how to start them."),
    refusals.ClocksRunning: N_("The clocks of this game are running already. Press Play to see it."),
    refusals.PausedByModerator: N_(
        "A moderator paused this game, so only someone with Manage Threads can start its clocks again."
    ),
    refusals.SamePace: N_("This game has that pace already. /table pace offers the others."),
    refusals.ProposalLapsed: N_(
        "The game has moved on since that was proposed. /table abandon proposes it again."
    ),
    refusals.NotTwoSides: N_(
        "Only a game of two rival sides can be agreed drawn. /table abandon proposes to stop."
    ),
    refusals.ComputerPlaysOn: N_("The computer agrees to no draw. Play on, or stop with /table abandon."),
    refusals.DrawLapsed: N_("That offer of a draw has lapsed. /table draw makes a new one."),
    refusals.RematchTooSoon: N_("This game is not over yet. Press Play to carry on."),
    refusals.RematchForOthers: N_(
        "A rematch is for the last players of this game. /play starts one of your own."
    ),
    refusals.RecordStillSecret: N_(
        "A record holds the game's secret seed, so it is given out only once the game is over."
    ),
    refusals.ErasureIncomplete: N_(
        "I erased everything but what is in a damaged part of my storage, which I can neither read nor "
        "change. Ask whoever runs this bot to repair it, then erase again."
    ),
    refusals.CannotPlan: N_(
        "Your next turn here cannot be foreseen, so it cannot be planned. I will ping you when it comes."
    ),
    refusals.PlanInOwnTurn: N_("It is your turn now. Play it first, and then plan the next ones."),
    refusals.NoTrialBoard: N_(
        "Moves cannot be tried or foreseen from this position: it holds a secret, or the game is over."
    ),
    refusals.IfThenNeedsTwo: N_("If-then moves are for tables of two. Here you can type a plain plan."),
    refusals.HintsOff: N_("Hints are off at this table. A host can turn them on in a lobby's settings."),
    refusals.NoHint: N_("There is no hint for this question: it is yours to work out."),
    refusals.HintPending: N_("I am still working out your last hint. It will appear in a moment."),
    refusals.ReplayPending: N_("Your last replay is still on its way. Ask again once it has come."),
}

_ONLY_THE_HOST: dict[HostsDeed, str] = {
    "add_computer": N_("Only the host, {name}, can add a computer. Ask them to."),
    "configure": N_("Only the host, {name}, can change the settings. Ask them to."),
    "cancel": N_("Only the host, {name}, can cancel the table. Ask them to."),
    "remove": N_("Only the host, {name}, or someone with Manage Threads can remove a player. Ask them to."),
    "start": N_("Only the host, {name}, can start the game for now. The lobby says when other players can."),
}

_PARKED: dict[Parked, str] = {
    "deleted": N_("This game is safe but paused, because its thread was deleted."),
    "locked": N_("This game is safe but paused, because its thread was locked."),
    "forbidden": N_("This game is safe but paused, because I lost the permission to post in its thread."),
    "no_thread": N_("This game is safe but paused, because I could not open a thread for it."),
    "shut_out": N_(
        "This game is safe but paused, because Discord would not let me add a player to its private thread. "
        "They must be able to see the channel, and someone with Manage Threads can add them."
    ),
}


def explain(refusal: Refusal) -> str:
    match refusal:
        case TournamentRefusal():
            return tournament_refusals.explain(refusal)
        case NotYourTurn(game, seat):
            return _("It is {name}'s turn. I will ping you when it is yours.", name=seat_names(game)[seat])
        case NotHost(game, deed):
            return _(_ONLY_THE_HOST[deed], name=name_of(game, game.table.host))
        case refusals.TableParked(table):
            return why_parked(table)
        case refusals.TooManyTables(cap):
            return ngettext(
                "This server allows {count} open table each. Finish or leave one of your /games.",
                "This server allows {count} open tables each. Finish or leave one of your /games.",
                cap,
            )
        case refusals.TooManyFalseStarts(tables, minutes):
            closed = ngettext(
                "{count} of your tables has just closed without being played.",
                "{count} of your tables have just closed without being played.",
                tables,
            )
            advice = ngettext(
                "Join one from /tables, or try again in {count} minute.",
                "Join one from /tables, or try again in {count} minutes.",
                minutes,
            )
            return f"{closed} {advice}"
        case refusals.PlanFull(most):
            return ngettext(
                "A plan holds at most {count} move. Leave out the rest.",
                "A plan holds at most {count} moves. Leave out the rest.",
                most,
            )
        case refusals.TooManyLines(most):
            return _("You have as many lines as can be kept: {most}. Drop one with /plan.", most=most)
        case refusals.LineTooLong(most):
            return _("That line has too many replies: the limit is {most}. Leave out the rest.", most=most)
        case refusals.RepliesDiffer(line):
            return _(
                "Line {number} has another reply to the same move. Drop it first, with /plan.", number=line
            )
        case refusals.OtherSideMoves(number):
            return _(
                "Move {number} would be the other side's. Give whole turns, with commas between moves.",
                number=number,
            )
        case refusals.NotesTooLong(most):
            return _("Those notes have too many characters: the limit is {most}. Shorten them.", most=most)
        case refusals.PlanEnds(after):
            return _("What follows move {number} cannot be foreseen, so end the plan there.", number=after)
        case refusals.BadPlannedMove(number, error):
            head = _("Move {number} does not work, so your plan is unchanged.", number=number)
            return f"{head} {error}"
        case refusals.TooManyQuizzes(most):
            return ngettext(
                "This server already has {count} open quiz. Set another when it has closed.",
                "This server already has {count} open quizzes. Set another when one has closed.",
                most,
            )
        case refusals.DrawTooSoon(turns):
            return ngettext(
                "Your side has offered a draw lately. It can offer again in {count} turn.",
                "Your side has offered a draw lately. It can offer again in {count} turns.",
                turns,
            )
        case refusals.SeatsHeld(hours):
            return ngettext(
                "The free seats are held for those who were invited, for up to {count} more hour. "
                "/play starts another table.",
                "The free seats are held for those who were invited, for up to {count} more hours. "
                "/play starts another table.",
                hours,
            )
        case refusals.TooManyBans(most):
            return ngettext(
                "A server can have up to {count} ban. Undo one first.",
                "A server can have up to {count} bans. Undo one first.",
                most,
            )
        case refusals.SizeTooSmall(taken):
            return ngettext(
                "{count} seat is taken already. Choose that many or more.",
                "{count} seats are taken already. Choose that many or more.",
                taken,
            )
        case refusals.TooFewPlayers(fewest):
            return ngettext(
                "It takes at least {count} player. Wait for a friend, or press Add computer in Settings.",
                "It takes at least {count} players. Wait for a friend, or press Add computer in Settings.",
                fewest,
            )
    return _(_WITHOUT_DATA[type(refusal)])


def why_parked(table: Table) -> str:
    """Empty unless the table is parked."""
    if table.parked is None:
        return ""
    advice = _("Use /table reopen in a thread to carry on there, or in a channel to get a new thread.")
    return f"{_(_PARKED[table.parked])} {advice}"
