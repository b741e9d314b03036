"""The questions of a turn: which one comes next, and those about fusing, cards and ending."""

from games.allstars import flight_prompts, star_prompts
from games.allstars.amounts import minus, plus, scaled, spelled
from games.allstars.asking import Asking
from games.allstars.components import CARDS, FIELDS, REACTIONS, STARS
from games.allstars.moves import affordable, legal_moves, sides
from games.allstars.notation import CRYSTALS, END, read_seat
from games.allstars.science import REACTION_FACTS, SPLITTING_FACT
from games.allstars.scoring import goal_reached
from games.allstars.state import SkyView, Turn
from games.allstars.terms import card_terms, equation, nearest_stars, stock
from games.allstars.views import imagine
from games.core.chance import Chance
from games.core.phrases import count, listed
from games.core.types import Choice, Move, Names, Prompt

_NAMED_STARS = 3


def prompt(view: SkyView, path: Move, names: Names) -> Prompt:
    state = imagine(view, Chance(b""))
    moves = [move for move in legal_moves(state) if move[: len(path)] == path]
    ask = Asking(view, state.seat, names, path, moves)
    match path:
        case () if view.turn.phase == "act":
            return _what_next(ask)
        case () if view.turn.phase == "retry":
            return star_prompts.try_again(ask)
        case () | ("go" | "attack", *_):
            return flight_prompts.prompt(ask)
        case ("fuse" | "split", *_):
            return _reaction(ask)
        case ("play", *_):
            return _card(ask)
        case ("build", *_):
            return star_prompts.prompt(ask)
    return Prompt(path, "End your turn.", confirm=False)


def _what_next(ask: Asking) -> Prompt:
    view, verbs = ask.view, ask.next_words()
    stars = affordable(view.players, ask.seat)
    cards = [CARDS[card].name for card in ask.next_words("play")]
    offers = {
        "build": ("Create a star", f"You can pay for {_some([STARS[star].name for star in stars])}"),
        "fuse": ("Fuse", f"Make heavier elements: {_allowance(view.turn, split=False)}"),
        "split": ("Split", f"Make lighter elements: {_allowance(view.turn, split=True)}"),
        "play": ("Play a card", _some(cards)),
        END[0]: ("End turn", ""),
    }
    lines = [f"You have {stock(ask.player.elements)}."]
    if lacks := [(star, lack) for star, lack in nearest_stars(view, ask.seat) if any(lack)][:_NAMED_STARS]:
        needs = [f"{spelled(lack)} for {star.name} ({count(star.points, 'point')})" for star, lack in lacks]
        lines.append(f"You lack {listed(needs, 'or')}.")
    if goal_reached(view.players):
        lines.append("This is your last turn.")
    choices = tuple(Choice((verb,), *offer) for verb, offer in offers.items() if verb in verbs)
    return Prompt((), " ".join([*lines, "What next?"]), choices)


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED_STARS
    return listed(names[:_NAMED_STARS] + ([f"{more} more"] if more > 0 else []), "or")


def _allowance(turn: Turn, *, split: bool) -> str:
    if split:
        return f"{count(turn.fissions, 'fission')} left this turn"
    return "no limit this turn" if turn.unlimited else f"{count(turn.fusions, 'fusion')} left this turn"


def _reaction(ask: Asking) -> Prompt:
    verb, *chosen = ask.path
    split, held = verb == "split", f"You have {stock(ask.player.elements)}"
    if not chosen:
        question = f"{held}, and {_allowance(ask.view.turn, split=split)}. What will you {verb}?"
        choices = [
            Choice((id_,), equation(id_, split), "" if split else REACTION_FACTS[id_], id_)
            for id_ in ask.next_words()
        ]
        return Prompt(
            ask.path, f"{SPLITTING_FACT} {question}" if split else question, tuple(choices), "reactions"
        )
    reaction = chosen[0]
    fact = SPLITTING_FACT if split else REACTION_FACTS[reaction]
    if len(chosen) == 1:
        question = f"{fact} {held}. How many times will you run {equation(reaction, split)}?"
        choices = [
            Choice((times,), equation(reaction, split, int(times)), _after(ask, reaction, split, int(times)))
            for times in ask.next_words()
        ]
        return Prompt(ask.path, question, tuple(choices), "reactions", reaction)
    times = int(chosen[1])
    summary = (
        f"{verb.title()} {equation(reaction, split, times)}. {_after(ask, reaction, split, times)}. {fact}"
    )
    return Prompt(ask.path, summary, (), "reactions", reaction)


def _after(ask: Asking, reaction: str, split: bool, times: int) -> str:
    inputs, outputs = sides(REACTIONS[reaction], split)
    return f"Leaves you {stock(plus(ask.player.elements, scaled(minus(outputs, inputs), times)))}"


def _card(ask: Asking) -> Prompt:
    if len(ask.path) == 1:
        cards = [CARDS[card] for card in ask.next_words()]
        choices = [Choice((card.id,), card.name, card_terms(card), card.id) for card in cards]
        return Prompt(ask.path, "Which card will you play?", tuple(choices), "cards")
    card, targets, words = CARDS[ask.path[1]], ask.path[2:], ask.next_words()
    terms = f"{card.name}: {card_terms(card)}"
    if not words:
        return Prompt(ask.path, f"{terms} {_aim(ask, targets)}".strip(), focus=_field_in(targets))
    if words[0] in FIELDS:
        choices = [Choice((id_,), FIELDS[id_].name, _surroundings(id_), id_) for id_ in words]
        whom = f"will you push {ask.name(read_seat(targets[0]))}" if targets else "will you jump"
        return Prompt(ask.path, f"{terms} Where {whom}?", tuple(choices))
    if targets:
        choices = [Choice((element,), f"{spelled(CRYSTALS[element])} ({element})") for element in words]
        return Prompt(
            ask.path, f"What will you steal from {ask.name(read_seat(targets[0]))}?", tuple(choices)
        )
    choices = [flight_prompts.rival_choice(ask, word) for word in words]
    return Prompt(ask.path, f"{terms} Which rival?", tuple(choices))


def _field_in(targets: Move) -> str:
    return next((word for word in targets if word in FIELDS), "")


def _aim(ask: Asking, targets: Move) -> str:
    match targets:
        case (field,):
            return f"You jump to {FIELDS[field].name}."
        case (rival, field) if field in FIELDS:
            return f"You push {ask.name(read_seat(rival))} to {FIELDS[field].name}."
        case (rival, element):
            return f"You steal {spelled(CRYSTALS[element])} from {ask.name(read_seat(rival))}."
    return ""


def _surroundings(field: str) -> str:
    return f"Next to {listed(FIELDS[other].name for other in FIELDS[field].neighbours)}"
