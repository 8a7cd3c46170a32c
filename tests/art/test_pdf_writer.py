import gc
import weakref

import pypdfium2 as pdfium
import pytest
import shapely

from printkit.art.colour import Palette, Pigment, Role
from printkit.art.drawing import Group, Shape, Shifted, Stencil, group
from printkit.art.geometry import MM_PER_POINT, Box, line
from printkit.art.writers.operators import contents
from printkit.art.writers.pdf import to_pdf
from printkit.options import Ink

PAGE = Shape(Box(0, 0, 40, 40).polygon, Role.PAPER)
SQUARE = Shape(Box(0, 0, 10, 10).polygon, Role.INK)
PIXELS_PER_MM = 4


def inked(drawing, *points):
    page = pdfium.PdfDocument(to_pdf([group(PAGE, drawing)], Palette()))[0]
    image = page.render(scale=PIXELS_PER_MM * MM_PER_POINT).to_pil().convert("L")
    return [image.getpixel((x * PIXELS_PER_MM, y * PIXELS_PER_MM)) < 128 for x, y in points]


@pytest.mark.parametrize("shared", [False, True])
def test_each_copy_is_placed_by_its_own_transform(shared):
    square = group(SQUARE, shared=shared)
    copies = group(square.scaled(0.5), square.scaled(1.5).turned(90).moved(40, 20))
    assert inked(copies, (3, 3), (7, 7), (27, 33), (23, 33)) == [True, False, True, False]


@pytest.mark.parametrize("shared", [False, True])
def test_a_clip_ends_with_its_group(shared):
    half = group(SQUARE, shared=shared).clipped(Box(0, 0, 5, 10))
    drawing = group(half, group(SQUARE).moved(20, 0))
    assert inked(drawing, (2, 5), (8, 5), (28, 5)) == [True, False, True]


def test_a_stencil_lets_paint_through_its_opening_and_nowhere_else():
    square = SQUARE.geometry
    covers = Shifted(square, (4, 4)), Shifted(square, (10, 4))
    stencil = Stencil(Box(0, 0, 30, 30), covers, (Shifted(square, (16, 10)),))
    sheet = Group((Shape(stencil.box.polygon, Role.INK),), stencil=stencil)
    points = (2, 2), (6, 6), (12, 6), (18, 6), (18, 12), (24, 18)
    through = [True, False, False, False, True, True]
    assert inked(sheet.mirrored().moved(35, 3), *((35 - x, y + 3) for x, y in points)) == through
    assert [stencil.opening.contains(shapely.Point(point)) for point in points] == through


def test_a_colour_set_inside_a_clip_is_set_again_after_it():
    drawing = group(group(SQUARE).clipped(Box(0, 0, 5, 10)), group(SQUARE).moved(20, 0))
    assert inked(drawing, (2, 5), (25, 5)) == [True, True]


def test_a_clip_too_small_to_trace_hides_everything():
    assert inked(group(SQUARE).clipped(Box.around((5, 5), 0.001, 0.001)), (2, 2)) == [False]


def test_a_drawing_has_the_same_bytes_whatever_is_written_with_it():
    drawings = [group(SQUARE).moved(0.013, 900), group(PAGE, SQUARE)]
    assert contents(drawings, Palette())[1:] == contents(drawings[1:], Palette())


def test_a_shared_group_is_not_kept_for_having_been_written():
    square = group(SQUARE, shared=True)
    to_pdf([square], Palette())
    watched = weakref.ref(square)
    del square
    gc.collect()
    assert watched() is None


def test_holes_and_lines_in_one_collection_are_all_drawn():
    frame = Box(2, 2, 20, 20).polygon.difference(Box(8, 8, 14, 14).polygon)
    both = shapely.GeometryCollection([shapely.MultiPolygon([frame]), line((2, 30), (38, 30))])
    drawing = Shape(both, Role.INK, Role.INK, width=2)
    assert inked(drawing, (5, 5), (11, 11), (20, 30), (20, 25)) == [True, False, True, False]


def test_low_ink_halves_dark_skin_and_keeps_it_brown():
    skin = Pigment.of("#5a3825")
    faded = Palette(Ink.LOW).resolve(skin)
    assert 1 - faded.luma == pytest.approx((1 - skin.luma) / 2)
    assert faded.red - faded.blue == pytest.approx(skin.red - skin.blue, rel=0.1)
