"""What is still to be done in Discord."""

from typing import Literal

from msgspec import Struct

Subject = Literal["table", "tournament"]
"""What a delivery or an alarm is about. Both kinds of id are random, so one names its subject alone."""

DeliveryKind = Literal[
    # A table's
    "lobby",
    "ready",
    "closing",
    "thread",
    "admit",
    "expel",
    "probe",
    "post",
    "moved",
    "turn",
    "reminder",
    "overdue",
    "remedy",
    "passed_over",
    "back",
    "running",
    "votes",
    "quitting",
    "quitting_over",
    "draw",
    "draw_over",
    "away",
    "clocks",
    "retire",
    "sweep",
    # Either's
    "result",
    # A tournament's
    "message",
    "no_room",
    "resting",
]

TALLIES = ("votes", "quitting", "draw", "away", "clocks")
"""One person can call for these at will, so a turn has one message of each, which is edited."""

ABOUT_A_SEAT = ("turn", "reminder", "overdue", "remedy", "back", "running", "votes", "away")


class Delivery(Struct, frozen=True):
    """A row of the outbox. It holds no words: they are made from its subject when it is sent."""

    id: int
    kind: DeliveryKind
    mark: str
    """Random; carried in the message's nonce and buttons, so that the message can be found again."""
    version: int
    since: int
    upto: int
    """A post tells the log entries after `since`, up to this one, and shows this one's board."""
    attempted_at: float | None
    subject: Subject = "table"
    is_last: bool = False
    """It is a table's only one. Whatever is queued for a table later calls the sender again."""
    seat: int | None = None
    """For "passed_over" and the kinds in `ABOUT_A_SEAT`. None is the seat to act."""
