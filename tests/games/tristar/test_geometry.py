import pytest

from games.tristar.geometry import CELL_CONTACTS, CELLS, NEIGHBOURS, RIM, RIM_CONTACTS, points_up


def test_the_centre_has_three_neighbours():
    assert NEIGHBOURS[21] == (20, 22, 31)
    assert (points_up(21), points_up(31)) == (True, False)


def test_neighbours_face_each_other_with_their_corners_reversed():
    assert (21, 2) in CELL_CONTACTS[31][1]
    assert (21, 1) in CELL_CONTACTS[31][2]


@pytest.mark.parametrize(
    ("cell", "sections"),
    [
        (1, ((0, 41), (1,), (40,))),
        (49, ((12,), (13, 14), (15,))),
        (37, ((29,), (26,), (27, 28))),
        (45, ((), (18,), (19,))),
    ],
)
def test_the_rim_runs_clockwise_from_the_apex(cell, sections):
    assert RIM_CONTACTS[cell] == sections


def test_every_corner_has_two_contacts_and_every_rim_section_one():
    for cell in CELLS:
        assert [len(a + b) for a, b in zip(RIM_CONTACTS[cell], CELL_CONTACTS[cell], strict=True)] == [2, 2, 2]
    touched = [index for cell in CELLS for corner in RIM_CONTACTS[cell] for index in corner]
    assert sorted(touched) == list(range(len(RIM)))
