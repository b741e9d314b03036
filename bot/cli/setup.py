"""`threadtop setup`."""

import asyncio
import os
import sys

import click

from bot.chat.startup import Access, Application, DiscordError, TokenRejected, look_up
from bot.cli.envfile import SettingsError, write_assignment
from bot.cli.settings import ENV_FILE, TOKEN, Settings, clean_token, read_settings

TRIES = 3
STEPS = """\
Threadtop needs a bot of your own on Discord:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
"""


@click.command()
def setup() -> None:
    """Check a bot's token, save it in .env and print the invite link."""
    # The token that is about to be replaced may well be a wrong one.
    settings = read_settings({**os.environ, TOKEN: "unread"})
    click.echo(STEPS)
    token, application = _ask_for_token(settings)
    write_assignment(ENV_FILE, TOKEN, token)
    click.echo(f"\nThat is the token of {application.name}. It is saved in {ENV_FILE.resolve()}.")
    if os.environ.get(TOKEN, "").strip() not in ("", token):
        click.echo(f"{TOKEN} is also set in the environment, which comes first. Remove it there.")
    for problem in (*application.problems, *application.pitfalls):
        click.echo(problem)
    click.echo(f"\nInvite the bot to your server:\n\n  {application.invite_link}\n")
    click.echo("Then start it with `threadtop run` (or `make run`), and type /play in a channel.")


def _ask_for_token(settings: Settings) -> tuple[str, Application]:
    for _ in range(TRIES):
        pasted = click.prompt("Paste the token (it is not shown)", hide_input=sys.stdin.isatty())
        try:
            token = clean_token(pasted.strip().removeprefix(f"{TOKEN}="))
            return token, asyncio.run(look_up(Access(token, settings.api_url, settings.gateway_url)))
        except (SettingsError, TokenRejected):
            click.echo("That is not a working token. It is on the Bot page, and is not the client secret.")
        except DiscordError as error:
            raise click.ClickException(f"{error} Nothing was saved.") from None
    raise click.ClickException("Nothing was saved. Reset the token, then run `threadtop setup` again.")
