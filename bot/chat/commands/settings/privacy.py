"""/privacy."""

from discord import app_commands

from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.tables.actions import erasure
from bot.words import _
from games.core.translation import N_

_STORED = N_("""\
**What I store about you**
- Your Discord id and display name, at each table or tournament that you joined or were invited to.
- Your moves, votes and offers of a draw, and the spare time used and turns missed at each table.
- Your results with their dates, and your rating after each.
- On a ladder: your season's rating, your last rival, how often you went first and whether you are resting.
- The moves that you have planned or sealed, until they are played or dropped.
- Your notes and your trial board's line at each table, until 30 days after the game.
- Your answers to `/quiz`: practice for a day, and a channel's quiz, with your name, until 30 days after it \
closes. People with Manage Threads there see your score and what you misread. So do the organisers of \
a tournament, at its guided tables.
- The computer's opinion of your moves, in a game that someone has reviewed.
- Whatever you set with `/settings` and `/away`, and whether your panel is turned to text.
- While you have DMs on, the language of your Discord, to write them in.
- For a few days, the games that you `/seek`, and invitations from or to you that were not taken up.
- Your id, if a server has banned you from its games.

I cannot read your messages, and nothing is shared or sold. A server's data is deleted 30 days after I am \
removed from it. Backups go after seven days, or when I next run, except the newest sound one.""")

_WARNING = N_("""\
**Erase all of that, in every server?** It cannot be undone.
- The computer takes over your seats, and the others' games go on.
- You leave any tournament, and lose the games that you have in it.
- Your id and name leave every table and tournament, and your ratings, settings and quiz answers are deleted.
- Your seeks and invitations go too. A server's ban stays, as your id alone, until that server undoes it.
- I keep a scrambled form of your id, so that a restored backup cannot bring your data back, and so that \
erasing gives no second try at a channel's quiz or after you were removed from a game or tournament.
- Messages that are already in Discord stay there.""")

_SURE = "sure"


@app_commands.command(description=N_("What Threadtop stores about you, and how to erase it"))
@answered
async def privacy(request: Request) -> None:
    policy = [Button(_("Privacy policy"), request.client.privacy_url)] if request.client.privacy_url else []
    await request.show(Screen(_(_STORED), [[Button(_("Erase my data…"), Press(Action.ERASE)), *policy]]))


async def _erase(request: Request, press: Press) -> None:
    if press.detail != _SURE:
        buttons = [
            Button(_("Erase everything"), Press(Action.ERASE, detail=_SURE), DANGER),
            Button(_("Keep it"), Press(Action.DISMISS)),
        ]
        await request.show(Screen(_(_WARNING), [buttons]))
        return
    await erasure.erase(request.manager, request.user)
    if await erasure.is_banned_anywhere(request.manager, request.user):
        await request.show(
            Screen(
                _("Done. All that I still hold is your id, on the list of each server that has banned you.")
            )
        )
        return
    await request.show(
        Screen(_("Done: I no longer hold your id or name. You are welcome to play again at any time."))
    )


PRESSES: dict[Action, Handler] = {Action.ERASE: _erase}
