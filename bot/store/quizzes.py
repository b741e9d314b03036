"""Reading and writing assignments and papers. A paper that cannot be read is left out."""

import msgspec

from bot.model.erasure import fingerprint
from bot.model.quiz import Assignment, Paper
from bot.store import servers
from bot.store.sql import Sql, as_json, readable

_decode = msgspec.json.Decoder(Paper).decode


async def add_assignment(sql: Sql, assignment: Assignment) -> None:
    await servers.add(sql, assignment.server)
    await sql.run(
        "INSERT INTO assignments (id, server_id, channel_id, game, closes_at) VALUES (?, ?, ?, ?, ?)",
        *msgspec.structs.astuple(assignment),
    )


async def assignment(sql: Sql, assignment_id: str) -> Assignment | None:
    statement = "SELECT id, server_id, channel_id, game, closes_at FROM assignments WHERE id = ?"
    return next((Assignment(*row) for row in await sql.run(statement, assignment_id)), None)


async def close_assignment(sql: Sql, assignment_id: str, now: float) -> None:
    await sql.run(
        "UPDATE assignments SET closes_at = ? WHERE id = ? AND closes_at > ?", now, assignment_id, now
    )


async def remove_assignment(sql: Sql, assignment_id: str) -> None:
    await sql.run("DELETE FROM assignments WHERE id = ?", assignment_id)


async def count_open(sql: Sql, server: int, now: float) -> int:
    statement = "SELECT count(*) FROM assignments WHERE server_id = ? AND closes_at > ?"
    return int(await sql.value(statement, server, now))


async def count_papers(sql: Sql, assignment_id: str) -> int:
    return int(await sql.value("SELECT count(*) FROM papers WHERE assignment_id = ?", assignment_id))


async def add_paper(sql: Sql, paper: Paper, now: float) -> None:
    """It replaces the person's last practice, or their paper for that assignment."""
    await sql.lock_person(paper.user)
    await sql.run(
        "DELETE FROM papers WHERE user_id = ? AND coalesce(assignment_id, '') = ?",
        *(paper.user, paper.assignment or ""),
    )
    await sql.run(
        "INSERT INTO papers (id, assignment_id, user_id, begun_at, body) VALUES (?, ?, ?, ?, ?)",
        *(paper.id, paper.assignment, paper.user, now, as_json(paper)),
    )


async def update_paper(sql: Sql, paper: Paper) -> None:
    await sql.run("UPDATE papers SET body = ? WHERE id = ?", as_json(paper), paper.id)


async def paper(sql: Sql, paper_id: str, user: int) -> Paper | None:
    await sql.lock_person(user)
    return next(iter(await _papers(sql, "id = ? AND user_id = ?", paper_id, user)), None)


async def paper_for(sql: Sql, assignment_id: str, user: int) -> Paper | None:
    return next(iter(await _papers(sql, "assignment_id = ? AND user_id = ?", assignment_id, user)), None)


async def papers_for(sql: Sql, assignment_id: str) -> list[Paper]:
    return await _papers(sql, "assignment_id = ?", assignment_id)


async def forget(sql: Sql, user: int) -> None:
    await sql.lock_person(user)
    await sql.run("DELETE FROM papers WHERE user_id = ?", user)


async def keep_fingerprints(sql: Sql, user: int, now: float) -> None:
    """Note each open assignment that the user has begun, before their papers are erased."""
    begun = """SELECT a.id FROM papers JOIN assignments a ON a.id = assignment_id
               WHERE user_id = ? AND closes_at > ?"""
    for assignment_id in await sql.column(begun, user, now):
        await sql.run(
            "INSERT INTO erased_papers (assignment_id, fingerprint) VALUES (?, ?) ON CONFLICT DO NOTHING",
            *(assignment_id, fingerprint(assignment_id, user)),
        )


async def has_erased_paper(sql: Sql, assignment_id: str, user: int) -> bool:
    statement = "SELECT 1 FROM erased_papers WHERE assignment_id = ? AND fingerprint = ?"
    return bool(await sql.value(statement, assignment_id, fingerprint(assignment_id, user)))


async def purge(sql: Sql, closed_before: float, practised_before: float) -> bool:
    """Whether there was anything to delete."""
    closed = await sql.run("DELETE FROM assignments WHERE closes_at <= ? RETURNING id", closed_before)
    practised = await sql.run(
        "DELETE FROM papers WHERE assignment_id IS NULL AND begun_at <= ? RETURNING id", practised_before
    )
    return bool(closed or practised)


async def _papers(sql: Sql, condition: str, *values: object) -> list[Paper]:
    rows = await sql.run(f"SELECT id, body FROM papers WHERE {condition} ORDER BY user_id", *values)
    return readable(rows, _decode, "The quiz paper %s cannot be read, and is left out.")
