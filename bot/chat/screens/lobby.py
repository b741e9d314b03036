"""The lobby message, which follows its table from the first player to the result; and its settings."""

from collections.abc import Iterator, Sequence

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.messages.screen import DANGER, GO, PRIMARY, ROWS, Button, Pick, Screen, Select
from bot.chat.screens import lesson
from bot.chat.screens.seating import mentions, outcome, seat_label, standings
from bot.tables.actions.lobby import HINTS, RECOMMENDED
from bot.tables.game import Game
from bot.tables.invitations import held_seats
from bot.tables.time.pace import DAY, MINUTE, PACES
from bot.words import _, ngettext, pgettext
from bot.words.languages import spoken
from bot.words.names import name_of, seat_names
from bot.words.refusals import why_parked
from bot.words.settings import language_values, level_label, pace_help, pace_label
from games.computer.levels import LEVELS
from games.core.options import Option, choosable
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
            return Screen(lines(head, players, part_of), [[rules, *lesson.offer(game.rules)]])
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


def settings(game: Game, page: int) -> Screen:
    if game.table.status != "lobby":
        return Screen(_("Every seat is taken, so the game has started."))
    selects = list(_settings(game))
    content = _(
        "Settings for **{game}**. Each choice takes effect at once, and shows in the lobby.",
        game=game.rules.title,
    )
    if len(selects) <= ROWS:
        return Screen(content, [_on_page(select, 0) for select in selects])
    start = page * (ROWS - 1) if page * (ROWS - 1) < len(selects) else 0
    page = start // (ROWS - 1)
    more = Button(_("More settings"), Press(Action.SETTINGS, game.table.id, detail=str(page + 1)))
    return Screen(
        content, [*(_on_page(select, page) for select in selects[start : start + ROWS - 1]), [more]]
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
    seekers = (
        _("From the `/seek` list: {names}", names=mentions(table.guests.seekers))
        if table.guests.seekers
        else ""
    )
    players = game.players_at_start
    card = lines(
        f"### {rules.title}",
        escape(rules.summary),
        "\n" + _players(game),
        *_invitations(game),
        _("**Private:** only the players and moderators can read the game")
        if table.place.private and not table.place.in_place
        else "",
        _("**By invitation only**") if table.invite_only else "",
        _("**Hints:** on, so the game is unrated") if table.hints else "",
        _("**Pace:** {pace} ({meaning})", pace=pace_label(table.pace), meaning=pace_help(table.pace)),
        _length(game, players),
        *(f"**{option.label}:** {option.value(game.options[option.name]).label}" for option in rules.options),
        _recommendation(game),
        *(
            _("**House rule:** {rule}", rule=escape(rule))
            for rule in rules.house_rules(players, game.options)
        ),
        "\n" + _("It starts when every seat is taken, or when the host presses Start."),
    )

    def button(label: str, action: Action) -> Button:
        style = {Action.JOIN: PRIMARY, Action.START: GO, Action.CANCEL: DANGER}.get(action)
        press = Press(action, table.id)
        return Button(label, press, style) if style else Button(label, press)

    rows = [
        [
            button(_("Join"), Action.JOIN),
            *([button(_("Decline"), Action.DECLINE)] if guests else []),
            button(_("Leave"), Action.LEAVE),
            button(_("Add computer"), Action.ADD_COMPUTER),
        ],
        [
            button(_("Start"), Action.START),
            button(_("Settings"), Action.SETTINGS),
            rules_button,
            *lesson.offer(rules),
            button(_("Cancel"), Action.CANCEL),
        ],
    ]
    if rules.players[-1] == 1:
        content, rows = _("{name} is setting up **{game}**.", name=host, game=rules.title), rows[1:]
    return Screen(lines(content, invited, seekers), rows, card=card)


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


def _settings(game: Game) -> Iterator[Select]:
    table, rules = game.table, game.rules

    def select(name: str, label: str, current: str, values: list[tuple[str, str, str]]) -> Select:
        picks = [Pick(value, f"{label}: {text}", help_, value == current) for value, text, help_ in values]
        return Select(label, Press(Action.SET, table.id, detail=name), picks)

    yield select("pace", _("Pace"), table.pace, [(name, pace_label(name), pace_help(name)) for name in PACES])
    sizes = [
        (str(size), str(size), _("The game starts when this many have joined")) for size in rules.players
    ]
    yield select("size", _("Seats"), str(table.size), sizes)
    for option in choosable(rules.options, game.options):
        values = [(value.name, value.label, value.help) for value in option.values]
        current = game.options[option.name]
        if any(option.name in rules.recommended(size, table.practice) for size in rules.players):
            # A select does not report a pick of what it already shows, so "not chosen" is a pick of its own.
            values.insert(0, (RECOMMENDED, _("Recommended"), _("Whatever suits the players at the start")))
            current = RECOMMENDED if option.name in table.unchosen else current
        yield select(f"option.{option.name}", option.label, current, values)
    hints = [
        ("auto", pgettext("hints", "Automatic"), _("On only when one person plays")),
        ("on", pgettext("hints", "On"), _("The panel suggests a move on request; the game is unrated")),
        ("off", pgettext("hints", "Off"), ""),
    ]
    yield select(
        "hints", _("Hints"), next(name for name, value in HINTS.items() if value is table.hints), hints
    )
    if level := next((seat.level for seat in table.seats if seat.level), None):
        levels = [(name, level_label(name), "") for name in LEVELS]
        yield select(
            "computers",
            _("Computer"),
            level,
            [*levels, ("none", pgettext("computer players", "None"), _("Free the computer's seats"))],
        )
    if len(spoken()) > 1:
        yield select("language", _("Language"), table.language, language_values())


def _on_page(select: Select, page: int) -> Select:
    """A setting's id carries its page in place of a version, so that the same page is shown again."""
    press = select.press
    return Select(select.placeholder, Press(press.action, press.table, page, press.detail), select.picks)
