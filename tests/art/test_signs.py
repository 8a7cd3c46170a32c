from itertools import combinations

import numpy as np
import pypdfium2
import pytest
import shapely

from printkit.art.colour import Palette, Role
from printkit.art.geometry import Box, pieces, union
from printkit.art.signs import (
    EMBLEMS,
    PICTOGRAMS,
    arrow,
    balloon,
    burst,
    die,
    emblem,
    flames,
    hazard_stripe,
    muzzle_flash,
    pictogram,
    roundel,
    sign,
)
from printkit.art.signs.dice import DICE
from printkit.art.signs.frames import SIGNS
from printkit.art.signs.gauge import gauge
from printkit.art.writers.pdf import to_pdf
from printkit.options import Ink


def regions(drawing):
    return [at.apply(shape.geometry) for shape, at in drawing.leaves()]


def covered(drawing):
    return union(regions(drawing))


def darkness(drawing, ink=Ink.COLOUR, dpi=300):
    page = pypdfium2.PdfDocument(to_pdf([drawing], Palette(ink)))[0]
    return 1 - np.asarray(page.render(scale=dpi / 72).to_pil().convert("L")) / 255


def likeness(ours, theirs):
    return np.minimum(ours, theirs).sum() / np.maximum(ours, theirs).sum()


@pytest.mark.parametrize("name", PICTOGRAMS)
def test_a_pictogram_fills_its_square_and_is_not_cropped(name):
    square = Box.around((0, 0), 10, 10)
    drawing = pictogram(name, 10)
    shape = covered(drawing)
    assert drawing.bounds == pytest.approx(square)
    assert shape.is_valid
    assert square.polygon.contains(shape)
    assert max(Box(*shape.bounds).width, Box(*shape.bounds).height) > 8


@pytest.mark.parametrize(("names", "size"), [(EMBLEMS, 3), (PICTOGRAMS, 5)])
def test_no_two_print_alike_at_their_smallest(names, size):
    prints = {name: darkness(pictogram(name, size)) for name in names}
    alike = [(a, b) for a, b in combinations(prints, 2) if likeness(prints[a], prints[b]) > 0.83]
    assert not alike


@pytest.mark.parametrize("name", EMBLEMS)
def test_an_emblem_is_bold_enough_for_a_base(name):
    shape = covered(emblem(name, 3))
    thicker_than_a_third_of_a_millimetre = shape.buffer(-0.16).buffer(0.16)
    assert thicker_than_a_third_of_a_millimetre.area > 0.85 * shape.area


@pytest.mark.parametrize("kind", SIGNS)
def test_every_pictogram_stays_inside_the_frame(kind):
    for name in PICTOGRAMS:
        frame, *contents = regions(sign(kind, name, 20))
        assert frame.contains(union(contents)), name


@pytest.mark.parametrize("ink", Ink)
@pytest.mark.parametrize("kind", SIGNS)
def test_a_sign_shows_its_pictogram_in_every_ink(kind, ink):
    ring, cross = (darkness(sign(kind, name), ink) for name in ("ring", "first-aid"))
    assert np.abs(ring - cross).max() > 0.4


def test_the_roundel_is_the_size_asked_for_and_holds_its_picture():
    rim, *contents = regions(roundel(60))
    assert roundel(60).bounds == pytest.approx(Box.around((0, 0), 60, 60))
    assert all(region.is_valid and rim.contains(region) for region in contents)


def test_low_ink_lightens_the_office_marks():
    for mark in (emblem("office", 20), hazard_stripe(100, 4)):
        assert darkness(mark, Ink.LOW).mean() < 0.7 * darkness(mark).mean()


def test_the_stripe_is_the_size_asked_for_and_half_dark():
    stripe = hazard_stripe(184, 4)
    assert stripe.bounds == pytest.approx((0, 0, 184, 4))
    assert darkness(stripe, Ink.MONO).mean() == pytest.approx(0.6, abs=0.08)


@pytest.mark.parametrize("number", range(1, 7))
def test_a_d6_shows_as_many_pips_as_its_number(number):
    assert len(list(pieces(regions(die(6, number))[-1]))) == number


@pytest.mark.parametrize("number", [*range(1, 11), "?"])
def test_a_d10_keeps_its_number_clear_of_its_edges(number):
    _, kite, _, numeral = regions(die(10, number, 12))
    assert kite.contains(numeral)
    assert numeral.distance(kite.boundary) > 0.1


@pytest.mark.parametrize("ink", Ink)
def test_owners_of_dice_differ_in_grey(ink):
    greys = sorted(darkness(die(10, 7, owner=owner), ink).mean() for owner in DICE)
    assert np.diff(greys).min() > 0.03


def test_other_dice_are_refused():
    with pytest.raises(ValueError, match="d8"):
        die(8, 1)


@pytest.mark.parametrize("bend", [0, 0.3, -0.3])
@pytest.mark.parametrize("end", [(40, 10), (10, -20), (10.5, 10)])
def test_an_arrow_joins_its_ends_in_one_piece(end, bend):
    shape = covered(arrow((10, 10), end, bend=bend))
    assert shape.geom_type == "Polygon"
    assert shape.distance(shapely.Point(10, 10)) < 0.01
    assert shape.distance(shapely.Point(end)) < 0.01


def test_an_arrow_bends_to_the_left_of_its_travel():
    assert covered(arrow((0, 0), (40, 0), bend=0.25)).contains(shapely.Point(20, -10))


def test_an_arrow_that_goes_nowhere_is_not_drawn():
    assert not arrow((3, 3), (3, 3)).items


@pytest.mark.parametrize("box", [Box(5, 5, 15, 25), Box(0, 0, 90, 12)])
def test_flames_stay_in_their_box(box):
    assert box.grown(0.1).polygon.contains(covered(flames(box)))


@pytest.mark.parametrize("speaker", [(0, 30), (50, -10), (15, 6)])
def test_a_balloon_reaches_its_speaker(speaker):
    shape = regions(balloon(Box(0, 0, 30, 12), speaker))[0]
    assert shape.geom_type == "Polygon"
    assert shape.distance(shapely.Point(speaker)) < 0.01


@pytest.mark.parametrize(("usual", "worst"), [(5, 8), (1, 10), (6, 6)])
def test_a_gauge_points_at_the_usual_number_and_reddens_those_up_to_the_worst(usual, worst):
    *shapes, needle, _ = (shape for shape, _ in gauge(10, usual, worst).leaves())
    segments = shapes[:20:2]
    numbered = list(enumerate(segments, 1))
    assert [n for n, each in numbered if each.geometry.intersects(needle.geometry)] == [usual]
    reddened = [n for n, each in numbered if each.fill is Role.DANGER]
    assert reddened == list(range(usual + 1, worst + 1))


def test_signs_use_roles_so_that_every_ink_mode_suits_them():
    drawings = [
        roundel(30),
        burst((0, 0), 5),
        muzzle_flash((0, 0), 8),
        flames(Box(0, 0, 9, 9)),
        *(sign(kind, "fire") for kind in SIGNS),
        *(die(6, 2, owner=owner) for owner in DICE),
    ]
    shapes = [shape for drawing in drawings for shape, _ in drawing.leaves()]
    assert {colour for shape in shapes for colour in (shape.fill, shape.stroke)} <= {*Role, None}
