"""A tournament's message until it starts, and its settings."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment, pages
from bot.chat.messages.screen import GO, PRIMARY, ROWS, Button, Pick, Row, Screen, Select
from bot.model.tournament import Tournament
from bot.tables.actions.lobby import RECOMMENDED
from bot.tables.guard import rules_of
from bot.tables.time.pace import DAY
from bot.tables.tournament_options import chosen_for, options_of
from bot.tournaments import limits
from bot.words import _, ngettext, pgettext
from bot.words import tournaments as words
from bot.words.languages import spoken
from bot.words.names import entrant_names
from bot.words.settings import duration, language_values, pace_help, pace_label
from games.core.options import choosable

LONGEST_START = 100
_ROOM_FOR_NAMES = 2000
_SEASONS = [days for days in limits.SEASON_LENGTHS if days % 7 == 0 or days % 10 == 0 or days % 15 == 0]
"""A select holds only 25."""


def sign_up(tournament: Tournament, mark: str = "") -> Screen:
    rules, size, options = rules_of(tournament.game), tournament.size, options_of(tournament)
    card = lines(
        f"### {rules.title}",
        escape(rules.summary),
        "\n" + words.format_help(tournament),
        _length(tournament),
        ngettext("**Tables:** up to {count} player", "**Tables:** up to {count} players", size),
        _("The computer fills any short table, whose game is then unrated.") if tournament.fills else "",
        words.pace_line(tournament),
        *(f"**{option.label}:** {option.value(options[option.name]).label}" for option in rules.options),
        *(_("**House rule:** {rule}", rule=escape(rule)) for rule in rules.house_rules(size, options)),
        "\n" + _("**Before you join**"),
        *(f"- {term}" for term in (*words.terms(tournament), words.scoring(tournament))),
        "\n" + _entrants(tournament),
    )
    head = _("🏆 **{name}** is open. Press **Join** to play.", name=escape(words.title(tournament)))
    buttons = [
        Button(_("Join"), Press(Action.ENTER, tournament.id, detail=mark), PRIMARY),
        Button(_("Leave"), Press(Action.WITHDRAW, tournament.id)),
        Button(_("Settings"), Press(Action.ARRANGE, tournament.id)),
        Button(_("Start"), Press(Action.LAUNCH, tournament.id), GO),
    ]
    return Screen(lines(head, start_line(tournament)), [buttons], card=card)


def start_line(tournament: Tournament) -> str:
    if (when := tournament.starts_at) is None:
        return _("It starts when an organiser presses Start.")
    # Translators: {when} is a time from now, such as "in 3 hours".
    return _("It starts on {date}, {when}.", date=moment(when, "F"), when=moment(when))


def settings(tournament: Tournament, page: int = 0, news: str = "") -> Screen:
    selects, room = list(_settings(tournament)), ROWS - 1
    page = page if page * room < len(selects) else 0
    rows: list[Row] = [
        # A setting's id carries its page in place of a version, so that the same page is shown again.
        Select(label, Press(Action.ARRANGE_ONE, tournament.id, page, name), picks)
        for name, label, picks in selects[page * room : (page + 1) * room]
    ]
    buttons = [Button(_("Name, limit and start time"), Press(Action.DESCRIBE, tournament.id))]
    if len(selects) > room:
        buttons.append(Button(_("More settings"), Press(Action.ARRANGE, tournament.id, detail=str(page + 1))))
    head = _(
        "Settings for **{name}**. Each choice takes effect at once, and shows in its message.",
        name=escape(words.title(tournament)),
    )
    return Screen(lines(head, start_line(tournament), news), [*rows, buttons])


def form(tournament: Tournament, start: str) -> discord.ui.Modal:
    """The settings that are typed. `start` is the present start time, as it would be typed."""
    press = Press(Action.DESCRIBED, tournament.id)
    modal = discord.ui.Modal(title=_("Tournament")[:45], custom_id=press.encode())
    for name, label, value, longest, hint in (
        ("name", pgettext("of a tournament", "Name"), tournament.name, limits.LONGEST_NAME, None),
        ("limit", _("Most entrants"), str(tournament.limit), 5, None),
        ("start", _("Start time"), start, LONGEST_START, _("Such as Friday 7pm; empty to press Start")),
    ):
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=name, default=value or None, max_length=longest, placeholder=hint, required=False
        )
        modal.add_item(discord.ui.Label(text=label[:45], component=field))
    # Like a stopped view, it is only a layout: the router gets what is submitted.
    modal.stop()
    return modal


def _length(tournament: Tournament) -> str:
    if tournament.season:
        return _("**Season:** {time}, and then the next begins", time=duration(tournament.season.days * DAY))
    if tournament.format != "swiss":
        return ""
    if tournament.rounds is None:
        return _("**Rounds:** enough to find a winner, such as 3 for 8 entrants or 5 for 32")
    return _("**Rounds:** {number}, unless there are too few entrants for that", number=tournament.rounds)


def _entrants(tournament: Tournament) -> str:
    every_name = entrant_names(tournament)
    names = [escape(every_name[number]) for number in tournament.active]
    shown = pages(names, _ROOM_FOR_NAMES)[0].splitlines()
    if rest := len(names) - len(shown):
        shown.append(ngettext("{count} more", "{count} more", rest))
    return _(
        "**Entrants, {taken} of {limit}:** {names}",
        taken=len(names),
        limit=tournament.limit,
        names=", ".join(shown) or _("nobody yet"),
    )


def _settings(tournament: Tournament) -> Iterator[tuple[str, str, list[Pick]]]:
    rules, sizes = rules_of(tournament.game), limits.table_sizes(tournament.game, tournament.format)

    def select(
        name: str, label: str, current: str, values: list[tuple[str, str, str]]
    ) -> tuple[str, str, list[Pick]]:
        picks = [Pick(value, f"{label}: {text}", help_, value == current) for value, text, help_ in values]
        return name, label, picks

    paces = [(name, pace_label(name), pace_help(name)) for name in limits.paces(tournament.format)]
    if len(paces) > 1:
        yield select("pace", _("Pace"), tournament.pace, paces)
    if tournament.season:
        lengths = [(str(days), duration(days * DAY), "") for days in _SEASONS]
        yield select("season", _("Season"), str(tournament.season.days), lengths)
    if len(sizes) > 1:
        yield select("size", _("Table size"), str(tournament.size), [(str(n), str(n), "") for n in sizes])
    if tournament.format == "swiss":
        counts = [(str(number), str(number), "") for number in range(1, limits.MOST_ROUNDS + 1)]
        automatic = ("0", pgettext("rounds", "Automatic"), _("Enough to find a winner"))
        yield select("rounds", _("Rounds"), str(tournament.rounds or 0), [automatic, *counts])
    if tournament.format == "one-round":
        ways = [
            ("off", _("Play short"), _("The computer joins only someone who would be alone")),
            ("on", _("The computer fills them"), _("Those games are unrated")),
        ]
        yield select("fill", _("Short tables"), "on" if tournament.fills else "off", ways)
    for option in choosable(rules.options, options_of(tournament)):
        values, unchosen = [(value.name, value.label, value.help) for value in option.values], option.default
        if any(option.name in rules.recommended(size) for size in rules.players):
            values.insert(0, (RECOMMENDED, _("Recommended"), _("Whatever suits the players at the start")))
            unchosen = RECOMMENDED
        current = chosen_for(tournament).get(option.name, unchosen)
        yield select(f"option.{option.name}", option.label, current, values)
    if len(spoken()) > 1:
        yield select("language", _("Language"), tournament.language, language_values())
