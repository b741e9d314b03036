"""The words for each refusal about a tournament."""

from bot.tournaments import refusals
from bot.tournaments.refusals import TournamentRefusal
from bot.words import _, ngettext
from games.core.translation import N_

_WITHOUT_DATA: dict[type[TournamentRefusal], str] = {
    refusals.NoSuchTournament: N_(
        "I cannot find that tournament. Use this in the channel that has its message."
    ),
    refusals.UnsuitableGame: N_(
        "That game cannot be played in that format: a tournament needs opponents, and a league or a ladder "
        "has tables of two. Choose another format or game."
    ),
    refusals.PartsPartners: N_(
        "The game would be played in teams, and this format would part the partners after a round. "
        "Choose the one-round format, or a table size and options with no teams."
    ),
    refusals.SignUpClosed: N_("This tournament has started, so its entrants and settings are fixed."),
    refusals.LadderStarted: N_(
        "This ladder has started, so its settings are fixed. People can still join it."
    ),
    refusals.TournamentOver: N_("This tournament is over. /tournament results gives any results."),
    refusals.TournamentFull: N_("This tournament is full. If someone leaves, you can take their place."),
    refusals.AlreadyEntered: N_("You have joined already. I will ping you when you have a turn to play."),
    refusals.NotEntered: N_("You are not in this tournament."),
    refusals.NoSuchEntrant: N_("That person is not in this tournament."),
    refusals.WasRemoved: N_("An organiser removed you from this tournament, so you cannot join it again."),
    refusals.TooFewEntrants: N_("It takes at least two entrants. Wait for more people to press Join."),
}


def explain(refusal: TournamentRefusal) -> str:
    match refusal:
        case refusals.TooManyTournaments(most):
            return ngettext(
                "A server can hold {count} tournament at once. Finish or cancel one first.",
                "A server can hold {count} tournaments at once. Finish or cancel one first.",
                most,
            )
        case refusals.UnsuitableSize(fewest, most) if fewest == most:
            return _("In this game and format the table size is always {size}. Leave it out.", size=most)
        case refusals.UnsuitableSize(fewest, most):
            return _("Choose a table size from {fewest} to {most} for this game.", fewest=fewest, most=most)
        case refusals.UnsuitableLimit(fewest, most):
            return _(
                "The limit on entrants must be a number from {fewest} to {most}.", fewest=fewest, most=most
            )
    return _(_WITHOUT_DATA[type(refusal)])
