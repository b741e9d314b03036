"""A tournament's one message, from its sign-up to its result; and its notices."""

from collections.abc import Sequence

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment, pages
from bot.chat.messages.screen import PRIMARY, Button, Screen
from bot.chat.screens.paging import page_buttons
from bot.chat.screens.sign_up import sign_up
from bot.model.tournament import Match, Stage, Tournament
from bot.tournaments import limits
from bot.tournaments.standings import champions
from bot.words import _, ngettext, tournament_pages
from bot.words import tournaments as words
from bot.words.names import entrant_names
from bot.words.settings import duration
from bot.workers.drawing import Drawing
from games.core.phrases import listed
from games.core.translation import N_

_ROOM_FOR_A_LIST = 1200
_CLOSED: dict[Stage, str] = {
    "cancelled": N_("**{name}** was cancelled."),
    "too_few": N_("**{name}** did not start, because it had fewer than two entrants."),
    "expired": N_("**{name}** closed, because nobody started it in 30 days."),
}


def address(tournament: Tournament) -> str:
    """Of its message or, while it has none, of its channel."""
    channel = f"https://discord.com/channels/{tournament.server}/{tournament.channel}"
    return f"{channel}/{tournament.message}" if tournament.message else channel


async def message(drawing: Drawing, tournament: Tournament, mark: str = "") -> Screen:
    """A large one shows the page that matters now. Its other pages are turned in private."""
    if tournament.stage == "sign_up":
        return sign_up(tournament, mark)
    if not tournament.has_standings:
        return Screen(_head(tournament))
    every_page = tournament_pages.pages(tournament)
    number = next(number for number, page in enumerate(every_page) if page.is_current)
    label = _("All pages") if len(every_page) > 1 else _("Standings")
    buttons = [Button(label, Press(Action.STANDINGS, tournament.id, number, mark))]
    if tournament.is_open:
        buttons.append(Button(_("Leave"), Press(Action.WITHDRAW, tournament.id)))
    terms = []
    if tournament.takes_entrants:
        buttons.insert(0, _join(tournament))
        terms = [words.pace_line(tournament), " ".join(words.terms(tournament))]
    content = lines(_head(tournament), _hold_ups(tournament) if tournament.is_open else "")
    return await _with_page(drawing, tournament, content, buttons, every_page, number, terms)


async def standings_page(drawing: Drawing, tournament: Tournament, number: int) -> Screen:
    every_page = tournament_pages.pages(tournament)
    number = min(number, len(every_page) - 1)
    buttons = page_buttons(Press(Action.STANDINGS_PAGE, tournament.id), number, len(every_page) - 1)
    return await _with_page(drawing, tournament, _head(tournament), buttons, every_page, number)


def result(tournament: Tournament, mark: str, pinged: Sequence[int]) -> Screen:
    return _notice(tournament, mark, lines(_outcome(tournament, pinged), _sequel(tournament)))


def resting(tournament: Tournament, mark: str, users: Sequence[int]) -> Screen:
    told = _(
        "After your forfeit, **{name}** gives you no new game until you press **Join**.",
        name=escape(words.title(tournament)),
    )
    return _notice(tournament, mark, lines(" ".join(f"<@{user}>" for user in users), told))


def no_room(tournament: Tournament, mark: str, users: Sequence[int]) -> Screen:
    told = _(
        "**{name}** has a game waiting for you, but you are at this server's cap on open tables. "
        "Finish or leave one of those in `/games`. "
        "If you still have no room in {time}, you forfeit the game.",
        name=escape(words.title(tournament)),
        time=duration(limits.time_to_make_room(tournament.pace)),
    )
    return _notice(tournament, mark, lines(" ".join(f"<@{user}>" for user in users), told))


def _notice(tournament: Tournament, mark: str, content: str) -> Screen:
    buttons = [_join(tournament)] if tournament.season and not tournament.season.is_last else []
    buttons.append(Button(_("Standings"), Press(Action.STANDINGS, tournament.id, detail=mark)))
    return Screen(content, [buttons])


def _join(tournament: Tournament) -> Button:
    return Button(_("Join"), Press(Action.ENTER, tournament.id), PRIMARY)


