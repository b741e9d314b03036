"""Drawing event cards, and what they do."""

from msgspec.structs import replace

from games.allstars.amounts import minus, of
from games.allstars.components import CARDS, CENTRE, FIELDS, EventCard
from games.allstars.draft import Draft, without
from games.allstars.events import DeckWasEmpty, Drew, Played, Saw
from games.allstars.notation import CRYSTALS, read_seat
from games.allstars.scoring import points, production
from games.allstars.state import present
from games.core.chance import Chance
from games.core.types import Move


def draw_card(draft: Draft, chance: Chance) -> None:
    if draft.unseen:
        card = chance.pick(draft.unseen)
        draft.unseen = without(draft.unseen, card)
    elif draft.used:
        # The order of the used cards is known, yet this counts as a draw, so that Undo never takes one back.
        card, draft.used = chance.pick(draft.used[:1]), draft.used[1:]
    else:
        draft.events.append(DeckWasEmpty())
        return
    draft.hands[draft.seat] = tuple(sorted((*draft.hands[draft.seat], card)))
    if CARDS[card].timing == "immediately":
        play_card(draft, CARDS[card], ())
    else:
        draft.events += [Drew(seat=draft.seat), Saw(card=card, audience=(draft.seat,))]


def play_card(draft: Draft, card: EventCard, targets: Move) -> None:
    """Pay for a card of the mover's, take what it gives, and then do whatever else it says."""
    before = list(draft.players)
    draft.spend_card(draft.seat, card.id)
    draft.gain(draft.seat, card.gain)
    for rival in draft.rivals():
        draft.gain(rival, card.others)
    turn = draft.turn
    draft.turn = replace(turn, fusions=turn.fusions + card.fusions, fissions=turn.fissions + card.fissions)
    _take_effect(draft, card, targets)
    changes = tuple(minus(new.elements, old.elements) for new, old in zip(draft.players, before, strict=True))
    draft.events.append(
        Played(
            seat=draft.seat,
            card=card.id,
            changes=changes,
            rival=read_seat(targets[0]) if card.effect in ("steal", "push") else None,
            field=targets[-1] if card.effect in ("jump", "push") else "",
        )
    )


def _take_effect(draft: Draft, card: EventCard, targets: Move) -> None:
    players = {seat: draft.players[seat] for seat in present(draft.players)}
    match card.effect:
        case "produce":
            draft.gain(draft.seat, production(draft.mover.stars))
        case "halve":
            for seat, player in players.items():
                draft.pay(seat, of(H=player.elements[0] // 2))
        case "tax":
            most = max(points(player.stars) for player in players.values())
            for seat, player in players.items():
                if points(player.stars) == most:
                    draft.pay(seat, card.loss)
        case "rotate":
            for seat, player in players.items():
                draft.put_rocket(seat, FIELDS[player.field].onward)
        case "pull":
            draft.put_rocket(draft.seat, CENTRE)
        case "jump":
            draft.put_rocket(draft.seat, targets[0])
            draft.turn = replace(draft.turn, phase="jumped")
        case "steal":
            draft.steal(read_seat(targets[0]), CRYSTALS[targets[1]])
        case "push":
            draft.put_rocket(read_seat(targets[0]), targets[1])
