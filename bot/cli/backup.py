"""`threadtop backup`."""

import asyncio
from pathlib import Path

import click

from bot.cli.settings import read_settings
from bot.model.errors import StoreError
from bot.store.opening import copy, examine


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE even if it is not an earlier backup.")
def backup(file: Path, force: bool) -> None:
    """Copy the database to FILE, safely even while the bot runs."""
    database = read_settings().database
    if not force and not _may_replace(file):
        raise click.ClickException(f"{file} exists and is not a backup. Choose another name, or add --force.")
    try:
        asyncio.run(copy(database, file))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {database} to {file}.")


def _may_replace(file: Path) -> bool:
    if not file.exists():
        return True
    try:
        asyncio.run(examine(file))
    except StoreError:
        return False
    return True
