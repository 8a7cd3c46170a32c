"""How miniatures share their pages."""

import random
from itertools import combinations

import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Layer, Shape, group
from printkit.art.geometry import Box, union
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames, tents
from printkit.art.miniatures.layout import lay_out
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.papercraft import AREA
from tests.art.test_miniature_shapes import on_layer

GUIDE = group(Shape(Box(0, 0, 20, 20).polygon, Role.PANEL))


def mini(width, height, rank, id_="it"):
    shape = Box(-width / 2, -height, width / 2, 0).polygon
    side = group(Shape(shape, Role.SAFE))
    return Miniature(id_, Artwork(side, side, shape), rank, "It", "star")


def pages_of(minis, extras=(), make=a_frames):
    return lay_out(minis, extras, make, [GUIDE], shelved=make is not flats)


@pytest.mark.parametrize("make", [a_frames, tents, flats])
@pytest.mark.parametrize("height", [20, 60, 110, 125])
def test_a_block_knows_its_size_before_it_is_drawn(make, height):
    for block in make([mini(30, height, Rank.HERO)] * 2):
        assert block.bounds == pytest.approx(block.drawing.bounds, abs=0.01)


@pytest.mark.parametrize("make", [a_frames, tents, flats])
@pytest.mark.parametrize("seed", range(4))
def test_everyone_is_on_a_page_and_no_two_overlap(make, seed):
    chance = random.Random(seed)
    minis = [
        mini(chance.uniform(10, 60), chance.uniform(15, 70), chance.choice([*Rank]), str(n))
        for n in range(14)
    ]
    pages = pages_of(minis, make=make)
    assert sorted(id_ for _, ids in pages for id_ in ids) == sorted(each.id for each in minis)
    for page, _ in pages:
        assert AREA.grown(0.01).polygon.covers(page.bounds.polygon)
        boxes = [block.bounds.polygon for block in page.items]
        assert all(one.distance(other) > 1.1 for one, other in combinations(boxes, 2))


def test_monsters_of_any_height_share_one_head_fold():
    [(page, _)] = pages_of([mini(30, height, Rank.MONSTER, str(height)) for height in (20, 45, 33)])
    heights = [round(fold.bounds[1], 3) for fold in on_layer(page, Layer.SCORE)]
    assert max(map(heights.count, heights)) == 3


def test_monsters_of_one_kind_share_a_row():
    kinds = (("runner", 30), ("brute", 31), ("runner", 32))
    [(page, _)] = pages_of([mini(18, height, Rank.MONSTER, id_) for id_, height in kinds])
    assert [len(on_layer(block, Layer.CUT)) for block in page.items] == [2, 1, 0]


def test_extras_lengthen_the_last_row_but_never_add_a_page():
    crowd = [mini(18, 75, Rank.CROWD)] * 3
    [(page, _)] = pages_of(crowd, extras=crowd * 3)
    cuts = on_layer(page, Layer.CUT)
    assert len(cuts) == 9
    assert len({cut.bounds[1] for cut in cuts}) == 1


def test_extras_that_are_left_over_lie_at_the_foot_of_the_page():
    crowd = [mini(18, 26, Rank.CROWD)] * 18
    [(page, _)] = pages_of(crowd, extras=crowd)
    cuts = on_layer(page, Layer.CUT)
    assert len(cuts) > 18
    assert AREA.polygon.covers(page.bounds.polygon)
    assert union(cuts).area == pytest.approx(sum(cut.area for cut in cuts))


def test_extras_do_not_crowd_out_the_best_form_of_the_guide():
    crowd = [mini(18, 30, Rank.CROWD)] * 9
    make = a_frames
    [(page, _)] = lay_out(crowd, crowd, make, [GUIDE.scaled(4.5), GUIDE], shelved=True)
    assert page.items[-1].bounds.width == pytest.approx(90)
