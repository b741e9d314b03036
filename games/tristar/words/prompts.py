"""The questions of a turn: which cell, which tile and how it lies, which new tile, which ship."""

from games.core.phrases import listed, ordinal
from games.core.types import Choice, Move, Names, Prompt
from games.tristar.components import FINISH
from games.tristar.matching import playable_cells
from games.tristar.moves import DISCARD, legal_moves
from games.tristar.pieces import COLOURS, LANES, section
from games.tristar.preview import Preview, preview, ranked_ways
from games.tristar.state import Race, RaceView
from games.tristar.words import _, ngettext
from games.tristar.words.names import (
    boost_name,
    colour_name,
    colour_names,
    gain_name,
    power_name,
    tile_name,
)
from games.tristar.words.story import effects, flight_item, flights_sentence, opening_upper

_LONGEST_LABEL = 60
"""Beyond this, a placement's powers and starbursts go under its label."""


def ask(view: RaceView, path: Move, names: Names) -> Prompt:
    race = view.race
    match path:
        case ("place", cell):
            return _which_tile(view, int(cell))
        case ("place", _, _):
            return _preview_placement(race, path, names)
        case ("draft", _):
            return _preview_draft(race, path)
        case ("boost", colour):
            result = preview(race, path)
            question = _("Boost your {colour} ship?", colour=colour_name(COLOURS.index(colour)))
            return Prompt(path, _line(question, flights_sentence(result.flights), *_turn_ending(result)))
        case ("discard",):
            reason = _("In Brutal every touching corner must match, and none of your tiles fits anywhere.")
            return Prompt(
                path, _lines(reason, _("Discard your hand, draw two new tiles, then draft a third."))
            )
    if race.due:
        return _which_ship(view)
    return _which_slot(view) if race.stage == "draft" else _which_cell(view)


def _which_cell(view: RaceView) -> Prompt:
    race = view.race
    cells = playable_cells(race, view.hand)
    if not cells:
        question = _lines(_("None of your tiles fits anywhere."), _("Discard your hand?"))
        return Prompt((), question, (Choice(DISCARD, _("Discard your hand")),))
    advice = [_("Touch a corner to its own colour and that ship moves by both sides' pips. Edges score too.")]
    if any(section(code).power for code in race.course.rim):
        advice.append(_("» Warp passes the next ship, ❄ Freeze stops the leader, + moves all your ships 1."))
    if race.course.brutal:
        advice.append(_("In Brutal no corner may touch another colour."))
    if race.course.assist:
        advice.append(_("Each cell says the best that your tiles can do there."))
    question = _lines(_team_facts(race), _("Which cell will you put a tile on?"))
    return Prompt((), question, tuple(_cell_choice(view, cell) for cell in cells), advice=_line(*advice))


def _cell_choice(view: RaceView, cell: int) -> Choice:
    label, outcome = _("Cell {cell}", cell=cell), ""
    if view.race.course.assist:
        best = ranked_ways(view.race, view.hand, cell)[0][1]
        label, outcome = _with_notes(_("Cell {cell}: {gains}", cell=cell, gains=_gains(best)), best)
    elif cell in view.race.course.team_boost_cells:
        label = _("Cell {cell} (Team Boost)", cell=cell)
    return Choice(("place", str(cell)), label, outcome, str(cell))


def _team_facts(race: Race) -> str:
    seat = race.waiting[0]
    ships, rear = race.ships[seat], min(race.ships[seat])
    facts = [_("This is your last turn.")] if race.final_round else []
    last = [lane for lane in LANES if ships[lane] == rear]
    if len(last) == len(LANES):
        facts.append(_("Get all three ships to {finish}: the slowest scores.", finish=FINISH))
    else:
        facts.append(
            _(
                "Your slowest ship is your score: {colours}, on {space}.",
                colours=colour_names(last),
                space=rear,
            )
        )
    if frozen := [lane for lane in LANES if race.frozen[seat][lane]]:
        facts.append(_("Frozen this turn: {colours}.", colours=colour_names(frozen)))
    return _line(*facts)


def _which_tile(view: RaceView, cell: int) -> Prompt:
    choices = []
    for number, (tile, result) in enumerate(ranked_ways(view.race, view.hand, cell), 1):
        label, outcome = _with_notes(f"{number}. {opening_upper(_gains(result))}", result)
        choices.append(Choice((tile,), label, outcome, tile))
    return Prompt(
        ("place", str(cell)),
        _("Which tile goes on cell {cell}?", cell=cell),
        tuple(choices),
        focus=str(cell),
        advice=_("The picture shows each way round, the most promising first."),
    )


def _gains(result: Preview) -> str:
    """Such as "blue +3, pink +5 with a hop"."""
    items = [gain_name(lane, gain, result.hops(lane)) for lane, gain in enumerate(result.gains) if gain]
    return ", ".join(items) or _("no move")


