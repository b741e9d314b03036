"""The little that is kept of someone who has been erased."""

import hmac

from msgspec import Struct


def fingerprint(key: str, user: int) -> str:
    """It names nobody, but can be matched with the user's id when they come back."""
    return hmac.new(key.encode(), str(user).encode(), "sha256").hexdigest()[:32]


class Erasure(Struct, frozen=True):
    key: str
    fingerprint: str
    erased_at: float
