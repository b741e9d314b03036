"""Laying out the move panel, which only its player sees."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import CONTENT_LIMIT, escape, lines, size, with_story
from bot.chat.messages.screen import BUTTONS_IN_A_ROW, GO, PRIMARY, ROWS, Button, Screen, button_rows
from bot.chat.screens import clocks, draws, lesson, questions
from bot.chat.screens.display import Display
from bot.chat.screens.dropped_plan import why_plan_stopped
from bot.chat.screens.notices import absence_buttons
from bot.chat.screens.post import earlier_moves, final_buttons
from bot.chat.screens.seating import awaited_back, outcome, seat_label, standings, waiting_for
from bot.tables.game import Game
from bot.tables.panel import Choosing, HandedOver, Watching
from bot.words import _
from bot.words.names import seat_names
from games.core.phrases import listed
from games.core.typed import written_move
from games.core.types import Move, View

_STORY_ROOM = 500


def choosing(
    game: Game, panel: Choosing, story: Sequence[str], display: Display, notice: str = "", page: int = 0
) -> Screen:
    """The question comes last, so that a phone shows it together with the picture and the controls."""
    prompt = panel.prompt
    if panel.back is None and (seat := panel.view.seat) is not None:
        notice = lines(
            notice, why_plan_stopped(game, seat), _sealed_move(game, panel.view), draws.reminder(game, seat)
        )
    secrets, question = secrets_line(game, panel.view), questions.wording(prompt)
    foot = lines(secrets, escape(prompt.advice) if panel.gives_advice else "", question)
    # A message that is too long loses its end, which is the question.
    if size(lines(notice, earlier_moves(), foot)) > CONTENT_LIMIT - 10:
        foot = lines(secrets, question)
    here = _press(game, Action.CHOOSE, prompt.path)

    @cache
    def skips_confirm(path: Move) -> bool:
        return game.rules.prompt(panel.view, path, seat_names(game)).confirm is False

    answers = questions.answers(prompt, here, page, skips_confirm)
    looks = display.selects(game, panel.view, here)
    controls = [*_controls(game, panel, page), *display.buttons(here)]
    if len(answers) + len(looks) >= ROWS:
        answers = [[Button(_("Back to the question"), replace(here, action=Action.REVISIT), PRIMARY)]]
    content = with_story(notice, story, foot, earlier_moves(), _STORY_ROOM)
    rows = [*answers, *looks]
    room = (ROWS - len(rows)) * BUTTONS_IN_A_ROW
    if panel.back is None and len(controls) < room:
        controls.append(_more(game))
    if panel.offers_rules and len(controls) < room:
        controls = [*lesson.offer(game.rules), *controls]
    return display.screen(content, [*rows, *button_rows(controls)])


def watching(
    game: Game, panel: Watching, display: Display, notice: str = "", *, has_next: bool = False
) -> Screen:
    view, table_id, here = panel.view, game.table.id, _press(game, Action.SHEET)
    rows = display.selects(game, view, here)
    if game.to_act is None:
        content = lines(notice, outcome(game, view), standings(game, view))
        buttons = [*final_buttons(game), *display.buttons(here), _more(game)]
        return display.screen(content, [*rows, *button_rows(buttons)])

    buttons = [
        Button(_("Refresh"), Press(Action.PLAY, table_id)),
        Button(_("Recap"), Press(Action.RECAP, table_id)),
        *display.buttons(here),
    ]
    buttons += [*_onwards(game, panel.offers_plan, has_next), _more(game)]
    if panel.offers_seat:
        label = _("Take my seat back") if panel.is_own_seat else _("Take the open seat")
        buttons.insert(0, Button(label, Press(Action.TAKE_SEAT, table_id), GO))
    if panel.late is not None:
        rows = [*absence_buttons(game, panel.late), *rows]
    content = lines(notice, _status(game, panel), secrets_line(game, view))
    controls = button_rows(buttons)
    return display.screen(content, [*rows[: ROWS - len(controls)], *controls])


def handed_over(
    game: Game, panel: HandedOver, story: Sequence[str], notice: str, *, has_next: bool
) -> Screen:
    """What came of a turn. It needs no board, because the post that follows has one."""
    buttons = _onwards(game, panel.offers_plan, has_next)
    if game.to_act is None:
        status = outcome(game, panel.view)
    elif status := _sealed_move(game, panel.view):
        buttons.append(Button(_("Change my move"), _press(game, Action.REVISIT)))
    elif game.table.computer_due:
        status = _("The computer answers in the thread.")
    elif game.is_round:
        status = waiting_for(game)
    else:
        status = _("Now it is up to {player}.", player=seat_label(game, game.to_act))
    foot = lines(secrets_line(game, panel.view), status)
    return Screen(with_story(notice, story, foot, earlier_moves()), [buttons])


def played(*, is_sealed: bool, is_last: bool) -> str:
    """`is_last` is for someone with several games, who has now had their turn in all."""
    done = "" if is_sealed else "✅ " + _("**Played.**")
    return (f"{done} " + _("No other game is waiting for you.")).lstrip() if is_last else done


def heading(game: Game, own: int) -> str:
    """For an awaited player, who has come from another table: which this is, and how long they have."""
    title = game.rules.title
    rivals = [escape(name) for seat, name in enumerate(seat_names(game)) if seat != own]
    head = _("**{game}** with {names}", game=title, names=listed(rivals)) if rivals else f"**{title}**"
    return lines(head, clocks.small_print(game, own))


def next_game(after: Game | None = None) -> Button:
    """It finds its table when it is pressed."""
    return Button(_("Next game"), Press(Action.NEXT_GAME, after.table.id if after else ""), PRIMARY)


def _more(game: Game) -> Button:
    # Translators: a button that offers everything else that can be done at a table.
    return Button(_("More"), Press(Action.MORE, game.table.id))


def _onwards(game: Game, offers_plan: bool, has_next: bool) -> list[Button]:
    # Translators: a button that lets a player choose their coming moves.
    plan = [Button(_("Plan"), Press(Action.PLAN, game.table.id))] if offers_plan else []
    return [*plan, next_game(game)] if has_next else plan


def _sealed_move(game: Game, view: View) -> str:
    """That of the view's own seat. Empty if it has none."""
    if view.seat is None or (sealed := game.table.seats[view.seat].sealed) is None:
        return ""
    move = written_move(game.rules, view, sealed.move)
    own = _("Your move `{move}` is sealed. You can change it until the last is in.", move=move)
    return f"🔒 {own} {waiting_for(game)}"


