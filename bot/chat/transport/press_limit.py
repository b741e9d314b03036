"""Keeping one person from using up the bot."""

from collections import Counter, deque

PRESSES_A_SECOND = 10


class PressLimit:
    """It remembers only the last second."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, int]] = deque()
        self._counts: Counter[int] = Counter()

    def allows(self, user: int, now: float) -> bool:
        while self._recent and self._recent[0][0] <= now - 1:
            _, earlier = self._recent.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[user] >= PRESSES_A_SECOND:
            return False
        self._recent.append((now, user))
        self._counts[user] += 1
        return True
