"""Playing a script again and again, with the bot crashing at each of its effects in turn.

An effect is a commit, or a request to Discord. From the crash on, nothing that the bot does has any, and a
new bot then starts on what is left. People repeat what they were not told was done. The audit is that it all
ends as it does with no crash.
"""

import logging
import os
import re
from contextlib import ExitStack, asynccontextmanager, contextmanager
from typing import NamedTuple

from bot.model.errors import StoreError
from bot.store import searches
from bot.store.database import Database
from bot.tables.results import history
from tests.bot.club import Club, labels, words
from tests.support.strict import NONCE_WINDOW
from tests.support.traffic import Disconnect

_ANSWER_TYPES = (4, 7)
_IDS_AND_TIMES = re.compile(r"\d{9,}|#\w+")


class Outcome(NamedTuple):
    logs: list
    """Each table's entries, with their moves, draws and events."""
    messages: list
    """Those of the channel and of each thread, as they now read, and whom they pinged."""
    members: list


class Run:
    """One playing of a script, which crashes `when` ("before" or "after") the effect numbered `point`."""

    def __init__(self, path, point=None, when=None):
        self.club = Club(path)
        self.club.faults.around = self._request
        self.effects = []
        self.is_down = self.has_crashed = False
        self._crash = (point, when)
        self._is_counting = self._has_answered = False

    async def play(self, script, monkeypatch):
        with monkeypatch.context() as patch:
            # Seeds and seatings are the same in every run. Ids and marks, which are shorter, are not.
            patch.setattr("secrets.token_bytes", lambda size: bytes(size) if size >= 16 else os.urandom(size))
            patch.setattr(Database, "writing", self._committing(Database.writing))
            patch.setattr(Database, "one_statement", self._committing(Database.one_statement, at_once=True))
            async with self.club:
                await script(self, self.club)
                self._is_counting = False
                await self.club.advance(60)
                return await self._outcome()

    async def step(self, act, is_done=None):
        """Someone acts, and does so again if a crash has kept that from being done. Returns the result."""
        self._is_counting, self._has_answered = True, False
        result = await act()
        if self.is_down:
            await self._restart()
            if not (is_done and await is_done()):
                assert not (is_done and self._has_answered), "a move was lost"
                result = await act()
        assert not is_done or await is_done(), "a move was refused"
        return result

    async def _restart(self):
        """Half of the restarts are so late that Discord has forgotten the nonces."""
        await self.club.stop_bot()
        if self._crash[1] == "after":
            await self.club.advance(2 * NONCE_WINDOW)
        self.is_down = False
        logging.disable(logging.NOTSET)
        await self.club.start_bot()

    @contextmanager
    def _effect(self, name, error):
        self._pass("before", point := len(self.effects), error)
        if self._is_counting:
            self.effects.append(name)
        yield
        self._pass("after", point, error)

    def _pass(self, when, point, error):
        if self._is_counting and not self.has_crashed and (point, when) == self._crash:
            self.is_down = self.has_crashed = True
            logging.disable()
        if self.is_down:
            raise error

    def _request(self, request, carry_out):
        with self._effect(f"{request.method} {request.path}", Disconnect()):
            reply = carry_out(request)
            is_answer = request.matches("POST /interactions/*") and request.body["type"] in _ANSWER_TYPES
            self._has_answered |= is_answer or request.matches("* /webhooks/*")
            return reply

    def _committing(self, writing, *, at_once=False):
        @asynccontextmanager
        async def crashing(database):
            with ExitStack() as effect:
                commit = self._effect("COMMIT", StoreError("The bot has crashed."))
                async with writing(database) as sql:
                    if at_once:
                        effect.enter_context(commit)
                    yield sql
                    if not at_once:
                        effect.enter_context(commit)

        return crashing

    async def _outcome(self):
        club, manager = self.club, self.club.bot.manager
        threads = club.channel.threads
        games = [await club.game(thread) for thread in threads]
        tables = [await manager.game(table_id) for table_id in await searches.all_ids(manager.reader)]
        assert sum(bool(game.table.opening) for game in tables) == len(threads), "a game has no thread"
        assert (await manager.health()).outbox_depth == 0, "a post was never made"
        entries = [await history.entries(manager, game, 0, game.table.last) for game in games]
        return Outcome(
            [[(entry.step, entry.note) for entry in log.values()] for log in entries],
            [
                [
                    (_IDS_AND_TIMES.sub("", words(post)), labels(post), club.pinged(post))
                    for post in club.posts(channel)
                ]
                for channel in (club.channel, *threads)
            ],
            [club.thread_members(thread) for thread in threads],
        )


def audit(found, expected):
    assert found.logs == expected.logs, "a move or a roll has changed"
    assert found.messages == expected.messages, "something was posted twice, never or wrongly"
    assert found.members == expected.members, "someone is not in their thread"
