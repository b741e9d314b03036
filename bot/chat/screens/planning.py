"""The panel while its player plans: the plan so far, and the usual question about the move after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines, with_story
from bot.chat.messages.screen import DANGER, GO, ROWS, Button, Row, Screen, button_rows
from bot.chat.screens import questions
from bot.chat.screens.display import Display
from bot.chat.screens.panel import next_game, secrets_line
from bot.chat.screens.post import earlier_moves
from bot.tables import plans
from bot.tables.game import Game
from bot.tables.panel import Planning
from bot.words import _, ngettext


def planning(
    game: Game,
    panel: Planning,
    story: Sequence[str],
    display: Display,
    *,
    has_next: bool,
    notice: str = "",
    page: int = 0,
) -> Screen:
    prompt = panel.prompt
    here = Press(Action.CHOOSE, game.table.id, panel.stamp, path=prompt.path if prompt else (), planning=True)
    question = questions.wording(prompt) if prompt else _why_it_ends(panel)
    foot = lines(_so_far(panel), secrets_line(game, panel.view), question)
    content = with_story(notice, story, foot, earlier_moves()) if story else lines(notice, foot)
    answers: list[Row] = questions.answers(prompt, here, page) if prompt else []
    buttons = [*_controls(panel, here, page), *display.buttons(here)]
    if panel.back is None:
        leave = Button(_("Done"), Press(Action.PLAY, game.table.id))
        # It is first, where Add to plan has just been.
        buttons.insert(0, next_game(game) if has_next else leave)
    controls = button_rows(buttons)
    looks = display.selects(game, panel.view, here)[: ROWS - len(answers) - len(controls)]
    return display.screen(content, [*answers, *looks, *controls])


def _so_far(panel: Planning) -> str:
    if not panel.moves:
        return "🗓️ " + ngettext(
            "**Plan up to {count} move**, on the board as it would be if nobody else moved. It is secret.",
            "**Plan up to {count} moves**, on the board as it would be if nobody else moved. It is secret.",
            plans.LONGEST,
        )
    written = [f"`{move}`" for move in panel.moves]
    moves = " · ".join([*written[: panel.holding], *(f"~~{move}~~" for move in written[panel.holding :])])
    if panel.holding < len(written):
        note = _("As the board stands, the plan stops at the first struck move. A new move replaces those.")
    else:
        note = _("Each is played if it still does the same. If not, I ping you.")
    return lines("🗓️ " + _("**Your plan is saved:** {moves}", moves=moves), f"-# {note}")


def _why_it_ends(panel: Planning) -> str:
    if panel.holding >= plans.LONGEST:
        return _("The plan is full.")
    return _("The plan ends here, because what follows that move cannot be foreseen.")


def _controls(panel: Planning, here: Press, page: int) -> list[Button]:
    prompt, buttons = panel.prompt, []
    if prompt and not prompt.choices:
        buttons.append(Button(_("Add to plan"), replace(here, action=Action.CONFIRM), GO))
    if prompt and questions.has_more_pages(prompt):
        buttons.append(Button(_("More choices"), replace(here, action=Action.REVISIT, detail=str(page + 1))))
    if panel.back is not None:
        return [*buttons, Button(_("Back"), replace(here, action=Action.REVISIT, path=panel.back))]
    cut = replace(here, action=Action.UNDO, path=())
    if len(panel.moves) > 1:
        buttons.append(Button(_("Remove last"), replace(cut, detail=str(len(panel.moves) - 1)), DANGER))
    if panel.moves:
        buttons.append(Button(_("Clear plan"), replace(cut, detail="0"), DANGER))
    elif panel.keeps_planning:
        buttons.append(Button(_("Stop planning"), replace(cut, detail="0")))
    return buttons
