import pytest

from printkit.plan.layout.measuring import Face
from printkit.theme import Theme

FACE = Face.narrow(Theme())


@pytest.mark.parametrize("cells", [("Close", "Near", "Far"), ("2d10", "", "1"), range(5, 15)])
def test_a_row_centres_each_cell_in_its_column(cells):
    column = 12
    text, size = FACE.row(cells, 9, column * len(cells))
    assert size == 9
    end = 0
    for place, word in enumerate(map(str, cells)):
        if word:
            start = text.index(word, end)
            end = start + len(word)
            middle = FACE.width(text[:start], size) + FACE.width(word, size) / 2
            assert middle == pytest.approx(column * (place + 0.5), abs=0.35)


def test_a_row_shrinks_until_its_widest_cell_fits():
    text, size = FACE.row(["1", "1", "10d10+10"], 15, 45)
    assert 7 < size < 15
    assert FACE.width(text, size) <= 45


def test_cells_too_wide_for_the_least_size_stay_apart():
    text, size = FACE.row(["10d100+100"] * 3, 11, 24)
    assert (text.split(), size) == (["10d100+100"] * 3, 7)
