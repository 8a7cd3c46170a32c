"""The exits of any two tiles line up: as planned, and as measured on the printed page."""

from itertools import combinations_with_replacement, pairwise, product

import numpy as np
import pytest
from shapely import affinity

from printkit.art.geometry import IDENTITY, Box, line, union
from printkit.art.overhead import furniture
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.terrain import plans
from printkit.games.infestation.terrain.plans import EXIT, Form, Layout, Plan, Setting
from printkit.games.infestation.terrain.schemes import LOOSE
from printkit.games.infestation.terrain.tiles import draw_tile
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.infestation.packs import bundled, own_pack
from tests.pages import MM, build

REACH = 63.5  # mm, half of 5 inches
DOTS = 8  # to the millimetre
EXITS = {"straight": 2, "corner": 2, "t": 3, "cross": 4, "offset": 2, "room": 3, "dead-end": 1}
PLANS = [Plan(form, layout) for form, layout in product(Form, Layout)]


def test_every_layout_is_shipped_as_a_street_and_as_rooms():
    shipped = {(tile.setting, tile.layout) for tile in bundled().tiles}
    assert shipped >= set(product((Setting.STREET, Setting.ROOMS), Layout))


@pytest.mark.parametrize("setting", Setting)
def test_a_setting_has_its_layouts_about_as_often_as_the_die_calls_for_them(setting):
    layouts = [tile.layout for tile in bundled().tiles if tile.setting is setting]
    sixths = {"straight offset": 2, "corner": 2, "t cross": 1, "room dead-end": 1}
    for names, faces in sixths.items():
        share = sum(layout in names.split() for layout in layouts) / len(layouts)
        assert share == pytest.approx(faces / 6, abs=0.04)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: f"{plan.form} {plan.layout}")
def test_walls_leave_no_hair_across_an_exit(plan):
    """A shadow cast by one makes GEOS fail, depending on the last digit of a coordinate."""
    tile = Tile(name="Flat", setting="rooms", layout=plan.layout, furnish=("flat",))
    shapes = (leaf for leaf, to in draw_tile(tile, plan.form).leaves() if to == IDENTITY)
    walls = [shape.geometry for shape in shapes if shape.sharp]
    assert walls
    assert not union(walls).intersects(plan.mouths(1, EXIT - 1))


@pytest.mark.parametrize(("first", "form"), list(enumerate(Form)))
def test_a_rounding_error_does_not_refurnish_a_tile(first, form, monkeypatch):
    """Machines differ in the last digit of a sine. The tiles take the forms in turn."""
    tiles = list(bundled().tiles)[first :: len(Form)]

    def furnishings():
        drawn = (draw_tile.__wrapped__(tile, form).leaves() for tile in tiles)
        return [np.array([to for _, to in leaves if to != IDENTITY]) for leaves in drawn]

    usual = furnishings()
    exact = plans.outwards
    monkeypatch.setattr(plans, "outwards", lambda bearing, far: exact(bearing + 1e-11, far))
    for tile, one, other in zip(tiles, usual, furnishings(), strict=True):
        assert one.shape == other.shape, tile.id
        assert np.allclose(one, other, atol=0.1), tile.id


def test_the_openings_of_any_two_plans_meet():
    """Once an offset exit is slid along, so only their widths matter."""
    joint = line((-REACH, REACH), (REACH, REACH)).buffer(0.01)

    def laid(plan, bearing, below):
        """Its outline and its opening, with that exit turned on to the joint."""
        turned = (
            affinity.rotate(shape, 180 * below - bearing, origin=(0, 0))
            for shape in (plan.outline, plan.way(EXIT))
        )
        outline, way = (affinity.translate(shape, 0, 2 * REACH * below) for shape in turned)
        gap = Box(*way.intersection(outline).intersection(joint).bounds)
        return outline, (gap.width, gap.top, gap.bottom)

    exits = [(plan, bearing) for plan in PLANS for bearing in plan.bearings]
    above, below = ({each: laid(*each, side) for each in exits} for side in (0, 1))
    for one, other in combinations_with_replacement(exits, 2):
        (upper, leaving), (lower, entering) = above[one], below[other]
        assert upper.intersection(lower).area < 0.01
        assert leaving == pytest.approx(entering, abs=0.03)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Each tile's plan and setting, a picture of its page, and its place in that picture."""
    squares = "diversion,mortuary,wards,landing,checkpoint,basement,culvert,confluence"
    hexagons = "diversion,crossroads,market-place,offices,laboratory,elbow"
    only = ("--only", f"square-tile:{squares}", "--only", f"hex-tile:{hexagons}")
    pack = build(tmp_path_factory.mktemp("tiles"), "infestation", *only)
    found = []
    for page, entry in zip(pack.pdf, pack.manifest, strict=True):
        image = page.render(scale=DOTS / MM, crop=(0, 14 * MM, 0, 23 * MM)).to_pil()
        grey = np.asarray(image.convert("L"))
        for id_, box in zip(entry["ids"], tiles_in(grey), strict=True):
            tile = bundled().tiles[id_]
            plan = Plan(Form(entry["kind"].removesuffix("-tile")), tile.layout)
            found.append((plan, tile.setting, grey, box))
    return found


