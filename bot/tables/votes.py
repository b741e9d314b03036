"""What the players have voted for: a substitute for a late seat, a change to the clocks, or abandoning."""

from msgspec.structs import replace

from bot.model.table import Table
from bot.model.timing import Proposal


def back(table: Table, user: int, wish: str, now: float, life: float) -> Proposal:
    """Agree to the proposal if it is for that and has not lapsed. Otherwise propose that in its place."""
    old = table.proposal
    if old is None or old.wish != wish or now >= old.lapses_at:
        old = Proposal(wish, (), now + life)
    table.proposal = old if user in old.agreed else replace(old, agreed=(*old.agreed, user))
    return table.proposal


def drop_proposal(table: Table) -> None:
    table.proposal = None


def agree_to_quit(table: Table, user: int) -> bool:
    """Returns whether that is news."""
    is_news = user not in table.quitting
    if is_news:
        table.quitting.append(user)
    return is_news


def drop_proposal_to_quit(table: Table) -> None:
    table.quitting = []


def withdraw(table: Table, user: int) -> None:
    table.clock.votes.pop(user, None)
    table.quitting = [other for other in table.quitting if other != user]
    if table.proposal:
        agreed = tuple(other for other in table.proposal.agreed if other != user)
        table.proposal = replace(table.proposal, agreed=agreed) if agreed else None
