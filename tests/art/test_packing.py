"""Packing pieces onto pages."""

import random
from itertools import combinations

import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import Box
from printkit.art.packing import pack, shortest, spare
from printkit.art.papercraft import AREA


def piece(width, height):
    return group(Shape(Box.sized(-7, 11, width, height).polygon, fill=Role.INK))


@pytest.mark.parametrize("seed", range(5))
def test_pieces_keep_their_size_and_their_distance(seed):
    chance = random.Random(seed)
    sizes = [sorted((chance.uniform(5, 190), chance.uniform(5, 120))) for _ in range(25)]
    found = []
    for page in pack([piece(*size) for size in sizes], gap=3):
        boxes = [item.bounds for item in page.items]
        assert AREA.grown(1e-6).polygon.contains(page.bounds.polygon)
        assert all(a.polygon.distance(b.polygon) > 2.999 for a, b in combinations(boxes, 2))
        found += [sorted((box.width, box.height)) for box in boxes]
    assert sorted(found) == [pytest.approx(size) for size in sorted(sizes)]


def test_pieces_turn_only_to_save_a_page():
    assert pack([piece(100, 20)])[0].bounds.width == pytest.approx(100)
    assert len(pack([piece(120, 94)] * 4, turn=False)) == 2
    assert len(pack([piece(120, 94)] * 4)) == 1


def test_a_piece_may_fill_the_page_but_is_never_shrunk():
    assert len(pack([piece(AREA.height, AREA.width)])) == 1
    with pytest.raises(ValueError, match="fits no page"):
        pack([piece(200, 200)])


def test_spare_room_is_every_largest_empty_rectangle():
    assert spare([Box(0, 0, 100, 50)], gap=2) == [Box(102, 0, 191, 242), Box(0, 52, 191, 242)]
    assert spare([AREA], gap=2) == []


def test_no_more_ways_are_tried_once_none_could_take_fewer_pages():
    ways = iter(["abc", "de", "fg"])
    assert shortest(ways, len, [AREA, Box(0, 0, 9, 9)]) == "de"
    assert list(ways) == ["fg"]
    assert shortest(["abcd", "efg", "hij"], len, [AREA]) == "efg"
