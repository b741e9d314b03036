"""Saying what is wrong with the server or the way to it. No message holds the password or a stored value."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from bot.model.errors import Damaged, StoreError, Unreachable
from bot.model.location import Location

_CHECK = "Check that PostgreSQL is running, and that the address is right."


@contextmanager
def explained(address: Location) -> Iterator[None]:
    """Turn trouble with the server into a `StoreError`. Mistakes in our SQL stay what they are."""
    try:
        yield
    except TimeoutError:
        raise Unreachable(f"{address} does not answer. {_CHECK}") from None
    except OSError as error:
        raise Unreachable(_why_unreachable(error, address)) from None
    except asyncpg.ClientConfigurationError:
        raise StoreError(f"The address of {address} has a parameter that is not valid. Correct it.") from None
    except asyncpg.PostgresError as error:
        if trouble := _trouble(error, address):
            raise trouble from None
        raise


def lost(address: Location) -> Unreachable:
    return Unreachable(f"The connection to {address} was lost.")


def not_ours(address: Location) -> StoreError:
    return StoreError(f"{address} holds another program's tables. Give Threadtop a database of its own.")


def _why_unreachable(error: OSError, address: Location) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"The certificate of {address} is not trusted ({error.verify_message.rstrip('.')}). Use the "
            "name that it was made for, and if your host has its own authority, add sslrootcert=FILE."
        )
    if isinstance(error, ssl.SSLError):
        return f"TLS to {address} failed ({error.reason}). Check the files that the address names."
    if "rejected SSL upgrade" in str(error):
        return (
            f"{address} does not offer TLS. Turn that on or, if you trust the whole network "
            "between, add sslmode=disable to the address."
        )
    # asyncio words a refused connection as the address alone. A failed look-up has a negative errno.
    number = error.errno or 0
    cause = os.strerror(number) if number > 0 else error.strerror or "no connection could be made"
    return f"Cannot reach {address} ({cause}). {_CHECK}"


def _trouble(error: asyncpg.PostgresError, address: Location) -> StoreError | None:
    match error:
        case asyncpg.InvalidAuthorizationSpecificationError():
            return StoreError(f"{address} refuses this user or password. Check them, and its pg_hba.conf.")
        case asyncpg.InvalidCatalogNameError():
            return StoreError(f"There is no database {address}. Make it with `createdb`, or mend the name.")
        case asyncpg.InsufficientPrivilegeError() | asyncpg.InvalidSchemaNameError():
            return StoreError(f"This user may not make or use tables in {address}. Make it the owner.")
        case asyncpg.LockNotAvailableError() | asyncpg.TransactionRollbackError():
            return StoreError(f"Another transaction holds what is needed in {address}.")
        case asyncpg.DiskFullError():
            return StoreError(f"The disk that holds {address} is full. Free some space.")
        case asyncpg.DataCorruptedError() | asyncpg.IndexCorruptedError():
            return Damaged(f"{address} is damaged. Restore it from a backup.")
        case asyncpg.ReadOnlySQLTransactionError():
            return Unreachable(f"{address} is read-only. Give the address of the primary server.")
        case asyncpg.ProtocolViolationError():
            # A pooler gives this code to all that it refuses, such as a wrong password.
            return Unreachable(f"{address} refuses the connection: {error.args[0]}.")
        case asyncpg.PostgresConnectionError():
            return lost(address)
        case asyncpg.OperatorInterventionError() | asyncpg.InsufficientResourcesError():
            return Unreachable(f"{address} cannot serve now: {error.args[0]}.")
    return None
