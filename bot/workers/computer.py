"""Playing the computer's moves."""

import logging

from bot.model.errors import StoreError
from bot.tables.actions.lobby import DEFAULT_LEVEL
from bot.tables.game import Game
from bot.tables.guard import GameFault
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable
from bot.workers.search_pool import SearchPool, seconds_a_turn
from games.core.types import Move

log = logging.getLogger(__name__)


class Computer:
    def __init__(self, manager: Manager, search_pool: SearchPool) -> None:
        self._manager = manager
        self._search_pool = search_pool
        self._spent: dict[str, float] = {}
        """CPU seconds used so far, at each table where it is in the middle of a turn."""

    async def make_a_move(self, table_id: str) -> bool:
        """Make one move if it is the computer's turn. Returns whether there may be another."""
        spent = self._spent.pop(table_id, 0.0)
        try:
            game = await self._manager.game(table_id)
        except NoSuchTable:
            return False
        table = game.table
        seat = next(iter(table.computer_seats), None)
        if seat is None:
            return False
        level = table.seats[seat].level or DEFAULT_LEVEL
        spent = spent if table.last > table.shown else 0.0
        try:
            view = game.rules.view(game.position(seat), seat)
            move, used = await self._search_pool.choose(game, level, view, seconds_a_turn(level) - spent)
            self._spent[table_id] = spent + used
            await self._play(game, seat, move)
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s: the computer's move failed, so it plays any that works.", table_id)
            await self._play_any(game, seat)
        return True

    async def _play(self, game: Game, seat: int, move: Move) -> None:
        async with self._manager.changing(game.table.id) as change:
            # The table may have changed during the search; then the move is dropped, and chosen afresh.
            if change.table.version == game.table.version and seat in change.table.computer_seats:
                await change.move(seat, move)

    async def _play_any(self, game: Game, seat: int) -> None:
        """If none works, the table is set aside."""
        with game.essential():
            failure: Exception = GameFault(f"its game, {game.table.game}, allows the computer no move")
            for move in game.rules.moves(game.position(seat)):
                try:
                    return await self._play(game, seat, move)
                except StoreError:
                    raise
                except Exception as error:
                    log.warning(
                        "Table %s: another move failed too, with %s.", game.table.id, type(error).__name__
                    )
                    failure.__cause__ = error
            raise failure
