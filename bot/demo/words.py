"""The demo's own words: the welcome, and the frame round the bot's messages."""

from typing import Any

from bot.demo.server import MODERATOR
from bot.tables.lesson import is_taught
from bot.words import _
from games import CATALOG
from render.catalog import playable_games


def welcome() -> dict[str, Any]:
    """Each of its buttons only types a command, as another `person` if it takes a moderator."""
    return {
        "title": _("Welcome to Threadtop"),
        "text": _(
            "This is the real bot in a simulated Discord. Pick a game, or type / to see every command."
        ),
        "tip": _(
            "You are everyone here: change person at the top to join your own lobby or tournament. "
            "Skip a day, under the list of channels, brings on reminders and deadlines."
        ),
        "games": [
            {"title": CATALOG[game].title, "summary": CATALOG[game].summary, "offers": _offers(game)}
            for game in playable_games()
        ],
    }


def _offers(game: str) -> list[dict[str, str]]:
    offers = [{"label": _("Play now"), "line": f"/play game:{game} practice:True"}]
    if is_taught(CATALOG[game]):
        offers.append({"label": _("Learn"), "line": f"/learn game:{game}"})
    if CATALOG[game].players[-1] > 1:
        tournament = f"/tournament create game:{game} format:swiss"
        offers.append({"label": _("Lobby"), "line": f"/play game:{game}"})
        offers.append({"label": _("Tournament"), "line": tournament, "person": MODERATOR})
    return offers


def frame() -> dict[str, str]:
    return {
        "channels": _("Channels"),
        "start": _("Start a game"),
        "dms": _("Direct messages"),
        "person": _("Who you are"),
        "language": _("Language"),
        "skip": _("Skip a day"),
        "skipped": _("A day has passed."),
        "compose": _("Message, or / for commands"),
        "send": _("Send"),
        "cancel": _("Cancel"),
        "hidden": _("No access"),
        "private": _("Only you can see this"),
        "close": _("Close"),
        "unread": _("Unread"),
        "working": _("Threadtop is working…"),
        "empty": _("Nothing here yet."),
        "failed": _("That did not work. The terminal that runs the demo says why."),
        "stopped": _("The demo has stopped. Start it again, and open the address that it prints."),
    }