def _status(game: Game, panel: Watching) -> str:
    seat = panel.view.seat
    if seat in game.table.computer_seats:
        return _("The computer is playing this turn for you.")
    sentences = [
        _("You are watching.") if seat is None else _("You are {player}.", player=seat_label(game, seat)),
        awaited_back(game) or waiting_for(game),
    ]
    if panel.late is not None:
        sentences.append(_("That turn is overdue."))
    return " ".join(sentences)


def _controls(game: Game, panel: Choosing, page: int) -> list[Button]:
    prompt, buttons = panel.prompt, []
    if not prompt.choices:
        buttons.append(Button(_("Confirm"), _press(game, Action.CONFIRM, prompt.path), GO))
    if questions.has_more_pages(prompt):
        buttons.append(Button(_("More choices"), _press(game, Action.REVISIT, prompt.path, str(page + 1))))
    if panel.back is not None:
        buttons.append(Button(_("Back"), _press(game, Action.REVISIT, panel.back)))
    if panel.offers_undo:
        buttons.append(Button(_("Undo"), _press(game, Action.UNDO)))
    if panel.offers_rules:
        buttons.append(Button(_("How to play"), Press(Action.RULES, game.table.id)))
    if panel.offers_hint:
        buttons.append(Button(_("Hint"), _press(game, Action.HINT)))
    return buttons


def _press(game: Game, action: Action, path: Move = (), detail: str = "") -> Press:
    return Press(action, game.table.id, game.table.version, detail, path)


def secrets_line(game: Game, view: View) -> str:
    secrets = game.rules.secrets(view)
    return f"🔒 {escape(secrets)}" if secrets else ""
