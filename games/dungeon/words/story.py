"""Events, scores and secrets in words."""

from typing import assert_never

from games.core.types import Names
from games.dungeon import events
from games.dungeon.state import FATAL_DAMAGE, DungeonView
from games.dungeon.words import _, ngettext
from games.dungeon.words.things import added_up, contents, damage_count, suit_name, treasure_count


def describe(event: events.DungeonEvent, names: Names) -> str:
    match event:
        case events.Placed(seat, hero, space):
            return _(
                "{name} put {owner}'s hero at the entrance {space}.",
                name=names[seat],
                owner=names[hero],
                space=space.upper(),
            )
        case events.Entered(seat, space):
            return _("{name} came back in at {space}, healed.", name=names[seat], space=space.upper())
        case events.Moved(seat, start, end):
            return _("{name} moved {start} → {end}.", name=names[seat], start=start.upper(), end=end.upper())
        case events.Skipped(seat):
            return _("{name} had nowhere to go and missed a turn.", name=names[seat])
        case events.Turned(seat):
            return _turned(event, names[seat])
        case events.Rolled(seat):
            return _rolled(event, names[seat])
        case events.Hurt(seat):
            return _hurt(event, names[seat])
        case events.Died(seat):
            return _("{name} died, and comes back at an entrance next turn.", name=names[seat])
        case events.Dropped(seat, pile):
            return _(
                "{name} left a pile at {space}: {things}.",
                name=names[seat],
                space=pile.space.upper(),
                things=contents(pile),
            )
        case events.Looted(seat, pile):
            return _("{name} picked up the pile: {things}.", name=names[seat], things=contents(pile))
        case events.Attacked():
            return _attacked(event, names)
        case events.Fought():
            return _fought(event, names)
        case events.Stole(seat, target, spoils):
            if spoils == "treasure":
                return _("{name} stole a treasure from {rival}.", name=names[seat], rival=names[target])
            return _("{name} stole 1 equipment from {rival}.", name=names[seat], rival=names[target])
        case events.Appraised(value):
            return _("The stolen treasure is worth {value}; only thief and victim are told.", value=value)
        case events.CalledOff(seat, refund):
            return _called_off(names[seat], refund)
        case events.Warned(turns_left):
            return ngettext(
                "The torches are burning low: the game ends in {count} turn unless a coin is turned.",
                "The torches are burning low: the game ends in {count} turns unless a coin is turned.",
                turns_left,
            )
        case events.Ended():
            return _ended(event, names)
        case _:
            assert_never(event)


def standing(view: DungeonView, seat: int) -> str:
    hero, hoard = view.position.heroes[seat], view.hoards[seat]
    if view.ending and hoard is not None:
        return ngettext("{count} point", "{count} points", sum(hoard))
    # A game that was stopped early has no last event to say what parted equal totals.
    if view.ranks and hoard:
        return ngettext(
            "{count} point, best treasure {best}",
            "{count} points, best treasure {best}",
            sum(hoard),
            best=max(hoard),
        )
    return treasure_count(hero.treasures)


def secrets(view: DungeonView) -> str:
    hoard = None if view.seat is None or view.ending else view.hoards[view.seat]
    # Translators: {sum} is such as "5" or "5 + 2 = 7".
    return _("Your treasure is worth {sum}.", sum=added_up(hoard)) if hoard else ""


def _turned(event: events.Turned, name: str) -> str:
    fields = {"name": name, "start": event.start.upper(), "end": event.end.upper(), "value": event.value}
    match event.suit:
        case "treasure" if event.treasures_left:
            return ngettext(
                "{name} moved {start} → {end} and found a treasure worth {value} ({count} more to find).",
                "{name} moved {start} → {end} and found a treasure worth {value} ({count} more to find).",
                event.treasures_left,
                **fields,
            )
        case "treasure":
            return _(
                "{name} moved {start} → {end} and found a treasure worth {value} (the last one).", **fields
            )
        case "equipment":
            return _("{name} moved {start} → {end} and found 1 equipment.", **fields)
        case "trap":
            return _("{name} moved {start} → {end} and sprang a trap of strength {value}.", **fields)
    return _("{name} moved {start} → {end} and met a monster of strength {value}.", **fields)


