"""Cuts the dials out, pins them together, turns them, and looks at what shows."""

import math
from itertools import combinations

import pytest
from shapely import Point

from printkit.art.colour import Role
from printkit.art.drawing import Label, Layer, Shape, group
from printkit.art.geometry import pieces
from printkit.games.the_fight.models.rules import MOST_SEGMENTS, Notch
from printkit.games.the_fight.sheets.art.dials import clock, wheel
from printkit.pipeline.job import prepare
from printkit.problems import Problems

PIN = Point(0, 0)


def shapes(drawing, **wanted):
    return [
        transform.apply(leaf.geometry)
        for leaf, transform in drawing.leaves()
        if isinstance(leaf, Shape) and all(getattr(leaf, key) == wanted[key] for key in wanted)
    ]


def hole_and_outline(disc):
    return sorted(shapes(disc, layer=Layer.CUT), key=lambda shape: shape.area)


def labels(drawing):
    return {
        leaf.text: transform.apply(leaf.bounds.polygon)
        for leaf, transform in drawing.leaves()
        if isinstance(leaf, Label)
    }


def wheel_of(count):
    notches = [Notch(name=f"Name {n}", text=f"Text {n}") for n in range(1, count + 1)]
    return wheel(notches, "Title", "Hint", group())


@pytest.mark.parametrize("dial", [wheel_of(4), wheel_of(8), clock(2), clock(MOST_SEGMENTS)])
def test_the_discs_share_a_pin_and_the_cover_never_overhangs(dial):
    base_hole, base = hole_and_outline(dial.base)
    cover_hole, cover = hole_and_outline(dial.cover)
    assert base_hole.equals(cover_hole)
    assert base.centroid.distance(PIN) < 0.01 > base_hole.centroid.distance(PIN)
    assert PIN.hausdorff_distance(cover) < base.boundary.distance(PIN) - 5
    assert len(list(pieces(cover))) == 1
    assert cover.boundary.distance(cover_hole) > 5  # or the card would tear at the pin


@pytest.mark.parametrize("count", range(4, 9))
def test_each_turn_of_the_wheel_shows_the_next_notch_whole_and_no_other(count):
    dial = wheel_of(count)
    words = labels(dial.base)
    for turns in range(count):
        _, cover = hole_and_outline(dial.cover.turned(turns * 360 / count))
        shown = {text for text, box in words.items() if not cover.intersects(box)}
        hidden = {text for text, box in words.items() if cover.contains(box)}
        numbers = {str(n + 1) for n in range(count)}
        assert shown == {f"Name {turns + 1}", f"Text {turns + 1}", *numbers}
        assert hidden == words.keys() - shown


@pytest.mark.parametrize("count", range(2, MOST_SEGMENTS + 1))
def test_the_clock_bares_as_many_segments_as_its_pointer_says(count):
    dial = clock(count)
    segments, numbers = shapes(dial.base, fill=Role.DANGER), labels(dial.base)
    assert len(segments) == count
    for turns in range(count + 1):
        _, cover = hole_and_outline(dial.cover.turned(turns * 180 / count))
        assert all(not cover.intersects(each) for each in segments[:turns])
        assert all(cover.contains(each) for each in segments[turns:])
        tip = max(cover.exterior.coords, key=lambda point: math.hypot(*point))
        assert 0 < numbers[str(turns)].distance(Point(tip)) < 1.5


@pytest.mark.parametrize(("kind", "count"), [("wheel", 2), ("clock", 6)])
def test_the_pieces_lie_clear_of_each_other_on_the_page(kind, count):
    job = prepare("the-fight", {"only": (kind,)}, Problems())
    (page,) = job.sheets[0].compose(job.settings)
    outlines = [shape for shape in shapes(page.cutting, layer=Layer.CUT) if shape.area > 100]
    assert len(outlines) == count
    assert all(one.distance(other) > 1.5 for one, other in combinations(outlines, 2))
    for box in labels(page.cutting).values():
        assert all(each.contains(box) or each.disjoint(box) for each in outlines)
