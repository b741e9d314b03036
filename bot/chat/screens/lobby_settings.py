"""A lobby's settings, which only its host sees."""

from collections.abc import Iterator

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import DANGER, ROWS, Button, Pick, Screen, Select
from bot.tables.actions.lobby import HINTS, RECOMMENDED
from bot.tables.game import Game
from bot.tables.time.pace import PACES
from bot.words import _, pgettext
from bot.words.languages import spoken
from bot.words.settings import language_values, level_label, pace_help, pace_label
from games.computer.levels import LEVELS
from games.core.options import choosable

_ON_A_PAGE = ROWS - 1


def settings(game: Game, page: int) -> Screen:
    if game.table.status != "lobby":
        return Screen(_("The lobby has nothing more to wait for, so the game has started."))
    selects = list(_settings(game))
    content = _(
        "Settings for **{game}**. Each choice takes effect at once, and shows in the lobby.",
        game=game.rules.title,
    )
    table, page = game.table, page if page * _ON_A_PAGE < len(selects) else 0
    buttons = []
    if len(selects) > _ON_A_PAGE:
        buttons.append(Button(_("More settings"), Press(Action.SETTINGS, table.id, detail=str(page + 1))))
    if len(table.seats) < table.size:
        buttons.append(Button(_("Add computer"), Press(Action.ADD_COMPUTER, table.id, detail=str(page))))
    buttons.append(Button(_("Cancel the table"), Press(Action.CANCEL, table.id), DANGER))
    shown = selects[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]
    return Screen(content, [*(_on_page(select, page) for select in shown), buttons])


def _settings(game: Game) -> Iterator[Select]:
    table, rules = game.table, game.rules

    def select(name: str, label: str, current: str, values: list[tuple[str, str, str]]) -> Select:
        picks = [Pick(value, f"{label}: {text}", help_, value == current) for value, text, help_ in values]
        return Select(label, Press(Action.SET, table.id, detail=name), picks)

    yield select("pace", _("Pace"), table.pace, [(name, pace_label(name), pace_help(name)) for name in PACES])
    sizes = [
        (str(size), str(size), _("The game starts when this many have joined")) for size in rules.players
    ]
    if len(sizes) > 1:
        sizes.insert(0, (RECOMMENDED, _("Any number"), _("The game starts with those who have come")))
        yield select(
            "size", _("Seats"), str(table.size) if table.countdown.size_chosen else RECOMMENDED, sizes
        )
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
    if rules.players[-1] > 2:
        absent = [
            ("computer", _("The computer plays"), _("With three or more people, once a turn stays overdue")),
            ("wait", _("The game waits"), _("Until the other players decide what to do")),
        ]
        yield select("absent", _("Absent players"), "computer" if table.covers_absent else "wait", absent)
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
