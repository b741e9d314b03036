"""The `threadtop` command."""

import io
import sys
from importlib import import_module

import click

from bot.cli.settings import missing_token, read_settings

COMMANDS = (
    "run",
    "setup",
    "demo",
    "doctor",
    "backup",
    "restore",
    "transfer",
    "simulate",
    "replay",
    "new-game",
    "translate",
)


class Commands(click.Group):
    """Each command is in the module of its name, loaded when called: none pays for another's imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None


def _load(name: str) -> click.Command:
    name = name.replace("-", "_")
    command: click.Command = getattr(import_module(f"bot.cli.{name}"), name)
    return command


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="threadtop", prog_name="threadtop")
@click.pass_context
def main(context: click.Context) -> None:
    """Board games in Discord, a thread per game.

    Without a command: `run` if a token is set, and otherwise `demo`.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name or a path that the terminal's encoding lacks is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand:
        return
    if read_settings().token:
        context.invoke(_load("run"))
    else:
        click.echo(f"{missing_token()}\nUntil then, here is the demo.")
        context.invoke(_load("demo"))
