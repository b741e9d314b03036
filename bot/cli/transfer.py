"""`threadtop transfer`."""

import asyncio
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from bot.cli.locations import read_location
from bot.cli.settings import DATABASE, unquoted
from bot.model.errors import StoreError
from bot.store.opening import require_driver


@click.command()
@click.argument("source")
@click.argument("target")
def transfer(source: str, target: str) -> None:
    """Move everything from the SQLite file SOURCE to the empty PostgreSQL database TARGET.

    Stop the bot first. TARGET is an address: postgresql://USER@HOST/DATABASE. To keep its password out of the
    shell's history, put that in PGPASSWORD. The file is left as it is.
    """
    file, address = read_location(unquoted(source), "SOURCE"), read_location(unquoted(target), "TARGET")
    if not isinstance(file, Path) or isinstance(address, Path):
        raise click.UsageError(
            "Give the SQLite file first, and then an address that starts with postgresql://."
        )
    console = Console(stderr=True)
    try:
        require_driver()
        from bot.store.transfer import transfer as move

        with Progress(console=console) as bar:
            task = bar.add_task("Copying and checking", total=None, visible=False)
            counts = asyncio.run(
                move(
                    file,
                    address,
                    lambda done, total: bar.update(task, completed=done, total=total, visible=True),
                )
            )
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    servers, tables, rows = counts["servers"], counts["tables"], sum(counts.values())
    click.echo(
        f"Moved {file} to {address}, and read every row back.\n"
        f"Servers: {servers:,}. Tables: {tables:,}. Rows in all: {rows:,}.\n"
        f"Now set {DATABASE} to that address, and start the bot. The file is as it was: never run a bot "
        "on it again, and delete it and its backups once the new database has its own."
    )
