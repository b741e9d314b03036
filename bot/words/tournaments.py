"""What to call a tournament and its parts, and its rules as entrants are told them."""

from bot.model.tournament import Entrant, Exit, Format, Tournament
from bot.tables.quizzes.guided import guided_quiz
from bot.tables.time.pace import PACES
from bot.tournaments import limits
from bot.tournaments.pairing import round_count
from bot.words import _, pgettext
from bot.words.settings import duration, pace_help, pace_label
from games import CATALOG
from games.core.translation import N_

_TITLES: dict[Format, str] = {
    "one-round": N_("{game} night"),
    "league": N_("{game} league"),
    "swiss": N_("{game} Swiss"),
    "knockout": N_("{game} knockout"),
    "ladder": N_("{game} ladder"),
}
_FORMATS: dict[Format, str] = {
    "one-round": N_("**One round:** everyone is split into tables at once, by lot."),
    "league": N_("**League:** everyone plays everyone else, and the games start together."),
    "swiss": N_("**Swiss:** in each round you meet those with a score like yours. Nobody is knocked out."),
    "knockout": N_("**Knockout:** seeded by rating, and the winner of each table goes on."),
    "ladder": N_(
        "**Ladder:** one game after another, each against the free entrant nearest to you in rating. "
        "Join and leave at any time."
    ),
}
_TIES: dict[Format, str] = {
    "league": N_(
        "Ties go by points against the others in the tie (Tie 1), then by the points of the opponents "
        "whom you beat (Tie 2). Those still level share the place."
    ),
    "swiss": N_(
        "Ties go by your opponents' points (Tie 1), then by the points of the opponents whom you beat "
        "(Tie 2). Those still level share the place."
    ),
    "knockout": N_("After a shared win, or a game with no result, the higher seed goes on."),
}
_EXITS: dict[Exit, str] = {
    # Translators: these follow an entrant's name in the standings.
    "withdrew": N_("withdrew"),
    "removed": N_("removed by an organiser"),
    "left_server": N_("left the server"),
    "forfeits": N_("out after two forfeits"),
    "erased": N_("withdrew"),
}


def title(tournament: Tournament) -> str:
    return with_season(tournament, tournament.name or plain_title(tournament))


def with_season(tournament: Tournament, name: str) -> str:
    if tournament.season is None or tournament.stage == "sign_up":
        return name
    return _("{tournament}, season {number}", tournament=name, number=tournament.season.number)


def plain_title(tournament: Tournament) -> str:
    return _(_TITLES[tournament.format], game=CATALOG[tournament.game].title)


def format_help(tournament: Tournament) -> str:
    return _(_FORMATS[tournament.format])


def pace_line(tournament: Tournament) -> str:
    pace = tournament.pace
    return _("**Pace:** {pace} ({meaning})", pace=pace_label(pace), meaning=pace_help(pace))


def absence_label(entrant: Entrant) -> str:
    """Why they get no more games."""
    if entrant.out:
        return _(_EXITS[entrant.out])
    # Translators: this follows an entrant's name in the standings.
    return _("resting") if entrant.resting else ""


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.format == "knockout" and number == round_count(tournament):
        return pgettext("a knockout's round", "Final")
    return _("Round {number}", number=number)


def scoring(tournament: Tournament) -> str:
    """How points are won, and ties broken."""
    if tournament.season:
        return _(
            "The rating counts only this season's games. The title takes three, "
            "and those who have played fewer are listed lower."
        )
    sentences = []
    if tournament.format != "knockout" and tournament.size > 2:
        sentences.append(_("You score the share of your table that you beat: 1 for first, and 0 for last."))
    elif tournament.format != "knockout":
        sentences.append(_("A win scores 1, and a shared win half of that."))
    if tournament.format == "swiss":
        sentences.append(
            _(
                "A bye scores 1. In ties, a round that you did not play counts as a game "
                "against someone on your own score."
            )
        )
    if tournament.format in _TIES:
        sentences.append(_(_TIES[tournament.format]))
    return " ".join(sentences)


def terms(tournament: Tournament) -> list[str]:
    """What makes sure that it ends, and who sees a learner's mistakes."""
    pace = PACES[tournament.pace]
    away = (
        _("Away stops your clock for at most {time} a round.", time=duration(limits.AWAY_ALLOWANCE))
        if pace.waits_for_people
        else _("Away and quiet hours do not stop a live clock.")
    )
    forfeit = _("A turn that stays overdue for {time} forfeits the game.", time=duration(pace.grace))
    room = _(
        "So does staying at this server's cap on open tables for {time} while a game waits for you.",
        time=duration(limits.time_to_make_room(tournament.pace)),
    )
    dropped = _("A second forfeit ends your tournament.") if tournament.format == "swiss" else ""
    told = [away, f"{forfeit} {room} {dropped}".strip(), _("There are no substitutes.")]
    if tournament.season:
        away = _(
            "While you are Away you get no new game, and your clock stops for at most {time} a game.",
            time=duration(limits.AWAY_ALLOWANCE),
        )
        told = [away, f"{forfeit} " + _("Then you rest until you press Join.")]
    if guided_quiz(tournament):
        told.append(
            _(
                "Organisers can see what you get wrong at its guided tables, and download it with your name. "
                "They are the people with Manage Threads in this channel."
            )
        )
    return told
