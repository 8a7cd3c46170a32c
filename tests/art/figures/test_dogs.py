import pypdfium2 as pdfium
import pytest

from printkit.art.colour import Palette
from printkit.art.figures.look import Look
from printkit.art.figures.portraits import portrait
from printkit.art.figures.survivors import dog
from printkit.art.figures.wardrobe import DOGS
from printkit.art.writers.pdf import to_pdf


@pytest.mark.parametrize("breed", DOGS)
def test_a_small_portrait_has_room_before_the_muzzle(breed):
    pdf = to_pdf([portrait(dog(Look(dog=breed)), 14, 14)], Palette())
    image = pdfium.PdfDocument(pdf)[0].render(scale=5).to_pil().convert("L")
    *_, right, _ = image.point(lambda grey: 255 * (grey < 200)).getbbox()
    assert 0.6 < right / image.width < 0.9
