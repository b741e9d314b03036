"""The way between a bot and the simulated Discord: a round trip, and an uplink that its requests share."""

import asyncio
import time

_PACKET = 1500
_SLICE = 0.01


class Network:
    """`round_trip` is in seconds and `uplink` in bits a second. Either can be changed at any time.

    Handshakes, slow starts and lost packets are left out, and so is the size of what Discord sends.
    """

    def __init__(self):
        self.round_trip = 0
        self.uplink = None
        self._busy_until = 0.0

    async def up(self, size):
        """Wait while a request of that many bytes goes to Discord. Those on their way take turns."""
        sent_at = 0.0
        while self.uplink and size > 0:
            part = min(size, max(_PACKET, self.uplink * _SLICE / 8))
            size -= part
            sent_at = self._busy_until = max(self._busy_until, time.monotonic()) + part * 8 / self.uplink
            if size > 0:
                await asyncio.sleep(sent_at - time.monotonic())
        if wait := max(0, sent_at - time.monotonic()) + self.round_trip / 2:
            await asyncio.sleep(wait)

    async def down(self):
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    def on_arrival(self, send):
        """Call that when an event would reach the bot."""
        if self.round_trip:
            asyncio.get_running_loop().call_later(self.round_trip / 2, send)
        else:
            send()
