"""What players read before a game starts."""

from games.core.options import Option, Value
from games.core.types import Card
from games.dungeon.words import _, ngettext


def title() -> str:
    return _("Dungeon Crawl")


def summary() -> str:
    return _("Race through a random dungeon for six treasures, past traps, monsters and thieving friends.")


def credit() -> str:
    return _("Designed by James Kyle and Paul Shope (2001) for the piecepack. The art and wording are ours.")


def card() -> Card:
    return Card(
        goal=_(
            "Six of the 24 coins are treasure, worth the number they show. "
            "When the sixth is found, the richest hero wins."
        ),
        turn=_(
            "Move any distance in a straight line. Stop on a coin to turn it over, "
            "or next to a rival to try to rob them."
        ),
        trap=_(
            "Half the coins are traps or monsters. Roll above the number or take that much damage. "
            "At 10 damage you drop all you carry."
        ),
    )


def options() -> tuple[Option, ...]:
    placed = Value("placed", _("Placed by a rival"), _("Each player picks where the next one starts."))
    random = Value("random", _("Random"), _("Heroes start at random entrances, which saves a round."))
    short = Value("10", _("10 rounds"), _("The game is scored after 10 rounds in which no coin is turned."))
    long = Value(
        "20",
        _("20 rounds"),
        _("The game is scored after 20 rounds in which no coin is turned. Few games stall."),
    )
    return (
        Option("entrances", _("Entrances"), (placed, random), default="placed"),
        Option("patience", _("Rounds without a coin"), (long,), default="20", retired=(short,)),
    )


def house_rules(patience: int) -> tuple[str, ...]:
    return (
        _("The dungeon is built for you, at random. Dice roll 0 to 5."),
        ngettext(
            "If no coin is turned for {count} round, the game is scored as it stands.",
            "If no coin is turned for {count} rounds, the game is scored as it stands.",
            patience,
        ),
    )
