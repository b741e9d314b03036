"""The text twin of each sheet. Its first line is also the picture's gist."""

from collections.abc import Iterator

from games.allstars.combat import attack_bonus, defence_bonus, winning_rolls
from games.allstars.components import (
    ATTACK_CHART,
    DEFENCE_CHART,
    MAPS,
    REACTIONS,
    Band,
    Field,
)
from games.allstars.notation import seat_word
from games.allstars.scoring import element_mass, points, production
from games.allstars.state import Player, present, rockets_on
from games.allstars.words import _, ngettext
from games.allstars.words.card_faces import card_name, card_terms, card_with_timing, sun_name, sun_text
from games.allstars.words.names import field_name, reaction_name, star_name
from games.allstars.words.science import reaction_fact
from games.allstars.words.spellings import spellings
from games.allstars.words.terms import (
    attack_label,
    defence_label,
    field_effect,
    points_label,
    sentences,
    spelled,
    stock,
    you_have,
)
from games.core.phrases import listed, ordinal
from games.core.spelling import spelled_move
from render.allstars.battle import attack_in_hand, steps
from render.allstars.market import viewer_elements
from render.allstars.page import SkyScene, round_note

Lines = Iterator[str]


def tell_board(scene: SkyScene) -> Lines:
    view = scene.view
    scores = [_score_line(scene.names[seat], player) for seat, player in enumerate(view.players)]
    target = ngettext("The target is {count} point.", "The target is {count} points.", view.target)
    title = _("The sky map of We Are All Stars.")
    yield sentences(title, f"{round_note(view)}.", _status(scene), *scores, target)
    yield from _changes(scene)
    fields = MAPS[view.map]
    near = () if view.to_act is None else fields[view.players[view.to_act].field].neighbours
    if view.to_act is not None:
        yield _("Within reach of {name}:", name=scene.names[view.to_act])
        yield from (_field_line(scene, fields[field]) for field in near)
    if view.hand:
        yield _("Your cards: {cards}.", cards=listed(map(card_name, view.hand)))
    yield from _player_lines(scene)
    yield ngettext(
        "The bank holds {elements}, and the deck {count} card.",
        "The bank holds {elements}, and the deck {count} cards.",
        view.unseen + len(view.used),
        elements=stock(view.bank),
    )
    yield _("The other fields:") if near else _("The fields:")
    yield from (_field_line(scene, field) for field in fields.values() if field.id not in near)


def _changes(scene: SkyScene) -> Lines:
    for name, player in zip(scene.names, scene.view.players, strict=False):
        if player.came_from:
            start, end = field_name(player.came_from), field_name(player.field)
            yield _("{name} last moved from {start} to {end}.", name=name, start=start, end=end)
    if scene.view.newest:
        yield _("The newest star is {star}.", star=star_name(scene.view.newest))


def _field_line(scene: SkyScene, field: Field) -> str:
    rockets = [scene.names[seat] for seat in rockets_on(scene.view.players, field.id)]
    return sentences(
        _(
            "{field} gives {gain}. Next to {fields}.",
            field=field_name(field.id),
            gain=field_effect(field),
            fields=listed(map(field_name, field.neighbours)),
        ),
        _("Occupied by {names}.", names=listed(rockets)) if rockets else "",
    )


def _score_line(name: str, player: Player) -> str:
    score = points_label(points(player.stars))
    if not player.field:
        return _("{name}: {points}, left the game.", name=name, points=score)
    return _(
        "{name}: {points}, in {field} with {elements}.",
        name=name,
        points=score,
        field=field_name(player.field),
        elements=stock(player.elements),
    )


def tell_players(scene: SkyScene) -> Lines:
    held = [
        _("{name} has {stars}.", name=name, stars=listed(map(star_name, player.stars)))
        if player.stars
        else _("{name} has none.", name=name)
        for name, player in zip(scene.names, scene.view.players, strict=False)
    ]
    yield sentences(_("Each player's stars."), *held)
    yield from _player_lines(scene)


