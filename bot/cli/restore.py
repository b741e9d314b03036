"""`threadtop restore`."""

import asyncio
from pathlib import Path

import click

from bot.cli.backup_check import time_and_age
from bot.cli.settings import read_settings
from bot.model.errors import StoreError
from bot.store.backups import erasure_list, operations
from bot.store.backups.rotation import DAYS_KEPT


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
def restore(file: Path, yes: bool) -> None:
    """Replace the database with the backup FILE. Stop the bot first.

    What is replaced is kept with the daily backups, and for as long.
    """
    settings = read_settings()
    database, backups = settings.database, settings.backups
    try:
        found = asyncio.run(operations.check_restore(database, file, backups))
        made_at = found.made_at or file.stat().st_mtime
        click.echo(
            f"{file} is sound, and is from {time_and_age(made_at)}. "
            f"Games: {found.games:,}, of which {found.unfinished:,} unfinished."
        )
        erasures = asyncio.run(operations.known_erasures(database, file, backups))
        click.echo(
            erasure_list.gap(erasures, made_at, backups)
            or "Anyone who has erased themselves since then will be erased again."
        )
        if not yes:
            click.confirm(f"Replace {database} with it, and undo all play since then?", abort=True)
        kept = asyncio.run(operations.restore(database, file, backups))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    if kept:
        click.echo(f"What was there is kept as {kept}, for {DAYS_KEPT} days.")
    click.echo(f"Restored {database}. Start the bot, and it will post every unfinished game afresh.")
