"""The scenarios, the table options that adjust them, and setting up."""

from collections.abc import Mapping
from typing import cast

from msgspec import Struct

from games.core.chance import Chance
from games.core.options import Option, Value
from games.tristar.components import COMPONENTS, EDGE_NUMBERS, HAND_SIZE, STARBURST_SPACES
from games.tristar.geometry import CELLS, CENTRE
from games.tristar.pieces import LANES, Tile, orientations
from games.tristar.state import Course, Draft, Race, State


class Scenario(Struct, frozen=True):
    title: str
    help: str
    draft: Draft
    edges: tuple[int, ...] | None
    """Right, bottom and left; None for three at random."""
    powers: bool = True
    starbursts: bool = True
    brutal: bool = False


SCENARIOS = {
    "most_basic": Scenario(
        "Most Basic",
        "Just match colours: no edge powers, no starbursts and no choice of new tile.",
        "basic",
        (1, 4, 5),
        powers=False,
        starbursts=False,
    ),
    "warm_up": Scenario(
        "Warm up",
        "A good first race: starbursts and the Boost draft, no edge powers.",
        "boost",
        (6, 7, 8),
        powers=False,
    ),
    "color_bias": Scenario(
        "Color Bias", "Each edge favours one colour and has its powers. Boost draft.", "boost", (1, 2, 3)
    ),
    "standard": Scenario("Standard", "Three random edges with powers. Boost draft.", "boost", None),
    "power_play": Scenario(
        "Power Play", "Edges crowded with Warps and Freezes. Advanced draft.", "advanced", (4, 5, 6)
    ),
    "brutal": Scenario(
        "Brutal",
        "Every touching corner must match, and Freezes abound. Advanced draft.",
        "advanced",
        (4, 7, 9),
        brutal=True,
    ),
}

_FOLLOW = "scenario"

OPTIONS = (
    Option(
        "scenario",
        "Scenario",
        tuple(Value(name, scenario.title, scenario.help) for name, scenario in SCENARIOS.items()),
        "warm_up",
    ),
    Option(
        "draft",
        "Draft card",
        (
            Value(_FOLLOW, "As in the scenario", "Use the scenario's own draft card."),
            Value("basic", "Basic", "You take the one face-up tile."),
            Value("boost", "Boost", "You choose one of three tiles, and each boosts a different ship."),
            Value("advanced", "Advanced", "Six tiles with boosts. Your pick also sets the next turn order."),
        ),
        _FOLLOW,
    ),
    Option(
        "powers",
        "Edge powers",
        (
            Value(_FOLLOW, "As in the scenario", "Off in Most Basic and Warm up, on in the others."),
            Value("on", "On", "The map's edges carry Warp, Freeze and Team Boost icons."),
            Value("off", "Off", "The map's edges carry only pips and wilds."),
        ),
        _FOLLOW,
    ),
    Option(
        "assist",
        "Assist",
        (
            Value("off", "Off", "Spotting the best cell is up to you."),
            Value("on", "On", "Each cell in the list says the best that your hand can do there."),
        ),
        "off",
    ),
)


def lay_out(players: int, options: Mapping[str, str], chance: Chance) -> State:
    """Seats take the first round in order: a table shuffles its players into them."""
    scenario, course = SCENARIOS[options["scenario"]], _course(options, chance)
    bag = list(COMPONENTS.tiles)

    def draw() -> Tile:
        return bag.pop(chance.below(len(bag)))

    hands = tuple(tuple(sorted(draw() for _ in range(HAND_SIZE))) for _ in range(players))
    first = chance.pick(orientations(draw()))
    zeros, seats = ((0,) * len(LANES),) * players, tuple(range(players))
    race = Race(
        course=course,
        map=tuple(first if cell == CENTRE else "" for cell in (0, *CELLS)),
        ships=zeros,
        frozen=zeros,
        starbursts=(STARBURST_SPACES if scenario.starbursts else (),) * len(LANES),
        face_down=COMPONENTS.starbursts if scenario.starbursts else (),
        card=tuple(draw() for _ in course.boosts),
        order=seats,
        waiting=seats,
    )
    return State(race, hands, tuple(bag))


def _course(options: Mapping[str, str], chance: Chance) -> Course:
    scenario = SCENARIOS[options["scenario"]]
    draft = scenario.draft if options["draft"] == _FOLLOW else cast(Draft, options["draft"])
    powers = scenario.powers if options["powers"] == _FOLLOW else options["powers"] == "on"
    edges = scenario.edges or chance.shuffled(EDGE_NUMBERS)[:3]
    side = "a" if powers else "b"
    return Course(
        scenario=options["scenario"],
        draft=draft,
        boosts=COMPONENTS.draft_cards[draft],
        rim=tuple(code for number in edges for code in COMPONENTS.edges[f"{number}{side}"]),
        team_boost_cells=COMPONENTS.team_boost_cells,
        brutal=scenario.brutal,
        assist=options["assist"] == "on",
    )
