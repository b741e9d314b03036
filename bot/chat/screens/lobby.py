"""The lobby message, which follows its table from the first player to the result."""

from collections.abc import Iterator, Sequence

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.messages.screen import GO, PRIMARY, Button, Screen
from bot.chat.screens import lesson
from bot.chat.screens.lobby_calls import when_it_starts
from bot.chat.screens.lobby_sides import side_lines, side_select
from bot.chat.screens.seating import mentions, outcome, seat_label, standings
from bot.tables.game import Game
from bot.tables.invitations import held_seats
from bot.tables.time.pace import DAY, MINUTE, PACES
from bot.words import _, ngettext
from bot.words.names import name_of, seat_names
from bot.words.refusals import why_parked
from bot.words.settings import pace_help, pace_label
from games.core.options import Option
from games.core.phrases import listed
from games.core.translation import N_

# Translators: a computer player in a lobby's list, with its level.
_AT_LEVEL = {
    "random": N_("{name} (random)"),
    "easy": N_("{name} (easy)"),
    "normal": N_("{name} (normal)"),
    "hard": N_("{name} (hard)"),
}


def lobby(game: Game, mark: str = "") -> Screen:
    table, title = game.table, game.rules.title
    rules = Button(_("Rules"), Press(Action.RULES, table.id, detail=mark))
    match table.status:
        case "lobby":
            return _gathering(game, rules)
        case "running" if table.parked:
            return Screen(f"**{title}**: {why_parked(table)}", [[rules]])
        case "running":
            players = listed(seat_label(game, seat) for seat in range(len(table.seats)))
            head = (
                _("**{game}** is under way here.", game=title)
                if table.place.in_place
                else _("**{game}** is under way in a private thread.", game=title)
                if table.place.private
                else _("**{game}** is under way in the thread on this message.", game=title)
            )
            part_of = "-# " + _("This game is part of a tournament.") if table.tournament else ""
            return Screen(lines(head, players, _seekers(game), part_of), [[rules, *lesson.offer(game.rules)]])
        case "finished" | "abandoned":
            view = game.rules.view(game.state, None)
            again = Button(_("Rematch"), Press(Action.REMATCH, table.id, detail=mark))
            if table.place.private and not table.place.in_place:
                return Screen(_("This private game of **{game}** is over.", game=title), [[again]])
            return Screen(lines(outcome(game, view), standings(game, view)), [[again]])
        case "expired":
            return Screen(
                _(
                    "This table of **{game}** closed after three quiet days. `/play` opens a new one.",
                    game=title,
                )
            )
        case "cancelled":
            return Screen(_("This table of **{game}** was cancelled. `/play` opens a new one.", game=title))


def moved(game: Game, address: str) -> Screen:
    """What is left of a lobby message when its table has got a new one."""
    return Screen(_("This game of **{game}** has moved to {link}.", game=game.rules.title, link=address))


def moved_below(game: Game) -> Screen:
    """The same, when the new one is still to be posted."""
    return Screen(_("This game of **{game}** has moved to a new message below.", game=game.rules.title))


def shut_out(game: Game, users: Sequence[int], pinged: Sequence[int], mark: str) -> Screen:
    """For the channel, since those whom it is about cannot read the thread."""
    told = _(
        "Discord would not let me add {names} to the private thread of **{game}**, so the game is paused and "
        "no clock runs. They must be able to see this channel, and someone with Manage Threads can add them. "
        "Then use `/table reopen` in that thread.",
        names=listed(escape(name_of(game, user)) for user in users),
        game=game.rules.title,
    )
    rules = Button(_("Rules"), Press(Action.RULES, game.table.id, detail=mark))
    return Screen(lines(told, mentions(pinged)), [[rules]])


def not_pinged(guests: Sequence[int]) -> Screen:
    """It does not say which reason holds, since that is the guest's own affair."""
    return Screen(
        _(
            "Invited, but not pinged: {names}. I do not ping someone who is away, in their quiet hours, "
            "or has lately left an invitation unanswered or declined it.",
            names=mentions(guests),
        )
    )


