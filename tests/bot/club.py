"""Threadtop in the simulated Discord, with the moves that people make there."""

from concurrent.futures import ThreadPoolExecutor

from bot.chat.client import Threadtop
from bot.chat.messages.ids import Action, decode
from bot.chat.transport.permissions import NEEDED
from bot.chat.transport.uplink import Uplink
from games import Chance
from games.computer.easy import choose_easy
from tests.bot import damage
from tests.support.world import World

DRAWING_THREADS = ThreadPoolExecutor(2)
"""In this process, where sprites last from test to test and an artist can be patched."""


def controls(message):
    return [item for row in message.components for item in row["components"]]


def choices(panel):
    """Each press on the panel that goes on with a move, and what is picked with it."""
    for item in controls(panel):
        press = decode(item.get("custom_id", ""))
        if press and press.action in (Action.CHOOSE, Action.CONFIRM):
            for value in [option["value"] for option in item.get("options", ())] or [""]:
                yield press, [value] if value else None


def way_towards(panel, move):
    """The press, and the pick, that leads towards the move."""
    for press, picked in choices(panel):
        path = (*press.path, *(picked[0].split() if picked else ()))
        if path == move[: len(path)]:
            return press, picked
    return decode(custom_id(panel, "More choices")), None


def labels(message):
    return [item["label"] for item in controls(message) if "label" in item]


def custom_id(message, label):
    return next(item["custom_id"] for item in controls(message) if item.get("label") == label)


def select_id(message, placeholder):
    return next(item["custom_id"] for item in controls(message) if item.get("placeholder") == placeholder)


def words(message):
    """All the text of a message."""
    return "\n".join([message.content, *(embed.description for embed in message.embeds)])


def answer(result):
    """The text of the private answer to an interaction."""
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return words(message)


class NoPressLimit:
    def allows(self, user, now):
        return True


class QuickUplink(Uplink):
    """In this process no upload can be timed, so each is taken for quick until Discord says otherwise."""

    def is_quick_for(self, size):
        return not self.is_distrusted


class Club(World):
    """Tests press far faster than people, so the bot's limit on that is lifted unless a test puts it back."""

    def __init__(self, database, shards=1):
        self.shards = shards
        self.database = database
        self.search_threads = ThreadPoolExecutor(1)
        self._mind = Chance(b"club")
        super().__init__(self._bot, permissions=NEEDED)

    def _bot(self, idle):
        bot = Threadtop(
            self.database,
            idle=idle,
            search_threads=self.search_threads,
            drawing_threads=DRAWING_THREADS,
            shard_count=self.shards,
        )
        bot.press_limit, bot.uplink = NoPressLimit(), QuickUplink()
        return bot

    async def lobby(self, host, game="starcastles", channel=None, settings=None, **options):
        lobby = (await host.slash(channel or self.channel, "play", game=game, **options)).response
        assert not lobby.ephemeral, lobby.content
        for name, value in (settings or {}).items():
            await self.set(host, lobby, name, value)
        return lobby

    async def set(self, host, lobby, setting, value):
        panel = (await host.click(lobby, label="Settings")).response
        for _ in range(3):
            for item in controls(panel):
                if decode(item["custom_id"]).detail.removeprefix("option.") == setting:
                    return await host.select(panel, [value], custom_id=item["custom_id"])
            await host.click(panel, label="More settings")
        raise AssertionError(f"no setting {setting}")

    async def host_press(self, host, lobby, label):
        """Press a button of the lobby's, or else of its Settings."""
        message = lobby if label in labels(lobby) else (await host.click(lobby, label="Settings")).response
        return await host.click(message, label=label)

    async def cancel(self, host, lobby):
        settings = (await host.click(lobby, label="Settings")).response
        await host.click(settings, label="Cancel the table")
        assert settings.content == "Cancel this table?"
        await host.click(settings, label="Cancel the table")

    async def start_game(self, *names, game="starcastles", computers=0, **settings):
        """Start a game, and return its people in the order of their seats."""
        host, *guests = people = self.people(*names)
        lobby = await self.lobby(host, game, settings=settings)
        for guest in guests:
            await guest.click(lobby, label="Join")
        for _ in range(computers):
            await self.host_press(host, lobby, "Add computer")
        if "Start" in labels(lobby):
            await host.click(lobby, label="Start")
        by_id = {person.id: person for person in people}
        return [by_id[user] for user in (await self.game()).people]

    async def game(self, thread=None):
        """The stored game, for a test to steer by and to check against."""
        return await self.bot.manager.game_in((thread or self.thread).id)

    def last_post(self, thread=None):
        return self.posts(thread or self.thread)[-1]

    def pings(self, thread=None):
        """Who has been pinged in the thread, in order."""
        return [name for post in self.posts(thread or self.thread) for name in self.pinged(post)]

    async def mover(self, thread=None):
        user = (await self.game(thread)).user_to_act
        return next(self.person(name) for name, known in self._people.items() if known.id == user)

    async def good_move(self, thread=None):
        game = await self.game(thread)
        return choose_easy(game.rules, game.rules.view(game.state, game.to_act), self._mind)

    async def type_move(self, move=None, thread=None):
        """Whoever is to act types this move, or a sensible one."""
        move = move or await self.good_move(thread)
        return await (await self.mover(thread)).slash(thread or self.thread, "move", move=" ".join(move))

    async def take_turn(self, thread=None):
        """Type moves until the turn is handed over."""
        shown = (await self.game(thread)).table.shown
        while (await self.game(thread)).table.shown == shown:
            version = (await self.game(thread)).table.version
            result = await self.type_move(thread=thread)
            assert (await self.game(thread)).table.version > version, answer(result)

    async def finish(self, thread=None):
        while (await self.game(thread)).to_act is not None:
            await self.take_turn(thread)

    async def panel(self, person, thread=None):
        post = next(post for post in reversed(self.posts(thread or self.thread)) if "Play" in labels(post))
        return (await person.click(post, label="Play")).response

    async def step_towards(self, person, panel, move):
        """Make the one press or pick on the panel that leads towards the move."""
        press, picked = way_towards(panel, move)
        return await self.press(person, panel, press.encode(), picked)

    async def press_through(self, person, panel, move):
        """Play the move on an open panel, and return how many interactions that took."""
        version, presses = (await self.game()).table.version, 0
        while (await self.game()).table.version == version:
            assert (await self.step_towards(person, panel, move)).acknowledged
            presses += 1
            assert presses < 10, panel.content
        return presses

    async def turn_by_panel(self, choose=None):
        """A whole turn from the post's Play button. Returns the number of interactions."""
        person, shown = await self.mover(), (await self.game()).table.shown
        panel, presses = await self.panel(person), 1
        while (await self.game()).table.shown == shown:
            presses += await self.press_through(person, panel, choose() if choose else await self.good_move())
        return presses

    def disk(self, trouble):
        """While this lasts the database is "full", or "locked" by another program."""
        return {"full": damage.full, "locked": damage.locked}[trouble](self.bot.manager.database)

    async def resign(self, person, how="Resign", thread=None):
        question = (await person.slash(thread or self.thread, "table resign")).response
        return await person.click(question, label=how)