def _with_notes(label: str, result: Preview) -> tuple[str, str]:
    """A choice's label and outcome. The label says it all, "pink +7 (Warp)", unless that is too long."""
    causes = {flight.cause for flight in result.flights if flight.end > flight.start}
    notes: list[str] = [power_name(power) for power in ("warp", "team") if power in causes]
    if result.own_freezes:
        notes.insert(0, _("freezes YOU"))
    elif any(freeze.victim is not None for freeze in result.freezes):
        notes.insert(0, power_name("freeze"))
    if result.starbursts:
        notes.append(_("starburst"))
    noted = ", ".join(notes)
    whole = f"{label} ({noted})" if notes else label
    return (whole, "") if len(whole) <= _LONGEST_LABEL else (label, opening_upper(noted))


def _preview_placement(race: Race, path: Move, names: Names) -> Prompt:
    result, warning = preview(race, path), ""
    if own := result.own_freezes:
        warning = ngettext(
            "Careful: this freezes your own {colours} ship for this turn and your next.",
            "Careful: this freezes your own {colours} ships for this turn and your next.",
            len(own),
            colours=colour_names(own),
        )
    others = [freeze for freeze in result.freezes if freeze.victim != result.seat]
    happens = effects(others, result.flights, names) or [_("No ship moves.")]
    lanes = [flight.lane for flight in result.flights if flight.end > flight.start]
    if len(lanes) > len(set(lanes)):
        # The label and the picture give a ship's whole gain, of which each sentence above has only a part.
        happens.append(_("In all: {gains}.", gains=_gains(result)))
    basic = _("Then you take the face-up tile.") if race.course.draft == "basic" else ""
    question = _line(
        _("Place this tile on cell {cell}?", cell=path[1]), *happens, *_turn_ending(result), basic
    )
    return Prompt(path, _lines(warning, question), focus=path[1], is_previewed=True)


def _which_slot(view: RaceView) -> Prompt:
    race, choices = view.race, []
    for move in legal_moves(race, view.hand):
        boost, result = race.course.boosts[int(move[1]) - 1], preview(race, move)
        gain = _boost_outcome(result) if result.flights else boost_name(boost)
        choices.append(Choice(move, f"{move[1]}. {opening_upper(gain)}", mark=move[1]))
    advice = [_("A tile's boost moves a ship at once.")]
    if race.course.draft == "advanced" and not race.final_round:
        advice.append(_("The lower a tile's number, the earlier you play next round."))
    question = _lines(_team_facts(race), _("Which tile will you draft?"))
    return Prompt((), question, tuple(choices), advice=_line(*advice))


def _preview_draft(race: Race, path: Move) -> Prompt:
    slot, result = int(path[1]) - 1, preview(race, path)
    tile, boost = race.card[slot], race.course.boosts[slot]
    assert tile is not None
    parts = [_("Take tile {number} ({tile})?", number=path[1], tile=tile_name(tile))]
    if result.flights:
        parts.append(flights_sentence(result.flights))
    elif boost:
        parts.append(
            ngettext(
                "Then you choose a ship to move {count} space.",
                "Then you choose a ship to move {count} spaces.",
                boost.spaces,
            )
        )
    parts += _turn_ending(result)
    if (
        race.course.draft == "advanced"
        and not race.final_round
        and min(result.after.ships[result.seat]) < FINISH
    ):
        parts.append(_next_round(race, slot))
    return Prompt(path, _line(*parts), focus=path[1])


def _next_round(race: Race, slot: int) -> str:
    earliest = 1 + sum(claimed < slot for claimed, _seat in race.claims)
    free_before = sum(tile is not None for tile in race.card[:slot])
    free_after = sum(tile is not None for tile in race.card[slot + 1 :])
    rivals = len(race.waiting) - 1
    first, last = earliest + max(0, rivals - free_after), earliest + min(rivals, free_before)
    # Translators: {places} is such as "1st or 2nd".
    return _("Next round you would play {places}.", places=listed(map(ordinal, range(first, last + 1)), "or"))


def _which_ship(view: RaceView) -> Prompt:
    race = view.race
    boost, *later = race.due
    source = (
        _("Your new tile has a wild boost.") if boost.source == "draft" else _("You found a wild starburst!")
    )
    queue = _("Still to come: {boosts}.", boosts=listed(map(boost_name, later))) if later else ""
    choices = tuple(
        Choice(move, opening_upper(_boost_outcome(preview(race, move))), mark=move[1])
        for move in legal_moves(race, view.hand)
    )
    question = ngettext("Which ship moves {count} space?", "Which ship moves {count} spaces?", boost.spaces)
    return Prompt((), _lines(_line(source, queue), _team_facts(race), question), choices)


def _boost_outcome(result: Preview) -> str:
    items = [flight_item(result.flights[0]), *([_("a starburst")] if result.starbursts else [])]
    return ", ".join(items)


def _turn_ending(result: Preview) -> list[str]:
    notes = []
    if any(flight.hops for flight in result.flights):
        notes.append(_("(A ship that lands on another hops to the next free space.)"))
    if result.starbursts:
        notes.append(
            ngettext(
                "You reach a starburst: a hidden boost, used at once.",
                "You reach {count} starbursts: hidden boosts, used at once.",
                result.starbursts,
            )
        )
    before, after = (min(race.ships[result.seat]) for race in (result.before, result.after))
    if before < FINISH <= after:
        notes.append(
            _("Your whole team is over the finish line.")
            if result.before.final_round
            else _("Your whole team is over the finish line, which makes this the last round.")
        )
    return notes


def _line(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
