"""The suite that an author's tests inherit."""

from games.testing.hosting import Hosting
from games.testing.planning import Planning
from games.testing.playing import Playing
from games.testing.rounds import Rounds
from games.testing.secrets import Secrets
from games.testing.teams import Partners
from games.testing.translated import Translated


class RulesContract(Playing, Planning, Rounds, Partners, Hosting, Secrets, Translated):
    """What every game's rules must do. To run it on a game:

    class TestRules(RulesContract):
        game = "reversi"
    """