async def _with_page(
    drawing: Drawing,
    tournament: Tournament,
    content: str,
    buttons: Sequence[Button],
    every_page: Sequence[tournament_pages.Page],
    number: int,
    terms: Sequence[str] = (),
) -> Screen:
    page = every_page[number]
    picture = await drawing.page(tournament, page)
    which = _("Page {number} of {pages}", number=number + 1, pages=len(every_page)) if every_page[1:] else ""
    notes = filter(None, (words.scoring(tournament), *terms, which))
    card = lines(escape(page.text), *(f"-# {note}" for note in notes))
    return Screen(content, [buttons], picture, card)


def _head(tournament: Tournament) -> str:
    name = escape(words.title(tournament))
    if tournament.stage == "finished":
        return lines(_outcome(tournament, ()), _sequel(tournament))
    if tournament.stage in _CLOSED:
        return _(_CLOSED[tournament.stage], name=name)
    head = _("🏆 **{name}** is under way. Each game has its own thread, and `/games` lists yours.", name=name)
    ending = ""
    if tournament.season and (when := tournament.season.ends_at):
        # Translators: {when} is a time from now, such as "in 3 days".
        ending = _("The season ends {when}. You can **Join** at any time.", when=moment(when))
    return lines(head, ending, tournament_pages.progress(tournament) if tournament.has_standings else "")


def _sequel(tournament: Tournament) -> str:
    if tournament.season is None:
        return ""
    if tournament.season.is_last:
        return _("The season had no game, so the ladder ends here.")
    return _("The next season takes over its entrants and its unfinished games.")


def _outcome(tournament: Tournament, pinged: Sequence[int]) -> str:
    name, names = escape(words.title(tournament)), entrant_names(tournament)
    winners = [
        f"<@{user}>" if (user := tournament.entrants[player].user) in pinged else escape(names[player])
        for player in champions(tournament)
    ]
    if not winners:
        return _("**{name}** is over, with no champion.", name=name)
    if tournament.format == "one-round" and len(tournament.matches) > 1:
        return lines(_("🏆 **{name}** is over. These won at their tables:", name=name), _some_of(winners))
    if len(winners) == 1:
        return _("🏆 {player} is the champion of **{name}**!", player=winners[0], name=name)
    return lines(_("🏆 These players share the title of **{name}**!", name=name), _some_of(winners))


def _hold_ups(tournament: Tournament) -> str:
    """The tables that are late or stuck, and the games that have no table yet."""
    names = [escape(name) for name in entrant_names(tournament)]
    rows = [_trouble(match, names) for match in tournament.matches if match.trouble]
    rows += [
        _("{name} is at the cap on open tables, and must finish one to play here.", name=name)
        for name, entrant in zip(names, tournament.entrants, strict=True)
        if entrant.no_room_since is not None
    ]
    if waiting := sum(not (match.table or match.is_over or match.trouble) for match in tournament.matches):
        rows.append(
            ngettext(
                "{count} game starts once its players have room under this server's cap on open tables.",
                "{count} games start once their players have room under this server's cap on open tables.",
                waiting,
            )
        )
    return _some_of(rows)


def _trouble(match: Match, names: Sequence[str]) -> str:
    table = str(listed(names[player] for player in match.players))
    where = f" <#{match.thread_id}>" if match.thread_id else ""
    if match.also_late:
        late = listed(names[player] for player in match.late_players)
        return _("**Late:** {names}, in the game of {players}", names=late, players=table) + where
    if match.late is not None:
        return _("**Late:** {name}, in the game of {players}", name=names[match.late], players=table) + where
    if match.trouble == "paused":
        return _("**Paused by a moderator:** the game of {players}", players=table) + where
    return _("**Stuck:** the game of {players}. Try `/table reopen` in this channel.", players=table)


def _some_of(rows: Sequence[str]) -> str:
    """A list of as many as fit."""
    shown = pages((f"- {row}" for row in rows), _ROOM_FOR_A_LIST)[0]
    rest = len(rows) - len(shown.splitlines())
    return lines(shown, ngettext("And {count} more.", "And {count} more.", rest) if rest else "")
