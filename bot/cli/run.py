"""`threadtop run`."""

import asyncio
import gc
import sys
from typing import Any

import click

from bot.cli.logs import start_logging
from bot.cli.metrics_option import Endpoint, metrics_option, monitor_at
from bot.cli.settings import read_settings
from bot.cli.shard_ranges import read_shards
from bot.cli.stopping import run_until_stopped
from bot.model.shards import Shards


@click.command()
@click.option("--sync", is_flag=True, help="Register the slash commands even if they have not changed.")
@click.option(
    "--adopt", is_flag=True, help="Move the database to this token's application, from the one that made it."
)
@click.option(
    "--moved",
    is_flag=True,
    help="The database was copied here after its bot had stopped, so do not treat it as a restored backup.",
)
@click.option(
    "--shards",
    metavar="RANGE/COUNT",
    callback=read_shards,
    help="Run only these shards, of that many, such as 0-3/8. The others need processes of their own.",
)
@metrics_option
def run(sync: bool, adopt: bool, moved: bool, shards: Shards | None, metrics: Endpoint | None) -> None:
    """Connect to Discord and host games until stopped."""
    settings = read_settings()
    token = settings.required_token()
    start_logging(token)

    # Modules are never garbage, yet the collector would search them as they load, and ever after.
    gc.disable()
    from bot.chat.startup import Access, DiscordError, serve
    from bot.model.errors import StoreError

    gc.freeze()
    gc.enable()

    access = Access(token, settings.api_url, settings.gateway_url)
    options: dict[str, Any] = {"always_sync": sync, "adopt": adopt, "privacy_url": settings.privacy_url}
    options |= {"backups": settings.backups, "moved": moved}
    if shards:
        options |= {"shard_ids": sorted(shards.numbers), "shard_count": shards.count}
    if metrics:
        options["companion"] = monitor_at(metrics)
    try:
        run_until_stopped(
            lambda stop: serve(access, settings.database, stop, click.echo, **options), _new_loop
        )
    except (DiscordError, StoreError) as error:
        raise click.ClickException(str(error)) from None


def _new_loop() -> asyncio.AbstractEventLoop:
    """uvloop's takes less CPU for each request, but is not made for Windows."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
