"""How a game's clocks stand: the time left, an absence, a pause, a proposal."""

from collections.abc import Sequence

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, link, moment, pages
from bot.chat.messages.screen import GO, Button, Screen
from bot.model.agreements import Proposal
from bot.model.people import Profile
from bot.tables.actions import pacing
from bot.tables.actions.profiles import Shortfall
from bot.tables.game import Game
from bot.tables.time import allowances
from bot.tables.time.pace import PACES
from bot.words import _, ngettext
from bot.words.names import name_of, seat_names
from bot.words.settings import duration, pace_help, pace_label
from games.core.phrases import listed

_ROOM_FOR_EXCEPTIONS = 1100


def time_left(game: Game, seat: int) -> str:
    """The seat's deadline and reserve. Empty where no time is running out."""
    table, clock, user = game.table, game.table.clocks.get(seat), game.awaited_people.get(seat)
    if table.paused:
        return _("The clocks are paused")
    if user is None or clock is None or clock.overdue or clock.away or not PACES[table.pace].warning:
        return ""
    when = moment(clock.due or now() + clock.left)
    if clock.in_reserve:
        # Translators: here and below, {when} is a time from now, such as "in 3 hours".
        return _("The reserve runs out {when}", when=when)
    if reserve := allowances.reserve_left(table, user):
        return _("Due {when}, with {time} in reserve", when=when, time=duration(reserve))
    return _("Due {when}, with no reserve left", when=when)


def small_print(game: Game, seat: int) -> str:
    return f"-# {left}" if (left := time_left(game, seat)) else ""


def deadlines(game: Game, seats: Sequence[int]) -> str:
    """One line for the seats whose time is alike, with their names unless that is all of them."""
    alike: dict[str, list[str]] = {}
    for seat in seats:
        alike.setdefault(time_left(game, seat), []).append(escape(seat_names(game)[seat]))
    return lines(
        *(
            f"-# {listed(names)}: {left}" if len(alike) > 1 else f"-# {left}"
            for left, names in alike.items()
            if left
        )
    )


def absence(game: Game, user: int, profile: Profile) -> str:
    """What it means for this table that the person is away."""
    table, until = game.table, profile.away_until or now()
    name, date = escape(name_of(game, user)), moment(until, "D")
    if allowances.computer_stands_in(table, profile) and not game.is_turn_of(user):
        return _("{name} is away until {date}, and the computer plays for them.", name=name, date=date)
    left = allowances.away_left(table, user)
    if not left:
        return _("{name} is away until {date}, but their clock runs here.", name=name, date=date)
    if left < until - now():
        return _(
            "{name} is away until {date}, with their clock paused for up to {time}.",
            name=name,
            date=date,
            time=duration(left),
        )
    return _("{name} is away until {date}, with their clock paused.", name=name, date=date)


def away_notice(game: Game, user: int, profile: Profile, mark: str) -> Screen:
    """The turn's one message about its player's absence, which is edited when that ends."""
    rows, seat = [[_play(game, mark)]], game.require_seat(user)
    if game.table.clocks[seat].away:
        return Screen(absence(game, user, profile), rows)
    return Screen(
        lines(
            _("{name} was away during this turn.", name=escape(name_of(game, user))), small_print(game, seat)
        ),
        rows,
    )


def away_exceptions(exceptions: Sequence[tuple[Game, Sequence[Shortfall]]]) -> str:
    """For the answer to /away. Empty if there are none."""
    if not exceptions:
        return ""
    rows = [
        f"- [{game.rules.title}]({link(game.table)}) ({escape(listed(seat_names(game)))}): "
        + " ".join(map(_shortfall, reasons))
        for game, reasons in exceptions
    ]
    shown = pages(rows, _ROOM_FOR_EXCEPTIONS)[0]
    rest = len(rows) - len(shown.splitlines())
    more = ngettext("And {count} more game.", "And {count} more games.", rest) if rest else ""
    return lines("⚠️ " + _("There are exceptions:"), shown, more)


def standing(game: Game, mark: str = "") -> Screen:
    """The turn's one message about pausing and the pace."""
    table = game.table
    if table.paused == "moderator":
        text = _("A moderator has paused the clocks, and only a moderator can start them again.")
    elif table.paused:
        text = _("The players have paused the clocks. Any one of them can start them again.")
    else:
        text = _("The clocks are running.")
    pace = _("**Pace:** {pace} ({meaning})", pace=pace_label(table.pace), meaning=pace_help(table.pace))
    parts, buttons = [text, pace], []
    if table.paused:
        buttons.append(Button(_("Start the clocks"), Press(Action.RESUME, table.id, detail=mark), GO))
    if table.agreements.proposal and pacing.yet_to_agree(game):
        parts = [*(parts if table.paused else []), _proposal(game, table.agreements.proposal)]
        # The wish goes in the path, since the detail carries the mark.
        press = Press(Action.AGREE, table.id, detail=mark, path=(table.agreements.proposal.wish,))
        buttons.append(Button(_("Agree"), press, GO))
    return Screen(lines(*parts), [buttons or [_play(game, mark)]])


def _play(game: Game, mark: str) -> Button:
    """A message needs a button to carry the mark by which it is found again."""
    return Button(_("Play"), Press(Action.PLAY, game.table.id, detail=mark))


def _proposal(game: Game, proposal: Proposal) -> str:
    keen, awaited = (
        listed(escape(name_of(game, user)) for user in users)
        for users in (proposal.agreed, pacing.yet_to_agree(game))
    )
    if proposal.wish == pacing.PAUSE:
        wish = ngettext(
            "{names} would like to pause the clocks.",
            "{names} would like to pause the clocks.",
            len(proposal.agreed),
            names=keen,
        )
    else:
        wish = ngettext(
            "{names} would like to change the pace to **{pace}** ({meaning}).",
            "{names} would like to change the pace to **{pace}** ({meaning}).",
            len(proposal.agreed),
            names=keen,
            pace=pace_label(proposal.wish),
            meaning=pace_help(proposal.wish),
        )
    needed = _("That needs {names} to agree.", names=awaited)
    foot = _("To say no, do nothing: the proposal lapses {when}.", when=moment(proposal.lapses_at))
    return f"{wish} {needed}\n-# {foot}"


def _shortfall(reason: Shortfall) -> str:
    match reason:
        case "tournament":
            return _("The computer will not play for you in a tournament.")
        case "nobody_here":
            return _("The computer will not play for you while no other person is there to play against.")
        case "live":
            return _("Away does not stop a live clock.")
        case "allowance":
            return _("Your allowance of Away there may run out first, and then your clock runs.")
