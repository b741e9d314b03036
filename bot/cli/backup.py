"""`threadtop backup`."""

import asyncio
import os
import time
from pathlib import Path

import click

from bot.cli.settings import read_settings
from bot.model.errors import StoreError
from bot.store.backups import operations


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--force", is_flag=True, help="Replace FILE even if it is no backup, unless it is a database.")
def backup(file: str, force: bool) -> None:
    """Copy the database to FILE, safely even while the bot runs. A folder gets a dated file."""
    database = read_settings().database
    if file.endswith(("/", os.sep)) and not os.path.isdir(file):
        raise click.ClickException(f"There is no folder {file}. Mount or make it first.")
    try:
        written = asyncio.run(operations.backup(database, Path(file), time.time(), force=force))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {database} to {written}.")
