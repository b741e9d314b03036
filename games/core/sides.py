"""Who plays with whom, and whether a result is a draw. A side is a team, or a seat that plays alone."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from games.core.rules import AnyRules
from games.core.types import Teams, View


def teams_of(rules: AnyRules, players: int, options: Mapping[str, str]) -> Teams:
    """Empty unless some seat has a partner. Options that are left out take their defaults."""
    teams = rules.teams(players, {**rules.option_defaults, **options})
    return tuple(tuple(team) for team in teams) if any(len(team) > 1 for team in teams) else ()


def sides_of(teams: Teams, players: int) -> Teams:
    return teams or tuple((seat,) for seat in range(players))


def is_draw(rules: AnyRules, ranks: Sequence[int], options: Mapping[str, str]) -> bool:
    """Whether two or more sides all share first place.

    With no teams, a game that everyone can lose is taken to be won together.
    """
    if len(ranks) < 2 or set(ranks) != {1}:
        return False
    teams = teams_of(rules, len(ranks), options)
    return len(teams) > 1 if teams else rules.rated


def may_agree_draw(rules: AnyRules, players: int, options: Mapping[str, str]) -> bool:
    """Whether the table is a contest of exactly two sides."""
    sides = sides_of(teams_of(rules, players, options), players)
    return len(sides) == 2 and is_draw(rules, [1] * players, options)


def with_sides(rules: AnyRules, view: View, players: int, options: Mapping[str, str]) -> View:
    """The view with its `teams` and `is_draw`, which depend on the table as well as on the state."""
    if teams := teams_of(rules, players, options):
        view = replace(view, teams=teams)
    return replace(view, is_draw=True) if is_draw(rules, view.ranks, options) else view
