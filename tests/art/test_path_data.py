import pytest
import shapely
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from printkit.art.path_data import as_array, chords, contours


class Pen(BasePen):
    def __init__(self):
        super().__init__()
        self.lines = []

    def _moveTo(self, point):  # noqa: N802
        self.lines.append([complex(*point)])

    def _lineTo(self, point):  # noqa: N802
        self.lines[-1].append(complex(*point))

    def _curveToOne(self, *points):  # noqa: N802
        self.lines[-1] += chords(self.lines[-1][-1], *(complex(*point) for point in points))


@pytest.mark.parametrize(
    "data",
    [
        "M1 1 4 1 4 5z m1 1 2-1.5.5.5h-1V3H0v1e0Z",
        "M0 0C1 3 4 3 5 0S9-3 9 1s1 2 3 0L9 9S5 5 2 8",
        "m1,1 q2,4 4,0 t4,0 T12,3 l1,1 t2,0 c1,1 2,1 3,0 1,1 2,1 3,0",
        *(f"M1 1a3 2 30 {large} {way} 3 1" for large in (0, 1) for way in (0, 1)),
        "M1 1a3 2 0 013 1 3 2 0 10-3 1",
        "M0 0A1 1 0 0 1 4 0A1 2 0 1 0 0 0",  # whose radii are too short
    ],
)
def test_a_path_is_read_as_fonttools_reads_it(data):
    parse_path(data, pen := Pen())
    for ours, theirs in zip(contours(data), pen.lines, strict=True):
        lines = [shapely.LineString(as_array(points)) for points in (ours, theirs)]
        assert shapely.hausdorff_distance(*lines) < 0.05


@pytest.mark.parametrize("data", ["M0 0L5", "M0 0L"])
def test_what_is_not_path_data_is_refused(data):
    with pytest.raises(ValueError, match="Not enough coordinates"):
        contours(data)
