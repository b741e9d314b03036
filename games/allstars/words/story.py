"""Events, as sentences."""

from games.allstars.amounts import Amounts, scaled
from games.allstars.components import CARDS, CENTRE, REACTIONS, STARS
from games.allstars.events import (
    Created,
    DeckWasEmpty,
    Drew,
    Ended,
    Fought,
    Landed,
    LastRoundBegan,
    Misplaced,
    Played,
    Reacted,
    RoundBegan,
    Saw,
    SkyEvent,
)
from games.allstars.moves import sides
from games.allstars.state import LAST_ROUND
from games.allstars.words import _, ngettext
from games.allstars.words.card_faces import card_name, card_terms, card_with_timing
from games.allstars.words.names import field_name, star_name, system_name
from games.allstars.words.star_terms import introduced, misread
from games.allstars.words.terms import sentences, spelled
from games.core.phrases import listed
from games.core.translation import N_
from games.core.types import Names

_LANDINGS = {
    ("flew", True, False): N_("{name} flew to {field} and took {gain}."),
    ("flew", True, True): N_("{name} flew to {field} and took {gain}, as the bank ran short."),
    ("flew", False, True): N_("{name} flew to {field}, but the bank had nothing to give."),
    ("flew", False, False): N_("{name} flew to {field}."),
    ("stayed", True, False): N_("{name} stayed in {field} and took {gain}."),
    ("stayed", True, True): N_("{name} stayed in {field} and took {gain}, as the bank ran short."),
    ("stayed", False, True): N_("{name} stayed in {field}, but the bank had nothing to give."),
    ("stayed", False, False): N_("{name} stayed in {field}."),
    ("conquered", True, False): N_("{name} landed in {field} and took {gain}."),
    ("conquered", True, True): N_("{name} landed in {field} and took {gain}, as the bank ran short."),
    ("conquered", False, True): N_("{name} landed in {field}, but the bank had nothing to give."),
    ("conquered", False, False): N_("{name} landed in {field}."),
}
"""By how the rocket came, whether it took anything, and whether the bank was short."""
_ENDINGS = {
    "points": N_("The last round is over."),
    "rounds": N_("Round {last} is over, and with it the game."),
    "survivor": N_("Only one rocket is left in the sky."),
}
_TIE_BREAKS = {
    "elements": N_("The lead was tied on points, so the greater mass of elements decided it."),
    "stars": N_("The lead was tied on points and elements, so the greater mass of stars decided it."),
    "shared": N_("The lead was tied on points, elements and stars, so first place is shared."),
}


def describe(event: SkyEvent, names: Names) -> str:
    match event:
        case Landed():
            return _(
                _LANDINGS[event.how, any(event.gain), event.short],
                name=names[event.seat],
                field=field_name(event.field),
                gain=spelled(event.gain),
            )
        case Fought():
            return sentences(_verdict(event, names), _workings(event, names), _aftermath(event, names))
        case Drew():
            return _("{name} drew an event card.", name=names[event.seat])
        case Saw():
            return sentences(
                _("Your new card is {card}.", card=card_with_timing(event.card)), card_terms(event.card)
            )
        case DeckWasEmpty():
            return _("There was no event card left to draw.")
        case Played():
            return _card_played(event, names)
        case Reacted():
            used, made = (
                spelled(scaled(s, event.times)) for s in sides(REACTIONS[event.reaction], event.split)
            )
            if event.split:
                return _("{name} split {used} into {made}.", name=names[event.seat], used=used, made=made)
            return _("{name} fused {used} into {made}.", name=names[event.seat], used=used, made=made)
        case Created():
            return _creation(event, names[event.seat])
        case Misplaced():
            return _miss(event, names[event.seat])
        case RoundBegan():
            gains = [
                _("{gain} for {name}", gain=spelled(gain), name=names[seat])
                for seat, gain in enumerate(event.produced)
                if any(gain)
            ]
            return _(
                "Round {round} began, and the stars shed {gains}.", round=event.round, gains=listed(gains)
            )
        case LastRoundBegan():
            return _("{name} reached the target, so this round is the last.", name=names[event.seat])
        case Ended():
            tie_break = _(_TIE_BREAKS[event.tie_break]) if event.tie_break else ""
            return sentences(_(_ENDINGS[event.ending], last=LAST_ROUND), tie_break)


