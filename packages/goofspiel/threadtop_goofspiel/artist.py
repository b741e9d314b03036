"""The table, as a picture and in words."""

from PIL.Image import Image

from games import Left
from render import Artist, Scene, kit
from threadtop_goofspiel.rules import RULES
from threadtop_goofspiel.state import State, TableView
from threadtop_goofspiel.words import _, pgettext, sentences

PALETTE = kit.Palette(backdrop="#1a0a14", glow="#421a2c", panel="#381a2a", line="#7a4560", muted="#e0bccb")

_IVORY, _GOLD, _INK = "#fbf3df", "#f0b93f", "#24121a"
_DIMMED = kit.mix(_IVORY, PALETTE.panel, 0.4)
_ROWS_TOP = 408
_HAND_RIGHT, _BID_X, _SCORE_X = 800, 884, 1004


class TableArtist(Artist[TableView]):
    def draw(self, scene: Scene[TableView]) -> Image:
        state = scene.view.state
        row = min(164, (kit.TALLEST - _ROWS_TOP - kit.GAP) // len(state.seats))
        image = kit.canvas(_table(_ROWS_TOP + row * len(state.seats) + kit.GAP))
        kit.header(image, PALETTE, RULES.title, scene.view, scene.names, note=_round(state))
        _draw_prizes(image, state)
        for seat in state.seats:
            top = _ROWS_TOP + row * seat
            _draw_player(image, scene, seat, kit.Box(kit.MARGIN, top, _HAND_RIGHT, top + row - 8))
        return image

    def alt_text(self, scene: Scene[TableView]) -> str:
        view, names, state = scene.view, scene.names, scene.view.state
        lines = [f"{_round(state)}.", kit.status(view, names)]
        if view.awaited:
            lines.append(_("The prize is {prize}.", prize=state.prize))
        scores = (f"{names[seat]}: {sentences.points(state.score(seat))}." for seat in state.seats)
        return " ".join([*lines, *scores])

    def text(self, scene: Scene[TableView]) -> str:
        state, names, lines = scene.view.state, scene.names, [self.alt_text(scene)]
        lines += [sentences.told(played, names) for played in state.rounds[-1:]]
        lines += [Left(seat).told(names) for seat in state.gone]
        if state.later:
            lines.append(_("Prizes to come: {prizes}.", prizes=sentences.numbers(state.later)))
            for seat in state.playing:
                cards = sentences.numbers(state.hand(seat))
                lines.append(_("{name} holds {cards}.", name=names[seat], cards=cards))
        return "\n".join([*lines, scene.prompt.question] if scene.prompt else lines)

    def card(self) -> Image:
        goal = kit.Surface(*kit.ILLUSTRATION).image
        for place, prize in enumerate((7, 4, 2)):
            kit.stamp(goal, _prize(prize, 130, 184), (110 + 150 * place, 160))
        kit.write(goal, (510, 160), "= 13", 96, PALETTE.ink, weight=kit.HEAVY, anchor="lm")
        return kit.draw_card(PALETTE, RULES.title, RULES.card, [goal, _bidding(6, 3, 2), _bidding(6, 6, 2)])


def _round(state: State) -> str:
    return _("Round {number} of {all}", number=min(len(state.rounds) + 1, state.cards), all=state.cards)


@kit.layer
def _table(height: int) -> Image:
    image = kit.backdrop(PALETTE, height)
    shelf = kit.Box(kit.MARGIN, kit.HEADER + 2, kit.WIDTH - kit.MARGIN, _ROWS_TOP - 52)
    kit.Surface.over(image).rectangle(shelf, PALETTE.panel, kit.darker(_GOLD, 0.4), 3, radius=22)
    for x, width, heading in (
        (_BID_X - 30, 190, pgettext("heading of a column", "Last bid")),
        (_SCORE_X, 124, pgettext("heading of a column", "Points")),
    ):
        kit.write(
            image, (x, _ROWS_TOP - 26), heading, kit.SMALL, PALETTE.muted, weight=kit.MEDIUM, max_width=width
        )
    return image


def _draw_prizes(image: Image, state: State) -> None:
    """The face-up prize is large. Beside it each prize keeps its place, and shows who took it."""
    middle, takers = (kit.HEADER + _ROWS_TOP - 50) / 2, {each.prize: each.winner for each in state.rounds}
    kit.stamp(image, _prize(state.prize, 156, 214), (124, middle))
    height = 150 if state.cards <= 7 else 102
    for prize in range(1, state.cards + 1):
        row, column = divmod(prize - 1, 7)
        x, y = 286 + 117 * column, middle + (0 if state.cards <= 7 else 112 * row - 56)
        if prize in takers:
            kit.stamp(image, _taken(prize, takers[prize], 104, height), (x, y))
        elif prize == state.prize:
            kit.stamp(image, kit.plate(104, height, PALETTE.backdrop, _GOLD, 4, 12), (x, y))
            kit.write(image, (x, y), str(prize), kit.TITLE, _GOLD, weight=kit.HEAVY)
        else:
            kit.stamp(image, _prize(prize, 104, height), (x, y))


def _draw_player(image: Image, scene: Scene[TableView], seat: int, box: kit.Box) -> None:
    """Each card keeps its place in the hand. At the end, the prizes that the seat took lie there."""
    state, is_gone = scene.view.state, seat in scene.view.state.gone
    room = kit.player_card(image, PALETTE, scene.view, scene.names, seat, box, gone=is_gone)
    prompt = scene.prompt if seat == scene.view.seat else None
    hand, step = () if is_gone or state.ending else state.hand(seat), room.width / state.cards
    won = {played.prize for played in state.rounds if played.winner == seat}
    size = round(step) - (5 if state.cards > 7 else 16), round(room.height)
    for card in range(1, state.cards + 1):
        at = room.left + step * (card - 0.5), room.middle
        if state.ending and card in won:
            kit.stamp(image, _prize(card, *size), at)
        elif card not in hand:
            kit.stamp(image, kit.plate(*size, PALETTE.backdrop, radius=9), at)
        elif prompt and prompt.path and prompt.path[1] != str(card):
            kit.stamp(image, _card(card, *size, _DIMMED), at)
        else:
            kit.stamp(image, _card(card, *size), at)
            if prompt:
                kit.stamp(image, kit.frame(*size, PALETTE.choice), at)
    for played in state.rounds[-1:]:
        if played.bids[seat]:
            face = _IVORY if played.winner == seat else _DIMMED
            at = _BID_X - 16, box.middle
            kit.stamp(image, _card(played.bids[seat], 84, 108, face), at)
            if played.winner == seat:
                kit.stamp(image, kit.tag(f"+{played.prize}", _GOLD), (at[0] + 42, at[1] + 34))
    kit.write(image, (_SCORE_X, box.middle), str(state.score(seat)), 64, PALETTE.ink, weight=kit.HEAVY)


@kit.cached
def _card(number: int, width: int, height: int, face: kit.Colour = _IVORY) -> Image:
    """Its row says whose it is. With a suit for each seat there would be six times as many to keep."""
    image = kit.plate(width, height, face, radius=9).convert("RGBA")
    size = max(kit.SMALL, round(min(width * 0.62, height * 0.8)))
    kit.write(image, (width / 2, height / 2), str(number), size, _INK)
    return image


@kit.cached
def _prize(number: int, width: int, height: int) -> Image:
    """Prizes are the suit of diamonds."""
    surface = kit.Surface(width, height)
    (x, y), box = surface.centre, kit.Box(0, 0, width, height)
    surface.rectangle(box, _GOLD, kit.lighter(_GOLD, 0.55), 4, radius=12)
    surface.polygon([(x, 7), (width - 7, y), (x, height - 7), (7, y)], kit.lighter(_GOLD, 0.6))
    kit.write(surface.image, (x, y), str(number), max(kit.SMALL, round(width * 0.55)), _INK, weight=kit.HEAVY)
    return surface.image


@kit.cached
def _taken(number: int, seat: int | None, width: int, height: int) -> Image:
    """A prize with its taker's badge, or a cross if it was thrown away."""
    surface = kit.Surface(width, height)
    surface.rectangle((0, 0, width, height), PALETTE.backdrop, PALETTE.line, 2, radius=12)
    kit.write(
        surface.image,
        (width / 2, height * 0.26),
        str(number),
        kit.BODY if height < 120 else kit.TITLE,
        PALETTE.muted,
    )
    x, y, reach = width / 2, height * 0.7, height * 0.13
    if seat is None:
        for lean in (reach, -reach):
            surface.line([(x - lean, y - reach), (x + lean, y + reach)], PALETTE.muted, 7)
    else:
        kit.stamp(surface.image, kit.badge(seat, round(height * 0.46)), (x, y))
    return surface.image


def _bidding(*bids: int) -> Image:
    """Three bids for a prize of 5, and what becomes of it."""
    surface = kit.Surface(*kit.ILLUSTRATION)
    for seat, card in enumerate(bids):
        kit.stamp(surface.image, _card(card, 120, 170), (100 + 140 * seat, 160))
        kit.stamp(surface.image, kit.badge(seat, 70), (100 + 140 * seat, 70))
    surface.arrow((466, 160), (566, 160), PALETTE.ink, 14)
    if bids[0] == bids[1]:
        kit.stamp(surface.image, _taken(5, None, 130, 184), (660, 160))
    else:
        kit.stamp(surface.image, _prize(5, 130, 184), (660, 160))
        kit.stamp(surface.image, kit.badge(0, 80), (722, 76))
    return surface.image


ARTIST = TableArtist()
