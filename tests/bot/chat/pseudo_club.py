"""A club at which the bot speaks the pseudo-language, so its buttons are found by what they do."""

from discord import app_commands

from bot.chat.commands.registry import COMMANDS
from bot.chat.messages.ids import Action, decode
from games.testing.pseudo import unmarked
from tests.bot.club import Club, controls

_SHOWN = {"content", "label", "placeholder", "title", "description", "name", "text"}


def every_command():
    for command in COMMANDS:
        yield from command.walk_commands() if isinstance(command, app_commands.Group) else [command]


class PseudoClub(Club):
    async def do(self, person, message, action, detail=None, pick=None):
        """Press the message's first such control, and return the answer. A select gives its first value."""
        for item in controls(message):
            press = decode(item.get("custom_id", ""))
            if press and press.action == action and detail in (None, press.detail):
                values = [pick or item["options"][0]["value"]] if "options" in item else None
                result = await self.press(person, message, item["custom_id"], values)
                assert result.acknowledged
                return message if message.ephemeral else result.response
        raise AssertionError(f"No {action} on {message.content!r}")

    async def say(self, person, command, where=None, **options):
        return (await person.slash(where or self.thread, command, **options)).response

    async def seated(self, *names, game="starcastles", **settings):
        """Start a game, and return its people in the order of their seats."""
        host, *guests = people = self.people(*names)
        lobby = await self.lobby(host, game)
        for name, value in settings.items():
            panel = await self.do(host, lobby, Action.SETTINGS)
            while not offers(panel, Action.SET, name):
                await self.do(host, panel, Action.SETTINGS)
            await self.do(host, panel, Action.SET, name, value)
        for guest in guests:
            await self.do(guest, lobby, Action.JOIN)
        if offers(lobby, Action.START):
            await self.do(host, lobby, Action.START)
        by_id = {person.id: person for person in people}
        return [by_id[user] for user in (await self.game()).people]

    async def first_move(self, person, panel):
        """Take the first choice at each question, until a move is made."""
        version = (await self.game()).table.version
        while (await self.game()).table.version == version:
            await self.do(person, panel, Action.CONFIRM if offers(panel, Action.CONFIRM) else Action.CHOOSE)

    def everything_sent(self):
        """All the text that the bot has sent for people to read."""
        for request in self.log:
            if not request.matches("PUT /applications/*/commands"):
                yield from _texts(request.body)
                yield from (upload.alt_text or "" for upload in request.uploads)

    def assert_all_marked(self, notation=()):
        plain = {text: words for text in self.everything_sent() if (words := unmarked(text, notation))}
        assert not plain, "\n".join(f"{plain[text]} in {text!r}" for text in sorted(plain, key=len)[:20])


def offers(message, action, detail=None):
    presses = filter(None, (decode(item.get("custom_id", "")) for item in controls(message)))
    return any(press.action == action and detail in (None, press.detail) for press in presses)


def _texts(body):
    if isinstance(body, list):
        for part in body:
            yield from _texts(part)
    elif isinstance(body, dict):
        for key, part in body.items():
            # A choice that reads as its own value is to be typed, as a move is.
            if key in _SHOWN and isinstance(part, str) and part != body.get("value"):
                yield part
            yield from _texts(part)
