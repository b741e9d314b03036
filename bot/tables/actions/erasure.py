"""Erasing a person, so that no restore brings them back.

Each erasure is listed twice: in the database, and beside the backups. One that only the second list has is
later than the backup from which the database came, whatever the clock said at the time. The first entry is
nobody's, and tells since when the list has been kept.
"""

import asyncio
import logging
from collections.abc import Set
from contextlib import suppress

from bot.model.erasure import Erasure, fingerprint
from bot.model.errors import Damaged, StoreError
from bot.model.table import ERASED
from bot.store import bans, erasures
from bot.store.backups import erasure_list
from bot.store.backups.folder import prepare
from bot.tables.actions.forgetting import forget
from bot.tables.manager import Manager
from bot.tables.refusals import ErasureIncomplete

log = logging.getLogger(__name__)


async def erase(manager: Manager, user: int) -> None:
    try:
        is_whole = await _forget(manager, user)
        await _note(manager, user)
    finally:
        # An erasure that stops part-way also leaves copies of what it has erased.
        await manager.database.scrub()
    if not is_whole:
        raise ErasureIncomplete


async def is_banned_anywhere(manager: Manager, user: int) -> bool:
    """A ban outlasts erasure. If the bans cannot be read, one may be among them."""
    with suppress(Damaged):
        return await bans.holds_anywhere(manager.reader, user)
    raise ErasureIncomplete


async def warn_unless_listed_since(manager: Manager, made_at: float) -> None:
    if gap := erasure_list.gap(await _listed(manager), made_at, manager.database.backups):
        log.warning("%s", gap)


async def erase_again(manager: Manager) -> None:
    """At every start, so that it holds even for a restore that left no stamp."""
    try:
        made = await erasures.load(manager.reader)
        later = await _listed(manager) - made
        users = await erasures.stored_users(manager.reader) if later else []
    except Damaged as error:
        log.error("It cannot be told whether anyone is to be erased again: %s", error)
        return
    if not later:
        if not made:
            await _note(manager, ERASED)
        return
    keys, wanted = {erasure.key for erasure in later}, {erasure.fingerprint for erasure in later}
    found = [user for user in users if any(fingerprint(key, user) in wanted for key in keys)]
    for user in found:
        await _forget(manager, user)
    async with manager.database.writing() as sql:
        for erasure in later:
            await erasures.add(sql, erasure)
    await manager.database.scrub()
    if found:
        log.warning("People who erased themselves since the backup are erased again: %d.", len(found))


async def update_list(manager: Manager, also: Set[Erasure] = frozenset()) -> None:
    """Bring the list beside the backups up to date. Raises `StoreError` if it cannot be written."""
    known = set(also)
    with suppress(Damaged):
        known |= await erasures.load(manager.reader)
    folder = await asyncio.to_thread(prepare, manager.reader.location, manager.database.backups)
    await asyncio.to_thread(erasure_list.extend, folder, known)


async def _forget(manager: Manager, user: int) -> bool:
    if not (is_whole := await forget(manager, user)):
        log.error("A person could not be erased from a damaged part of the database. Run `threadtop doctor`.")
    return is_whole


async def _note(manager: Manager, user: int) -> None:
    """Either list is enough for now: the other is made good from it."""
    key = erasures.new_key()
    with suppress(Damaged):
        key = await erasures.key_in_use(manager.reader) or key
    erasure = Erasure(key, fingerprint(key, user), manager.now())
    with suppress(Damaged):
        async with manager.database.writing() as sql:
            await erasures.add(sql, erasure)
    with suppress(StoreError):
        await update_list(manager, {erasure})


async def _listed(manager: Manager) -> set[Erasure]:
    try:
        return await asyncio.to_thread(erasure_list.read, manager.database.backups)
    except StoreError as error:
        log.warning("The list of erasures cannot be read: %s", error)
        return set()
