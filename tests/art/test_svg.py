import math
import re
from pathlib import Path

import pytest
import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.figures import svg_parts
from printkit.art.figures.head import HEADWEAR, VIEWS, Head, HeadLook, assembly
from printkit.art.gear import GEAR, Gear
from printkit.art.geometry import union
from printkit.art.svg import ARTWORK, Svg, SvgError

HERE = Path(__file__).parent
RED, BLUE = Pigment.of("#ff0000"), Pigment.of("#0000ff")
SQUARE = "M0 0H10V10H0Z"


@pytest.fixture
def svg(tmp_path):
    def write(body, root='viewBox="0 0 10 10"'):
        file = tmp_path / "drawing.svg"
        file.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
            f' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" {root}>{body}</svg>'
        )
        return Svg(file)

    return write


def shapes(svg):
    return [shape for shape, _ in svg.drawing.leaves()]


@pytest.mark.parametrize(
    "body",
    [
        '<path fill="red" d="M2 2H6V4H2Z"/>',
        '<path style="fill:#F00;stroke:none" d="m 2,2 4,0 0,2 -4,0 z"/>',
        '<g fill="rgb(255,0,0)" transform="translate(2 2)"><rect width="4" height="2"/></g>',
        '<g transform="scale(2)"><rect fill="red" transform="rotate(90)" x="1" y="-3"'
        ' width="1" height="2"/></g>',
        '<polygon fill="#00f" style="fill:red;stroke-width:1px" points="2,2 6,2 6,4 2,4"/>',
        '<path fill="red" transform="matrix(2 0 0 1 2 0) translate(0,2)" d="M0 0h2v2H0z"/>',
        '<defs><rect id="r" width="4" height="2"/></defs><use fill="red" href="#r" x="2" y="2"/>',
    ],
)
@pytest.mark.parametrize("root", ['viewBox="-5 0 20 10" width="50mm" height="25mm"', ""])
def test_every_way_to_write_a_shape_gives_the_same_shape(svg, body, root):
    (shape,) = shapes(svg(body, root))
    assert shape.fill == RED
    assert shape.geometry.hausdorff_distance(shapely.box(2, 2, 6, 4)) < 1e-6


@pytest.mark.parametrize(
    ("rule", "inner", "area"),
    [("evenodd", "H8V8H2", 64), ("nonzero", "H8V8H2", 100), ("nonzero", "V8H8V2", 64)],
)
def test_holes_follow_the_fill_rule(svg, rule, inner, area):
    (shape,) = shapes(svg(f'<path fill-rule="{rule}" d="{SQUARE}M2 2{inner}Z"/>'))
    assert shape.geometry.area == pytest.approx(area)


@pytest.mark.parametrize(
    ("body", "area"),
    [
        ('<circle cx="4" r="2"/>', 4 * math.pi),
        ('<ellipse rx="2" ry="3"/>', 6 * math.pi),
        ('<rect width="4" height="3" ry="1"/>', 8 + math.pi),
    ],
)
def test_round_shapes_have_their_areas(svg, body, area):
    (shape,) = shapes(svg(body))
    assert shape.geometry.area == pytest.approx(area, rel=0.005)


def test_a_stroke_grows_with_its_transform(svg):
    (shape,) = shapes(svg('<path transform="scale(3)" d="M0 0H2" stroke="#000" fill="none"/>'))
    assert (shape.stroke, shape.width) == (Role.INK, pytest.approx(3))


def test_a_clip_moves_with_its_group(svg):
    clip = '<clipPath id="c"><rect width="2" height="3"/></clipPath>'
    body = f'{clip}<g transform="translate(4)" clip-path="url(#c)"><path d="{SQUARE}"/></g>'
    assert svg(body).drawing.bounds == pytest.approx((4, 0, 6, 3))


def test_hidden_layers_load_but_are_not_drawn(svg):
    path = f'<path d="{SQUARE}"/>'
    drawing = svg(f'{path}<g inkscape:label="rear" style="display:none">{path}</g>')
    assert (len(shapes(drawing)), len(drawing.layer("rear"))) == (1, 1)


def test_colours_stand_for_roles_and_for_a_look(svg):
    marks = f'<path fill="#0f0" d="{SQUARE}"/><path opacity=".5" d="{SQUARE}"/>'
    body = f'<g id="parts"><g><path fill="red" d="{SQUARE}"/>{marks}</g></g>'
    drawing = svg(body, 'data-colours="main #ff0000 signal #00ff00"')
    (part,) = svg_parts.parts(drawing, "parts", {"main": BLUE})
    assert part.colour == BLUE
    assert [mark.colour for mark in part.marks] == [Role.SIGNAL, Pigment(0, 0, 0.5)]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<path", "is not an SVG file"),
        ("", "has no shapes"),
        pytest.param(" " * 2_000_000, "is over 2 MB", id="too large"),
        ('<path d="M0 0L5 x"/>', "cannot be read"),
        ('<path transform="scale(1e999)" d="M0 0H5V5Z"/>', "cannot be read"),
        (f'<style>path{{fill:red}}</style><path d="{SQUARE}"/>', "style sheet"),
        ("<text>Hello</text>", "Convert them to paths"),
        ('<image href="photo.png"/>', "text or a picture"),
        ('<use href="other.svg#shape"/>', "has no shapes"),
        (f'<path fill="url(#fade)" d="{SQUARE}"/>', "gradient"),
        (f'<path mask="url(#veil)" d="{SQUARE}"/>', "mask"),
        ('<g id="loop"><use xlink:href="#loop"/></g>', "cannot be read"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(svg, tmp_path, body, message):
    (tmp_path / "other.svg").write_text(f'<svg><path id="shape" d="{SQUARE}"/></svg>')
    with pytest.raises(SvgError, match=message):
        shapes(svg(body))


def test_gear_that_inkscape_has_moved_and_saved_is_held_as_before():
    saved, own = Gear(Svg(HERE / "saved-by-inkscape.svg")), GEAR["pistol"]
    assert (saved.hold, saved.aliases) == (own.hold, own.aliases)
    assert saved.muzzle == pytest.approx(own.muzzle, abs=0.01)
    for ours, theirs in zip(own.parts, saved.parts, strict=True):
        assert ours.shape.hausdorff_distance(theirs.shape) < 0.02
        assert (ours.colour, ours.line, len(ours.marks)) == (
            theirs.colour,
            theirs.line,
            len(theirs.marks),
        )


@pytest.mark.parametrize("view", VIEWS)
def test_the_hat_in_the_guide_is_worn_in_the_colour_of_the_look(tmp_path, monkeypatch, view):
    guide = (ARTWORK.parents[2] / "docs/contributing/art.md").read_text()
    (tmp_path / "fez.svg").write_text(re.search(r"```xml\n(.*?)```", guide, re.S)[1])
    monkeypatch.setattr(assembly, "HEADWEAR", {**HEADWEAR, "fez": Svg(tmp_path / "fez.svg")})
    worn = Head(HeadLook(headwear="fez", headwear_colour=BLUE, hair="afro", view=view))
    (fez,) = (part for part in worn.front if part.colour == BLUE)
    assert fez.shape.bounds[1] < -12
    assert union(part.shape for part in worn.front).geom_type == "Polygon"