def _rolled(event: events.Rolled, name: str) -> str:
    total = event.die + event.spent
    roll = str(total)
    if event.spent:
        roll = _("{die} + {spent} experience = {total}", die=event.die, spent=event.spent, total=total)
    if total > event.value:
        # Translators: {roll} is such as "4" or "3 + 1 experience = 4".
        return _(
            "{name} rolled {roll}, beat the {hazard} and gained 1 {hazard} experience.",
            name=name,
            roll=roll,
            hazard=suit_name(event.hazard),
        )
    failed = _("{name} rolled {roll}, but needed {least}.", name=name, roll=roll, least=event.value + 1)
    # Translators: "it" is a trap or monster of strength 0.
    return failed if event.value else " ".join([failed, _("It did no harm.")])


def _hurt(event: events.Hurt, name: str) -> str:
    damage = damage_count(event.damage)
    fields = {
        "name": name,
        "damage": damage,
        "blocked": event.blocked,
        "total": event.total,
        "fatal": FATAL_DAMAGE,
    }
    if not event.blocked:
        # Translators: {damage} is such as "3 damage".
        return _("{name} took {damage} ({total} in all; {fatal} kills).", **fields)
    if event.damage:
        return _(
            "{name} blocked {blocked} with equipment and took {damage} ({total} in all; {fatal} kills).",
            **fields,
        )
    return _(
        "{name} blocked {blocked} with equipment and took no damage ({total} in all; {fatal} kills).",
        **fields,
    )


def _attacked(event: events.Attacked, names: Names) -> str:
    name, rival = names[event.seat], names[event.target]
    if not event.spent:
        return _("{name} attacked {rival}.", name=name, rival=rival)
    return ngettext(
        "{name} attacked {rival}, spending {count} equipment.",
        "{name} attacked {rival}, spending {count} equipment.",
        event.spent,
        name=name,
        rival=rival,
    )


def _fought(event: events.Fought, names: Names) -> str:
    attack, defence = (
        _("{die} + {spent} equipment = {total}", die=die, spent=spent, total=die + spent)
        if spent
        else str(die)
        for die, spent in zip(event.dice, event.spent, strict=True)
    )
    fields = {"name": names[event.seat], "rival": names[event.target], "attack": attack, "defence": defence}
    lead = event.dice[0] + event.spent[0] - event.dice[1] - event.spent[1]
    if lead > 0:
        # Translators: {attack} and {defence} are such as "4" or "3 + 1 equipment = 4".
        return _("{name} rolled {attack} and {rival} rolled {defence}: the attack succeeded.", **fields)
    if lead < 0:
        return _("{name} rolled {attack} and {rival} rolled {defence}: the attack failed.", **fields)
    return _("{name} rolled {attack} and {rival} rolled {defence}: the attack failed, as ties do.", **fields)


def _called_off(name: str, refund: int) -> str:
    if not refund:
        return _("{name}'s attack was called off.", name=name)
    return ngettext(
        "{name}'s attack was called off, and the {count} equipment spent on it came back.",
        "{name}'s attack was called off, and the {count} equipment spent on it came back.",
        refund,
        name=name,
    )


def _ended(event: events.Ended, names: Names) -> str:
    if event.ending == "abandoned":
        return _("Only one hero is left in the game.")
    reason = _("All six treasures are found.")
    if event.ending == "stalemate":
        reason = _("Too many rounds passed with no coin turned, so the game is over.")
    hoards = {seat: hoard for seat, hoard in enumerate(event.hoards) if hoard is not None}
    totals = "; ".join(
        # Translators: an item in the list of everyone's treasure, for a player who has none.
        f"{names[seat]} {added_up(hoard)}" if hoard else _("{name} none", name=names[seat])
        for seat, hoard in hoards.items()
    )
    sentences = [reason, _("Treasure: {totals}.", totals=totals)]
    best = max(map(sum, hoards.values()))
    leaders = [hoard for hoard in hoards.values() if sum(hoard) == best]
    if len(leaders) > 1 and any(leaders):
        sentences.append(_("The best single treasure breaks the tie."))
    return " ".join(sentences)
