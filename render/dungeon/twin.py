"""The pictures in words."""

from collections import defaultdict
from itertools import groupby

from games.core.phrases import listed, ordinal
from games.core.translation import N_
from games.core.types import Names, Prompt
from games.dungeon.layout import Layout, space_at
from games.dungeon.moves import entrances
from games.dungeon.state import (
    FATAL_DAMAGE,
    Attacking,
    Blocking,
    Defending,
    DungeonView,
    Entering,
    Facing,
    Moving,
    Placing,
    Position,
    Robbing,
)
from games.dungeon.words import _, ngettext
from games.dungeon.words.introduction import title
from games.dungeon.words.things import (
    added_up,
    contents,
    damage_count,
    equipment_count,
    experience_count,
    suit_name,
    treasure_count,
)

_LAST_MOVES = {
    None: N_("{name} last moved from {start} to {end}."),
    "treasure": N_("{name} last moved from {start} to {end}, and found a treasure."),
    "equipment": N_("{name} last moved from {start} to {end}, and found equipment."),
    "trap": N_("{name} last moved from {start} to {end}, and sprang a trap."),
    "monster": N_("{name} last moved from {start} to {end}, and met a monster."),
}


def gist(view: DungeonView, names: Names) -> str:
    position = view.position
    heroes = [_hero_in_brief(view, seat, names[seat]) for seat in position.seats]
    coins = ngettext("{count} coin left.", "{count} coins left.", len(position.coins))
    return " ".join([_("A Dungeon Crawl map."), _status(view, names), *heroes, coins, _hidden(position)])


def full_text(view: DungeonView, names: Names, prompt: Prompt | None) -> str:
    """What changed and what is asked come first, and the floor, which never changes, last."""
    position = view.position
    lines = [f"{title()}. {_status(view, names)}", *_last_moves(position, names), *_question(prompt)]
    lines += _heroes(view, names)
    lines.append(_hidden(position))
    if view.to_act is not None:
        lines.append(
            ngettext(
                "The game ends in {count} turn unless a coin is turned.",
                "The game ends in {count} turns unless a coin is turned.",
                max(1, position.turns_left),
            )
        )
    for pile in position.piles:
        lines.append(_("Pile at {space}: {things}.", space=pile.space.upper(), things=contents(pile)))
    lines += _coin_lines(position)
    free = ", ".join(entrances(position)).upper()
    lines.append(_("Entrances: {spaces}.", spaces=free) if free else _("Entrances: none free."))
    lines.append(_("Floor, with column A in the west and row 1 in the north; all else is rock:"))
    return "\n".join([*lines, *_floor(position.layout)])


def coins_text(view: DungeonView, names: Names, prompt: Prompt | None) -> str:
    return "\n".join([*_question(prompt), *ledger_lines(view.position), *_heroes(view, names)])


def ledger_lines(position: Position) -> list[str]:
    return [_("What the coins can still be."), *_coin_lines(position)]


def _last_moves(position: Position, names: Names) -> list[str]:
    """The latest first."""
    players, lines = len(position.heroes), []
    latest = position.mover - isinstance(position.phase, Moving | Entering)
    for seat in ((latest - back) % players for back in range(players)):
        if trail := position.heroes[seat].trail:
            fields = {"name": names[seat], "start": trail.start.upper(), "end": trail.end.upper()}
            lines.append(_(_LAST_MOVES[trail.found], **fields))
    return lines


def _question(prompt: Prompt | None) -> list[str]:
    if prompt is None:
        return []
    answers = (f"- {choice.label}: {choice.outcome}." for choice in prompt.choices)
    return [*filter(None, [prompt.advice, prompt.question]), *answers]


def _heroes(view: DungeonView, names: Names) -> list[str]:
    return [_hero_in_full(view, seat, names[seat]) for seat in range(len(view.hoards))]


def _coin_lines(position: Position) -> list[str]:
    places = defaultdict(list)
    for space, value in position.coins:
        places[value].append(space.upper())
    return [
        _(
            "Coin {value} at {spaces}: {things}.",
            value=value,
            spaces=listed(sorted(places[value])),
            things=listed(map(suit_name, position.unseen[value]), "or"),
        )
        for value in sorted(places, reverse=True)
    ]


