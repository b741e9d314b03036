"""Counting the time that is charged to nobody.

The wall clock is checked against the monotonic one. A leap forward counts as downtime, since it may be a host
that slept, and a leap back counts against it. So a clock that is wrong for a while changes nothing in sum.
Both clocks may run on while the process is frozen, which shows as a gap in its pulse.
"""

import asyncio
import time
from collections.abc import Callable

from msgspec.structs import replace

from bot.model.shards import Heartbeat, Shards
from bot.store import heartbeats
from bot.store.database import Database
from bot.tables.time.pace import DAY, HOUR, MINUTE

_PULSE_SECONDS = 5.0
_MISSED_PULSES = 3
_SLACK = MINUTE
_SETTLING = 5 * MINUTE
_DOUBT = 6 * HOUR


class Downtime:
    """Of each shard that this process holds. A shard is down until its first `online`."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._shards = database.shards
        self._has_started = False
        self._online: set[int] = set()
        self._beat_at, self._ticks = now(), time.monotonic()
        self._settled_at = self._ticks
        self._beats = {shard: Heartbeat(self._beat_at) for shard in sorted(self._shards.numbers)}
        self._down_since = dict.fromkeys(self._beats, self._ticks)
        self._pulse_at: float | None = None
        self._gap_seen_at = self._ticks

    async def start(self) -> None:
        self._beats |= await heartbeats.load(self._database.reader, self._shards)
        self._has_started = True

    def offline(self, shard: int) -> None:
        """It counts from the next beat."""
        self._online.discard(shard)

    def online(self, shard: int) -> None:
        self._online.add(shard)

    def count_since_last_beat(self) -> None:
        self._down_since = dict.fromkeys(self._beats, self._ticks)

    async def watch_for_freezes(self, can_answer: Callable[[], bool], after_gap: Callable[[], None]) -> None:
        """A gap, in which the process is frozen or cannot answer, is downtime until the beat after it."""
        while True:
            if can_answer():
                if self._note_gap():
                    after_gap()
                self._pulse_at = time.monotonic()
            await asyncio.sleep(_PULSE_SECONDS)

    @property
    def running(self) -> Shards:
        """The shards whose clocks run."""
        return self._shards.only(*self._online - self._down_since.keys())

    @property
    def set_back(self) -> Shards:
        """Those of them whose stored alarms may be later than they should be."""
        return self._shards.only(
            *(shard for shard in self.running.numbers if self._beats[shard].was_set_back)
        )

    @property
    def is_settling(self) -> bool:
        """Whether the clock has just leapt, and may leap back."""
        return time.monotonic() < self._settled_at

    @property
    def is_date_trusted(self) -> bool:
        """False for some hours after the date has changed by more than a day at once."""
        return not self.leap() and not any(beat.doubt for beat in self._beats.values())

    def leap(self) -> float:
        """How far the wall clock has leapt since the last beat."""
        leap = (self._now() - self._beat_at) - (time.monotonic() - self._ticks)
        return leap if abs(leap) > _SLACK else 0.0

    async def beat(self) -> None:
        """Credit each shard's servers with its downtime since the last beat, and write down that it lives."""
        beats = {}
        async with self._database.writing() as sql:
            now, ticks, leap = self._now(), time.monotonic(), self.leap()
            losses = {shard: self.uncounted(shard) for shard in self._beats}
            await heartbeats.add_downtime(sql, self._shards.count, losses)
            for shard, last in self._beats.items():
                has_run = self._down_since.get(shard, ticks) - self._ticks
                beats[shard] = Heartbeat(
                    alive_at=now,
                    is_online=shard in self._online,
                    doubt=_DOUBT if abs(losses[shard]) > DAY else max(last.doubt - has_run, 0.0),
                    was_set_back=last.was_set_back or min(leap, self._beat_at - last.alive_at) < -_SLACK,
                )
                await heartbeats.save(sql, shard, self._shards.count, beats[shard])
        self._beats, self._beat_at, self._ticks = beats, now, ticks
        is_in_a_gap = self._gap_seen_at > ticks
        self._down_since = {
            shard: ticks for shard, beat in beats.items() if is_in_a_gap or not beat.is_online
        }
        if leap:
            self._settled_at = ticks + _SETTLING

    async def note_alarms_reset(self, shards: Shards) -> None:
        beats = {shard: replace(self._beats[shard], was_set_back=False) for shard in shards.numbers}
        async with self._database.writing() as sql:
            for shard, beat in beats.items():
                await heartbeats.save(sql, shard, shards.count, beat)
        self._beats |= beats

    def _note_gap(self) -> bool:
        ticks = time.monotonic()
        if self._pulse_at is None or ticks - self._pulse_at < _MISSED_PULSES * _PULSE_SECONDS:
            return False
        self._down_since = dict.fromkeys(self._beats, max(self._pulse_at, self._ticks)) | self._down_since
        self._gap_seen_at = ticks
        return True

    def uncounted(self, shard: int) -> float:
        """Its downtime that no beat has yet written down."""
        if not self._has_started:
            return 0.0
        # After a thaw, a press or an alarm may come before the next pulse.
        self._note_gap()
        before_start = self._beat_at - self._beats[shard].alive_at
        since = self._down_since.get(shard)
        return before_start + self.leap() + (0.0 if since is None else time.monotonic() - since)