def _status(scene: SkyScene) -> str:
    if scene.view.to_act is not None:
        return _("{name} to move.", name=scene.names[scene.view.to_act])
    if scene.view.is_draw:
        return _("The game is a draw.")
    if scene.view.is_cut_short:
        return _("The game ended early.")
    winners = [scene.names[seat] for seat, rank in enumerate(scene.view.ranks) if rank == 1]
    return _("Won by {names}.", names=listed(winners))


def _player_lines(scene: SkyScene) -> Lines:
    view = scene.view
    for seat, player in enumerate(view.players):
        place = f", {ordinal(view.ranks[seat])}" if view.ranks else ""
        stars, made = listed(map(star_name, player.stars)), spelled(production(player.stars))
        yield sentences(
            f"{scene.names[seat]} ({seat_word(seat)}{place}): {points_label(points(player.stars))}.",
            _("Stars: {stars}, shedding {elements} a round.", stars=stars, elements=made)
            if stars
            else _("Stars: none."),
            ngettext(
                "Element mass {mass}, attack +{attack}, defence +{defence}, {count} event card.",
                "Element mass {mass}, attack +{attack}, defence +{defence}, {count} event cards.",
                view.hand_sizes[seat],
                mass=element_mass(player.elements),
                attack=attack_bonus(player),
                defence=defence_bonus(player),
            ),
            _("Sun card {card}: {text}", card=sun_name(player.sun), text=sun_text(player.sun)),
        )


def tell_reactions(scene: SkyScene) -> Lines:
    runs = [
        _("{inputs} makes {outputs}", inputs=spelled(reaction.inputs), outputs=spelled(reaction.outputs))
        for reaction in REACTIONS.values()
    ]
    yield _("The reactions, which a fission runs backwards: {reactions}.", reactions="; ".join(runs))
    if held := viewer_elements(scene.view):
        yield you_have(held)
    yield _("The bank holds {elements}.", elements=stock(scene.view.bank))
    for reaction in REACTIONS:
        word = spelled_move((reaction,), spellings())
        typed = _("{reaction}, typed “{word}”.", reaction=reaction_name(reaction), word=word)
        yield sentences(typed, reaction_fact(reaction))


def tell_battle(scene: SkyScene) -> Lines:
    view, odds = scene.view, ""
    if attack := attack_in_hand(scene):
        seat, rival, cards = attack
        odds = ngettext(
            "Unless a defence card plays, {name} wins {count} time in 36.",
            "Unless a defence card plays, {name} wins {count} times in 36.",
            winning_rolls(view.players[seat], view.players[rival], cards),
            name=scene.names[seat],
        )
    rule = _(
        "Each side rolls a die and adds its bonus; the defender wins a tie. "
        "A star counts only for the figures that its card highlights."
    )
    yield sentences(_("The battle charts."), odds, rule)
    yield _("Attack by radius, in Suns: {steps}.", steps=_chart_steps(ATTACK_CHART))
    yield _("Defence by mass, in Suns: {steps}.", steps=_chart_steps(DEFENCE_CHART))
    for seat in present(view.players):
        player = view.players[seat]
        attacking, defending = attack_label(attack_bonus(player)), defence_label(defence_bonus(player))
        yield f"{scene.names[seat]}: {attacking}, {defending}."


def _chart_steps(chart: tuple[Band, ...]) -> str:
    # Translators: the range is such as "up to 5" or "over 20".
    return listed(_("{range} gives +{bonus}", range=limit, bonus=bonus) for limit, bonus in steps(chart))


def tell_cards(scene: SkyScene) -> Lines:
    hand, sun = scene.view.hand, scene.view.players[scene.view.seat or 0].sun
    yield (
        _("Your event cards: {cards}.", cards=listed(map(card_name, hand)))
        if hand
        else _("Your event cards: none.")
    )
    for card in dict.fromkeys(hand):
        yield f"{card_with_timing(card)}: {card_terms(card)}"
    yield sentences(_("Your Sun card is {card}.", card=sun_name(sun)), sun_text(sun))
