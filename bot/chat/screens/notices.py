"""Short messages between posts: reminders, a late player, votes."""

from collections import Counter
from collections.abc import Sequence

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.chat.screens import clocks
from bot.chat.screens.post import final_buttons, turn_buttons, what_was_lost, whose_turn
from bot.chat.screens.seating import mentions, seat_label
from bot.model.delivery import Delivery, DeliveryKind
from bot.tables.actions import endings, lateness
from bot.tables.game import Game
from bot.tables.time import allowances
from bot.tables.time.pace import PACES
from bot.words import _, ngettext
from bot.words.names import name_of
from bot.words.settings import duration
from games.core.phrases import listed


def notice(game: Game, delivery: Delivery, pinged: Sequence[int]) -> Screen:
    table, title, seat = game.table, game.rules.title, game.seat_or_mover(delivery.seat)
    user = table.seats[seat].user
    who, buttons = seat_label(game, seat, pinged), turn_buttons(game, delivery.mark)
    match delivery.kind:
        case "quitting":
            return _quitting(game, delivery.mark)
        case "clocks":
            return clocks.standing(game, delivery.mark)
        case "turn":
            text = lines(whose_turn(game, [seat], pinged), clocks.small_print(game, seat))
        case "running":
            head = _(
                "{player}, the clocks are running. It is your turn in **{game}**.", player=who, game=title
            )
            text = lines(head, clocks.small_print(game, seat))
        case "back" if user and not allowances.away_left(table, user):
            head = _(
                "{player}, you have used all your Away in **{game}**, and it is your turn.",
                player=who,
                game=title,
            )
            text = lines(head, clocks.small_print(game, seat))
        case "back":
            text = _("{player}, welcome back. It is your turn in **{game}**.", player=who, game=title)
        case "reminder" if PACES[table.pace].warning is None:
            text = _("{player}, it is still your turn in **{game}**.", player=who, game=title)
        case "reminder" if table.clocks[seat].in_reserve:
            head = _("{player}, your turn in **{game}** is using your reserve.", player=who, game=title)
            text = lines(head, clocks.small_print(game, seat))
        case "reminder":
            due = moment(now() + table.clocks[seat].left)
            # Translators: {when} is a time from now, such as "in 3 hours".
            text = _("{player}, your turn in **{game}** is due {when}.", player=who, game=title, when=due)
            if user and (reserve := allowances.reserve_left(table, user)):
                text += " " + _("After that you have {time} in reserve.", time=duration(reserve))
        case _:
            # Play is last, where a second tap on a link to the thread would land.
            return Screen(
                _late(game, delivery.kind, seat, pinged), [*absence_buttons(game, seat), buttons[:1]]
            )
    return Screen(text, [buttons])


def passed_over(game: Game, user: int, mark: str) -> Screen:
    return Screen(f"{mentions([user])} {what_was_lost(game, user)}", [turn_buttons(game, mark)])


def plain(game: Game, mark: str, pinged: Sequence[int]) -> Screen:
    """Stands in for a message that failed. It holds no name, and asks nothing of the game's rules."""
    title, is_open, pings = game.rules.title, game.table.is_open, mentions(pinged)
    if not is_open:
        head = f"{pings} " + _("This game of **{game}** is over.", game=title)
    elif pinged and all(map(game.is_turn_of, pinged)):
        head = _("{player}, your turn in **{game}**", player=pings, game=title)
    else:
        head = f"{pings} " + _("There is news in **{game}**.", game=title)
    foot = "-# " + _("I could not post the details. `/board` shows how things stand.")
    return Screen(
        lines(head.strip(), foot), [turn_buttons(game, mark) if is_open else final_buttons(game, mark)]
    )


def absence_buttons(game: Game, seat: int) -> list[list[Button]]:
    """What the other people can do about an overdue turn; nothing where none of them is in time."""
    table = game.table
    in_time = set(game.people) - {table.seats[late].user for late in (seat, *table.late_seats)}
    if not in_time or table.paused or table.tournament:
        return []

    def press(action: Action, detail: str = "") -> Press:
        return Press(action, table.id, table.clocks[seat].since, detail, (str(seat),))

    for_good = [
        Button(_("Seat to the computer"), press(Action.VOTE, "computer")),
        Button(_("Seat to a volunteer"), press(Action.VOTE, "volunteer")),
    ]
    if lateness.can_claim(game, seat):
        for_good.append(Button(_("Claim the win"), press(Action.CLAIM), DANGER))
    return [
        [
            Button(_("Wait"), press(Action.VOTE, "wait")),
            Button(_("Computer plays this turn"), press(Action.COVER)),
        ],
        for_good,
    ]


