"""In each of a game's languages, its words still fit Discord."""

from games.core.chance import Chance
from games.core.language import speaking
from games.core.package_checks import check_rules
from games.testing.quizzing import Quizzing
from games.testing.samples import NAMES, positions, prompts_to_a_move
from games.testing.teaching import Teaching
from games.testing.typing_back import TypingBack
from games.testing.wording import Wording, check_prompt

_WAYS_TO_A_MOVE = 3


class Translated(Wording, Teaching, Quizzing, TypingBack):
    def test_its_translated_descriptions_fit(self, language: str) -> None:
        with speaking(language):
            check_rules(self.game, self.rules)
            self.test_its_options_fit_a_menu()
            self.test_its_rules_text_fits_messages()
            self.test_a_lesson_is_short_and_fits_the_panel()
            self.test_each_question_of_its_quiz_has_one_right_answer_and_explains_them_all()
            self.test_the_mistakes_of_its_quiz_fit_a_report()

    def test_its_translated_questions_and_events_fit(self, language: str) -> None:
        rules, chance = self.rules, Chance(b"translated")
        with speaking(language):
            for players in {rules.players[0], rules.players[-1]}:
                self.test_every_event_can_be_read_back_and_told(players)
                for state in (*positions(self.game, players, 40), *(step.state for step in rules.lesson)):
                    view = rules.view(state, rules.to_act(state))
                    for _way in range(_WAYS_TO_A_MOVE):
                        for prompt in prompts_to_a_move(rules, view, NAMES, chance):
                            check_prompt(prompt)
