"""`threadtop demo`."""

import asyncio
import logging
from importlib.util import find_spec
from pathlib import Path

import click

from bot.cli.logs import start_logging
from bot.cli.stopping import run_until_stopped
from games import CATALOG
from render.catalog import playable_games

# simcord, and what its preview extra adds to our own packages.
_DEMO_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")


@click.command()
@click.argument("game", type=click.Choice(playable_games(), case_sensitive=False), required=False)
@click.option("--two-seats", is_flag=True, help="Seat two people to switch between, and no computer.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port on 127.0.0.1. By default any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Keep the games in this folder, and go on with any that are there.",
)
def demo(game: str | None, two_seats: bool, port: int | None, no_browser: bool, keep: Path | None) -> None:
    """Play the real bot in your browser, with no token or network.

    Discord is simulated. The page opens on a welcome or, with a game, on a new table of it.
    Without --keep, everything is gone when the demo stops.
    """
    if not all(find_spec(module) for module in _DEMO_MODULES):
        raise click.ClickException(
            'The demo is an extra. In Threadtop\'s folder, run `make run` or `pip install ".[demo]"`.'
        )

    if two_seats:
        game = game or next(iter(CATALOG))
    if game and two_seats and CATALOG[game].players[-1] < 2:
        raise click.ClickException(f"{CATALOG[game].title} is played alone. Leave out --two-seats.")

    from bot.demo.page import DemoError, demo_page

    # Importing simcord builds a trial client, whose warnings would only puzzle a newcomer.
    start_logging(level=logging.WARNING)

    folder = keep and keep.expanduser()

    async def serve(stop: asyncio.Event) -> None:
        async with demo_page(
            game, two_seats=two_seats, port=port, keep=folder, opens_browser=not no_browser
        ) as page:
            if game:
                click.echo(f"{CATALOG[game].title} is ready in a simulated Discord thread:\n\n  {page.url}\n")
                click.echo("Press Play under the board to move, or Rules to learn how.")
            else:
                click.echo(f"Threadtop is ready in a simulated Discord server:\n\n  {page.url}\n")
            if two_seats:
                click.echo("Change between Ann and Bo at the top of the page.")
            click.echo("Ctrl-C here ends the demo.")
            await stop.wait()

    try:
        run_until_stopped(serve)
    except DemoError as error:
        raise click.ClickException(str(error)) from None
