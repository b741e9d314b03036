"""Reading which sheet, and which of its subjects, somebody has asked to see."""

from bot.chat.interactions.request import Declined
from bot.chat.messages.ids import Press, page_number
from bot.chat.screens.display import SheetChoice
from bot.tables.game import Game
from bot.words import _
from bot.workers.drawing import subjects
from games.core.language import ENGLISH, current_language, speaking
from games.core.lookalikes import as_it_looks
from games.core.phrases import listed
from render import sheets


def read(game: Game, user: int, wanted: str) -> SheetChoice:
    """From the name or title of a sheet or a subject, or any part that fits only one."""
    wanted, known = _plain(wanted), _all_looks(game, user)
    exact = [
        look for look, titles in known.items() if wanted in map(_plain, (_value(look), look.subject, *titles))
    ]
    partial = [look for look, titles in known.items() if any(wanted in _plain(title) for title in titles)]
    if wanted and (exact or len(partial) == 1):
        look = (exact or partial)[0]
        if look.sheet not in _open_sheets(game, user):
            raise Declined(_("Only a player has that sheet. Try the board."))
        return look
    is_english = current_language() == ENGLISH
    names = listed((sheet.name if is_english else sheet.title for sheet in sheets(game.table.game)), "or")
    raise Declined(_("{game} has no such sheet. Choose {sheets}.", game=game.rules.title, sheets=names))


def of_press(game: Game, user: int, press: Press) -> SheetChoice:
    """From a button of a `Display`. A subject's number holds only at the version that it was given at."""
    name, number, page = [*press.detail.split("."), "", ""][:3]
    sheet, subject = read(game, user, name).sheet if name else None, ""
    if sheet and press.version == game.table.version:
        offered = dict(enumerate(subjects(game.table.game, game.view_for(user), sheet), start=1))
        subject = offered[int(number)].name if page_number(number) in offered else ""
    return SheetChoice(sheet, subject, page_number(page))


def suggest(game: Game, user: int, typed: str) -> list[tuple[str, str]]:
    """Values for `read`, with their titles. Subjects are offered once something has been typed."""
    wanted, allowed = _plain(typed), _open_sheets(game, user)
    return [
        (_value(look), title)
        for look, (title, english) in _all_looks(game, user).items()
        if look.sheet in allowed
        and (wanted or not look.subject)
        and wanted in _plain(_value(look) + title + english)
    ]


def _all_looks(game: Game, user: int) -> dict[SheetChoice, tuple[str, str]]:
    """Each with its title in the current language, and in English."""
    english = local = _titles(game, user)
    if current_language() != ENGLISH:
        with speaking(ENGLISH):
            english = _titles(game, user)
    return {look: (title, english[look]) for look, title in local.items()}


def _titles(game: Game, user: int) -> dict[SheetChoice, str]:
    """The sheets, and then the subjects of those that the user may see."""
    known, view = (
        {SheetChoice(sheet.name): sheet.title for sheet in sheets(game.table.game)},
        game.view_for(user),
    )
    for sheet in _open_sheets(game, user):
        known |= {
            SheetChoice(sheet, each.name): each.title for each in subjects(game.table.game, view, sheet)
        }
    return known


def _open_sheets(game: Game, user: int) -> list[str]:
    is_seated = game.seat_of(user) is not None
    return [sheet.name for sheet in sheets(game.table.game) if is_seated or not sheet.private]


def _value(look: SheetChoice) -> str:
    return f"{look.sheet}.{look.subject}".rstrip(".")


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, as_it_looks(text)))
