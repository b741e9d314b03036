"""A table's life: it is a lobby, perhaps then a game, and it ends once."""

from bot.model.table import Ending, Status, Table

_ENDS_FROM: dict[Ending, Status] = {
    "cancelled": "lobby",
    "expired": "lobby",
    "finished": "running",
    "abandoned": "running",
}


def start(table: Table) -> None:
    table.status = "running"


def end(table: Table, ending: Ending) -> None:
    """Every lobby and game ends here. Saving the change then rates a game, and shows that it is over."""
    if table.status != _ENDS_FROM[ending]:
        raise ValueError(f"Table {table.id} cannot go from {table.status} to {ending}.")
    table.status, table.dormant, table.barred = ending, False, []