def _verdict(event: Fought, names: Names) -> str:
    attack, defence = event.attacker, event.defender
    if attack.total > defence.total:
        message = N_("{attacker} attacked {defender} in {field} and won, {attack} to {defence}.")
    elif attack.total == defence.total:
        message = N_("{attacker} attacked {defender} in {field} and lost on a tie, {attack} to {defence}.")
    else:
        message = N_("{attacker} attacked {defender} in {field} and lost, {attack} to {defence}.")
    return _(
        message,
        attacker=names[attack.seat],
        defender=names[defence.seat],
        field=field_name(event.field),
        attack=attack.total,
        defence=defence.total,
    )


def _workings(event: Fought, names: Names) -> str:
    """The dice and the cards, unless the dice were all there was to it."""
    attack, defence = event.attacker, event.defender
    if (attack.total, defence.total) == (attack.roll, defence.roll):
        return ""
    played = [_played(names[side.seat], side.cards) for side in (attack, defence) if side.cards]
    dice = _("The dice were {attack} and {defence}, plus bonuses.", attack=attack.roll, defence=defence.roll)
    return sentences(dice, *played)


def _played(name: str, cards: tuple[str, ...]) -> str:
    return _("{name} played {cards}.", name=name, cards=listed(map(card_name, cards)))


def _aftermath(event: Fought, names: Names) -> str:
    if event.attacker.total > event.defender.total:
        message = (
            N_("{defender} lost {spoils} to {attacker} and was pushed to {field}.")
            if any(event.spoils)
            else N_("{defender} was pushed to {field}.")
        )
    elif any(event.spoils):
        message = N_("{attacker} fell back to {field}, and {defender} took {spoils} from the bank.")
    else:
        message = N_("{attacker} fell back to {field}.")
    return _(
        message,
        attacker=names[event.attacker.seat],
        defender=names[event.defender.seat],
        field=field_name(event.retreat),
        spoils=spelled(event.spoils),
    )


def _card_played(event: Played, names: Names) -> str:
    card, name = CARDS[event.card], names[event.seat]
    seats = sorted(range(len(event.changes)), key=lambda seat: seat != event.seat)
    results = [_change(names[s], event.changes[s]) for s in seats if any(event.changes[s])]
    if card.effect == "jump":
        results.append(_("the rocket jumped to {field}", field=field_name(event.field)))
    elif card.effect == "push" and event.rival is not None:
        results.append(
            _("{name} was pushed to {field}", name=names[event.rival], field=field_name(event.field))
        )
    elif card.effect == "rotate":
        results.append(_("all rockets drifted one field along their ring"))
    elif card.effect == "pull":
        results.append(_("the rocket was pulled to {field}", field=field_name(CENTRE)))
    told = "; ".join(results) or _("no elements changed hands")
    if card.timing == "immediately":
        # Translators: the results are independent clauses, such as "Ann gained 1 O", parted by semicolons.
        return _("{name} drew {card}: {results}.", name=name, card=card_name(card.id), results=told)
    return _("{name} played {card}: {results}.", name=name, card=card_name(card.id), results=told)


def _change(name: str, change: Amounts) -> str:
    gained, lost = tuple(max(n, 0) for n in change), tuple(max(-n, 0) for n in change)
    if any(gained) and any(lost):
        return _("{name} gave {loss} for {gain}", name=name, loss=spelled(lost), gain=spelled(gained))
    if any(gained):
        return _("{name} gained {gain}", name=name, gain=spelled(gained))
    return _("{name} gave up {loss}", name=name, loss=spelled(lost))


def _creation(event: Created, name: str) -> str:
    star = STARS[event.star]
    if event.bonus:
        return ngettext(
            "{name} created {star}, for {count} point and {bonus} more "
            "for completing the {system} system, and now has {total}.",
            "{name} created {star}, for {count} points and {bonus} more "
            "for completing the {system} system, and now has {total}.",
            star.points,
            name=name,
            star=introduced(star),
            bonus=event.bonus,
            system=system_name(star.system),
            total=event.points,
        )
    return ngettext(
        "{name} created {star}, for {count} point, and now has {total}.",
        "{name} created {star}, for {count} points, and now has {total}.",
        star.points,
        name=name,
        star=introduced(star),
        total=event.points,
    )


def _miss(event: Misplaced, name: str) -> str:
    loss = _("The {cost} was lost, and the star is still free.", cost=spelled(STARS[event.star].cost))
    return sentences(
        _("{name} put {star} on the wrong dot.", name=name, star=star_name(event.star)),
        misread(event.dot, event.star, event.hotter, event.brighter),
        loss if event.paid else _("Nothing was lost."),
    )
