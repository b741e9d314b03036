"""Chance for tests."""

from games import Chance


class Scripted(Chance):
    """Gives these outcomes in order, and fails on a draw that the test did not expect."""

    def __init__(self, *outcomes):
        super().__init__(b"")
        self.left = list(outcomes)

    def _outcome(self, outcomes):
        assert self.left, f"an unexpected draw among {outcomes}"
        assert self.left[0] < outcomes, f"{self.left[0]} is not below {outcomes}"
        return self.left.pop(0)