def _gathering(game: Game, rules_button: Button) -> Screen:
    table, rules, guests = game.table, game.rules, game.table.awaited
    host = escape(name_of(game, table.host))
    content = _(
        "{name} is setting up **{game}**. Press **Join** to play.",
        name=host,
        game=rules.title,
    )
    invited = _("Invited: {names}", names=mentions(guests)) if guests else ""
    players = game.players_at_start
    card = lines(
        f"### {rules.title}",
        escape(rules.summary),
        "\n" + _players(game),
        *side_lines(game),
        *_invitations(game),
        _("**Private:** only the players and moderators can read the game")
        if table.place.private and not table.place.in_place
        else "",
        _("**By invitation only**") if table.invite_only else "",
        _("**Hints:** on, so the game is unrated") if table.hints else "",
        _("**Pace:** {pace} ({meaning})", pace=pace_label(table.pace), meaning=pace_help(table.pace)),
        _absent_players(game),
        _length(game, players),
        *(f"**{option.label}:** {option.value(game.options[option.name]).label}" for option in rules.options),
        _recommendation(game),
        *(
            _("**House rule:** {rule}", rule=escape(rule))
            for rule in rules.house_rules(players, game.options)
        ),
        "\n" + lines(*when_it_starts(game)),
    )

    row = [
        Button(_("Join"), Press(Action.JOIN, table.id), PRIMARY),
        Button(_("Decline or leave") if guests else _("Leave"), Press(Action.LEAVE, table.id)),
        Button(_("Start"), Press(Action.START, table.id), GO),
        Button(_("Settings"), Press(Action.SETTINGS, table.id)),
        rules_button,
    ]
    if rules.players[-1] == 1:
        content, row = _("{name} is setting up **{game}**.", name=host, game=rules.title), row[2:]
    return Screen(lines(content, invited, _seekers(game)), [row, *side_select(game)], card=card)


def _seekers(game: Game) -> str:
    seekers = game.table.guests.seekers
    return _("From the `/seek` list: {names}", names=mentions(seekers)) if seekers else ""


def _invitations(game: Game) -> Iterator[str]:
    table = game.table
    if table.guests.held_until and not table.invite_only and (held := held_seats(table, now())):
        # Translators: {when} is a date and time.
        yield ngettext(
            "{count} seat is held for a guest until {when}.",
            "{count} seats are held for guests until {when}.",
            held,
            when=moment(table.guests.held_until, "f"),
        )
    if table.guests.declined:
        yield _(
            "**Not coming:** {names}", names=listed(escape(name_of(game, u)) for u in table.guests.declined)
        )


def _absent_players(game: Game) -> str:
    if game.table.size < 3:
        return ""
    if not game.table.covers_absent:
        return _("**Absent players:** the game waits for them")
    return _(
        "**Absent players:** with three or more people, the computer plays a turn that stays overdue, "
        "and takes the seat if that happens three times in a row"
    )


def _recommendation(game: Game) -> str:
    """Empty where the recommendation changes nothing."""
    advice = game.recommended
    changed = [
        option for option in game.rules.options if advice.get(option.name) not in (None, option.default)
    ]
    if not changed:
        return ""
    # Translators: {ours} and {book} are lists of settings, such as "Castles: 2".
    return "-# " + ngettext(
        "Recommended for {count} player: {ours}. For the book's game, choose {book} in Settings.",
        "Recommended for {count} players: {ours}. For the book's game, choose {book} in Settings.",
        game.players_at_start,
        ours=listed(_setting(option, advice[option.name]) for option in changed),
        book=listed(_setting(option, option.default) for option in changed),
    )


def _setting(option: Option, value: str) -> str:
    return f"**{option.label}: {option.value(value).label}**"


def _players(game: Game) -> str:
    table, seated = game.table, []
    for name, seat in zip(map(escape, seat_names(game)), table.seats, strict=True):
        if seat.level:
            seated.append(_(_AT_LEVEL[seat.level], name=name))
        else:
            seated.append(_("{name} (host)", name=name) if seat.user == table.host else name)
    return _(
        "**Players, {taken} of {seats}:** {names}",
        taken=len(seated),
        seats=table.size,
        names=", ".join(seated),
    )


def _length(game: Game, players: int) -> str:
    turns = game.rules.typical_turns(players, game.options)
    total = turns * PACES[game.table.pace].typical
    time = (
        ngettext("{count} day", "{count} days", round(total / DAY))
        if total >= DAY
        else ngettext("{count} minute", "{count} minutes", 5 * round(total / MINUTE / 5) or 5)
    )
    # Translators: {turns} is such as "40 turns", and {time} such as "10 days" or "20 minutes".
    return ngettext(
        "**Length:** about {turns}, or {time}, with {count} player",
        "**Length:** about {turns}, or {time}, with {count} players",
        players,
        turns=ngettext("{count} turn", "{count} turns", turns),
        time=time,
    )
