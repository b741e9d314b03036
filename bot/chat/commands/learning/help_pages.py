"""/help: one screen of a phone, with the rest behind buttons."""

from discord import app_commands

from bot.chat.commands.learning.guide import list_of_games
from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines
from bot.chat.messages.screen import Button, Screen
from bot.words import _
from games.core.translation import N_

_START = N_("""\
**Threadtop hosts board games that you play over days, a thread to a game.**
1. `/play` opens a lobby. Friends press **Join**. Add `practice` to face the computer at once.
2. When it is your turn I post the board and ping you. Press **Play** and answer a question or two.
3. New to a game? `/learn` teaches it in two minutes, and `/rules` shows it on one card.""")

_COMMANDS = {
    "table": N_("""\
**In a game's thread**
`/move` types a move · `/board` shows the position, in words too · `/table history` is the whole log
`/plan` chooses your next moves while you wait, and I play them for you if they still hold
`/table resign` leaves · `/table abandon` proposes to stop · `/table absent` deals with a missing player
`/table draw` offers a draw · `/table pause` proposes a break
`/table pace` proposes more or less time for a turn
`/table review` steps through the game and, once it is over, finds your costliest moves
`/table language` changes the language of its posts
`/table replay` and `/table export` keep a finished game · `/table reopen` rescues one that lost its thread\
"""),
    "anywhere": N_("""\
**Anywhere**
`/games` lists your tables in every server · `/tables` those to join or watch
`/stats` and `/leaderboard` are the ratings · `/quiz` asks you five questions
`/settings` sets quiet hours, language, DMs and Confirm · `/away` pauses your clocks
`/seek` finds you someone to play with · `/privacy` shows and erases your data"""),
    "moderators": N_("""\
**For moderators**
`/quiz everyone` sets a class a quiz · `/tournament misses` shows what is misread at guided tables
`/tournament create` runs a game night, a league, a Swiss, a knockout or a ladder, with `/tournament start`, \
`/tournament remove`, `/tournament cancel` and `/tournament results`
`/server` chooses where games start, their language, how many each may have and whether results are \
announced · \
`/server ban` keeps someone out
`/table end` stops a game, with or without a result · `/table remove` takes a seat away"""),
}


@app_commands.command(name="help", description=N_("How Threadtop works"))
@answered
async def help_(request: Request) -> None:
    await _show(request, Press(Action.HELP))


async def _show(request: Request, press: Press) -> None:
    labels = {
        "games": _("The games"),
        "table": _("In a game"),
        "anywhere": _("Anywhere"),
        "moderators": _("For moderators"),
    }
    page = press.detail if press.detail in labels else ""
    buttons = [
        Button(_("Back"), Press(Action.HELP))
        if name == page
        else Button(label, Press(Action.HELP, detail=name))
        for name, label in labels.items()
    ]
    if page == "games":
        await request.show(Screen("", [buttons], card=list_of_games()))
    elif page:
        await request.show(Screen(_(_COMMANDS[page]), [buttons]))
    else:
        more = _("To pause, resign or look back, press **Play** and then **More**.")
        await request.show(Screen(lines(_(_START), more), [buttons]))


PRESSES: dict[Action, Handler] = {Action.HELP: _show}
