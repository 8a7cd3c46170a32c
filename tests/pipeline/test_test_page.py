import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from tests.pages import MM, build, page_size, page_text

PIXELS_PER_MM = 8


@pytest.fixture(scope="module")
def mono(tmp_path_factory):
    options = ("--paper", "letter", "--ink", "mono", "--scale", 54)
    return build(tmp_path_factory.mktemp("mono"), "--only", "test-page", *options).pdf


def test_a_whole_pack_has_it_in_a_file_of_its_own(quick):
    (page,) = pdfium.PdfDocument(quick.path.with_name("test-page.pdf"))
    assert page_text(page).count("If not,") == 7
    assert "TEST YOUR PRINTER" in page_text(page)
    assert "TEST YOUR PRINTER" not in quick.text


def test_the_corner_marks_are_on_the_margin(mono):
    picture = mono[0].render(scale=PIXELS_PER_MM / MM).to_pil().convert("L")
    inked = [side / PIXELS_PER_MM for side in ImageChops.invert(picture).getbbox()]
    width, height = page_size(mono[0])
    assert inked == pytest.approx([6.5, 6.5, width - 6.5, height - 6.5], abs=0.2)


def test_the_rulers_are_true(mono):
    picture = mono[0].render(scale=PIXELS_PER_MM / MM).to_pil().convert("L")
    dark = picture.point(lambda level: 255 * (level < 160))

    def longest_line(image):
        rows = image.tobytes()
        return {
            max(map(len, rows[start : start + image.width].split(b"\0"))) / PIXELS_PER_MM
            for start in range(0, len(rows), image.width)
        }

    across, down = longest_line(dark), longest_line(dark.rotate(90, expand=True))
    for length, found in ((100, across), (101.6, across), (200, down)):
        assert any(abs(each - length) < 0.4 for each in found)


def test_in_mono_it_uses_no_colour(mono):
    red, green, blue = mono[0].render().to_pil().convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
