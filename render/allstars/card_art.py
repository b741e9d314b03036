"""The small picture on each event card that can be held."""

from PIL.Image import Image

from games.allstars.components import CARDS
from render.allstars.pieces import ATTACK, DEFENCE, NIGHT, PALETTE, crystals, orb, shield, starlight, sword
from render.kit.cache import cached
from render.kit.colours import Colour, fade
from render.kit.geometry import Box, polar, star
from render.kit.sprites import stamp
from render.kit.surface import Surface
from render.kit.text import HEAVY, LARGE, write

TIMING_COLOURS = {"before-move": "#c3b2ff", "main": PALETTE.accent, "attack": ATTACK, "defence": DEFENCE}


@cached
def card_art(card_id: str) -> Image:
    card, surface = CARDS[card_id], Surface(140, 160)
    image, (x, y), colour = surface.image, surface.centre, TIMING_COLOURS[card.timing]
    surface.rectangle((0, 0, *image.size), NIGHT, fade(colour, 0.5), radius=12)
    match card.effect:
        case "stay":
            surface.ellipse(Box.around((x, y), 120, 74), None, colour, 3)
            stamp(image, orb(starlight(5_000), 18), (x, y))
            surface.circle((x + 42, y + 25), 9, PALETTE.ink)
        case "jump":
            for arm in range(0, 360, 120):
                surface.line([polar((x, y), 4 + step * 1.4, arm + step * 9) for step in range(40)], colour, 4)
        case "steal":
            stamp(image, orb(starlight(3_500), 24), (x - 18, y - 28))
            stamp(image, orb(starlight(20_000), 10), (x + 36, y + 48))
            surface.arrow((x, y), (x + 26, y + 36), colour, 6)
        case "push":
            stamp(image, orb(starlight(12_000), 16), (x - 34, y))
            for radius in (42, 64, 86):
                surface.arc((x - 34, y), radius, 50, 130, fade(colour, 1.3 - radius / 100), 5)
        case "fight":
            _burst(surface, colour)
            stamp(image, sword(70) if card.timing == "attack" else shield(70), (x, y - 26))
            write(image, (x, y + 44), f"+{card.bonus}", LARGE, PALETTE.ink, weight=HEAVY)
        case _:
            _burst(surface, colour)
            gems = crystals(card.gain)
            for index, crystal in enumerate(gems):
                stamp(image, crystal, (x, y + 52 * (index - (len(gems) - 1) / 2)))
    return image


def _burst(surface: Surface, colour: Colour) -> None:
    surface.polygon(star(surface.centre, 66, 36, rays=12), fade(colour, 0.22))
