"""Trouble with what is stored, as any layer may meet it."""


class StoreError(Exception):
    """The database cannot be used. The message is one line for the operator."""


class Damaged(StoreError):
    """A page of the file is damaged. A transaction that has met one can no longer write."""


class Unreachable(StoreError):
    """The database is on a server that cannot be reached just now."""


class Unconfirmed(Unreachable):
    """The connection broke during a commit, so the change may or may not have been saved."""


class Barred(StoreError):
    """The database is not this process's to use, and trying again will not mend that."""


class DamagedCopy(StoreError):
    """A backup was made, and shows that the database is damaged."""


class Overtaken(StoreError):
    """Another write came first. This one would have undone it, so it is not made."""


class Unreadable(StoreError):
    """One table cannot be read. The reason follows "because", and quotes nothing that people wrote."""

    ON_A_DAMAGED_PAGE = "it is on a damaged page of the database"

    def __init__(self, table_id: str, reason: str) -> None:
        super().__init__(f"Table {table_id} is set aside, because {reason}.")
        self.table_id = table_id
        self.reason = reason


class GameFailed(Unreadable):
    """A table cannot go on, because of a bug in its game. Only a restart can bring other code."""
