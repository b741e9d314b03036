"""The post after a turn. Its first line is what a phone's notification shows."""

from collections.abc import Mapping, Sequence

from babel.numbers import format_decimal

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, link, with_story
from bot.chat.messages.screen import GO, PRIMARY, Button, Screen
from bot.chat.screens import clocks, draws
from bot.chat.screens.seating import awaited_back, mentions, outcome, seat_label, seat_labels, standings
from bot.model.delivery import Delivery
from bot.model.people import Profile, Result
from bot.tables import sides
from bot.tables.actions import seats
from bot.tables.game import Game
from bot.tables.results.ratings import is_provisional
from bot.tables.time.availability import is_away
from bot.words import _
from bot.words.names import name_of
from games.core.chance import fingerprint
from games.core.language import current_locale
from games.core.phrases import listed
from games.core.types import View
from render import Picture


def post(
    game: Game,
    delivery: Delivery,
    view: View,
    story: Sequence[str],
    board: Picture | None,
    pinged: Sequence[int],
    profiles: Mapping[int, Profile],
    results: Sequence[Result],
) -> Screen:
    table = game.table
    if view.to_act is None or (not table.is_open and delivery.upto == table.shown):
        seed = _("The seed was {seed}", seed=table.seed.hex())
        foot = lines(standings(game, view), _rating_changes(game, results), mentions(pinged), f"-# {seed}")
        return Screen(
            with_story(outcome(game, view), story, foot, earlier_moves()),
            [final_buttons(game, delivery.mark)],
            board,
        )

    moved = [seat for seat in view.awaited if table.seats[seat].sealed and delivery.upto == table.shown]
    awaited = [seat for seat in view.awaited if seat not in moved]
    head = awaited_back(game) or whose_turn(game, awaited, pinged)
    foot = lines(
        _opening(game) if delivery.since < 0 else "",
        *(f"{mentions([user])} {way_back(game, user)}".strip() for user in pinged if user not in game.people),
        *(
            f"{mentions([seat.user])} {what_was_lost(game, seat.user)}"
            for number, seat in enumerate(table.seats)
            if seat.user and seat.user in pinged and seat.missed and number not in awaited
        ),
        *_absences(game, profiles),
        draws.offer_line(game),
        _who_has_moved(game, moved) if view.also_to_act else "",
        clocks.deadlines(game, [seat for seat in awaited if seat in table.clocks]),
    )
    buttons = [*turn_buttons(game, delivery.mark), *draws.agree_button(game)]
    if any(seat.vacant for seat in table.seats):
        buttons.append(Button(_("Take the open seat"), Press(Action.TAKE_SEAT, table.id), GO))
    return Screen(with_story(head, story, foot, earlier_moves()), [buttons], board)


def result_line(game: Game, mark: str) -> Screen:
    """For the channel. Its button holds the mark, by which the message can be found again."""
    rules = Button(_("Rules"), Press(Action.RULES, detail=mark, path=(game.table.game,)))
    return Screen(f"{outcome(game, game.rules.view(game.shown_state, None))} {link(game.table)}", [[rules]])


def whose_turn(game: Game, seats: Sequence[int], pinged: Sequence[int]) -> str:
    who, title = seat_labels(game, seats, pinged), game.rules.title
    is_call = any(game.table.seats[seat].user in pinged for seat in seats)
    if len(seats) > 1 and is_call:
        return _("{players}, your turn in **{game}**", players=who, game=title)
    if len(seats) > 1:
        return _("{players} to play in **{game}**", players=who, game=title)
    if is_call:
        return _("{player}, your turn in **{game}**", player=who, game=title)
    return _("{player} to play in **{game}**", player=who, game=title)


def _who_has_moved(game: Game, moved: Sequence[int]) -> str:
    if not moved:
        return "🔒 " + _("Everyone chooses at once, in secret.")
    return "🔒 " + _("Moves are in from {players}.", players=seat_labels(game, moved))


def earlier_moves() -> str:
    """Heads a story that has lost its beginning for want of room."""
    return _("Recap has the earlier moves.")


def what_was_lost(game: Game, user: int) -> str:
    """For someone who has been passed over: a turn, or their seat."""
    title = game.rules.title
    if user in game.people:
        return _("The computer played your overdue turn in **{game}**. The seat is still yours.", game=title)
    return lines(_("You no longer have your seat in **{game}**.", game=title), way_back(game, user))


def way_back(game: Game, user: int) -> str:
    """For someone who has lost their seat. Empty unless they may take it back."""
    if seats.seat_open_to(game, user) is None:
        return ""
    return _("To take your seat back, press **Play** in the game's thread.")


def turn_buttons(game: Game, mark: str = "") -> list[Button]:
    """They act on the table as it is when they are pressed, so they never go stale."""
    table_id = game.table.id
    return [
        Button(_("Play"), Press(Action.PLAY, table_id, detail=mark), PRIMARY),
        Button(_("Recap"), Press(Action.RECAP, table_id)),
        Button(_("Rules"), Press(Action.RULES, table_id)),
    ]


def final_buttons(game: Game, mark: str = "") -> list[Button]:
    table_id = game.table.id
    return [
        Button(_("Rematch"), Press(Action.REMATCH, table_id, detail=mark), PRIMARY),
        Button(_("Review"), Press(Action.REVIEW, table_id)),
        Button(_("Replay"), Press(Action.REPLAY, table_id)),
        Button(_("Recap"), Press(Action.RECAP, table_id)),
        Button(_("Export"), Press(Action.EXPORT, table_id)),
    ]


def _rating_changes(game: Game, results: Sequence[Result]) -> str:
    """A line for each person, unless the result was found by a recount."""
    rows = []
    for result in results:
        row = _(
            "{name}: rated {points} ({change})",
            name=escape(name_of(game, result.user)),
            points=result.points,
            change=format_decimal(result.gain, "+#,##0;\N{MINUS SIGN}#,##0", locale=current_locale()),
        )
        if result.played:
            rows.append(f"{row}, " + _("provisional") if is_provisional(result.played) else row)
    return lines(*rows)


def _opening(game: Game) -> str:
    players = listed(seat_label(game, seat) for seat in range(len(game.table.seats)))
    teams = [seat_labels(game, team) for team in sides.teams(game)]
    return lines(
        _("{players} are seated in that order.", players=players),
        _("**Sides:** {sides}", sides=" · ".join(teams)) if len(teams) > 1 else "",
        _("Press **Play** to move. New to the game? **Rules** shows it on one card."),
        "-# " + _("Seed fingerprint, to check the luck later: {code}", code=fingerprint(game.table.seed)),
    )


def _absences(game: Game, profiles: Mapping[int, Profile]) -> list[str]:
    return [
        "-# " + clocks.absence(game, user, profile)
        for user, profile in profiles.items()
        if is_away(profile, now())
    ]
