"""The table, as a picture and in words."""

from msgspec.structs import replace
from PIL.Image import Image

from games import listed
from render import Artist, Scene, kit
from threadtop_dominoes.rules import RULES
from threadtop_dominoes.shapes import IVORY, folded, open_end, tile_face
from threadtop_dominoes.state import Laid, Opened, Table, TableView
from threadtop_dominoes.tiles import ENDS, Tiles, extended, name, named, upright
from threadtop_dominoes.words import _, sentences

PALETTE = kit.Palette(backdrop="#07161c", glow="#12343f", panel="#14323c", line="#3a6874", muted="#b1d2d8")

_FELT, _WOOD = "#0f4a4c", "#6b4426"
_DIMMED = kit.mix(IVORY, PALETTE.panel, 0.38)
_FELT_HEIGHT, _HAND_HEIGHT = 612, 188
_ENLARGED = 1.5


class TableArtist(Artist[TableView]):
    def draw(self, scene: Scene[TableView]) -> Image:
        view, table, path = scene.view, scene.view.table, scene.prompt.path if scene.prompt else ()
        hand = () if view.seat is None or view.ending else view.hands[view.seat]
        row = 190 if view.ending else 130
        top = kit.HEADER + 4 + row * ((len(table.seats) + 1) // 2)
        felt = kit.Box(kit.GAP, top, kit.WIDTH - kit.GAP, top + _FELT_HEIGHT)
        image = kit.canvas(_table(felt, top + _FELT_HEIGHT + kit.GAP + (_HAND_HEIGHT if hand else 0)))
        kit.header(image, PALETTE, RULES.title, view, scene.names, note=_length(table))
        _draw_players(image, scene, row)
        if path:
            line = extended(table.line, named(path[0])[0], path[1])
            table = replace(table, line=line, last_seat=table.seat, last_end=path[1])
        _draw_line(image, table, felt, is_preview=bool(path))
        marks = {*path[:1], *(choice.mark for choice in scene.prompt.choices)} if scene.prompt else set()
        _draw_hand(image, hand, marks, felt.bottom + (_HAND_HEIGHT + kit.GAP) / 2)
        return image

    def alt_text(self, scene: Scene[TableView]) -> str:
        view, names = scene.view, scene.names
        standings = (
            f"{listed(names[seat] for seat in view.table.partners(side))}: {sentences.standing(view, side)}."
            for side in range(len(view.table.scores))
        )
        return " ".join([kit.status(view, names), sentences.ends(view.table.line), *standings])

    def text(self, scene: Scene[TableView]) -> str:
        view, table, names = scene.view, scene.view.table, scene.names
        last = upright(table.line[0 if table.last_end == "left" else -1])
        move = (
            Laid(table.last_seat, last, table.last_end) if table.line[1:] else Opened(table.last_seat, last)
        )
        lines = [f"{_length(table)}. {self.alt_text(scene)}", sentences.describe(move, names)]
        lines.append(_("The line, from the left: {tiles}.", tiles=", ".join(map(name, table.line))))
        for team in RULES.teams(len(table.seats), {}):
            lines.append(_("{names} are partners.", names=listed(names[seat] for seat in team)))
        for seat in table.playing:
            held = sentences.listing(view.hands[seat]) or sentences.tiles(view.counts[seat])
            lines.append(_("{name} holds {tiles}.", name=names[seat], tiles=held))
            if table.lacks[seat]:
                numbers = sentences.either(table.lacks[seat])
                lines.append(_("{name} has no {numbers}.", name=names[seat], numbers=numbers))
        if scene.prompt:
            lines += [scene.prompt.question, *(choice.label for choice in scene.prompt.choices)]
        return "\n".join(lines)

    def card(self) -> Image:
        illustrations = [_holdings("", "2-5 4-6", "+17"), _matching(), _holdings("0-1 1-2", "5-6", "+11")]
        return kit.draw_card(PALETTE, RULES.title, RULES.card, illustrations)


def _length(table: Table) -> str:
    if not table.target:
        return _("One hand")
    return _("Hand {number}, to {target}", number=table.deals, target=table.target)


@kit.layer
def _table(felt: kit.Box, height: int) -> Image:
    image = kit.backdrop(PALETTE, height)
    kit.Surface.over(image).rectangle(felt, _FELT, _WOOD, 10, radius=30)
    return image


def _draw_players(image: Image, scene: Scene[TableView], row: int) -> None:
    """Partners are one above the other, joined, and have one score."""
    view, table = scene.view, scene.view.table
    has_scores, has_pairs = bool(table.target or table.ending), len(table.scores) < len(table.seats)
    for seat in table.seats:
        left, top = kit.MARGIN + 524 * (seat % 2), kit.HEADER + 4 + row * (seat // 2)
        box = kit.Box(left, top, left + (412 if has_scores else 508), top + row - 10)
        room = kit.player_card(image, PALETTE, view, scene.names, seat, box, gone=seat in table.gone)
        if view.ending:
            for place, tile in enumerate(view.hands[seat]):
                kit.stamp(image, tile_face(tile, 54, True), (room.left + 54 * place, room.middle), "lm")
        elif seat not in table.gone:
            _draw_holding(image, room, view.counts[seat], table.lacks[seat])
        if has_pairs and seat >= 2 and not view.ending:
            kit.stamp(image, kit.tag("+", PALETTE.accent), (box.centre[0], top - 5))
        if has_scores and seat < len(table.scores):
            at = box.right + 52, box.bottom + 5 if has_pairs else box.middle
            kit.write(image, at, str(table.scores[seat]), kit.TITLE, PALETTE.ink, weight=kit.HEAVY)


def _draw_holding(image: Image, room: kit.Box, count: int, lacks: tuple[int, ...]) -> None:
    kit.stamp(image, kit.plate(24, 44, IVORY, radius=5), (room.left + 7, room.middle), "lm")
    kit.write(image, (room.left + 50, room.middle), str(count), kit.LARGE, PALETTE.ink, anchor="lm")
    if lacks:
        # Joined by a dash or a dot, two numbers would read as a tile.
        words = _("no {numbers}", numbers=(", " if len(lacks) < 5 else " ").join(map(str, lacks)))
        kit.write(image, (room.right, room.middle), words, kit.SMALL, PALETTE.accent, anchor="rm")


def _draw_line(image: Image, table: Table, felt: kit.Box, *, is_preview: bool) -> None:
    """Each open half is enlarged and named, and the latest has its player's badge."""
    line = table.line
    in_a_row, half = (5, 88) if len(line) < 15 else (7, 68)
    cells = folded(len(line), in_a_row)
    width, height = (max(each) for each in zip(*cells, strict=True))
    points = [
        (felt.centre[0] + half * (x - width / 2), felt.middle + half * (y - height / 2)) for x, y in cells
    ]
    for tile, (x, y), (to_x, to_y) in zip(line, points[::2], points[1::2], strict=True):
        face = tile_face((tile[1], tile[0]) if to_x < x else tile, half, to_x == x)
        kit.stamp(image, face, ((x + to_x) / 2, (y + to_y) / 2))
    size, shift = round(half * _ENLARGED), (_ENLARGED - 1) / 2
    tips = (line[0][0], points[0], points[1], -1), (line[-1][1], points[-1], points[-2], 1)
    for end, (number, (x, y), (inner_x, inner_y), below) in zip(ENDS, tips, strict=True):
        x, y = x + (x - inner_x) * shift, y + (y - inner_y) * shift
        colour = PALETTE.choice if is_preview and end == table.last_end else PALETTE.accent
        kit.stamp(image, open_end(number, size, colour), (x, y))
        label = kit.tag(sentences.end_word(end), colour)
        reach = label.width / 2 + kit.MARGIN
        x, y = min(max(x, reach), kit.WIDTH - reach), y + below * (size / 2 + 20)
        kit.stamp(image, label, (x, y))
        if end == table.last_end:
            beside = label.width / 2 + 26
            kit.stamp(
                image, kit.badge(table.last_seat, 46), (x + (beside if x < felt.centre[0] else -beside), y)
            )


def _draw_hand(image: Image, hand: Tiles, marks: set[str], middle: float) -> None:
    for place, tile in enumerate(hand):
        at = kit.WIDTH / 2 + 132 * (place - (len(hand) - 1) / 2), middle
        kit.stamp(
            image, tile_face(tile, 86, True, _DIMMED if marks and name(tile) not in marks else IVORY), at
        )
        if name(tile) in marks:
            kit.stamp(image, kit.frame(92, 178, PALETTE.choice, 14), at)


def _holdings(red: str, blue: str, gain: str) -> Image:
    """What two players hold at the end of a hand, and what Red scores."""
    image = kit.Surface(*kit.ILLUSTRATION).image
    for seat, hand in enumerate((red, blue)):
        y = 90 + 140 * seat
        kit.stamp(image, kit.badge(seat, 90), (80, y))
        for place, tile in enumerate(named(hand)):
            kit.stamp(image, tile_face(tile, 100), (250 + 215 * place, y))
    kit.write(image, (680 if red else 250, 90), gain, 84, PALETTE.accent, weight=kit.HEAVY)
    return image


def _matching() -> Image:
    surface = kit.Surface(*kit.ILLUSTRATION)
    for tile, x in zip(named("2-6 6-3 3-5"), (130, 330, 670), strict=True):
        kit.stamp(surface.image, tile_face(tile, 100), (x, 160))
    kit.stamp(surface.image, kit.frame(206, 106, PALETTE.choice, 16), (670, 160))
    surface.arrow((548, 160), (446, 160), PALETTE.choice, 14)
    return surface.image


ARTIST = TableArtist()
