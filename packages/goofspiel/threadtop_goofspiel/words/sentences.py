"""The questions, the story and the refusals."""

from collections.abc import Iterable

from games import Card, Choice, Left, Move, Names, Option, Prompt, Value, listed
from threadtop_goofspiel.state import GoofspielEvent, Round, Shown, State, Turned
from threadtop_goofspiel.words import _, ngettext


def card() -> Card:
    return Card(
        goal=_("Take the prizes that add up to the most points."),
        turn=_("Everyone bids a card in secret. The highest takes the prize, and every bid is spent."),
        trap=_("If the highest bid is shared, the prize is thrown away."),
    )


def cards_option() -> Option:
    short = Value("7", _("Seven cards"), _("A week, at one round a day."))
    long = Value("13", _("Thirteen cards"), _("The full game, with a whole suit each."))
    return Option("cards", _("Cards"), (short, long), "7")


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def numbers(cards: Iterable[int]) -> str:
    return listed([str(card) for card in cards])


def question(state: State) -> Prompt:
    choices = tuple(Choice(("bid", str(card)), _("Bid {card}", card=card)) for card in state.hand(state.seat))
    asking = _("Which card do you bid for the prize of {prize}?", prize=state.prize)
    advice = _("The highest bid takes the prize, unless it is shared. Your card is spent either way.")
    return Prompt((), asking, choices, advice=advice)


def preview(state: State, card: int) -> Prompt:
    kept = numbers(other for other in state.hand(state.seat) if other != card)
    lines = [
        _("That leaves you {cards}.", cards=kept),
        _("Bid {card} for the prize of {prize}.", card=card, prize=state.prize),
    ]
    return Prompt(("bid", str(card)), "\n".join(lines))


def describe(event: GoofspielEvent, names: Names) -> str:
    match event:
        case Shown(played):
            return told(played, names)
        case Turned(prize, is_last=True):
            return _("The last prize was {prize}, and its round played itself.", prize=prize)
        case Turned(prize):
            return _("A prize was turned: {prize}.", prize=prize)
        case Left():
            return event.told(names)


def told(played: Round, names: Names) -> str:
    bids = ", ".join(f"{names[seat]} ({card})" for seat, card in enumerate(played.bids) if card)
    if played.winner is None:
        return _("Bids: {bids}. A tie threw away the prize of {prize}.", bids=bids, prize=played.prize)
    name = names[played.winner]
    return _("Bids: {bids}. {name} took the prize of {prize}.", bids=bids, name=name, prize=played.prize)


def why_not(state: State, words: Move) -> str | None:
    card = words[-1] if words else ""
    if card in {str(played.bids[state.seat]) for played in state.rounds}:
        return _("You have already spent your {card}.", card=card)
    if card.isdecimal() and card not in map(str, state.hand(state.seat)):
        return _("The cards run from 1 to {highest}.", highest=state.cards)
    return None
