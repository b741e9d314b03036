"""A table's log, told as a story."""

import logging
from collections.abc import Iterator

from bot.model.errors import GameFailed
from bot.model.log import Entry, Note
from bot.model.table import Seat
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.results import history
from bot.words import _
from bot.words.names import computer, computer_for, name_of, seat_names
from games.core.translation import N_

log = logging.getLogger(__name__)

_NOTES: dict[Note, str] = {
    "resigned": N_("{name} resigned."),
    "resigned_to_computer": N_("{name} resigned, and the computer took over the seat."),
    "resigned_to_volunteer": N_("{name} resigned. The computer plays the seat until a volunteer takes it."),
    "replaced_by_computer": N_("The others gave {name}'s seat to the computer."),
    "replaced_by_volunteer": N_(
        "The others opened {name}'s seat to a volunteer. The computer plays it meanwhile."
    ),
    "volunteered": N_("{name} took over the open seat."),
    "returned": N_("{name} took their seat back from the computer."),
    "covered": N_("The computer was asked to play this turn for {name}."),
    "missed": N_("{name}'s turn stayed overdue, so the computer plays it."),
    "missed_too_many": N_("After three missed turns running, {name}'s seat goes to the computer."),
    "claimed": N_("{name} did not come back, and their opponent claimed the win."),
    "erased": N_("A player left for good, and the computer took over the seat."),
    "abandoned": N_("The players agreed to abandon the game."),
    "drawn": N_("The players agreed to a draw."),
    "ended": N_("{name} ended the game as a moderator."),
    "awarded": N_("{name} ended the game as a moderator, and named the winner. It is unrated."),
    "ended_as_it_stood": N_(
        "{name} ended the game as a moderator, with the standings as they were. It is unrated."
    ),
    "removed_for_computer": N_("A moderator gave {name}'s seat to the computer."),
    "removed_for_volunteer": N_(
        "A moderator opened {name}'s seat to a volunteer. The computer plays it meanwhile."
    ),
    "restored": N_("This game was restored from a backup, so its latest moves may have to be made again."),
    "deserted": N_("No person is left at the table, so the game has ended."),
    "forfeited": N_("{name} forfeited the game, because their turn stayed overdue."),
    "withdrew": N_("{name} is no longer in the tournament, and has left this game."),
    "called_off": N_("The tournament has called this game off."),
    "kept_for_partner": N_("The computer took over the seat, so that its side plays on."),
}
_NOTES_IF_SEED_EXPOSED: dict[Note, str] = _NOTES | {
    "restored": N_(
        "This game was restored from a backup, so its seed, and with it its luck, may be known. "
        "It is now unrated, and any one player can end it with /table abandon."
    ),
    "abandoned": N_("{name} abandoned the game, because its luck may be known."),
}
_NOTES_IF_SEED_EXPOSED_IN_A_TOURNAMENT: dict[Note, str] = _NOTES | {
    "restored": N_(
        "This game was restored from a backup, so its seed, and with it its luck, may be known. "
        "It is now unrated, but still counts in the tournament."
    ),
}


async def story(manager: Manager, game: Game, seat: int | None, since: int, upto: int) -> list[str]:
    """What that seat, or a spectator, may read of the entries after `since`: a line for each."""
    return list(told(game, seat, await history.entries(manager, game, since, upto)))


async def story_for(manager: Manager, game: Game, user: int, since: int) -> list[str]:
    return await story(manager, game, game.seat_of(user), since, game.last_entry_for(user))


async def recap(manager: Manager, game: Game, user: int) -> list[str]:
    """The user's own last turn, which may have had a private outcome, and all since."""
    return await story_for(manager, game, user, await history.before_last_turn_of(manager, game, user))


def told(game: Game, seat: int | None, entries: dict[int, Entry]) -> Iterator[str]:
    """The lines that the seat, or a spectator, may read of these numbered entries."""
    rules, names_now, notes = game.rules, seat_names(game), _NOTES
    if game.table.seed_exposed:
        notes = _NOTES_IF_SEED_EXPOSED_IN_A_TOURNAMENT if game.table.tournament else _NOTES_IF_SEED_EXPOSED
    for number, entry in entries.items():
        names = [
            _holder(game, each, number) or name
            for each, name in zip(game.table.seats, names_now, strict=True)
        ]
        if entry.step and entry.covered:
            names[entry.step.seat] = computer_for(names[entry.step.seat])
        if entry.note:
            yield _(notes[entry.note], name=name_of(game, entry.user))
        try:
            events = map(rules.load_event, entry.step.events if entry.step else entry.set_up)
            yield from [rules.describe(event, names) for event in events if event.visible_to(seat)]
        except GameFailed:
            raise
        except Exception:
            # One bad sentence must not hold up the post, or the panel, that would carry it.
            log.exception("Table %s: a move could not be told.", game.table.id)
            yield _("A move was made that I cannot put into words.")


def _holder(game: Game, seat: Seat, entry: int) -> str | None:
    """Who held the seat at that entry, if it has changed hands since."""
    for upto, user in seat.past:
        if entry <= upto:
            return computer() if user is None else name_of(game, user)
    return None
