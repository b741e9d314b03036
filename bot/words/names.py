"""What to call people and seats."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.model.tournament import Tournament
from bot.tables.caller import tidy_name
from bot.tables.game import Game
from bot.words import _, noun
from games.core.language import ENGLISH, current_language, speaking
from games.core.lookalikes import as_it_looks
from games.core.translation import reworded
from render.catalog import seats_of
from render.kit.names import drawable, matching_the_picture
from render.kit.seats import Seats


class _Holder(NamedTuple):
    user: int | None
    former: int | None
    level: str | None


class _Roster(NamedTuple):
    """All that a table's names depend on. A turn asks for the same ones many times, so they are kept."""

    nicknames: tuple[tuple[int, str], ...]
    holders: tuple[_Holder, ...]
    has_begun: bool
    styles: Seats
    language: str


def name_of(game: Game, user: int | None) -> str:
    return _people(_roster(game)).get(user) or former_player()


def seat_names(game: Game) -> list[str]:
    return list(_seat_names(_roster(game)))


def forget_names() -> None:
    _people.cache_clear()
    _seat_names.cache_clear()


def _roster(game: Game) -> _Roster:
    table = game.table
    holders = tuple([_Holder(seat.user, seat.former, seat.level) for seat in table.seats])
    return _Roster(
        tuple(table.names.items()), holders, bool(table.opening), seats_of(table.game), current_language()
    )


@lru_cache(maxsize=64)
def _seat_names(roster: _Roster) -> list[str]:
    seats, people, names = roster.holders, _people(roster), []
    computers = [number for number, seat in enumerate(seats) if seat.level and seat.former is None]
    for number, seat in enumerate(seats):
        if computers == [number]:
            names.append(computer())
        elif number in computers:
            names.append(_with_number(computer(), computers.index(number) + 1))
        elif seat.level:
            names.append(computer_for(people.get(seat.former) or former_player()))
        else:
            names.append(people.get(seat.user or seat.former) or former_player())
    return numbered(names)


def lesson_names(game: str, learner: str, seat: int, players: int) -> list[str]:
    """The other seats go by their colours. So does a learner whose name could be taken for one of them."""
    names: list[str] = [style.name for style in seats_of(game)[:players]]
    if _look(learner) not in map(_look, names):
        names[seat] = matching_the_picture(learner, seat, seats_of(game))
    return names


def recorded_names(game: Game) -> list[str]:
    """The seats' names for a record, which is the same whoever asks for it."""
    with speaking(ENGLISH):
        return list(map(str, seat_names(game)))


def entrant_names(tournament: Tournament) -> list[str]:
    """No two are alike, and each has a part that a picture can show."""
    names = []
    for number, entrant in enumerate(tournament.entrants, start=1):
        name = entrant.name or former_player()
        names.append(name if drawable(name) else _("Entrant {number}", number=number) + f" ({name})")
    return numbered(names)


def computer() -> str:
    # Translators: a player's name, like "A former player".
    return noun("Computer")


def computer_for(name: str) -> str:
    # Translators: the name of a seat that the computer plays in a person's place.
    return reworded(computer(), lambda form: _("{computer} for {name}", computer=form, name=name))


def former_player() -> str:
    return noun("A former player")


@lru_cache(maxsize=64)
def _people(roster: _Roster) -> Mapping[int | None, str]:
    """Everyone's name, made unlike the others' and the computer's. A seat has no colour until the start."""
    seats = {
        each.user or each.former: number for number, each in enumerate(roster.holders) if roster.has_begun
    }
    nicknames = dict(roster.nicknames)
    # Those who go by their colours come first, so that it is someone called "Blue" who is numbered.
    users = sorted(nicknames, key=lambda user: bool(drawable(nicknames[user])))
    told_apart = _told_apart([(nicknames[user], seats.get(user)) for user in users], roster.styles)
    return dict(zip(users, told_apart, strict=True))


def _told_apart(people: Sequence[tuple[str, int | None]], seats: Seats) -> list[str]:
    """From each person's nickname and seat."""
    given = [(tidy_name(name), seat) for name, seat in people]
    looks = [_look(name) for name, _seat in given]
    of_computer, of_former_player, names = _look(computer()), _look(former_player()), []
    for (name, seat), look in zip(given, looks, strict=True):
        if seat is not None and not drawable(name):
            name = matching_the_picture(name, seat, seats)
        elif look.split()[:1] == [of_computer] or look == of_former_player:
            # Translators: a person whose nickname is "Computer", or the like.
            name = _("{name} (person)", name=name)
        elif seat is not None and looks.count(look) > 1:
            name = f"{name} ({seats[seat].name})"
        names.append(name)
    return numbered(names)


def numbered(names: list[str]) -> list[str]:
    """The second "Sam" becomes "Sam 2"."""
    distinct: dict[str, str] = {}
    for name in names:
        free, number = name, 1
        while (look := _look(free)) in distinct and number <= len(names):
            number += 1
            free = _with_number(name, number)
        distinct[look] = free
    return list(distinct.values())


def _with_number(name: str, number: int) -> str:
    return reworded(name, lambda form: f"{form} {number}")


def _look(name: str) -> str:
    """What is the same for two names that a reader, or a picture, could not tell apart."""
    return as_it_looks(drawable(name) or name)
