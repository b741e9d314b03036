"""The trial board. Its first and last lines both say what it is, since a phone may show only one."""

from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import CONTENT_LIMIT, clip, lines, size
from bot.chat.messages.screen import DANGER, GO, ROWS, Button, Row, Screen, button_rows
from bot.chat.screens import questions
from bot.chat.screens.display import Display
from bot.chat.screens.seating import seat_label
from bot.tables import if_then
from bot.tables.trial_board import TrialBoard
from bot.words import _
from bot.words.if_then import told
from games.core import trial
from games.core.walk import Waypoint
from render.catalog import seats_of

ASK, KEEP = "ask", "keep"
"""Details of its presses."""
_LINE_ROOM = 600


def trying(board: TrialBoard, reached: Waypoint | None, display: Display, notice: str, page: int) -> Screen:
    here, game = _press(board), board.game
    answers: list[Row] = []
    buttons, question, foot = [], "", _why_it_ends(board)
    if reached:
        prompt, mover = reached.prompt, board.rules.to_act(board.line.following)
        here, question = replace(here, path=prompt.path), questions.wording(prompt)
        foot = _("Trial board: you are moving for {player}.", player=seat_label(game, mover or 0))
        answers = questions.answers(prompt, here, page)
        if not prompt.choices:
            buttons.append(Button(_("Try this move"), here))
        if questions.has_more_pages(prompt):
            buttons.append(
                Button(_("More choices"), replace(here, action=Action.REVISIT, detail=str(page + 1)))
            )
    if reached and reached.back is not None:
        buttons.append(Button(_("Back"), replace(here, action=Action.REVISIT, path=reached.back)))
    else:
        buttons += _controls(board)
    controls = button_rows([*buttons, *display.buttons(here), _leave(board)])
    view = board.rules.view(board.start, board.seat)
    looks = display.selects(game, view, here)[: max(ROWS - len(answers) - len(controls), 0)]
    head = lines(notice, _heading(board), _so_far(board))
    question = clip(question, CONTENT_LIMIT - size(head) - size(foot) - 10)
    return display.screen(lines(head, question, f"🧪 {foot}"), [*answers, *looks, *controls])


def confirming(board: TrialBoard, preview: Waypoint, display: Display) -> Screen:
    """The way from the trial board to a real move, so it shows the real board."""
    [move] = trial.written(board.rules, board.line.states, board.moves[:1])
    confirm, rest = replace(_press(board), action=Action.CONFIRM), ""
    buttons = [Button(_("Confirm"), confirm, GO)]
    if replies := board.replies:
        line = clip(told(if_then.worded(board.game, board.line.states[1], replies)), _LINE_ROOM)
        rest = _("The rest can be kept as if-then moves: {line}", line=line)
        buttons.append(Button(_("Confirm and keep the rest"), replace(confirm, detail=KEEP), GO))
    buttons.append(Button(_("Back"), replace(confirm, action=Action.REVISIT)))
    asking = _("**Play `{move}` in the real game?**", move=move)
    return display.screen(lines(questions.wording(preview.prompt), rest, asking), [buttons])


def _press(board: TrialBoard) -> Press:
    return Press(Action.CHOOSE, board.game.table.id, board.stamp, trying=True)


def _heading(board: TrialBoard) -> str:
    head = "🧪 " + _("**Trial board: not the real game.**")
    if board.turn is None:
        return head
    if board.turn == 0:
        return f"{head} " + _("It starts from the opening position.")
    return f"{head} " + _("It starts after turn {number}.", number=board.turn)


def _so_far(board: TrialBoard) -> str:
    """As many of the last moves as fit."""
    seats, states = seats_of(board.game.table.game), board.line.states
    moves = [
        f"{seats[board.rules.to_act(state) or 0].emoji} `{text}`"
        for state, text in zip(states, trial.written(board.rules, states, board.moves), strict=True)
    ]
    first = next((n for n in range(len(moves)) if size(" ".join(moves[n:])) <= _LINE_ROOM), 0)
    return " ".join(["…", *moves[first:]] if first else moves)


def _why_it_ends(board: TrialBoard) -> str:
    if board.line.following is None:
        return _("The trial ends here: what follows cannot be foreseen, so the board is as before that move.")
    if board.rules.to_act(board.line.following) is None:
        return _("In this trial, the game would end here.")
    return _("The trial line is full. Step back, or start again.")


def _controls(board: TrialBoard) -> list[Button]:
    """Step back is first, so that it can be tapped again and again."""
    here, count = _press(board), len(board.moves)
    cut = replace(here, action=Action.UNDO)
    buttons = [Button(_("Step back"), replace(cut, detail=str(count - 1)))] if count else []
    if count > 1:
        buttons.append(Button(_("Start again"), replace(cut, detail="0"), DANGER))
    if board.can_play:
        buttons.append(Button(_("Play for real…"), replace(here, action=Action.TRY, detail=ASK)))
    elif board.replies:
        keep = replace(here, action=Action.TRY, detail=KEEP)
        buttons.append(Button(_("Keep as if-then"), keep, is_final=True))
    return buttons


def _leave(board: TrialBoard) -> Button:
    table = board.game.table.id
    if board.turn is None:
        return Button(_("Back to the game"), Press(Action.PLAY, table))
    return Button(_("Back to the review"), Press(Action.REVIEW, table, detail=str(board.turn)))
