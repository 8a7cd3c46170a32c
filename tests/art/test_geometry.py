import math

import pytest

from printkit.art.drawing import Group, Shape
from printkit.art.geometry import IDENTITY, Box, area, brush, curve, line, polygon


def test_steps_of_a_transform_apply_in_order():
    assert IDENTITY.moved(1, 0).scaled(2).turned(90).point((0, 0)) == pytest.approx((0, 2))
    assert IDENTITY.turned(90).scaled(2).moved(1, 0).point((0, 0)) == pytest.approx((1, 0))


def test_a_box_is_fitted_whole_and_centred():
    wide = Box(10, 10, 50, 20)
    assert wide.fitting(Box(0, 0, 20, 20)).box(wide) == pytest.approx((0, 7.5, 20, 12.5))


def test_an_empty_shape_hides_none_of_the_bounds_of_its_many_neighbours():
    squares = [Box.sized(x, 0, 1, 1).polygon for x in range(20)]
    shapes = map(Shape, (*squares, squares[0] & squares[9]))
    assert Group(tuple(shapes)).bounds == (0, 0, 20, 1)


def test_an_outline_that_crosses_itself_keeps_both_lobes():
    bow = polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
    assert bow.is_valid
    assert bow.area == pytest.approx(2)


def test_curves_are_followed_closely_and_inner_contours_are_holes():
    ring = area("M-10 0A10 10 0 0 0 10 0A10 10 0 0 0 -10 0Z M-1 -1H1V1H-1Z")
    assert ring.area == pytest.approx(math.pi * 100 - 4, rel=0.005)


def test_a_brush_stroke_is_pointed_and_swells_to_its_width():
    stroke = brush(line((0, 0), (12, 0)), 2)
    assert stroke.bounds == pytest.approx((0, -1, 12, 1))
    assert stroke.intersection(line((0.1, -5), (0.1, 5))).length < 0.2


def test_a_brush_inks_each_line_of_a_path():
    assert len(brush(curve("M0 0H9 M0 5Q4 8 9 5"), 1).geoms) == 2
