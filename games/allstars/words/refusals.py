"""Why some words are no legal move. Nothing here looks at which dot is right."""

from collections.abc import Iterable

from games.allstars.amounts import covers, lacking
from games.allstars.components import CARDS, FIELDS, REACTIONS, STARS, EventCard, Field, Star
from games.allstars.diagram import REGIONS, region_of
from games.allstars.moves import sides
from games.allstars.notation import cards_word, seat_word
from games.allstars.state import SkyView, owners, rockets_on
from games.allstars.words import _, ngettext
from games.allstars.words.card_faces import card_name, card_text
from games.allstars.words.names import field_name, star_name
from games.allstars.words.spellings import spellings
from games.allstars.words.terms import equation, sentences, spelled, stock
from games.core.phrases import listed, quoted
from games.core.spelling import spelled_move
from games.core.translation import N_
from games.core.types import Move

_DOT_REGIONS = {
    "upper-left": N_("Dot {dot} is in the upper left region."),
    "upper-right": N_("Dot {dot} is in the upper right region."),
    "middle-left": N_("Dot {dot} is in the middle left region."),
    "middle-right": N_("Dot {dot} is in the middle right region."),
    "lower-left": N_("Dot {dot} is in the lower left region."),
    "lower-right": N_("Dot {dot} is in the lower right region."),
}


def why_not(view: SkyView, seat: int, words: Move) -> str | None:
    text = f"-{'-'.join(words)}-"
    card, star, field = (_named(text, ids) for ids in (CARDS, STARS, FIELDS))
    reacting = "fuse" in words or "split" in words
    if view.turn.phase == "retry" and star != view.turn.star:
        return _(
            "You are placing {star}: name it and a dot, or end your turn.", star=star_name(view.turn.star)
        )
    if card:
        return _refuse_card(view, seat, CARDS[card])
    if view.turn.phase in ("move", "jumped"):
        if field:
            return _refuse_flight(view, seat, FIELDS[field], words)
        too_soon = star or reacting or "end" in words or "create" in words
        return _("Fly to a neighbouring field first: every turn starts with that.") if too_soon else None
    if star:
        return _refuse_star(view, seat, STARS[star], text.partition(f"-{star}-")[2])
    if reacting:
        return _refuse_reaction(view, seat, _named(text, REACTIONS), split="split" in words)
    if field:
        return _("You have already flown this turn.")
    return _("Name a star that you can pay for, and its dot.") if "create" in words else None


def _named(text: str, ids: Iterable[str]) -> str:
    return next((id_ for id_ in ids if f"-{id_}-" in text), "")


def _refuse_flight(view: SkyView, seat: int, field: Field, words: Move) -> str:
    here, rivals = FIELDS[view.players[seat].field], rockets_on(view.players, field.id)
    name = field_name(field.id)
    if field.id not in here.neighbours:
        return sentences(
            _("You cannot stay in {field}.", field=name)
            if field is here
            else _("{field} is too far away.", field=name),
            _("From here you can reach {fields}.", fields=listed(map(field_name, here.neighbours))),
        )
    if not rivals:
        return _("Nobody is in {field}, so “{move}” is enough.", field=name, move=_typed(field.id))
    whom = listed(map(seat_word, rivals), "or")
    if "attack" in words:
        return _(
            "In {field} you can attack {seats}, adding only cards that you hold and can pay for.",
            field=name,
            seats=whom,
        )
    return _("{field} is occupied, so to enter it you must attack {seats}.", field=name, seats=whom)


def _refuse_card(view: SkyView, seat: int, card: EventCard) -> str:
    elements, name = view.players[seat].elements, card_name(card.id)
    if card.id not in view.hand:
        return _("You do not hold {card}.", card=name)
    if card.timing == "defence":
        return _("{card} plays itself when you are attacked, if it saves you.", card=name)
    if card.timing == "attack":
        return _(
            "{card} is played as part of an attack: add “{word}” to one.",
            card=name,
            word=_typed(cards_word((card.id,))),
        )
    if card.timing == "before-move" and view.turn.phase == "jumped":
        return _("Only one card can be played before you fly.")
    if card.timing == "before-move" and view.turn.phase == "act":
        return _("{card} is played before you fly.", card=name)
    if card.timing == "main" and view.turn.phase != "act":
        return _("{card} is played after you fly.", card=name)
    if not covers(elements, card.cost):
        return _(
            "{card} costs {cost}, and you have {elements}.",
            card=name,
            cost=spelled(card.cost),
            elements=stock(elements),
        )
    return _("{card} cannot do that. It says: {text}", card=name, text=card_text(card.id))


def _refuse_reaction(view: SkyView, seat: int, reaction: str, *, split: bool) -> str:
    turn, elements = view.turn, view.players[seat].elements
    if split and not turn.fissions:
        return _("You have no fission left this turn.")
    if not (split or turn.unlimited or turn.fusions):
        return _("You have no fusion left this turn.")
    if not reaction:
        return _(
            "Name a reaction by what its fusion makes: {words}.",
            words=listed((quoted(_typed(id_)) for id_ in REACTIONS), "or"),
        )
    (inputs, outputs), run = sides(REACTIONS[reaction], split), equation(reaction, split)
    if not covers(elements, inputs):
        return _("You lack {lack} for {equation}.", lack=spelled(lacking(elements, inputs)), equation=run)
    if not covers(view.bank, outputs):
        return _(
            "The bank lacks {lack} for {equation}.", lack=spelled(lacking(view.bank, outputs)), equation=run
        )
    too_many = _("You cannot run it that many times: each run is {equation}.", equation=run)
    if split:
        return sentences(
            too_many,
            ngettext("You have {count} fission left.", "You have {count} fissions left.", turn.fissions),
        )
    if turn.unlimited:
        return too_many
    return sentences(
        too_many, ngettext("You have {count} fusion left.", "You have {count} fusions left.", turn.fusions)
    )


def _refuse_star(view: SkyView, seat: int, star: Star, rest: str) -> str:
    lack, name = lacking(view.players[seat].elements, star.cost), star_name(star.id)
    if star.id in owners(view.players):
        return _("{star} has already been created.", star=name)
    if any(lack):
        return _(
            "{star} costs {cost}, so you lack {lack}.", star=name, cost=spelled(star.cost), lack=spelled(lack)
        )
    dot = next((dot for dot in view.dots if str(dot.number) in rest.split("-")), None)
    if dot is None:
        return _("Give the number of a dot on the diagram, from 1 to {last}.", last=len(view.dots))
    if dot.owner is not None:
        return _("Dot {dot} already has its star.", dot=dot.number)
    if dot.number in view.turn.tried:
        return _("You have already tried dot {dot}.", dot=dot.number)
    if _named(f"-{rest}", REGIONS) not in ("", region_of(dot)):
        return _(_DOT_REGIONS[region_of(dot)], dot=dot.number)
    return _("The star and the dot are enough: “{move}”.", move=_typed(star.id, str(dot.number)))


def _typed(*words: str) -> str:
    return spelled_move(words, spellings())
