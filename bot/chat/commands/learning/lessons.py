"""/learn, and the buttons of a lesson."""

from contextlib import suppress

from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands.choices import GAMES, installed_game, offering_games
from bot.chat.commands.starting.stale_lobbies import making_room
from bot.chat.commands.starting.where_to_play import place_for_a_game, warn_if_mute
from bot.chat.interactions.request import Declined, Handler, Request, answered, person
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape, link
from bot.chat.messages.screen import Button, Screen
from bot.chat.screens import lesson as screens
from bot.chat.screens.display import USUAL, Display, SheetChoice
from bot.model.errors import StoreError
from bot.tables.actions import lobby, profiles
from bot.tables.change import Change
from bot.tables.guard import rules_of
from bot.tables.lesson import Desk, Outcome, is_taught
from bot.tables.panel import plays_at_once
from bot.words import _
from bot.words.names import lesson_names
from games import CATALOG
from games.core.rules import AnyRules
from games.core.translation import N_
from games.core.types import BOARD, Move, Prompt, View
from games.core.walk import walk
from render import sheets
from render.pictures import text_twin


@app_commands.command(description=N_("Learn a game in two minutes, by playing a few moves in private"))
@app_commands.describe(game=N_("Which game; in a game's thread you can leave it out"))
@offering_games
@answered
async def learn(request: Request, game: str | None = None) -> None:
    if game is not None:
        await _ask(request, _desk(request, installed_game(game)))
    elif here := await request.manager.game_in(request.interaction.channel_id or 0):
        await _ask(request, _desk(request, here.table.game))
    else:
        await request.show(screens.menu(list(filter(is_taught, (CATALOG[each.value] for each in GAMES)))))


async def _begin(request: Request, press: Press) -> None:
    await _ask(request, _desk(request, "".join(press.path)))


async def _continue(request: Request, press: Press) -> None:
    """The detail is a press of the usual panel, and the path is the game and a trail of choices."""
    action, _dot, detail = press.detail.partition(".")
    if action == Action.LEARN:
        return await _ask(request, _desk(request, request.picked))
    desk, trail = _desk(request, "".join(press.path[:1]), press.version), press.path[1:]
    picked = request.picked.split() if action == Action.CHOOSE else ()
    path = desk.path_along((*trail, *picked))
    if path is None:
        raise _outdated()
    match action:
        case Action.CHOOSE:
            await _choose(request, desk, path)
        case Action.CONFIRM:
            await _play(request, desk, path)
        case Action.HINT:
            await _ask(request, desk, desk.answer(), is_shown=True)
        case Action.SHEET:
            await _ask(request, desk, path, _look(desk, request.picked))
        case Action.TEXT | Action.PICTURE:
            await _turn(request, desk, path, detail, as_text=action == Action.TEXT)
        case _:
            await _ask(request, desk, path, page=page_number(detail))


async def _choose(request: Request, desk: Desk, chosen: Move) -> None:
    """Confirm is asked for just as it is at a table."""
    prompt = walk(desk.rules, desk.view, chosen, desk.names).prompt
    if plays_at_once(desk.rules, desk.view, request.profile, chosen, prompt):
        await _play(request, desk, prompt.path)
    else:
        await _ask(request, desk, prompt.path)


async def _turn(request: Request, desk: Desk, path: Move, detail: str, as_text: bool) -> None:
    """Turn the panel to text, to another page of it, or back. Panels at tables then open the same way."""
    with suppress(StoreError):
        await profiles.update(request.manager, request.user, lambda old: replace(old, as_text=as_text))
    sheet, _subject, page = [*detail.removesuffix(screens.PLAYED).split("."), "", ""][:3]
    look = _look(desk, sheet, page_number(page))
    if detail.endswith(screens.PLAYED):
        await _play(request, desk, path, look, as_text)
    else:
        await _ask(request, desk, path, look, as_text)


async def _play(
    request: Request, desk: Desk, move: Move, look: SheetChoice = USUAL, as_text: bool | None = None
) -> None:
    outcome = desk.attempt(move)
    if not outcome.is_right:
        return await _ask(request, desk, missed=outcome)
    display = await _display(request, desk, outcome.view, None, look, as_text)
    in_server = request.interaction.guild_id is not None
    here = await request.manager.game_in(request.interaction.channel_id or 0) if desk.is_last else None
    unfinished = here.table if here and here.table.is_open else None
    await request.show(screens.solved(desk, move, outcome, display, in_server, unfinished))


async def _ask(
    request: Request,
    desk: Desk,
    path: Move = (),
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    *,
    page: int = 0,
    missed: Outcome | None = None,
    is_shown: bool = False,
) -> None:
    reached = walk(desk.rules, desk.view, path, desk.names)
    display = await _display(request, desk, desk.view, reached.prompt, look, as_text)
    await request.show(screens.asking(desk, reached, display, page, missed, is_shown))


async def _display(
    request: Request, desk: Desk, view: View, prompt: Prompt | None, look: SheetChoice, as_text: bool | None
) -> Display:
    if as_text is None:
        as_text = request.profile.as_text
    game, sheet = desk.rules.id, look.sheet or (prompt.sheet if prompt else BOARD)
    if as_text:
        return Display(text_twin(game, view, desk.names, sheet=sheet, prompt=prompt), look, sheet)
    picture = await request.client.panel_drawing.position(game, view, desk.names, sheet, prompt)
    return Display(picture, look, sheet)


async def _practise(request: Request, press: Press) -> None:
    rules, place = _rules("".join(press.path)), await place_for_a_game(request)

    async def open_table() -> Change:
        async with request.manager.batch() as batch:
            change = await lobby.open_lobby(batch, request.caller, rules.id, place)
            lobby.set_up_practice(change.table, lobby.PRACTICE_LEVEL)
            await lobby.changed(change)
        return change

    table = (await making_room(request, open_table)).table
    told = _("Your practice game of **{game}** is starting. I will ping you there.", game=escape(rules.title))
    await request.show(Screen(told, [[Button(_("Go to it"), link(table))]]))
    await warn_if_mute(request)


def _rules(game: str) -> AnyRules:
    if game not in CATALOG:
        raise Declined(_("That game is not installed here. `/learn` lists those that are."))
    return rules_of(game)


def _desk(request: Request, game: str, number: int = 0) -> Desk:
    rules = _rules(game)
    lesson = rules.lesson
    if not lesson:
        raise Declined(
            _(
                "**{game}** has no lesson. `/rules` shows it on one card, and `/play` with `practice` "
                "lets you try it.",
                game=escape(rules.title),
            )
        )
    if number >= len(lesson):
        raise _outdated()
    exercise = lesson[number]
    seat, players = rules.to_act(exercise.state), len(rules.ranks(exercise.state))
    names = lesson_names(rules.id, person(request.interaction.user).name, seat or 0, players)
    return Desk(rules, number, len(lesson), exercise, rules.view(exercise.state, seat), names)


def _outdated() -> Declined:
    return Declined(_("This lesson has changed since you began it. Use `/learn` to start again."))


def _look(desk: Desk, sheet: str, page: int = 0) -> SheetChoice:
    return SheetChoice(
        sheet if any(each.name == sheet for each in sheets(desk.rules.id)) else None, page=page
    )


PRESSES: dict[Action, Handler] = {Action.LEARN: _begin, Action.LESSON: _continue, Action.PRACTISE: _practise}
