"""The banner that shows what is at stake in a roll, a wound or a fight."""

from PIL.Image import Image

from games.core.types import Prompt
from games.dungeon.moves import targets
from games.dungeon.odds import FIGHTS, fights_won
from games.dungeon.state import (
    FATAL_DAMAGE,
    VALUES,
    Attacking,
    Blocking,
    Defending,
    Facing,
    Hazard,
    Position,
    Robbing,
)
from games.dungeon.words import _, pgettext
from games.dungeon.words.things import suit_name
from render.dungeon.figures import die, icon, knight
from render.dungeon.floor_plan import PALETTE
from render.kit.colours import DANGER, GOOD, mix
from render.kit.geometry import Box
from render.kit.marks import draw_plate, plate, progress_bar, tag
from render.kit.seats import SEATS
from render.kit.sprites import stamp
from render.kit.text import BODY, HEAVY, LARGE, MEDIUM, SMALL, largest_size, write

BANNER_HEIGHT = 200
ENCOUNTERS = (Facing, Blocking, Attacking, Defending, Robbing)

_LOSING_DIE = "#8d7f72"
_PORTRAIT = 160
_PIP_STEP = 67


def draw_banner(image: Image, box: Box, position: Position, prompt: Prompt | None) -> None:
    """The odds are those of spending nothing, or of the amount in a previewed move."""
    last_word = prompt.path[-1] if prompt and prompt.path else ""
    amount = int(last_word) if last_word.isdigit() else 0
    draw_plate(image, box, PALETTE.panel, PALETTE.accent, 3)
    match position.phase:
        case Facing(hazard, value):
            _roll_odds(image, _beside(image, box, hazard, value), hazard, value, amount)
        case Blocking(hazard, value):
            _wound(image, _beside(image, box, hazard, value), position.hero.damage, value, amount)
        case Attacking():
            rivals = targets(position, position.mover, position.hero.space)
            target = rivals.get(prompt.focus if prompt else "", next(iter(rivals.values())))
            _fight_odds(image, box, position.mover, target, (amount, 0))
        case Defending(target, spent):
            _fight_odds(image, box, position.mover, target, (spent, amount))
        case Robbing(target):
            _spoils(image, box, position.mover, target)


def draw_dice(image: Image, centre: tuple[float, float], size: int, value: int, spent: int = 0) -> None:
    """The six faces, those that beat the value in green."""
    for face in VALUES:
        at = centre[0] + (face - 2.5) * size * 1.14, centre[1]
        stamp(image, die(face, size, GOOD if face + spent > value else _LOSING_DIE), at)


def _beside(image: Image, box: Box, hazard: Hazard, value: int) -> Box:
    """Draw the hazard with its strength, and return the room that is left."""
    stamp(image, icon(hazard, _PORTRAIT), (box.left + 120, box.middle))
    stamp(image, tag(str(value), DANGER, LARGE), (box.left + 200, box.bottom - 48))
    return box._replace(left=box.left + 230)


def _caption(image: Image, box: Box, words: str) -> None:
    room = box.width - 24
    size = largest_size(words, (BODY, SMALL), room)
    write(image, (box.centre[0], box.top + 44), words, size, PALETTE.ink, max_width=room)


def _roll_odds(image: Image, box: Box, hazard: Hazard, value: int, spent: int) -> None:
    name = suit_name(hazard)
    if max(VALUES) + spent <= value:
        words = _("No roll beats this {hazard} unaided", hazard=name)
    elif spent:
        words = _("The lit rolls beat the {hazard}, with +{bonus}", hazard=name, bonus=spent)
    else:
        words = _("The lit rolls beat the {hazard} unaided", hazard=name)
    _caption(image, box, words)
    draw_dice(image, (box.centre[0], box.top + 130), 92, value, spent)


def _wound(image: Image, box: Box, damage: int, value: int, blocked: int) -> None:
    total = damage + value - blocked
    if total >= FATAL_DAMAGE:
        words = _("Damage goes from {before} to {after}: death", before=damage, after=total)
    else:
        words = _("Damage goes from {before} to {after}", before=damage, after=total)
    _caption(image, box, words)
    colours = [mix(DANGER, PALETTE.panel, 0.45)] * damage + [DANGER] * (value - blocked)
    x, y = box.centre[0], box.top + 130
    for place, colour in enumerate([*colours, *[PALETTE.line] * FATAL_DAMAGE][:FATAL_DAMAGE]):
        stamp(image, plate(56, 72, colour), (x + _PIP_STEP * (place - 4.5), y))
    stamp(image, icon("skull", 50), (x + 4.5 * _PIP_STEP, y))


def _fighters(image: Image, box: Box, attacker: int, defender: int) -> None:
    stamp(image, knight(attacker, _PORTRAIT), (box.left + 110, box.middle))
    stamp(image, knight(defender, _PORTRAIT), (box.right - 110, box.middle))


def _fight_odds(image: Image, box: Box, attacker: int, defender: int, spent: tuple[int, int]) -> None:
    _fighters(image, box, attacker, defender)
    wins, bar = (
        fights_won(spent[0] - spent[1]),
        Box(box.left + 210, box.top + 88, box.right - 210, box.top + 122),
    )
    attack, defence = _("Attack +{bonus}", bonus=spent[0]), _("Defence +{bonus}", bonus=spent[1])
    half = bar.width / 2 - 4
    for x, anchor, role, words in (
        (bar.left, "lm", attack, _("wins {number} in {tries}", number=wins, tries=FIGHTS)),
        (bar.right, "rm", defence, _("holds {number} in {tries}", number=FIGHTS - wins, tries=FIGHTS)),
    ):
        write(image, (x, box.top + 50), role, BODY, PALETTE.ink, weight=HEAVY, anchor=anchor, max_width=half)
        write(
            image, (x, box.top + 156), words, SMALL, PALETTE.ink, weight=MEDIUM, anchor=anchor, max_width=half
        )
    progress_bar(image, bar, wins / FIGHTS, SEATS[attacker].colour, SEATS[defender].colour)
    stamp(image, icon("clash", 64), (bar.left + bar.width * wins / FIGHTS, bar.middle))


def _spoils(image: Image, box: Box, attacker: int, defender: int) -> None:
    _fighters(image, box, attacker, defender)
    _caption(image, box, _("The attack succeeded"))
    x, y = box.centre[0], box.top + 130
    stamp(image, icon("treasure", 100), (x - 110, y))
    write(image, (x, y), pgettext("between two pictures", "or"), BODY, PALETTE.muted, weight=MEDIUM)
    stamp(image, icon("equipment", 100), (x + 110, y))
