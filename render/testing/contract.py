"""What the pictures of every game must do."""

import re
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import pytest

from games.catalog import INSTALLED
from games.core.chance import Chance
from games.core.language import speaking
from games.core.types import BOARD
from games.testing.samples import NAMES, positions, quiz_figures, random_game
from games.testing.suite import Suite
from render.artist import AnyArtist, Scene
from render.catalog import ARTISTS
from render.kit.layout import TALLEST, WIDTH
from render.pictures import Picture, animation, picture, rules_card, text_twin
from render.quiz import quiz_picture
from render.testing.fitting import misfits_of
from render.testing.images import difference, opened
from render.testing.legibility import assert_legible
from render.testing.samples import (
    kinds_of_prompted_scene,
    plain_scenes,
    prompted_scenes,
    sheets_for,
)

_AWKWARD_NAMES = ("W" * 32, "🎲🎲", "田中太郎", "\u202eمرحبا\n", "Z" + "\u0301" * 31, "")
_LONGEST_NAMES = tuple(name.ljust(32, "W") for name in NAMES)


class PicturesContract(Suite):
    """To run it on a game:

    class TestPictures(PicturesContract):
        game = "reversi"
    """

    def table_sizes(self) -> Collection[int]:
        return sorted({self.rules.players[0], self.rules.players[-1]})

    @pytest.fixture(autouse=True)
    def _artist_loads(self) -> None:
        if self.rules.id not in ARTISTS:
            pytest.fail(" ".join(INSTALLED.left_out), pytrace=False)

    @property
    def _artist(self) -> AnyArtist:
        return ARTISTS[self.game]

    @property
    def _most(self) -> int:
        return self.rules.players[-1]

    def _middle(self, seat: int | None) -> Any:
        """A view from the middle of a game at the largest table."""
        states = random_game(self.game, self._most).states
        return self.rules.view(states[(len(states) - 1) // 2], seat)

    def _picture(self, scene: Scene[Any]) -> Picture:
        view, names = scene.view, scene.names
        return picture(self.game, view, names, sheet=scene.sheet, prompt=scene.prompt, subject=scene.subject)

    def test_sheets_and_subjects_have_names_that_fit_a_button(self) -> None:
        view, sheets = self._middle(0), [sheet.name for sheet in self._artist.sheets]
        subjects = [[subject.name for subject in self._artist.subjects(view, sheet)] for sheet in sheets]
        for names in (sheets, *subjects):
            assert len(set(names)) == len(names) <= 50, f"{names} must be at most 50, no two alike"
            for name in names:
                assert re.fullmatch(r"[a-z0-9-]{1,16}", name), f"{name!r} must be 1 to 16 of a-z, 0-9 and -"

    def test_its_seats_can_be_told_apart_without_colour(self) -> None:
        seats = self._artist.seats[: self._most]
        for part in ("name", "look", "emoji", "colour", "outline"):
            values = {getattr(style, part) for style in seats}
            assert len(values) == len(seats), f"each of `seats` needs its own {part}"
            assert all(values), f"one of `seats` has no {part}"

    def test_every_sheet_draws_for_a_seat_and_a_spectator_from_start_to_end(self, players: int) -> None:
        for scene in plain_scenes(self.game, NAMES[:players]):
            assert_fit_to_post(self._picture(scene))

    def test_the_board_draws_for_every_number_of_players(self) -> None:
        for players in self.rules.players:
            view = self.rules.view(self.rules.start(players, {}, Chance(b"")), None)
            assert_fit_to_post(picture(self.game, view, NAMES[:players]))

    def test_every_kind_of_question_and_preview_draws(self, players: int) -> None:
        names = NAMES[:players]
        for scene in prompted_scenes(self.game, names):
            assert text_twin(self.game, scene.view, names, prompt=scene.prompt).strip(), "`text` gave nothing"
        for scene in kinds_of_prompted_scene(self.game, names):
            assert_fit_to_post(self._picture(scene))

    def test_every_sheet_takes_another_sheets_prompt(self) -> None:
        for scene in kinds_of_prompted_scene(self.game, NAMES[: self.rules.players[0]]):
            for sheet in set(sheets_for(self.game, 0)) - {scene.sheet}:
                other = Scene(scene.view, scene.names, sheet, scene.prompt)
                assert self._artist.draw(other).width == WIDTH
                assert self._artist.text(other).strip(), "`text` gave nothing"

    def test_it_is_legible_as_discord_shows_it_with_the_most_players_and_longest_names(self) -> None:
        names = _LONGEST_NAMES[: self._most]
        assert_legible(self._artist.card)
        for scene in (*plain_scenes(self.game, names), *kinds_of_prompted_scene(self.game, names)):
            try:
                assert_legible(partial(self._artist.draw, scene))
            except AssertionError as fault:
                path = scene.prompt and scene.prompt.path
                pytest.fail(f"On the sheet {scene.sheet!r}, with the path {path}: {fault}", pytrace=False)

    def test_its_translated_words_fit_their_pictures(self, language: str) -> None:
        with speaking(language):
            for sheet in self._artist.sheets:
                subjects = self._artist.subjects(self._middle(0), sheet.name)
                for title in (sheet.title, *(subject.title for subject in subjects)):
                    assert len(title) <= 100, f"shorten {title!r} to the 100 characters of a menu"
            if faults := misfits_of(self.game):
                pytest.fail("\n".join(["Shorten these, or make room for them:", *faults]), pytrace=False)

    def test_each_step_of_a_lesson_draws_before_and_after_its_answer(self) -> None:
        rules = self.rules
        for step in rules.lesson:
            seat, answer = rules.to_act(step.state), next(filter(step.accepts, rules.moves(step.state)))
            view, (after, _events) = (
                rules.view(step.state, seat),
                rules.play(step.state, answer, step.chance()),
            )
            names = NAMES[: len(rules.ranks(step.state))]
            for shown, prompt in ((view, rules.prompt(view, (), names)), (rules.view(after, seat), None)):
                assert_fit_to_post(picture(self.game, shown, names, prompt=prompt))
                assert_legible(partial(self._artist.draw, Scene(shown, names, BOARD, prompt)))

    def test_the_board_draws_as_players_leave(self) -> None:
        state = positions(self.game, self._most, 10)[:2][-1]
        for seat in range(self._most):
            if self.rules.to_act(state) is not None:
                state, _events = self.rules.leave(state, seat, Chance(b"leave"))
                assert_fit_to_post(picture(self.game, self.rules.view(state, seat)))

    def test_a_game_that_is_cut_short_no_longer_looks_as_if_it_goes_on(self) -> None:
        running = self._middle(0)
        for sheet in sheets_for(self.game, 0):
            assert_fit_to_post(picture(self.game, running.cut_short(), sheet=sheet))
        stopped, going = picture(self.game, running.cut_short()), picture(self.game, running)
        assert stopped.data != going.data, "the board must show whose move it is: `render.kit.header` does"
        assert stopped.text != going.text, "the text must say whose move it is, or that `view.is_cut_short`"

    def test_a_finished_game_cannot_be_cut_short(self) -> None:
        view = self.rules.view(random_game(self.game, self._most).states[-1], None)
        assert view.cut_short() == view
        assert not view.is_cut_short

    def test_awkward_names_are_drawn(self) -> None:
        last = self.rules.view(random_game(self.game, self._most).states[-1], None)
        for view, first in ((self._middle(None), 0), (last, -self._most)):
            names = _AWKWARD_NAMES[first:][: self._most]
            assert_fit_to_post(picture(self.game, view, names))
            assert_legible(partial(self._artist.draw, Scene(view, names, BOARD, None)))

    def test_another_seats_secrets_change_no_byte(self) -> None:
        rules, players = self.rules, self._most
        for state in positions(self.game, players, 4)[1:]:
            for seat in (rules.to_act(state), None):
                view = rules.view(state, seat)
                prompt = None if seat is None else rules.prompt(view, (), NAMES[:players])
                for other in self.lookalikes(state, seat, players)[:1]:
                    for sheet in sheets_for(self.game, seat):
                        show = partial(picture, self.game, sheet=sheet, prompt=prompt)
                        assert show(view) == show(rules.view(other, seat)), (
                            f"{sheet!r} shows what its reader cannot know"
                        )

    def test_a_picture_is_the_same_whatever_is_drawn_before_or_beside_it(self) -> None:
        views = [self.rules.view(state, None) for state in positions(self.game, self._most, 3)]
        alone = [picture(self.game, view) for view in views]
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(partial(picture, self.game), views)) == alone, (
                "never draw on a cached image, or keep anything on the artist: start from `canvas(layer())`"
            )
        assert len({made.data for made in alone}) == len(views), "the board must change as the game goes on"

    def test_encoding_keeps_the_board_as_it_was_drawn(self) -> None:
        scene = Scene(self._middle(None), NAMES[: self._most], BOARD, None)
        assert difference(self._artist.draw(scene), opened(self._picture(scene).data)) < 4, (
            "the board is sent in 256 colours: use flat colour in place of photographs and wide gradients"
        )

    def test_the_text_twin_needs_no_drawing_and_names_every_player(self) -> None:
        view, names = self._middle(None), NAMES[: self._most]
        twin = text_twin(self.game, view, names)
        assert twin == picture(self.game, view, names).text, "`text` must not depend on `draw`"
        assert all(name in twin for name in names), "the board's `text` must name every player"

    def test_the_rules_card_says_what_it_shows(self) -> None:
        card, passages = rules_card(self.game), self.rules.card
        assert_fit_to_post(card)
        assert all(passage in card.text for passage in (passages.goal, passages.turn, passages.trap))

    def test_the_figures_of_its_quiz_draw_legibly(self) -> None:
        for figure in quiz_figures(self.rules, 2):
            assert_fit_to_post(quiz_picture(self.game, figure))
            assert_legible(partial(self._artist.figure, figure.subject))

    def test_a_replay_has_a_frame_for_each_view(self) -> None:
        views = [self.rules.view(state, None) for state in positions(self.game, self._most, 4)]
        replay = animation(self.game, views, NAMES[: self._most], limit=1_000_000)
        assert replay.filename.endswith(".gif")
        assert getattr(opened(replay.data), "n_frames", 1) == len(views)


def assert_fit_to_post(made: Picture) -> None:
    image = opened(made.data)
    assert made.filename.endswith(f".{image.format}".lower())
    assert len(made.data) <= 200_000, f"{made.filename} is over 200 kB: use flat colour, and no noise"
    assert image.width == WIDTH, f"{made.filename} must be `render.kit.WIDTH` wide"
    assert image.height <= TALLEST, f"{made.filename} must be at most `render.kit.TALLEST` high"
    assert made.alt_text, f"`alt_text` gave nothing for {made.filename}"
    assert made.text.strip(), f"`text` gave nothing for {made.filename}"
