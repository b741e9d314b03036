from bot.model.tournament import LEFT, Match
from bot.words.tournament_results import result_rows
from tests.bot.tournaments.events import event


def games(tournament):
    """Each entrant's opponents and results, by name."""
    headings, *rows = result_rows(tournament)
    return {row[1]: row[headings.index("Game 1 against") :] for row in rows}


def test_everyone_has_one_name_of_their_own_in_every_cell():
    matches = [Match(1, pair, "t", places=[1, 2]) for pair in ([0, 1], [1, 2], [2, 0])]
    league = event("league", 3, matches=matches)
    for entrant, name in zip(league.entrants, ["Sam", "Sam", "田中"], strict=True):
        entrant.name = name
    assert games(league) == {
        "Sam": ["Sam 2", "won", "田中", "lost"],
        "Sam 2": ["Sam", "lost", "田中", "won"],
        "田中": ["Sam 2", "lost", "Sam", "won"],
    }


def test_each_way_of_leaving_a_game_has_its_word():
    match = Match(1, [0, 1, 2, 3, 4], "t", places=[1, *[LEFT] * 4], resigned=[1], forfeits=[4, 5])
    night = event("one-round", 6, size=6, matches=[match])
    night.entrants[1].out = night.entrants[3].out = "withdrew"
    results = [result for _, (_, result) in sorted(games(night).items())]
    assert results == ["won", "resigned", "resigned", "withdrew", "forfeited", "forfeited"]
