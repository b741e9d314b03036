"""/rules, and the list of games."""

import re

from discord import app_commands

from bot.chat.commands.choices import GAMES, installed_game, offering_games
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, size
from bot.chat.messages.screen import EMBED_LIMIT, PRIMARY, ROWS, Button, Pick, Row, Screen, Select, in_selects
from bot.chat.screens import lesson
from bot.tables.game import Game
from bot.words import _
from games import CATALOG
from games.core.rules import AnyRules
from games.core.spelling import spelled_move
from games.core.translation import N_


def list_of_games() -> str:
    """With their summaries, if there is room for all of those."""
    games = {f"**{escape(rules.title)}** ({_players(rules)})": rules.summary for rules in _playable()}
    in_full = "\n".join(f"{game}: {escape(summary)}" for game, summary in games.items())
    if size(in_full) <= EMBED_LIMIT:
        return in_full
    return lines(_("`/rules` tells you about any of these games."), " · ".join(games))


def _players(rules: AnyRules) -> str:
    least, most = rules.players[0], rules.players[-1]
    return str(least) if least == most else f"{least}-{most}"


def _playable() -> list[AnyRules]:
    return [CATALOG[game.value] for game in GAMES]


@app_commands.command(description=N_("See a game on one card, with the full rules a press away"))
@app_commands.describe(game=N_("Which game; in a game's thread you can leave it out"))
@offering_games
@answered
async def rules(request: Request, game: str | None = None) -> None:
    here = await request.manager.game_in(request.interaction.channel_id or 0)
    if game is not None:
        game = installed_game(game)
        await _show(request, CATALOG[game], here if here and here.table.game == game else None, None)
    elif here:
        await _show(request, here.rules, here, None)
    else:
        await request.show(_menu())


def _menu() -> Screen:
    groups = in_selects([Pick(each.id, each.title, each.summary) for each in _playable()])
    selects = [
        Select(
            _("Choose a game") if len(groups) == 1 else f"{picks[0].label} … {picks[-1].label}",
            Press(Action.RULES, detail=str(number or "")),
            picks,
        )
        for number, picks in enumerate(groups[:ROWS])
    ]
    others = _("For one that is not listed, type its name after `/rules`.") if len(groups) > ROWS else ""
    return Screen(lines(_("Which game?"), others), selects)


async def _rules(request: Request, press: Press) -> None:
    """The path is a game and a section, or less; a select's value ends it. With none, the table's card."""
    game = await request.game(press) if press.table else None
    match (*press.path, *request.picked.split()):
        case () if game:
            await _show(request, game.rules, game, None)
        case (name,) if name in CATALOG:
            await _show(request, CATALOG[name], game, None)
        case (name, section) if name in CATALOG and section.isascii() and section.isdigit():
            await _show(request, CATALOG[name], game, int(section))
        case _:
            raise Declined(_("I do not know that page. Use /rules to start again."))


async def _show(request: Request, rules: AnyRules, game: Game | None, section: int | None) -> None:
    table_id = game.table.id if game else ""

    def press(*path: object, detail: str = "") -> Press:
        return Press(Action.RULES, table_id, detail=detail, path=(rules.id, *map(str, path)))

    back = (
        [Button(_("Back to the game"), Press(Action.PLAY, table_id), PRIMARY)]
        if game and game.to_act is not None
        else []
    )
    if section is None:
        house = (
            game.rules.house_rules(len(game.table.seats), game.options) if game and game.table.opening else ()
        )
        content = lines(
            f"**{rules.title}**: {escape(rules.summary)}",
            _("**The goal:** {passage}", passage=escape(rules.card.goal)),
            _("**Your turn:** {passage}", passage=escape(rules.card.turn)),
            _("**Watch out:** {passage}", passage=escape(rules.card.trap)),
            *("-# " + _("House rule: {rule}", rule=escape(rule)) for rule in house),
            f"-# {escape(rules.credits)}",
        )
        card = await request.client.panel_drawing.rules_card(rules.id)
        await request.show(
            Screen(content, [[*back, *lesson.offer(rules), Button(_("Full rules"), press(0))]], card)
        )
        return
    sections = re.split(r"\n(?=## )", rules.text.strip())
    section = min(section, len(sections) - 1)
    picks = [
        Pick(str(n), text.splitlines()[0].removeprefix("## "), chosen=n == section)
        for n, text in enumerate(sections)
    ]
    onward = [Button(_("Next"), press(section + 1))] if section + 1 < len(sections) else []
    rows: list[Row] = [
        Select(_("Section"), press(detail="section"), picks),
        [*back, *onward, Button(_("The card"), press())],
    ]
    await request.show(Screen(f"{sections[section]}\n-# {_typing(rules)}", rows))


def _typing(rules: AnyRules) -> str:
    return _(
        "The panel offers only legal moves. You can also type one into `/move`: `{move}`.",
        move=spelled_move(rules.example.split(), rules.spellings),
    )


PRESSES: dict[Action, Handler] = {Action.RULES: _rules}
