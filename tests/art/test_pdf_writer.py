import pypdfium2 as pdfium
import pytest
import shapely

from printkit.art.colour import Palette, Pigment, Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import MM_PER_POINT, Box, line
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
