import pytest
import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.figures.painting import SHADE, paint
from printkit.art.figures.parts import Figure, Mark, Part
from printkit.art.figures.portraits import portrait
from printkit.art.geometry import IDENTITY, Box
from printkit.art.writers.svg import flattened

CLOTH, BADGE = Pigment.of("#3b72b8"), Pigment.of("#f2c531")
SQUARE = shapely.box(0, 0, 10, 10)
OVER_THE_LEFT_EDGE = shapely.box(-5, 2, 5, 4)


def shapes_of(part, mm_per_unit=1):
    return [shape for shape, _ in paint([part], mm_per_unit).leaves()]


def filled(part, colour, mm_per_unit=1):
    shapes = flattened(paint([part], mm_per_unit))
    return shapely.union_all([shape.geometry for shape in shapes if shape.fill == colour])


def test_a_mark_is_clipped_to_its_part_and_shaded_with_it():
    part = Part(SQUARE, CLOTH, (Mark(OVER_THE_LEFT_EDGE, BADGE),))
    assert filled(part, BADGE).bounds == (0, 2, 5, 4)
    assert filled(part, BADGE.darker(SHADE)).bounds == pytest.approx((0, 2, 0.96, 4), abs=0.1)


def test_a_nearer_part_casts_its_shadow_on_marks_too():
    behind = Part(SQUARE, CLOTH, (Mark(shapely.box(4, 2, 8, 8), BADGE),))
    shapes = flattened(paint([behind, Part(shapely.box(7, -9, 20, 20), CLOTH, casts=1)], 1))
    (shadow,) = (shape.geometry for shape in shapes if shape.fill == BADGE.darker(SHADE))
    assert shadow.bounds == pytest.approx((6.04, 2, 8, 8))


def test_a_fold_as_dark_as_the_shade_deepens_within_it():
    part = Part(SQUARE, CLOTH, (Mark(OVER_THE_LEFT_EDGE, CLOTH.darker(SHADE)),))
    assert filled(part, CLOTH.darker(SHADE).darker(SHADE)).area == pytest.approx(1.92)


def test_in_a_large_picture_the_shade_of_a_part_goes_on_before_a_pale_mark():
    part = Part(SQUARE, CLOTH, (Mark(OVER_THE_LEFT_EDGE, BADGE),))
    fills = [shape.fill for shape in shapes_of(part)]
    assert fills.index(CLOTH.darker(SHADE)) < fills.index(BADGE)


@pytest.mark.parametrize(("top", "is_over"), [(4, True), (6, False)])
def test_a_mark_waits_for_the_ink_before_it_only_if_they_overlap(top, is_over):
    black = shapely.box(0, 1, 4, 5)
    part = Part(SQUARE, CLOTH, (Mark(black), Mark(shapely.box(0, top, 4, 9), BADGE)))
    shapes = [shape.geometry for shape in shapes_of(part, 0.3)]
    assert (shapes.index(black) < shapes.index(part.marks[1].shape)) == is_over


def test_a_solid_black_is_painted_once_so_that_no_edge_of_the_shade_crosses_it():
    black = shapely.box(0, 1, 4, 5)
    part = Part(SQUARE, CLOTH, (Mark(black), Mark(shapely.box(0, 6, 4, 9), BADGE)))
    assert [shape.geometry for shape in shapes_of(part)].count(black) == 1


def test_a_part_has_no_line_where_it_is_joined():
    shapes = flattened(paint([Part(SQUARE, CLOTH, joined=shapely.box(3, -5, 7, 5))], 1))
    ink = shapely.union_all([it.geometry for it in shapes if Role.INK in (it.fill, it.stroke)])
    assert [ink.intersects(shapely.Point(x, -0.05)) for x in (1, 5)] == [True, False]


def test_the_line_of_a_part_goes_over_its_marks():
    last = shapes_of(Part(SQUARE, CLOTH, (Mark(OVER_THE_LEFT_EDGE, BADGE),)))[-1]
    assert (last.geometry, last.fill, last.stroke) == (SQUARE, None, Role.INK)


def test_a_mark_has_no_line_where_it_was_cut():
    _, edge = Mark(OVER_THE_LEFT_EDGE, BADGE, line=1).trimmed_to(SQUARE)
    assert edge.shape.length == 5 + 2 + 5


def test_cutting_a_part_cuts_marks_that_were_already_trimmed():
    part = Part(SQUARE, CLOTH, tuple(Mark(OVER_THE_LEFT_EDGE, BADGE).trimmed_to(SQUARE)))
    assert filled(part.without(shapely.box(3, -1, 11, 11)), BADGE).bounds == (0, 2, 3, 4)


def test_grain_moves_with_its_part_and_shows_only_in_a_large_picture():
    part = Part(SQUARE, CLOTH, (lambda: [Mark(shapely.box(4, 4, 6, 6), BADGE)],))
    moved = part.placed(IDENTITY.moved(20, 0))
    assert filled(moved, BADGE).bounds == (24, 4, 26, 6)
    assert filled(moved, BADGE, 0.3).is_empty


def test_a_part_that_was_cut_away_is_left_out():
    assert not shapes_of(Part(SQUARE, CLOTH).without(SQUARE))


def test_parts_with_no_line_have_no_contour():
    assert paint([Part(SQUARE, CLOTH, line=0)], 1).bounds == (0, 0, 10, 10)


def test_lines_thicken_more_slowly_than_the_picture_grows():
    part = Part(SQUARE, CLOTH)
    small, large = (shapes_of(part, size)[-1].width * size for size in (0.25, 1))
    assert small < large < 4 * small


def test_a_tiny_mark_is_shaded_only_in_a_large_picture():
    part = Part(SQUARE, CLOTH, (Mark(shapely.box(0, 2, 1, 4), BADGE),))
    assert filled(part, BADGE.darker(SHADE)).area == pytest.approx(1.92)
    assert filled(part, BADGE.darker(SHADE), 0.3).is_empty


def test_a_portrait_leaves_out_marks_that_are_out_of_view():
    tall, head = shapely.box(-10, -100, 10, 0), Box(-8, -100, 8, -84)
    marks = Mark(shapely.box(2, -80, 6, -76), BADGE), Mark(shapely.box(2, -8, 6, -4), BADGE)
    drawing = portrait(Figure(lambda: (Part(tall, CLOTH, marks),), tuple, head), 40, 50)
    badges = (BADGE, BADGE.darker(SHADE))
    assert {it.geometry for it, _ in drawing.leaves() if it.fill in badges} == {marks[0].shape}
