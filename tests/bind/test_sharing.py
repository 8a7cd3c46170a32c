import pikepdf

from printkit.art.colour import Palette, Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import Box
from printkit.art.writers.pdf import FormWriter
from printkit.bind.sharing import share_repeated_art


def test_a_slot_is_not_confused_with_a_shared_group_of_the_same_shapes():
    square, pdf = Shape(Box(0, 0, 10, 10).polygon, Role.INK), pikepdf.new()
    drawings = group(square), group(square), group(square, shared=True)
    for form in FormWriter(pdf, Palette()).forms(drawings):
        pdf.add_blank_page().Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(Art=form))
    share_repeated_art(pdf)
    first, second, third = (page.Resources.XObject.Art for page in pdf.pages)
    assert first.objgen == second.objgen != third.Resources.XObject.X0.objgen
