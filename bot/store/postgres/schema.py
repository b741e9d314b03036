"""The tables of a database on the server, for filling it from elsewhere."""

from graphlib import TopologicalSorter

from bot.store.sql import Sql

_ONLY_ON_THE_SERVER = ("threadtop", "timetables")


async def tables_in_order(sql: Sql) -> list[str]:
    """Each comes after those that it refers to."""
    rows = await sql.run(
        """SELECT t.oid::regclass::text, array(SELECT confrelid::regclass::text FROM pg_constraint
                                               WHERE conrelid = t.oid AND contype = 'f')
           FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
           WHERE t.relkind = 'r' AND n.nspname = current_schema() ORDER BY t.relname"""
    )
    return list(TopologicalSorter(dict(rows)).static_order())


async def data_tables(sql: Sql) -> list[str]:
    """Those that a SQLite file has too, in the same order."""
    return [name for name in await tables_in_order(sql) if name not in _ONLY_ON_THE_SERVER]


async def reset_counters(sql: Sql, table: str) -> None:
    """New rows are numbered on from those that it now has."""
    counters = await sql.column(
        "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attidentity != ''", table
    )
    for name in counters:
        await sql.run(f"SELECT setval(pg_get_serial_sequence(?, ?), max({name})) FROM {table}", table, name)