def _status(view: DungeonView, names: Names) -> str:
    position, mover = view.position, names[view.position.mover]
    if view.is_draw:
        return _("The game is a draw.")
    if view.is_cut_short:
        return _("The game ended early.")
    if view.ending:
        winners = [names[seat] for seat, place in enumerate(view.ranks) if place == 1]
        if len(winners) == 1:
            return _("The game is over: {name} won.", name=winners[0])
        return _("The game is over: {names} won.", names=listed(winners))
    match position.phase:
        case Placing(seat):
            return _("{name} to place {owner}'s hero.", name=mover, owner=names[seat])
        case Entering():
            return _("{name} to come back in.", name=mover)
        case Facing("trap", value):
            return _("{name} faces a trap of strength {value}.", name=mover, value=value)
        case Facing("monster", value):
            return _("{name} faces a monster of strength {value}.", name=mover, value=value)
        case Blocking(value=value):
            return ngettext(
                "{name} may block some of {count} damage.",
                "{name} may block some of {count} damage.",
                value,
                name=mover,
            )
        case Attacking():
            return _("{name} may attack.", name=mover)
        case Defending(target, spent):
            return ngettext(
                "{name} to defend against {rival}, who spent {count} equipment.",
                "{name} to defend against {rival}, who spent {count} equipment.",
                spent,
                name=names[target],
                rival=mover,
            )
        case Robbing(target):
            return _("{name} to steal from {rival}.", name=mover, rival=names[target])
    return _("{name} to move.", name=mover)


def _hidden(position: Position) -> str:
    if not position.treasures_left:
        return _("Treasure still to find: none.")
    return _("Treasure still to find: {values}.", values=listed(map(str, position.treasures_left)))


def _treasure(view: DungeonView, seat: int) -> str:
    if not (hoard := view.hoards[seat]):
        return treasure_count(view.position.heroes[seat].treasures)
    return ngettext(
        "{count} treasure worth {sum}", "{count} treasures worth {sum}", len(hoard), sum=added_up(hoard)
    )


def _hero_in_brief(view: DungeonView, seat: int, name: str) -> str:
    hero, treasure = view.position.heroes[seat], _treasure(view, seat)
    who = _("{name} at {space}", name=name, space=hero.space.upper()) if hero.space else name
    return f"{who}: {treasure}." if view.ending else f"{who}: {treasure}, {damage_count(hero.damage)}."


def _hero_in_full(view: DungeonView, seat: int, name: str) -> str:
    hero = view.position.heroes[seat]
    if hero.gone:
        return _("{name} left the game.", name=name)
    if view.ending:
        return f"{name}, {ordinal(view.ranks[seat])}: {_treasure(view, seat)}."
    if hero.space is None:
        if hero.trail:
            return _("{name} died at {space}.", name=name, space=hero.trail.end.upper())
        return _("{name} is waiting for an entrance.", name=name)
    who = _("{name} at {space}", name=name, space=hero.space.upper())
    holdings = [
        _treasure(view, seat),
        equipment_count(hero.equipment),
        experience_count("trap", hero.trap_experience),
        experience_count("monster", hero.monster_experience),
        _("{damage} of {fatal} damage", damage=hero.damage, fatal=FATAL_DAMAGE),
    ]
    return f"{who}: {', '.join(holdings)}."


def _floor(layout: Layout) -> list[str]:
    """Tiles are two spaces deep, so the rows come in matching pairs."""
    lines = []
    for row in range(0, layout.height, 2):
        letters = [
            space_at(x, row)[0].upper() if (x, row) in layout.spaces else "" for x in range(layout.width)
        ]
        runs = [list(run) for floor, run in groupby(letters, bool) if floor]
        # Translators: a stretch of columns, such as "A to D".
        columns = ", ".join(_("{first} to {last}", first=run[0], last=run[-1]) for run in runs)
        lines.append(_("Rows {upper} and {lower}: {columns}.", upper=row + 1, lower=row + 2, columns=columns))
    return lines
