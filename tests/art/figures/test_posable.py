import pytest

from printkit.art.colour import Pigment, Role
from printkit.art.figures import svg_parts
from printkit.art.figures.posable import Sketchbook
from printkit.art.figures.rig import Limb
from printkit.art.geometry import IDENTITY, ellipse
from printkit.art.svg import Svg

RED, BLUE = Pigment.of("#cc0000"), Pigment.of("#0000cc")
FILE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"
  data-colours="main #0000cc shade #777777">
  <g id="arm" transform="translate(50 20)">
    <path fill="#00c" d="M-3 -3H3V20H-3Z"/>
    <path fill="#00c" data-darker=".5" d="M-9 4H9V6H-9Z"/>
    <path fill="#777" d="M-3 8H0V9H-3Z"/>
    <g id="jutting"><path fill="#eee" d="M2 10L8 11L2 12Z"/></g>
    <g id="points"><path id="origin" d="M-1 0h2m-1 -1v2"/></g>
  </g>
  <g id="arm back"><path fill="#000" d="M-1 0H1V2H-1Z"/></g>
</svg>"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "arm.svg").write_text(FILE)
    return Sketchbook(Svg(tmp_path / "arm.svg"))


def test_a_layer_is_drawn_about_its_origin_with_what_juts_from_it(book):
    assert book.sketch("arm").shape.bounds == pytest.approx((-3, -3, 8, 20))


def test_marks_are_trimmed_and_take_the_wearers_colours(book):
    part = book.sketch("arm").part(IDENTITY, {"main": RED})
    stripe, _ = part.marks
    assert (part.colour, stripe.colour) == (RED, RED.darker(0.5))
    assert stripe.shape.bounds == pytest.approx((-3, 4, 3, 6))
    assert part.shade.area == pytest.approx(3)
    assert book.sketch("arm").part(IDENTITY, {}).colour == BLUE


def test_the_back_has_its_own_marks_and_keeps_what_juts(book):
    marks = book.sketch("arm", behind=True).part(IDENTITY, {}).marks
    assert [mark.colour for mark in marks] == [Role.INK, Pigment.of("#eeeeee")]


@pytest.mark.parametrize(("end", "creased"), [((0, 34), False), ((5, 2), True)])
def test_only_a_folded_limb_has_a_crease_and_not_at_its_joint(book, end, creased):
    half, joint = book.sketch("arm"), (0, 17)
    part = Limb((0, 0), joint, end, (17, 17), 1).part(half, half, {}, 1, radius=4)
    ink = [mark.shape for mark in part.marks if mark.colour is Role.INK]
    assert part.shape.geom_type == "Polygon"
    assert bool(ink) == creased
    assert not any(line.intersects(ellipse(joint, 3)) for line in ink)


def test_a_file_means_the_same_for_gear_and_for_a_body(tmp_path):
    (tmp_path / "bag.svg").write_text(
        """<svg xmlns="http://www.w3.org/2000/svg" data-colours="main #0000cc">
        <g id="parts"><g data-shadow="3">
          <path fill="#00c" data-darker=".5" stroke="#000" stroke-width=".15" d="M0 0H9V9H0Z"/>
          <path fill="#00c" data-darker="-.5" d="M1 1H2V2Z"/>
          <path fill="#000" opacity=".5" d="M3 3H4V4Z"/>
          <g><g id="fine"><path d="M5 5H6V6Z"/></g></g>
        </g></g></svg>"""
    )
    svg, dyes = Svg(tmp_path / "bag.svg"), {"main": RED}
    (sketch,) = Sketchbook(svg).sketches("parts")
    for part in (*svg_parts.parts(svg, "parts", dyes), sketch.part(IDENTITY, dyes)):
        assert (part.colour, part.line, part.shadow) == (RED.darker(0.5), 0.5, 3)
        small = [mark.colour for mark in part.marks_shown(fine=False)]
        assert small == [RED.lighter(0.5), svg_parts.toned(part.colour, -0.5)]
        assert len(list(part.marks_shown(fine=True))) == 3
