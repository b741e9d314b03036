"""The questions of a fight: whether to attack, how to defend and what to steal."""

from games.core.phrases import listed
from games.core.translation import reworded
from games.core.types import Move, Names
from games.dungeon.moves import END, targets
from games.dungeon.odds import FIGHTS, fights_won
from games.dungeon.state import Hero, Position
from games.dungeon.words import _, ngettext
from games.dungeon.words.hazards import equipment_held, spend_label, wins_in_brief, wins_in_full
from games.dungeon.words.questions import Answer, Question
from games.dungeon.words.things import equipment_count, treasure_count


def whether_to_attack(position: Position, names: Names, moves: list[Move]) -> Question:
    rivals = targets(position, position.mover, position.hero.space)
    facts = [_stealable(position.heroes[seat], names[seat]) for seat in rivals.values()]
    if position.hero.equipment:
        facts.append(equipment_held(position.hero))
    answers = []
    for move in moves[:-1]:
        space, spent = move[1], int(move[2])
        label, deed = _attack_wording(names[rivals[space]], space.upper() if len(rivals) > 1 else "", spent)
        brief, full = _attack_odds(position.heroes[rivals[space]], names[rivals[space]], spent)
        answers.append(Answer(move, label, brief, f"{deed} {full}", space))
    return Question(
        facts=[" ".join(facts)],
        asks=_("Will you attack?"),
        advice=_(
            "You both roll, and if your total is higher you steal a treasure or 1 equipment. "
            "Nobody gets hurt. Each equipment that you spend adds 1 to your roll."
        ),
        answers=[*answers, Answer(END, _("End turn"), _("no attack"), _("End your turn without attacking."))],
    )


def how_to_defend(hero: Hero, attacker: str, spent: int, moves: list[Move]) -> Question:
    if spent:
        threat = _("{name} attacks you, adding {bonus} to the roll.", name=attacker, bonus=spent)
    else:
        threat = _("{name} attacks you, adding nothing to the roll.", name=attacker)
    if hero.treasures:
        stakes = _("If you lose, {name} steals a treasure or 1 equipment.", name=attacker)
    else:
        stakes = _("If you lose, {name} steals 1 equipment, if you have any left.", name=attacker)
    return Question(
        facts=[f"{threat} {stakes}", equipment_held(hero)],
        asks=_("How much will you spend?"),
        advice=_("You both roll; a tie is yours. Each equipment that you spend adds 1 to your roll."),
        answers=[_defence(move, spent, reply) for reply, move in enumerate(moves)],
    )


def what_to_steal(victim: Hero, name: str, moves: list[Move]) -> Question:
    if victim.treasures > 1:
        # Translators: {number} counts treasures.
        which = _("one of {name}'s {number}, at random", name=name, number=victim.treasures)
    else:
        # Translators: the only treasure.
        which = _("{name}'s only one", name=name)
    treasure = Answer(moves[0], _("Steal a treasure"), which, _("Steal a treasure: {which}.", which=which))
    equipment = Answer(
        moves[1],
        _("Steal 1 equipment"),
        _("adds 1 in a fight, or blocks 1 damage"),
        _("Steal 1 equipment from {name}. It adds 1 in a fight, or blocks 1 damage.", name=name),
    )
    return Question(
        facts=[_("You beat {name}!", name=name)],
        asks=_("What will you steal?"),
        advice=_("Only treasure scores."),
        answers=[treasure, equipment],
    )


def _stealable(hero: Hero, name: str) -> str:
    things = [treasure_count(hero.treasures)] if hero.treasures else []
    if hero.equipment:
        things.append(equipment_count(hero.equipment))
    return _("{name} has {things}.", name=name, things=listed(things))


def _attack_wording(name: str, space: str, spent: int) -> tuple[str, str]:
    """The label and the sentence. The space is empty where there is only one rival to attack."""
    rival = reworded(name, lambda form: _("{name} at {space}", name=form, space=space)) if space else name
    if not spent:
        # Translators: {rival} is such as "Bo" or "Bo at D7".
        return _("Attack {rival}", rival=rival), _("Attack {rival}, spending no equipment.", rival=rival)
    return _("Attack {rival}, spend {amount}", rival=rival, amount=spent), ngettext(
        "Attack {rival}, spending {count} equipment.",
        "Attack {rival}, spending {count} equipment.",
        spent,
        rival=rival,
    )


def _attack_odds(defender: Hero, name: str, spent: int) -> tuple[str, str]:
    """In brief, and as a sentence."""
    wins, reply = fights_won(spent), defender.equipment
    if not reply:
        return wins_in_brief(wins, FIGHTS), wins_in_full(wins, FIGHTS)
    fields = {"tries": FIGHTS, "worst": fights_won(spent - reply), "name": name, "amount": reply}
    brief = ngettext(
        "wins {count} time in {tries}, or {worst} in {tries} if {name} spends {amount}",
        "wins {count} times in {tries}, or {worst} in {tries} if {name} spends {amount}",
        wins,
        **fields,
    )
    full = ngettext(
        "That wins {count} time in {tries}, or {worst} in {tries} if {name} spends {amount}.",
        "That wins {count} times in {tries}, or {worst} in {tries} if {name} spends {amount}.",
        wins,
        **fields,
    )
    return brief, full


def _defence(move: Move, spent: int, reply: int) -> Answer:
    holds = FIGHTS - fights_won(spent - reply)
    if reply:
        deed = ngettext("Spend {count} equipment and roll.", "Spend {count} equipment and roll.", reply)
    else:
        deed = _("Spend no equipment and roll.")
    brief = ngettext("holds {count} time in {tries}", "holds {count} times in {tries}", holds, tries=FIGHTS)
    full = ngettext(
        "Your defence holds {count} time in {tries}.",
        "Your defence holds {count} times in {tries}.",
        holds,
        tries=FIGHTS,
    )
    return Answer(move, spend_label(reply), brief, f"{deed} {full}")
