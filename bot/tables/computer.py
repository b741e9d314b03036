"""Playing the computer's moves."""

import logging

from bot.store.errors import StoreError
from bot.tables.errors import NoSuchTable
from bot.tables.game import Game
from bot.tables.lobby import DEFAULT_LEVEL
from bot.tables.manager import Manager
from bot.tables.thinking import Thinkers
from games.core.types import Move

log = logging.getLogger(__name__)


async def make_a_move(manager: Manager, thinkers: Thinkers, table_id: str) -> bool:
    """Make one move if it is the computer's turn. Returns whether there may be another."""
    try:
        game = await manager.game(table_id)
    except NoSuchTable:
        return False
    seat = game.to_act
    if seat is None or not game.table.computer_due:
        return False
    level = game.table.seats[seat].level or DEFAULT_LEVEL
    try:
        move = await thinkers.choose(table_id, game.table.game, level, game.rules.view(game.state, seat))
        await _play(manager, game, seat, move)
    except StoreError:
        raise
    except Exception:
        log.exception("Table %s: the computer's move failed, so it plays any that works.", table_id)
        await _play_any(manager, game, seat)
    return True


async def _play(manager: Manager, game: Game, seat: int, move: Move) -> None:
    async with manager.changing(game.table.id) as change:
        # The table may have changed during the thinking; then the move is dropped, and thought of afresh.
        if change.table.version == game.table.version and change.table.computer_due:
            await change.step(seat, move)


async def _play_any(manager: Manager, game: Game, seat: int) -> None:
    *others, last = game.rules.moves(game.state)
    for move in others:
        try:
            return await _play(manager, game, seat, move)
        except StoreError:
            raise
        except Exception as error:
            log.warning("Table %s: another move failed too, with %s.", game.table.id, type(error).__name__)
    await _play(manager, game, seat, last)
