"""The pictures in words: alt text and the text twin."""

from functools import lru_cache

from games.core.language import current_language
from games.core.phrases import listed, ordinal
from games.core.types import Names, Prompt
from games.tristar.components import FINISH
from games.tristar.geometry import CELLS, points_up
from games.tristar.matching import contacts, open_cells
from games.tristar.pieces import LANES, section
from games.tristar.state import Race, RaceView
from games.tristar.words import _, ngettext, pgettext
from games.tristar.words.names import (
    boost_name,
    by_corner,
    colour_name,
    power_name,
    section_name,
    tile_as_laid,
    tile_name,
)
from games.tristar.words.options import scenario_value
from games.tristar.words.story import ENDINGS, secrets
from render.artist import Scene


def gist(scene: Scene[RaceView]) -> str:
    view, race = scene.view, scene.view.race
    tiles = ngettext("The map holds {count} tile.", "The map holds {count} tiles.", sum(map(bool, race.map)))
    parts = [*_status(view, scene.names), *_teams(view, scene.names), tiles]
    if scene.prompt:
        parts += scene.prompt.question.splitlines()
    return " ".join(filter(None, [*parts, *_latest(race, scene.names)[-1:], secrets(view)]))


def in_full(scene: Scene[RaceView]) -> str:
    """What changed and what is asked come first. Tiles and edges are told where an open cell touches them."""
    view, race, names = scene.view, scene.view.race, scene.names
    lines = [" ".join(_status(view, names)), *reversed(_latest(race, names))]
    if scene.prompt:
        lines += _asked(race, scene.prompt)
    lines += [secrets(view), *_teams(view, names), _track(race), *_draft_card(race, names)]
    if view.to_act is not None:
        lines.append(_("Open cells, and the tiles and edges that each corner would touch:"))
        lines += [_open_cell(race, cell) for cell in open_cells(race)]
        lines.append(_powers_ahead(race))
    return "\n".join(filter(None, lines))


def _asked(race: Race, prompt: Prompt) -> list[str]:
    """The question, with the tiles that its labels leave to the picture."""
    lines = [prompt.question]
    for choice in prompt.choices:
        match prompt.path + choice.words:
            case ("place", cell, tile):
                face = tile_as_laid(tile, int(cell))
            case ("draft", slot):
                face = tile_name(race.card[int(slot) - 1] or "")
            case _:
                face = ""
        lines.append("- " + " · ".join(filter(None, [choice.label, choice.outcome, face])))
    match prompt.path:
        case ("place", cell, tile):
            lines.append(_("Cell {cell}: {corners}.", cell=cell, corners=tile_as_laid(tile, int(cell))))
    return lines


def _status(view: RaceView, names: Names) -> list[str]:
    race = view.race
    scenario = scenario_value(race.course.scenario).label
    if view.to_act is not None:
        heading = (
            _("Tri-Star Racers, {scenario}, round {round}, the last.", scenario=scenario, round=race.round)
            if race.final_round
            else _("Tri-Star Racers, {scenario}, round {round}.", scenario=scenario, round=race.round)
        )
        return [heading, _task(race, names[view.to_act])]
    heading = _("Tri-Star Racers, {scenario}.", scenario=scenario)
    if view.is_draw:
        return [heading, _("The game is a draw.")]
    if view.is_cut_short:
        return [heading, _("The race ended early, in round {round}.", round=race.round)]
    winners = [names[seat] for seat, place in enumerate(view.ranks) if place == 1]
    won = ngettext("Won by {names}.", "Won by {names}.", len(winners), names=listed(winners))
    return [heading, _(ENDINGS[race.ending]), won]


def _task(race: Race, name: str) -> str:
    if race.due:
        return _("{name} is to choose a ship to boost.", name=name)
    if race.stage == "draft":
        return _("{name} is to draft a tile.", name=name)
    return _("{name} is to place a tile.", name=name)


