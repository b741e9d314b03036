"""StarCastles' one sheet, the board."""

from PIL.Image import Image

from games.starcastles.board import POINTS
from games.starcastles.rules import RULES
from games.starcastles.state import StarView
from render.artist import Artist, Scene
from render.kit.cache import canvas, layer
from render.kit.card import draw_card
from render.starcastles import twin
from render.starcastles.card import illustrations
from render.starcastles.corners import draw_corners, draw_key
from render.starcastles.position import draw_position, draw_sockets
from render.starcastles.staging import stage
from render.starcastles.star import PALETTE, empty_board


class StarCastlesArtist(Artist[StarView]):
    def draw(self, scene: Scene[StarView]) -> Image:
        state, prompt = scene.view.position, scene.prompt
        image = canvas(_table(state.players))
        draw_corners(image, scene.view, scene.names, is_preview=bool(prompt and not prompt.choices))
        draw_position(image, state, stage(state, prompt))
        return image

    def alt_text(self, scene: Scene[StarView]) -> str:
        return twin.gist(scene)

    def text(self, scene: Scene[StarView]) -> str:
        return twin.full_text(scene)

    def card(self) -> Image:
        return draw_card(PALETTE, RULES.title, RULES.card, illustrations())


@layer
def _table(players: int) -> Image:
    image = canvas(empty_board(players))
    draw_sockets(image, players, POINTS)
    draw_key(image, players)
    return image


ARTIST = StarCastlesArtist()
