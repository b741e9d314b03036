"""Fights, and the battle charts."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce
from itertools import combinations, product

from games.allstars.amounts import NOTHING, SYMBOLS, Amounts, covers, of, plus
from games.allstars.components import ATTACK_CHART, CARDS, DEFENCE_CHART, STARS, SUNS, Band, chart_reading
from games.allstars.draft import Draft
from games.allstars.events import Fought, Side
from games.allstars.state import Player
from games.core.chance import Chance

DIE = range(1, 7)
DEFENDERS_REWARD = of(H=2)


def _look_up(chart: tuple[Band, ...], figure: Decimal) -> float:
    return next(band.bonus for band in chart if band.up_to is None or chart_reading(figure) <= band.up_to)


STAR_ATTACK = {s.id: _look_up(ATTACK_CHART, s.radius) * ("radius" in s.highlights) for s in STARS.values()}
STAR_DEFENCE = {s.id: _look_up(DEFENCE_CHART, s.mass) * ("mass" in s.highlights) for s in STARS.values()}


def attack_bonus(player: Player) -> float:
    return sum(STAR_ATTACK[star] for star in player.stars) + SUNS[player.sun].attack


def defence_bonus(player: Player) -> float:
    return sum(STAR_DEFENCE[star] for star in player.stars) + SUNS[player.sun].defence


def card_bonus(cards: Iterable[str]) -> int:
    return sum(CARDS[card].bonus for card in cards)


def card_cost(cards: Iterable[str]) -> Amounts:
    return reduce(plus, (CARDS[card].cost for card in cards), NOTHING)


def winning_rolls(attacker: Player, defender: Player, cards: Iterable[str] = ()) -> int:
    """How many of the 36 pairs of rolls the attacker wins, if no defence card is played."""
    lead = attack_bonus(attacker) + card_bonus(cards) - defence_bonus(defender)
    return sum(mine + lead > theirs for mine, theirs in product(DIE, DIE))


def playable_sets(hand: tuple[str, ...], timing: str, elements: Amounts) -> list[tuple[str, ...]]:
    """Each affordable set of cards of one timing, the empty one too: weakest first, then cheapest."""
    cards = [card for card in hand if CARDS[card].timing == timing]
    if not cards:
        return [()]
    sets = {chosen for size in range(len(cards) + 1) for chosen in combinations(cards, size)}
    affordable = [chosen for chosen in sets if covers(elements, card_cost(chosen))]
    return sorted(affordable, key=lambda chosen: (card_bonus(chosen), card_cost(chosen), chosen))


def fight(draft: Draft, rival: int, cards: tuple[str, ...], chance: Chance) -> bool:
    """Attack a neighbour, and say whether that won the field. The loser goes where the attacker set out."""
    home, field = draft.mover.field, draft.players[rival].field
    for card in cards:
        draft.spend_card(draft.seat, card)
    roll = chance.pick(DIE)
    attacker = Side(draft.seat, roll, float(roll + attack_bonus(draft.mover) + card_bonus(cards)), cards)
    defender = _defend(draft, rival, attacker.total, chance)
    won = attacker.total > defender.total
    draft.put_rocket(draft.seat, field)
    if won:
        spoils = _random_crystal(draft.players[rival].elements, chance)
        draft.steal(rival, spoils)
    else:
        spoils = draft.gain(rival, DEFENDERS_REWARD)
    draft.put_rocket(rival if won else draft.seat, home)
    draft.events.append(
        Fought(field=field, attacker=attacker, defender=defender, retreat=home, spoils=spoils)
    )
    return won


def _defend(draft: Draft, seat: int, attack: float, chance: Chance) -> Side:
    """Defence cards play themselves, so that nobody is asked out of turn, and only if they save the day."""
    player, roll = draft.players[seat], chance.pick(DIE)
    total = float(roll + defence_bonus(player))
    options = playable_sets(draft.hands[seat], "defence", player.elements)
    cards = next((chosen for chosen in options if total + card_bonus(chosen) >= attack), ())
    for card in cards:
        draft.spend_card(seat, card)
    return Side(seat, roll, total + card_bonus(cards), cards)


def _random_crystal(elements: Amounts, chance: Chance) -> Amounts:
    crystals = [symbol for symbol, amount in zip(SYMBOLS, elements, strict=True) for _ in range(amount)]
    return of(**{chance.pick(crystals): 1}) if crystals else NOTHING