def _teams(view: RaceView, names: Names) -> list[str]:
    race, lines = view.race, []
    for turn, seat in enumerate(race.order, 1):
        name, ships = names[seat], ", ".join(_ship_item(race, seat, lane) for lane in LANES)
        if view.is_cut_short:
            lines.append(_("{name}: {ships}.", name=name, ships=ships))
        elif view.ranks:
            place = ordinal(view.ranks[seat])
            lines.append(_("{name} came {place}: {ships}.", name=name, place=place, ships=ships))
        else:
            # Translators: {place} is a place in the turn order, such as "2nd".
            lines.append(_("{name} plays {place}: {ships}.", name=name, place=ordinal(turn), ships=ships))
    gone = [seat for seat in range(len(race.ships)) if seat not in race.order]
    return lines + [_("{name} has left.", name=names[seat]) for seat in gone]


def _ship_item(race: Race, seat: int, lane: int) -> str:
    colour, space = colour_name(lane), race.ships[seat][lane]
    if race.frozen[seat][lane]:
        return pgettext("ship", "{colour} {space} (frozen)", colour=colour, space=space)
    return pgettext("ship", "{colour} {space}", colour=colour, space=space)


def _track(race: Race) -> str:
    goal = _(
        "A ship on {finish} or beyond has finished, and a team's slowest ship is its score.", finish=FINISH
    )
    lanes = "; ".join(
        pgettext("lane", "{colour} {spaces}", colour=colour_name(lane), spaces=listed(map(str, spaces)))
        for lane, spaces in enumerate(race.starbursts)
        if spaces
    )
    return " ".join([goal, _("Face-down starbursts: {lanes}.", lanes=lanes)]) if lanes else goal


def _latest(race: Race, names: Names) -> list[str]:
    return [
        _(
            "{name} last placed on cell {cell}: {corners}.",
            name=names[trace.seat],
            cell=trace.cell,
            corners=tile_as_laid(race.map[trace.cell], trace.cell),
        )
        if trace.cell
        else _("{name} last had to discard.", name=names[trace.seat])
        for trace in race.traces
    ]


def _draft_card(race: Race, names: Names) -> list[str]:
    claims, lines = dict(race.claims), []
    for slot, tile in enumerate(race.card):
        if tile:
            face, boost = tile_name(tile), boost_name(race.course.boosts[slot])
            lines.append(
                _("Draft tile {number}: {tile}, with {boost}.", number=slot + 1, tile=face, boost=boost)
            )
        elif slot in claims:
            lines.append(
                _("Draft tile {number}: taken by {name}.", number=slot + 1, name=names[claims[slot]])
            )
    return lines


def _open_cell(race: Race, cell: int) -> str:
    touching = tuple(map(tuple, contacts(race, cell)))
    return _open_cell_in(current_language(), cell, touching, cell in race.course.team_boost_cells)


@lru_cache(maxsize=512)
def _open_cell_in(_language: str, cell: int, sections: tuple[tuple[str, ...], ...], is_boost: bool) -> str:
    """A move changes only a few of these lines."""
    touching = [listed(map(section_name, codes)) or _("nothing") for codes in sections]
    notes = [pgettext("cell", "points up") if points_up(cell) else pgettext("cell", "points down")]
    if is_boost:
        notes.append(power_name("team"))
    corners = "; ".join(by_corner(cell, touching))
    return _("Cell {cell} ({notes}): {corners}.", cell=cell, notes=", ".join(notes), corners=corners)


def _powers_ahead(race: Race) -> str:
    """The powers at cells that are not open yet, which a tile could open to a rival."""
    frontier, items = open_cells(race), []
    for cell in CELLS:
        if race.map[cell] or cell in frontier:
            continue
        powers = [
            section_name(code) for codes in contacts(race, cell) for code in codes if section(code).power
        ]
        if cell in race.course.team_boost_cells:
            powers.append(power_name("team"))
        if powers:
            items.append(_("{powers} at cell {cell}", powers=listed(powers), cell=cell))
    return _("Powers not yet in reach: {powers}.", powers="; ".join(items)) if items else ""
