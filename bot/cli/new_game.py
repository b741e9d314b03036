"""`threadtop new-game`."""

from pathlib import Path
from string import Template

import click

from games import CATALOG
from games.core.package_checks import ID_RULE, is_id

_STARTER = Path(__file__).with_name("starter")


@click.command("new-game")
@click.argument("game", metavar="ID")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), required=False)
def new_game(game: str, folder: Path | None) -> None:
    """Write a package with a tiny, complete game, to make your own from.

    FOLDER must be new or empty. By default it is named after the ID.
    """
    game = game.strip().lower()
    if not is_id(game):
        raise click.ClickException(f"{game!r} cannot be a game's id. Use {ID_RULE}, such as four-in-a-row.")
    if game in CATALOG:
        raise click.ClickException(f"{CATALOG[game].title} has the id {game!r}. Choose another.")
    folder = folder or Path(game)
    try:
        if folder.exists() and any(entry.name not in (".git", ".venv") for entry in folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty. Name a new or an empty FOLDER.")
        write_starter(game, folder)
    except OSError as error:
        raise click.ClickException(f"Cannot write the package in {folder}: {error.strerror}.") from None
    click.echo(f"The package is in {folder}. In that folder, and in this Python environment:\n")
    click.echo(f'  pip install -e ".[test]"\n  pytest\n  threadtop demo {game}')


def write_starter(game: str, folder: Path) -> None:
    package = f"threadtop_{game.replace('-', '_')}"
    fields = {"id": game, "package": package, "title": game.replace("-", " ").title()}
    for source in sorted(_STARTER.rglob("*.in")):
        parts = source.relative_to(_STARTER).with_suffix("").parts
        target = folder.joinpath(*(package if part == "package" else part for part in parts))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(Template(source.read_text(encoding="utf-8")).substitute(fields), encoding="utf-8")
