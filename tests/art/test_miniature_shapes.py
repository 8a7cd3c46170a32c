"""The geometry of miniatures, over seeded random looks at random scales."""

import random
from dataclasses import replace
from functools import cache

import pytest
import shapely

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Layer, Shape, group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.infected import InfectedLook, special
from printkit.art.figures.look import Look
from printkit.art.figures.survivors import survivor
from printkit.art.gear import GEAR, Hold
from printkit.art.geometry import IDENTITY, Box, ellipse, line, union
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.miniatures.rank_styles import RANK_STYLES
from printkit.art.packing import fits
from printkit.options import Ink
from tests.art.buildings.painted import pixels

FORMATS = [a_frames, flats]
SEEDS = range(12)
FLIP = IDENTITY.scaled(1, -1)


@cache
def random_mini(seed):
    chance = random.Random(seed)
    if seed % 6 == 4:
        figure, rank = townsperson(chance.randrange(1, 500)), Rank.CROWD
    elif seed % 6 == 5:
        figure, rank = special(InfectedLook(), f"thing-{seed}"), Rank.MONSTER
    else:
        weapon = chance.choice([name for name in GEAR if GEAR[name].hold is not Hold.MOUNTED])
        figure, rank = survivor(Look(), f"person-{seed}", weapon), Rank.HERO
    return Miniature("it", Artwork.of(figure, chance.uniform(15, 45)), rank, "Meg", "star")


def picture(shape, rank=Rank.MONSTER):
    """A miniature of something that is not a drawn figure."""
    front = group(Shape(shape, Role.SAFE), shared=True)
    art = Artwork(front, group(group(front.items).mirrored(), shared=True), shape)
    return Miniature("it", art, rank, "Blob", "star")


def on_layer(drawing, layer):
    shapes = ((leaf, at) for leaf, at in drawing.leaves() if isinstance(leaf, Shape))
    return [at.apply(leaf.geometry) for leaf, at in shapes if leaf.layer is layer]


def painted(drawing, side, outer=IDENTITY):
    """Where one side of the figure puts colour on the piece."""
    if drawing is side:
        leaves = side.leaves(outer)
        return union(at.apply(it.geometry) for it, at in leaves if it.fill not in (None, Role.INK))
    inner = drawing.transform.then(outer)
    return union(painted(item, side, inner) for item in drawing.items if isinstance(item, Group))


def outlines_meet(make, mini):
    (block,) = make([mini])
    front = painted(block.drawing, mini.art.front)
    back = FLIP.apply(painted(block.drawing, mini.art.back))
    return front.buffer(0.1).covers(back) and back.buffer(0.1).covers(front)


@pytest.mark.parametrize("make", FORMATS)
@pytest.mark.parametrize("seed", SEEDS)
def test_front_and_back_meet_across_the_fold(make, seed):
    assert outlines_meet(make, random_mini(seed))


@pytest.mark.parametrize("make", FORMATS)
def test_a_back_that_is_off_by_a_fifth_of_a_millimetre_would_be_caught(make):
    mini = random_mini(0)
    shifted = replace(mini.art, back=mini.art.back.moved(0.2, 0))
    assert not outlines_meet(make, replace(mini, art=shifted))


