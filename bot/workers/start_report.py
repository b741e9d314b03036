"""What every start says of the database, so that a wrong or an empty one is seen at once."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from bot.model.errors import Damaged, StoreError
from bot.store import tables
from bot.store.backups.folder import require_usable
from bot.store.backups.operations import missing_tool
from bot.tables.manager import Manager

_IS_NEW = "This is a new, empty database. If you had games, stop the bot and check THREADTOP_DATABASE."


async def describe_start(manager: Manager) -> str:
    location = manager.reader.location
    place = location.absolute() if isinstance(location, Path) else location
    games = "damage keeps them from being counted"
    with suppress(Damaged):
        games = "{:,}, of which {:,} unfinished".format(*await tables.count(manager.reader))
    first = f"Threadtop {version('threadtop')}. Database: {place}. Games: {games}."
    return "\n".join([first, *([_IS_NEW] if manager.database.is_new else []), await _backups(manager)])


async def _backups(manager: Manager) -> str:
    folder = manager.database.backups
    try:
        require_usable(manager.reader.location, folder)
        lack = await missing_tool(manager.reader.location)
    except StoreError as error:
        lack = str(error)
    return f"Nothing is backed up: {lack}" if lack else f"Daily backups go to {folder.absolute()}."
