"""Two weeks of a server whose people only answer pings. One of them vanishes, and the bot restarts."""

import re
from collections import Counter

from bot.tables.time.pace import DAY, HOUR
from tests.bot.chat.tournament_club import Event
from tests.bot.club import labels

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")
STEP, DOWNTIME = 6 * HOUR, HOUR / 2
TURNS_BEFORE_GIVING_UP = 2
"""In a game of two, so that a week has room for several."""


class Fortnight:
    def __init__(self, club):
        self.club = club
        self.gone = set()
        self.longest_wait = 0
        self.pings = Counter()
        self._read, self._turns, self._waiting = set(), Counter(), {}

    async def pass_a_day(self):
        for step in range(int(DAY / STEP)):
            await self._answer_pings()
            if step == 1:
                await self.club.restart(DOWNTIME)
            await self.club.advance(STEP)
            await self._time_the_waits()

    async def _time_the_waits(self):
        for thread in self.club.channel.threads:
            table = (await self.club.game(thread)).table
            if table.is_open and len(table.seats) > 2:
                turn = table.id, table.shown
                self._waiting[turn] = self._waiting.get(turn, 0) + STEP
                self.longest_wait = max(self.longest_wait, self._waiting[turn])

    async def _answer_pings(self):
        """Every new ping is given its reason, as things stand before anyone answers."""
        club, answers = self.club, []
        for place in (club.channel, *club.channel.threads):
            for post in club.posts(place):
                for name in [] if post.id in self._read else club.pinged(post):
                    reason = await self._reason(club.person(name), place, post)
                    assert reason, f"{name} was pinged for nothing: {post.content}"
                    self.pings[name, reason] += 1
                    if name not in self.gone:
                        answers.append((club.person(name), reason, place, post))
                self._read.add(post.id)
        for person, reason, place, post in answers:
            await self._answer(person, reason, place, post)

    async def _reason(self, person, place, post):
        if place.id == self.club.channel.id:
            openings = {
                "invited": f"Invited: .*{person.mention}",
                "matched": f"`/seek` list: .*{person.mention}",
                "ready": f"{person.mention}, your table .* has enough players",
                "champion": f"{person.mention}.* champions? of",
                "rested": f"{person.mention}\nAfter your forfeit",
            }
            return next((why for why, pattern in openings.items() if re.search(pattern, post.content)), None)
        game = await self.club.game(place)
        if "Wait" in labels(post) and f"{person.mention}, you can still" not in post.content:
            return "another is late" if person.id in game.people else None
        if re.search(f"{person.mention},.* (your turn|still play)", post.content):
            is_theirs = game.awaits(person.id) or person.name in self.gone
            return "turn" if is_theirs else None
        if "Rematch" in labels(post):
            return "over" if person.id in game.table.names else None
        return "missed" if person.name in self.gone and "computer" in post.content else None

    async def _answer(self, person, reason, place, post):
        if reason == "invited" and "Join" in labels(post):
            await person.click(post, label="Join")
        elif reason == "ready":
            await person.click(post, label="Start")
        elif reason == "another is late":
            await person.click(post, label="Wait")
        elif reason == "turn" and (game := await self.club.game(place)).awaits(person.id):
            self._turns[place.id, person.id] += 1
            if len(game.table.seats) == 2 and self._turns[place.id, person.id] > TURNS_BEFORE_GIVING_UP:
                await self.club.resign(person, thread=place)
            else:
                await self.club.take_turn(place)


async def test_games_start_go_on_without_the_absent_and_a_ladder_turns_over(club):
    ann, bo, cy, dee, eli = club.people(*NAMES)
    fortnight, ladder = Fortnight(club), await Event(club).open("ladder", NAMES)
    await ladder.set("season", "7")
    await ladder.start()

    lobbies = [await club.lobby(ann, invite=bo, invite2=cy, invite3=eli), await club.lobby(dee)]
    await club.advance(HOUR)
    await bo.click(lobbies[1], label="Join")
    await fortnight.pass_a_day()
    for seeker in (cy, dee):
        await seeker.slash(club.channel, "seek", game="starcastles")
    lobbies.append(next(post for post in reversed(club.posts(club.channel)) if club.pinged(post) == ["Cy"]))
    lobbies.append(await club.lobby(eli))
    await fortnight.pass_a_day()

    # One lobby has lost its host, and another waits for a guest who will never answer.
    fortnight.gone.add("Eli")
    await ann.click(lobbies[-1], label="Join")
    lobbies.append(await club.lobby(bo, invite=dee, invite2=eli))
    for _ in range(13):
        await fortnight.pass_a_day()

    threads = {thread.id: thread for thread in club.channel.threads}
    assert [lobby.id in threads for lobby in lobbies] == [True] * 5
    four = (await club.game(threads[lobbies[0].id])).table
    assert [seat.former for seat in four.seats if seat.level and seat.may_return] == [eli.id]
    assert 4 * DAY < fortnight.longest_wait <= 5 * DAY
    assert fortnight.pings["Eli", "missed"] == 3
    assert fortnight.pings["Dee", "ready"] == fortnight.pings["Eli", "ready"] == 1

    await ladder.follow()
    assert "season 3** is under way" in ladder.post.content
    results = [
        post.content for post in club.posts(club.channel) if club.pinged(post) and "champion" in post.content
    ]
    assert ["season 1" in results[0], "season 2" in results[1]] == [True, True]
