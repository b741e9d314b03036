"""Holding a table's log to what its players typed, were told and saw posted."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from bot.chat.messages.markdown import escape
from games import CATALOG
from games.core.chance import fingerprint
from games.core.types import Move
from games.records.record import Record
from games.records.verify import verify

_SHORTENED = "Recap has the earlier moves."


class Typed(Struct, frozen=True):
    entry: int
    """The number that it should get in the log, from 1."""
    move: Move
    answer: str | None = None
    """The bot's confirmation, unless it was killed first or could not tell."""
    is_refused: bool = False
    """Whether the bot said that nothing was changed."""
    by_dm: bool = False


class Post(Struct, frozen=True):
    since: int
    upto: int
    """It stands for the entries after `since`, up to this one. The opening is entry 0."""
    content: str


class Evidence(Struct, frozen=True):
    """One table, after the bot has had time to post all that it owes."""

    table: str
    record: Record
    shown: int
    """The last entry of the last finished turn."""
    typed: Sequence[Typed]
    posts: Sequence[Post]


def lost_moves(evidence: Evidence) -> Iterator[str]:
    steps, confirmed = evidence.record.steps, 0
    for typed in evidence.typed:
        if typed.entry <= confirmed:
            yield f"entry {confirmed} was confirmed, but later the game stood at {typed.entry - 1}"
        if typed.answer is not None:
            confirmed = typed.entry
            if typed.entry > len(steps) or steps[typed.entry - 1].move != typed.move:
                yield f"entry {typed.entry} was confirmed as {typed.move}, which the log does not have"


def refused_but_played(evidence: Evidence) -> Iterator[str]:
    next_entries = [*(typed.entry for typed in evidence.typed), len(evidence.record.steps) + 1][1:]
    for typed, next_entry in zip(evidence.typed, next_entries, strict=True):
        if typed.is_refused and next_entry > typed.entry:
            yield f"entry {typed.entry} was refused, but the game went on"


def changed_rolls(evidence: Evidence) -> Iterator[str]:
    """The log must follow from the seed that the first post promised, and be what everyone was told."""
    record = evidence.record
    if misfit := verify(CATALOG[record.opening.game], record).misfit:
        yield misfit.message
    for post in evidence.posts:
        if post.since < 0 and not any(
            s in post.content for s in (fingerprint(record.seed), record.seed.hex())
        ):
            yield "the first post vouches for another seed"
        if not _tells(post.content, story(record, None, post.since, post.upto)):
            yield f"the post of entries {post.since + 1} to {post.upto} differs from the log"
    for typed in evidence.typed:
        if typed.answer is not None and typed.entry <= len(record.steps):
            seat = record.steps[typed.entry - 1].seat
            if not _tells(typed.answer, story(record, seat, typed.entry - 1, typed.entry)):
                yield f"the answer to entry {typed.entry} differs from the log"


def posted_twice(evidence: Evidence) -> Iterator[str]:
    """A post that comes out of order counts too."""
    reached = -1
    for post in evidence.posts:
        if post.since < reached:
            yield f"entries {post.since + 1} to {post.upto} were posted after entry {reached}"
        reached = max(reached, post.upto)


def never_posted(evidence: Evidence) -> Iterator[str]:
    posted = {entry for post in evidence.posts for entry in range(post.since + 1, post.upto + 1)}
    if missing := sorted(set(range(evidence.shown + 1)) - posted):
        yield f"no post has entries {missing}"


CHECKS = {
    "Confirmed moves lost": lost_moves,
    "Refused moves played": refused_but_played,
    "Rolls or reports changed": changed_rolls,
    "Turns posted twice or out of order": posted_twice,
    "Turns never posted": never_posted,
}


def story(record: Record, seat: int | None, since: int, upto: int) -> list[str]:
    """What that seat, or everyone, should be told of those entries."""
    rules = CATALOG[record.opening.game]
    events = [rules.load_event(event) for step in record.steps[max(since, 0) : upto] for event in step.events]
    lines = [rules.describe(event, record.names) for event in events if event.visible_to(seat)]
    return [escape(" ".join(line.split())) for line in lines]


def _tells(message: str, lines: list[str]) -> bool:
    """Whether the message quotes the lines: all of them or, where it says so, the last few."""
    quoted = [line.removeprefix("> ") for line in message.splitlines() if line.startswith("> ")]
    return quoted == (lines[len(lines) - len(quoted) :] if _SHORTENED in message else lines)