def tiles_in(grey):
    """They touch, one above the other, and bare paper parts them from all that is to their left."""
    inked = grey < 254
    rows = np.flatnonzero(inked[:, inked.shape[1] // 2 :].any(axis=1))
    for top, bottom in pairwise(np.linspace(rows[0], rows[-1] + 1, 3)):
        waist = np.flatnonzero(inked[int((top + bottom) / 2)])
        left = waist[np.flatnonzero(np.diff(waist, prepend=0) > DOTS)[-1]]
        yield Box(left, top, waist[-1] + 1, bottom)


def opening(grey, box, bearing, setting, offset=0):
    """Where the kerbs or the walls are, either side of an exit's middle; None if it is shut."""
    aside = np.arange(-30, 30, 1 / DOTS)
    turn = np.exp(1j * np.radians(bearing))

    def across(depth):
        at = complex(*box.centre) + (aside + offset + 1j * (REACH - depth)) * turn * DOTS
        return grey[at.imag.astype(int), at.real.astype(int)].astype(int)

    if setting is Setting.STREET:
        # Asphalt is one grey in the sun and another in shadow. Lines are painted on it.
        tones = across(0.7)
        road = (abs(tones - 151) < 2) | (abs(tones - 126) < 2)
        road &= np.roll(road, 1) & np.roll(road, -1)  # and not the soft edge of a line
        ways = aside[road] if road.mean() > 0.6 else []
    else:
        # Along the middle of the threshold, whose yellow is lighter than any wall.
        light = np.maximum.reduce([across(depth) for depth in np.arange(0.5, 2.05, 0.25)]) > 170
        ways = aside[light]
    return (ways[0], ways[-1]) if len(ways) > 20 * DOTS else None  # less is a pipe


def test_printed_tiles_are_five_inches_across(printed):
    assert len(printed) == 14
    for plan, _, _, box in printed:
        width = 127 if plan.form is Form.SQUARE else 146.6
        assert (box.width / DOTS, box.height / DOTS) == pytest.approx((width, 127), abs=0.5)


def test_printed_exits_of_any_two_tiles_line_up(printed):
    openings = []
    for plan, setting, grey, box in printed:
        sides = range(0, 360, 360 // plan.form.sides)
        offsets = {180: -127 / 4} if plan == Plan(Form.SQUARE, Layout.OFFSET) else {}
        gaps = {side: opening(grey, box, side, setting, offsets.get(side, 0)) for side in sides}
        found = {side: gap for side, gap in gaps.items() if gap}
        assert len(found) == EXITS[plan.layout], (plan, setting, found)
        openings += found.values()
    # Face to face, one tile's left is the other's right.
    for (left, right), (other_left, other_right) in combinations_with_replacement(openings, 2):
        assert (left, right) == pytest.approx((-other_right, -other_left), abs=1)


def test_the_square_tiles_come_with_stairs_a_door_and_some_of_every_loose_piece():
    job = prepare("infestation", {"only": ("square-tile",)}, Problems())
    pages = [page.cutting for sheet in job.sheets for page in sheet.compose(job.settings)]
    assert len(pages) == 13

    def beside_the_tiles(page):
        placed = (leaf for leaf, to in page.leaves() if to.point((0, 0))[0] < 191 - 127)
        return {id(getattr(leaf, "geometry", leaf)) for leaf in placed}

    def shown(make, on):
        return id(next(make().drawing.leaves())[0].geometry) in on

    margins = [beside_the_tiles(page) for page in pages]
    assert all(shown(make, on) for make in (furniture.stairs, furniture.door) for on in margins)
    loose = (make for makers in LOOSE.values() for make in makers)
    assert [n for n, make in enumerate(loose) if not shown(make, set().union(*margins))] == []


def test_an_odd_tile_is_printed_twice_and_fits_letter_and_two_cutting_files(tmp_path):
    wanted = ("--only", "hex-tile:wards", "--paper", "letter", "--svg")
    printed = build(tmp_path, "infestation", *wanted)
    assert printed.text.count("Wards") == 2
    grey = np.asarray(printed.pdf[0].render(scale=DOTS / MM).to_pil().convert("L"))
    rows = np.flatnonzero(grey[:, 130 * DOTS] < 200) / DOTS
    assert (rows[0], 279.4 - rows[-1]) == pytest.approx((12.7, 12.7), abs=0.35)
    assert len(list(tmp_path.glob("*.svg"))) == 2


def test_tiles_have_the_legend_and_bars_of_a_packs_own_cutting_page(tmp_path):
    pack = own_pack(tmp_path / "pack")
    (pack / "templates").mkdir()
    (pack / "templates" / "cutting.html").write_text(
        '{% extends "cutting.html" %}'
        "{% block page %}{{ super() }}"
        '<p style="position: absolute; top: 286mm; left: 100mm">Club</p>{% endblock %}'
    )
    text = build(tmp_path / "out", pack, "--only", "square-tile:wards").text.replace(" ", "")
    assert all(words in text for words in ("Club", "100mm", "4inches"))
    assert text.count("cut") == 1  # in the legend


def test_pages_of_tiles_are_numbered_sets_that_cost_no_sweep_of_memory():
    sheets = prepare("infestation", {"only": ("hex-tile",)}, Problems()).sheets
    assert [(sheet.batch, sheet.light) for sheet in sheets] == [(n, True) for n in range(1, 6)]
