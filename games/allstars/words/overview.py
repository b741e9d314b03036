"""The game in brief, and a seat's score and secrets."""

from games.allstars.scoring import element_mass, points, star_mass
from games.allstars.state import SkyView
from games.allstars.words import _, ngettext
from games.allstars.words.card_faces import card_with_timing, copies_of
from games.allstars.words.terms import points_label
from games.core.options import Option, Value
from games.core.phrases import listed
from games.core.types import Card


def game_title() -> str:
    return _("We Are All Stars")


def game_summary() -> str:
    return _("Fly the northern sky, fuse elements, and create real stars by reading a real star chart.")


def game_credits() -> str:
    return _(
        "An educational game by MARMAJ, made in a Polish and Slovak Erasmus+ youth project. "
        "The map, reactions, battle charts, cards and star costs here are our own."
    )


def diagram_option() -> Option:
    exam = Value("exam", _("Exam"), _("The rulebook's way: a wrong dot loses the elements that you paid."))
    guided = Value(
        "guided",
        _("Guided"),
        _("For classrooms: a wrong dot is explained and costs nothing, and you try again."),
    )
    return Option("diagram", _("Placing stars"), (exam, guided), default="exam")


def map_option() -> Option:
    plain = Value("plain", _("Plain"), _("Ursa Minor allows two fissions, and gives nothing."))
    carbon = Value("carbon", _("Carbon"), _("Ursa Minor also gives 1 C, which you can keep or split."))
    return Option("map", _("Map"), (carbon,), default="carbon", retired=(plain,))


def target_option() -> Option:
    full = Value("10", points_label(10), _("The rulebook's game."))
    short = Value("6", points_label(6), _("For a lesson: about two thirds as long."))
    return Option("target", _("Target"), (full, short), default="10")


def rules_card() -> Card:
    return Card(
        goal=_(
            "Create stars, worth 1 to 4 points each. "
            "When someone reaches the target, usually 10, the round is played out and most points wins."
        ),
        turn=_(
            "Fly to a neighbouring field and take what it gives. "
            "Then you may fuse once, play cards and pay for one star. "
            "Flying into a rival starts a fight; defence cards play themselves."
        ),
        trap=_(
            "You must find your star's dot on the diagram, where hotter is to the left. "
            "A wrong dot loses what you paid."
        ),
    )


def house_rules() -> tuple[str, ...]:
    return (
        _("The map, charts, cards and star costs are our own: the rulebook does not include them."),
        _("Nobody is asked out of turn: defence cards play themselves, and only when they save you."),
    )


def standing(view: SkyView, seat: int) -> str:
    player = view.players[seat]
    score, mass = points(player.stars), element_mass(player.elements)
    tied = [other for other in view.players if other.field and points(other.stars) == score]
    if not (view.ranks and player.field and len(tied) > 1):
        return points_label(score)
    if sum(element_mass(other.elements) == mass for other in tied) > 1:
        return ngettext(
            "{count} point, element mass {mass}, star mass {stars}",
            "{count} points, element mass {mass}, star mass {stars}",
            score,
            mass=mass,
            stars=star_mass(player.stars),
        )
    return ngettext(
        "{count} point, element mass {mass}", "{count} points, element mass {mass}", score, mass=mass
    )


def secrets(view: SkyView) -> str:
    cards = [copies_of(card_with_timing(card), view.hand.count(card)) for card in dict.fromkeys(view.hand)]
    return _("Your cards: {cards}.", cards=listed(cards)) if cards else ""