@pytest.mark.parametrize("make", FORMATS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_cut_is_one_closed_piece_round_everything(make, seed):
    mini = random_mini(seed)
    (block,) = make([mini])
    (cut,) = on_layer(block.drawing, Layer.CUT)
    assert isinstance(cut, shapely.Polygon)
    assert cut.is_valid
    assert not cut.interiors
    assert cut.symmetric_difference(FLIP.apply(cut)).area < 0.01
    assert cut.contains(painted(block.drawing, mini.art.front))
    folds = on_layer(block.drawing, Layer.SCORE)
    assert len(folds) == 3
    assert all(cut.buffer(0.15).covers(fold) for fold in folds)
    for label, at in block.drawing.leaves():
        if isinstance(label, Label):
            assert cut.buffer(0.01).contains(at.box(label.bounds).polygon)
            assert at.a * at.d - at.b * at.c == pytest.approx(1), "lettering is mirrored"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_flat_can_be_cut_with_scissors_and_stands(seed):
    mini = random_mini(seed)
    (block,) = flats([mini])
    (cut,) = on_layer(block.drawing, Layer.CUT)
    assert 0.8 <= cut.exterior.distance(painted(block.drawing, mini.art.front)) <= 1
    # A gap under 2 mm is one that a disc of nearly that size cannot get into.
    assert cut.buffer(0.05).covers(cut.buffer(0.95).buffer(-0.95))
    floor = max(fold.bounds[1] for fold in on_layer(block.drawing, Layer.SCORE))
    for height in (0, floor - 0.5):
        assert cut.intersection(line((-200, height), (200, height))).length >= 2.99
    assert round(2 * (cut.bounds[3] - floor), 1) in (25, 50)


def test_a_picture_in_several_bits_is_cut_as_one():
    bits = union([Box(-4, -20, 4, 0).polygon, ellipse((11, -26), 2)])
    mini = picture(bits)
    (block,) = flats([mini])
    (cut,) = on_layer(block.drawing, Layer.CUT)
    assert cut.contains(painted(block.drawing, mini.art.front))
    assert isinstance(cut, shapely.Polygon)


@pytest.mark.parametrize(("width", "base"), [(20, 25), (45, 50)])
def test_a_large_figure_has_the_large_base(width, base):
    (block,) = flats([picture(Box(-width / 2, -30, width / 2, 0).polygon)])
    (cut,) = on_layer(block.drawing, Layer.CUT)
    assert Box(*cut.bounds).width == pytest.approx(base, abs=0.1)


@pytest.mark.parametrize("make", FORMATS)
@pytest.mark.parametrize(("height", "pieces"), [(90, 1), (125, 2)])
def test_a_figure_too_tall_for_one_piece_is_split_and_never_shrunk(make, height, pieces):
    mini = picture(Box(-30, -height, 30, 0).polygon)
    blocks = make([mini])
    assert len(blocks) == pieces
    assert all(fits(block.drawing.bounds) for block in blocks)
    for block, side in ((blocks[0], mini.art.front), (blocks[-1], mini.art.back)):
        assert Box(*painted(block.drawing, side).bounds).height == pytest.approx(height)


def test_a_frames_are_rectangles_that_share_their_cuts():
    (row,) = a_frames([random_mini(0)] * 3)
    cuts = on_layer(row.drawing, Layer.CUT)
    assert len(cuts) == 3
    assert all(cut.equals(cut.envelope) for cut in cuts)
    assert union(cuts).equals(union(cuts).envelope)


def test_only_the_crowd_is_left_in_strips():
    heroes, crowd = a_frames([random_mini(0)] * 3 + [random_mini(4)] * 3, strips=True)
    assert len(on_layer(heroes.drawing, Layer.CUT)) == 3
    assert len(on_layer(crowd.drawing, Layer.CUT)) == 1


def test_a_strip_shows_where_to_snip_on_both_sides():
    crowd = [picture(Box(-5, -30, 5, 0).polygon, Rank.CROWD)] * 2
    (strip,) = a_frames(crowd, strips=True)
    x = strip.bounds.centre[0]
    for y in (-0.7, 0.7):
        assert pixels(strip.drawing.clipped(Box.around((x, y), 0.5, 0.5))).mean() < 60


@pytest.mark.parametrize("make", FORMATS)
def test_numbers_are_on_both_sides_and_6_and_9_are_underlined(make):
    for number in (1, 6, 8, 9, 16):
        (block,) = make([replace(random_mini(4), number=number)])
        labels = [(leaf, at) for leaf, at in block.drawing.leaves() if isinstance(leaf, Label)]
        numerals = [(leaf, at) for leaf, at in labels if leaf.text == str(number)]
        assert {round(abs(at.angle)) for _, at in numerals} == {0, 180}
        assert {leaf.underline for leaf, _ in numerals} == {number in (6, 9)}


def test_low_ink_spares_the_border_of_a_flat():
    (block,) = flats([picture(ellipse((0, -15), 8, 15), Rank.CROWD)])
    full, low = (
        (pixels(block.drawing, ink).max(axis=2) < 60).mean() for ink in (Ink.COLOUR, Ink.LOW)
    )
    assert low < full / 3


def test_the_folds_at_the_feet_are_clear_of_the_dark_plate():
    plate = RANK_STYLES[Rank.HERO].plate
    (block,) = a_frames([random_mini(0)])
    shapes = [(leaf, at) for leaf, at in block.drawing.leaves() if isinstance(leaf, Shape)]
    folds = [at.apply(leaf.geometry) for leaf, at in shapes if leaf.dash]
    dark = union(at.apply(leaf.geometry) for leaf, at in shapes if leaf.fill == plate)
    assert len(folds) == 3
    assert not dark.is_empty
    assert shapely.distance(folds, dark).min() > 0.3
