"""Laying out a lesson: the usual panel, under a rule and a task."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import CONTENT_LIMIT, escape, lines, link, size, with_story
from bot.chat.messages.screen import GO, PRIMARY, ROWS, Button, Pick, Row, Screen, Select, in_selects
from bot.chat.screens import questions
from bot.chat.screens.display import Display
from bot.model.table import Table
from bot.tables.lesson import Desk, Outcome, is_taught
from bot.words import _
from games.core.rules import AnyRules
from games.core.types import Move
from games.core.walk import Waypoint
from render import sheets

PLAYED = "._"
"""Ends the detail of a press whose path is a move that has been played, and not a preview."""
_STORY_ROOM = 600


def offer(rules: AnyRules) -> list[Button]:
    """The button that opens the game's lesson, if it has one."""
    return [Button(_("Learn"), Press(Action.LEARN, path=(rules.id,)))] if is_taught(rules) else []


def menu(games: Sequence[AnyRules]) -> Screen:
    groups = in_selects([Pick(each.id, each.title, each.summary) for each in games])
    selects = [
        Select(
            _("Choose a game") if len(groups) == 1 else f"{picks[0].label} … {picks[-1].label}",
            Press(Action.LESSON, detail=f"{Action.LEARN}.{number}"),
            picks,
        )
        for number, picks in enumerate(groups[:ROWS])
    ]
    return Screen(_("Which game would you like to learn? Each takes about two minutes."), selects)


def asking(
    desk: Desk,
    reached: Waypoint,
    display: Display,
    page: int = 0,
    missed: Outcome | None = None,
    is_shown: bool = False,
) -> Screen:
    """After a wrong move, what came of it takes the place of the rule."""
    prompt, exercise = reached.prompt, desk.exercise
    here = Press(Action.CHOOSE, path=desk.trail_to(prompt.path))
    secrets = desk.rules.secrets(desk.view)
    foot = lines(
        "🎯 " + _("**Your task:** {task}", task=escape(exercise.task)),
        f"🔒 {escape(secrets)}" if secrets else "",
        escape(prompt.advice) if reached.back is not None else "",
        "💡 " + _("This move does it.") if is_shown else "",
        questions.wording(prompt),
    )
    if missed:
        head = lines(_heading(desk), "❌ " + _("**Not quite.**"))
        foot = lines(escape(missed.comment), _("The move is taken back, so try again."), "\n" + foot)
        content = _told(head, missed, foot)
    else:
        content = lines(_heading(desk), escape(exercise.teaching), "\n" + foot)
    # A message that is too long loses its end, which is the question.
    if size(content) > CONTENT_LIMIT:
        content = foot

    numbered = tuple(replace(choice, words=(str(n),)) for n, choice in enumerate(prompt.choices))
    answers = questions.answers(replace(prompt, choices=numbered), here, page)
    controls = []
    if not prompt.choices:
        controls.append(Button(_("Confirm"), replace(here, action=Action.CONFIRM), GO))
    if questions.has_more_pages(prompt):
        controls.append(Button(_("More choices"), replace(here, action=Action.REVISIT, detail=str(page + 1))))
    if reached.back is not None:
        controls.append(Button(_("Back"), Press(Action.REVISIT, path=desk.trail_to(reached.back))))
    controls.append(Button(_("Show me"), Press(Action.HINT)))
    rows = [*answers, *_looks(desk, display, here), [*controls, *display.buttons(here)]]
    return display.screen(content, [_within(desk, row) for row in rows])


def solved(
    desk: Desk, move: Move, outcome: Outcome, display: Display, in_server: bool, unfinished: Table | None
) -> Screen:
    """The position after the right move, and the way on. `unfinished` is the table of this thread, if any."""
    game, foot = desk.rules.id, escape(outcome.comment)
    if not desk.is_last:
        onward = [
            Button(_("Next step"), Press(Action.LESSON, "", desk.number + 1, Action.REVISIT, (game,)), GO)
        ]
    else:
        farewell, buttons = _farewell(desk.rules, in_server, unfinished)
        onward = [*buttons, Button(_("Rules"), Press(Action.RULES, path=(game,)))]
        foot = lines(foot, "\n🎓 " + farewell)
    here = Press(Action.CONFIRM, path=desk.trail_to(move))
    looks = [
        replace(button, target=replace(button.target, detail=f"{button.target.detail}{PLAYED}"))
        for button in display.buttons(here)
        if isinstance(button.target, Press)
    ]
    content = _told(lines(_heading(desk), "✅ " + _("**That's it.**")), outcome, foot)
    return display.screen(content, [[*onward, *(_button_within(desk, button) for button in looks)]])


def _farewell(rules: AnyRules, in_server: bool, unfinished: Table | None) -> tuple[str, list[Button]]:
    """A thread holds one unfinished table, so beside that there is no room for a practice game."""
    title = escape(rules.title)
    if unfinished:
        target = Press(Action.PLAY, unfinished.id) if unfinished.opening else link(unfinished)
        back = Button(_("Back to the game"), target, PRIMARY)
        return _("**You are ready to play {game}.**", game=title), [back]
    if in_server:
        practise = Button(_("Start a practice game"), Press(Action.PRACTISE, path=(rules.id,)), PRIMARY)
        return _("**You are ready to play {game}.** Try a practice game?", game=title), [practise]
    farewell = _(
        "**You are ready to play {game}.** A practice game needs a server: in a text channel of one that "
        "I am in, use `/play` and set `practice`.",
        game=title,
    )
    return farewell, []


def _heading(desk: Desk) -> str:
    return _(
        "**{game}, step {number} of {count}: {title}**",
        game=escape(desk.rules.title),
        number=desk.number + 1,
        count=desk.steps,
        title=escape(desk.exercise.title),
    )


def _told(head: str, outcome: Outcome, foot: str) -> str:
    return with_story(head, outcome.story, foot, "…", _STORY_ROOM)


def _looks(desk: Desk, display: Display, here: Press) -> list[Row]:
    picks = [
        Pick(sheet.name, sheet.title, _("On show") if sheet.name == display.sheet else "")
        for sheet in sheets(desk.rules.id)
    ]
    return [Select(_("Look at…"), replace(here, action=Action.SHEET), picks)] if len(picks) > 1 else []


def _within(desk: Desk, row: Row) -> Row:
    if isinstance(row, Select):
        return replace(row, press=_press_within(desk, row.press))
    return [_button_within(desk, button) for button in row]


def _button_within(desk: Desk, button: Button) -> Button:
    assert isinstance(button.target, Press)
    return replace(button, target=_press_within(desk, button.target))


def _press_within(desk: Desk, press: Press) -> Press:
    """A press of the panel, as a lesson's: the step stands for the version, and the game leads the path."""
    detail = f"{press.action}.{press.detail}".rstrip(".")
    return Press(Action.LESSON, "", desk.number, detail, (desk.rules.id, *press.path))
