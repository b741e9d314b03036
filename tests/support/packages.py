"""Outside games, as installed packages: the starter of `threadtop new-game`, changed to suit a test."""

import shutil
import sys
import tomllib
from importlib import invalidate_caches
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

import pytest

from bot.cli.new_game import write_starter
from games.catalog import GROUP, INSTALLED, OURS, Catalog
from render.catalog import ARTISTS
from tests.support.process import CHECKOUT, IMPORT_PATH

DOOMED = {
    "rules": """
class Doomed(LastStone):
    players = range(1, 3)
    rated = False

    def leave(self, state, seat, chance):
        return replace(state, winner=seat), [Left(seat)]

    def ranks(self, state):
        return (2,) * len(state.playing)

RULES = Doomed()
""",
    "artist": """
PileArtist.alt_text = lambda self, scene: f"Seat {scene.view.to_act}, {scene.view.state.stones} stones."
""",
}
"""A game for one or two, which everyone loses."""


def hide_other_games(folder):
    """Leave only our four, here and in the bots that tests start.

    Of two packages with one name only the first is read, so each gets an empty namesake in `folder`.
    """
    for name in {point.dist.name for point in entry_points(group=GROUP) if point.name not in OURS}:
        metadata = Path(folder, f"{name.replace('-', '_')}-0.dist-info")
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: 0\n", encoding="utf-8")
    sys.path.insert(0, folder)
    IMPORT_PATH.append(folder)


class Site:
    """A folder of installed packages. `added` is code for the end of the module of that name."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, game, *, entry_point=None, **added):
        write_starter(game, self.folder)
        project = tomllib.loads((self.folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        target = project["entry-points"][GROUP][game]
        package = target.partition(":")[0]
        for module, code in added.items():
            with (self.folder / package / f"{module}.py").open("a", encoding="utf-8") as file:
                file.write(f"\n{code}\n")
        metadata = self._metadata(game)
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0.1.0\n", encoding="utf-8")
        (metadata / "entry_points.txt").write_text(
            f"[{GROUP}]\n{entry_point or game} = {target}\n", encoding="utf-8"
        )
        invalidate_caches()

    def uninstall(self, game):
        shutil.rmtree(self._metadata(game))

    def _metadata(self, game):
        return self.folder / f"threadtop_{game.replace('-', '_')}-0.1.0.dist-info"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """What is installed here is found when the catalog is next used, and forgotten after the test."""
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(INSTALLED, "__dict__", vars(Catalog()))
    monkeypatch.setattr(ARTISTS, "_loaded", {})
    yield Site(folder)
    for name in [name for name in sys.modules if name.startswith("threadtop_")]:
        del sys.modules[name]


@pytest.fixture
def installed_classics(site):
    """The games in `packages/`, which are otherwise hidden."""
    for path in CHECKOUT.glob("packages/*/pyproject.toml"):
        points = tomllib.loads(path.read_text(encoding="utf-8"))["project"]["entry-points"][GROUP]
        INSTALLED._points.update({game: EntryPoint(game, target, GROUP) for game, target in points.items()})
