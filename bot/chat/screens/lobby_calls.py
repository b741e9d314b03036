"""What a lobby says about its start, on its own message and in those that ping its host."""

from collections.abc import Iterator

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines, link, moment
from bot.chat.messages.screen import GO, Button, Screen
from bot.tables.game import Game
from bot.tables.time import countdown
from bot.words import _, ngettext

WITH_COMPUTERS = ("computers",)
"""The path of a press of Start that first seats the computer."""


def when_it_starts(game: Game) -> Iterator[str]:
    anyone_at, starts_at = countdown.anyone_may_start_at(game), countdown.starts_at(game)
    if starts_at and game.table.countdown.failed_at:
        yield "⚠️ " + _(
            "A fault in the game has kept it from starting, and I try again every hour. "
            "In **Settings** the host can try other options, or cancel the table."
        )
        return
    if countdown.starts_once_answered(game) and game.table.awaited:
        yield _("It starts as soon as every guest has answered, if there are enough players.")
    if anyone_at is None:
        yield _("It starts when every seat is taken, or when the host presses Start.")
        return
    # Translators: here and below, {when} is a date and time.
    yield _("The host can press Start now, and any player from {when}.", when=moment(anyone_at, "f"))
    if starts_at is None:
        yield _("It starts by itself when every seat is taken.")
    else:
        yield _(
            "It starts by itself when every seat is taken, or else on {when}.", when=moment(starts_at, "f")
        )


def ready(game: Game, mark: str) -> Screen | None:
    """None if it no longer is."""
    if not countdown.has_enough(game):
        return None
    head = _(
        "{player}, your table of **{game}** has enough players.", player=_host(game), game=game.rules.title
    )
    start = Button(_("Start"), Press(Action.START, game.table.id, detail=mark), GO)
    return Screen(lines(head, *(f"-# {line}" for line in when_it_starts(game))), [[_way_there(game), start]])


def closing(game: Game, mark: str) -> Screen | None:
    """None if something has happened there since."""
    table = game.table
    if table.status != "lobby" or not table.countdown.closing_told:
        return None
    # Translators: {when} is a time from now, such as "in 3 hours".
    head = _(
        "{player}, your table of **{game}** closes {when} unless it starts.",
        player=_host(game),
        game=game.rules.title,
        when=moment(countdown.closes_at(game)),
    )
    label, wanted = _("Start"), countdown.computers_wanted(game)
    if wanted:
        label = _("Play with the computer")
        head += " " + ngettext(
            "The computer can take {count} seat.", "The computer can take {count} seats.", wanted
        )
    start = Button(label, Press(Action.START, table.id, detail=mark, path=WITH_COMPUTERS), GO)
    return Screen(head, [[_way_there(game), start]])


def _host(game: Game) -> str:
    return f"<@{game.table.host}>"


def _way_there(game: Game) -> Button:
    return Button(_("Go to it"), link(game.table))