def tally(game: Game, seat: int) -> str:
    votes = Counter(game.table.clocks[seat].votes.values())
    so_far = _(
        "Votes so far: {computer} for the computer, {volunteer} for a volunteer and {wait} to wait.",
        computer=votes["computer"],
        volunteer=votes["volunteer"],
        wait=votes["wait"],
    )
    # Translators: {count} is a number of votes.
    needed = _("It takes {count} to choose a substitute.", count=lateness.majority(game, seat))
    return f"{so_far} {needed}"


def _late(game: Game, kind: DeliveryKind, seat: int, pinged: Sequence[int]) -> str:
    """It opens with those who must act: the other people or, where they can do nothing, the late one."""
    table, who = game.table, seat_label(game, seat, pinged)
    if kind == "votes":
        return lines(
            _("{player} is still awaited.", player=who) + f" {tally(game, seat)}", cover_warning(game, seat)
        )
    if absence_buttons(game, seat):
        others = (
            n for n, each in enumerate(table.seats) if each.user is not None and n not in table.late_seats
        )
        called = listed(seat_label(game, number, pinged) for number in others)
        may_play = kind == "overdue" and not table.clocks[seat].left_server
        return lines(
            f"{called}: {what_is_awaited(game, seat)}",
            cover_warning(game, seat)
            or _("Nothing happens by itself. You may wait, have this one turn played, or vote on the seat."),
            _("{player}, you can still play it.", player=who) if may_play else "",
        )
    if table.clocks[seat].left_server:
        return lines(what_is_awaited(game, seat), forfeit_warning(game, seat))
    head = _(
        "{player}, your turn in **{game}** is overdue. You can still play it.",
        player=who,
        game=game.rules.title,
    )
    return lines(head, forfeit_warning(game, seat))


def what_is_awaited(game: Game, seat: int) -> str:
    """An overdue turn, as the others are told of it."""
    who, title = seat_label(game, seat), game.rules.title
    if game.table.clocks[seat].left_server:
        return _(
            "{player} has left the server, and **{game}** is waiting for their turn.", player=who, game=title
        )
    return _("**{game}** is waiting for {player}, whose turn is overdue.", player=who, game=title)


def forfeit_warning(game: Game, seat: int) -> str:
    """Empty unless a turn is overdue at a tournament's table."""
    if (when := game.table.clocks[seat].forfeit_at) is None:
        return ""
    # Translators: {when} is a time from now, such as "in 3 hours".
    return _(
        "This is a tournament: unless the turn is played, it forfeits the game {when}.", when=moment(when)
    )


def cover_warning(game: Game, seat: int) -> str:
    """Empty unless the computer will play an overdue turn unasked."""
    clock = game.table.clocks[seat]
    if clock.cover_at is None:
        return ""
    # Translators: here and below, {when} is a time from now, such as "in 3 hours".
    warning = (
        _("Unless the turn is played, the computer takes the seat {when}.", when=moment(clock.cover_at))
        if lateness.is_last_chance(game, seat)
        else _("Unless the turn is played, the computer plays it {when}.", when=moment(clock.cover_at))
    )
    wait = _("That cannot be put off again.") if clock.put_off else _("**Wait** puts that off, once.")
    return f"{warning} {wait}"


def _quitting(game: Game, mark: str) -> Screen:
    table = game.table
    keen, awaited = (
        listed(escape(name_of(game, u)) for u in us)
        for us in (table.agreements.quitting, endings.yet_to_agree(game))
    )
    proposal = ngettext(
        "{names} would like to abandon this game, with no winner.",
        "{names} would like to abandon this game, with no winner.",
        len(table.agreements.quitting),
        names=keen,
    )
    needed = _("That needs {names} to agree.", names=awaited)
    foot = _("To say no, just play on: the next move withdraws the proposal.")
    agree = Button(_("Agree to abandon"), Press(Action.ABANDON, table.id, table.version, mark), DANGER)
    return Screen(f"{proposal} {needed}\n-# {foot}", [[agree], turn_buttons(game)[:1]])
