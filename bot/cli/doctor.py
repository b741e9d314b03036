"""`threadtop doctor`."""

import asyncio
import logging
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from bot.cli.backup_check import check_backups
from bot.cli.database_check import check_database
from bot.cli.envfile import SettingsError
from bot.cli.findings import Finding, Severity
from bot.cli.settings import ENV_FILE, Settings, missing_token, read_settings
from bot.model.errors import StoreError

if TYPE_CHECKING:
    from bot.chat.startup import Access, Application
    from render import Picture

_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/[0-9]+/)?([0-9]{1,19})[>/]?")
_VERDICTS = {True: Severity.OK, None: Severity.NOTE, False: Severity.FAIL}
_FILM_LIMIT = 2**20


def _channel_id(_: click.Context, __: click.Parameter, given: str | None) -> int | None:
    if given is None:
        return None
    if not (found := _CHANNEL.fullmatch(given.strip())):
        raise click.BadParameter("Give a channel's id or link. In Discord, right-click it and Copy Link.")
    return int(found[1])


@click.command()
@click.option(
    "--live",
    metavar="CHANNEL_ID",
    callback=_channel_id,
    help="Also try each kind of request in this text channel, given by id or link, and tidy up afterwards.",
)
def doctor(live: int | None) -> None:
    """Check the settings, games, database, backups, font, token, portal and commands."""
    failed = False
    for severity, subject, text in _findings(live):
        click.echo(f"{click.style(severity.name.ljust(4), fg=severity.value)}  {subject:<8}  {text}")
        failed |= severity is Severity.FAIL
    if failed:
        raise SystemExit(1)


def _findings(channel: int | None) -> Iterator[Finding]:
    try:
        settings = read_settings()
    except SettingsError as error:
        yield Finding(Severity.FAIL, "settings", error.message)
        yield _font()
        yield Finding(Severity.NOTE, "the rest", "Not checked until the settings are mended.")
        return
    file = f"and {ENV_FILE.resolve()}" if ENV_FILE.is_file() else f"(there is no {ENV_FILE} in this folder)"
    yield Finding(Severity.OK, "settings", f"Read from the environment {file}.")
    yield from _games()
    font = _font()
    if settings.token is not None and font.severity is Severity.OK:
        yield from _with_discord(settings, font, channel)
        return
    yield from check_database(settings.database)
    yield from check_backups(settings.database, settings.backups)
    yield font
    if settings.token is None:
        yield Finding(Severity.FAIL, "token", missing_token())
    else:
        yield Finding(Severity.NOTE, "the rest", "Not checked until the font is mended.")


def _games() -> Iterator[Finding]:
    from games.catalog import INSTALLED, log

    try:
        from render.catalog import playable_games
    except (ImportError, OSError):
        return  # The line on the font says why nothing can be drawn.
    # The report gives each line that would be logged.
    log.addHandler(logging.NullHandler())
    yield Finding(Severity.OK, "games", f"Installed: {', '.join(playable_games())}.")
    for line in INSTALLED.left_out:
        yield Finding(Severity.FAIL, "games", f"{line} Upgrade or uninstall that package.")


def _font() -> Finding:
    try:
        _sample()
    except (ImportError, OSError) as error:
        advice = "Install Threadtop again, with its packages fontpkg-inter and Pillow."
        return Finding(Severity.FAIL, "font", f"Cannot draw a board ({error}). {advice}")
    return Finding(Severity.OK, "font", "A board was drawn with it.")


def _sample(*, animated: bool = False) -> "Picture":
    """The first game's opening position, or its first move as a GIF."""
    from games import CATALOG, Chance
    from render import picture
    from render.pictures import animation

    game, rules = next(iter(CATALOG.items()))
    names, chance = ["Zoë"] * rules.players[0], Chance(b"doctor")
    opening = rules.start(len(names), {}, chance)
    if not animated:
        return picture(game, rules.view(opening, None), names=names)
    moved, _ = rules.play(opening, chance.pick(rules.moves(opening)), chance)
    return animation(game, [rules.view(state, None) for state in (opening, moved)], names, limit=_FILM_LIMIT)


def _with_discord(settings: Settings, font: Finding, channel: int | None) -> Iterator[Finding]:
    from bot.chat.startup import Access, DiscordError, look_up

    access = Access(settings.required_token(), settings.api_url, settings.gateway_url)
    try:
        application = asyncio.run(look_up(access))
    except DiscordError as error:
        yield from check_database(settings.database)
        yield from check_backups(settings.database, settings.backups)
        yield font
        yield Finding(Severity.FAIL, "token", str(error))
        return
    yield from check_database(settings.database, application.id, lambda: _server_ids(access))
    yield from check_backups(settings.database, settings.backups)
    yield font
    yield from _application(application, settings)
    if channel is not None:
        yield Finding(Severity.OK, "live", "Trying each kind of request, which can take a minute.")
        yield from asyncio.run(_live(access, channel))


async def _live(access: "Access", channel: int) -> list[Finding]:
    from bot.chat.live_check import LiveCheck
    from bot.chat.startup import DiscordError, visiting

    board, film = _sample(), _sample(animated=True)
    try:
        async with visiting(access) as client:
            results = await LiveCheck(client, channel, board, film).run()
    except DiscordError as error:
        return [Finding(Severity.FAIL, "live", str(error))]
    return [Finding(_VERDICTS[passed], subject, text) for subject, passed, text in results]


async def _server_ids(access: "Access") -> set[int]:
    from bot.chat.startup import DiscordError, visiting
    from bot.chat.transport import portal

    try:
        async with visiting(access) as client:
            return await portal.server_ids(client)
    except DiscordError as error:
        raise StoreError(f"Whose it is cannot be told. {error}") from None


def _application(application: "Application", settings: Settings) -> Iterator[Finding]:
    from bot.chat.startup import unsynced_commands

    yield Finding(Severity.OK, "token", f"Discord accepts it, as {application.name}.")
    for problem in application.problems:
        yield Finding(Severity.FAIL, "portal", problem)
    for pitfall in application.pitfalls:
        yield Finding(Severity.NOTE, "portal", pitfall)
    if not (application.problems or application.pitfalls):
        yield Finding(Severity.OK, "portal", "Its install and interaction settings are sound.")
    if unsynced := unsynced_commands(application, settings.database):
        advice = "Start the bot with `threadtop run --sync` to register them."
        yield Finding(
            Severity.NOTE, "commands", f"Not up to date on Discord: {', '.join(unsynced)}. {advice}"
        )
    else:
        yield Finding(Severity.OK, "commands", "Discord has them all, up to date.")
    if application.in_a_server:
        yield Finding(Severity.OK, "servers", f"To add it to another: {application.invite_link}")
    else:
        yield Finding(Severity.NOTE, "servers", f"It is in none yet. Invite it: {application.invite_link}")
