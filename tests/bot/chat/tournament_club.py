"""One tournament at the club, as its organiser and entrants meet it."""

import csv
import io

from bot.chat.messages.ids import decode
from bot.tournaments import organising
from tests.bot.club import answer, controls, custom_id


class Event:
    def __init__(self, club):
        self.club = club
        self.organiser = club.person("Fay", admin=True)

    async def open(self, format_, names=(), game="starcastles", **options):
        await self.command("create", game=game, format=format_, **options)
        self.post = self.club.last_post(self.club.channel)
        self.id = decode(custom_id(self.post, "Join")).table
        for person in self.club.people(*names):
            await person.click(self.post, label="Join")
        return self

    async def command(self, name, **options):
        return await self.organiser.slash(self.club.channel, f"tournament {name}", **options)

    async def set(self, setting, value):
        panel = (await self.organiser.click(self.post, label="Settings")).response
        for _ in range(3):
            for item in controls(panel):
                if decode(item["custom_id"]).detail == setting:
                    return await self.organiser.select(panel, [value], custom_id=item["custom_id"])
            await self.organiser.click(panel, label="More settings")
        raise AssertionError(f"no setting {setting}")

    async def type_in(self, **fields):
        """Returns the settings as they then are."""
        panel = (await self.organiser.click(self.post, label="Settings")).response
        form = await self.organiser.click(panel, label="Name, limit and start time")
        await self.organiser.submit_modal(form, fields)
        return panel.content

    async def start(self):
        return answer(await self.organiser.click(self.post, label="Start"))

    async def stored(self):
        return await organising.load(self.club.bot.manager, self.id)

    async def follow(self):
        """Move on to the ladder's latest season."""
        latest, *_ = await organising.in_channel(self.club.bot.manager, self.club.channel.id)
        self.id = latest.id
        self.post = next(post for post in self.club.posts(self.club.channel) if post.id == latest.message)

    async def seeds(self):
        return [entrant.name for entrant in (await self.stored()).entrants]

    async def playing(self):
        """The thread of each unfinished game, with its people's names in the order of their seats."""
        games = [(thread, await self.club.game(thread)) for thread in self.club.channel.threads]
        return [
            (thread, [game.table.names[user] for user in game.people])
            for thread, game in games
            if game and game.table.is_open
        ]

    async def decide(self, tables=None, best=min):
        """At each table, all but one resign."""
        for thread, names in await self.playing() if tables is None else tables:
            for name in sorted(set(names) - {best(names)}, reverse=True):
                await self.club.resign(self.club.person(name), thread=thread)

    async def withdraw(self, name):
        person = self.club.person(name)
        await person.click((await person.click(self.post, label="Leave")).response, label="Withdraw")

    async def results(self, **options):
        await self.command("results", **options)
        [upload] = [request for request in self.club.log if request.uploads][-1].uploads
        return list(csv.DictReader(io.StringIO(upload.data.decode("utf-8-sig"))))

    def announcements(self):
        posts = self.club.posts(self.club.channel)
        return [post for post in posts if post.id != self.post.id and "champion" in post.content]
