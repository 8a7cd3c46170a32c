"""The shortcuts through WeasyPrint must change nothing on the page."""

from io import BytesIO
from xml.etree.ElementTree import tostring

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from weasyprint import HTML, css

from printkit.draw.engine import typesetter
from printkit.draw.markup import parsed
from printkit.draw.work import draw as draw_sheet
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.pages import page_text

STYLED = [
    '<div style="margin-inline-start:20mm;border-block-end:1mm solid">Logical</div>',
    '<div style="color-scheme:light dark;color:light-dark(red,blue)">Coloured</div>',
    '<div style="border-top-style:solid">A border with the default width</div>',
    '<span style="position:absolute;width:40mm;background:#ccc">Made a block</span>',
    '<span style="position:absolute;float:right">Cannot float</span>',
    '<div style="text-decoration:underline"><div><b>Propagated</b></div></div>',
    '<div style="padding:5mm"><div style="padding:inherit">Inherited</div></div>',
    "<style>p::first-line{font-weight:700}</style><p>First <i>line</i><br>Second</p>",
    '<div class="prose"><ol><li>Numbered</li></ol></div>',
    '<div style="display:list-item;margin-left:9mm">Marked</div>',
]


def without_shortcuts(monkeypatch):
    for name in ("ComputedStyle", "AnonymousStyle"):
        monkeypatch.setattr(css, name, getattr(css, name).__base__)
    monkeypatch.setattr(typesetter, "spare_markers", lambda document, sources: None)


@pytest.mark.parametrize("html", STYLED)
def test_styles_look_the_same_without_the_shortcuts(draw, monkeypatch, html):
    quick = draw(html).render(scale=1).to_pil()
    without_shortcuts(monkeypatch)
    assert quick.tobytes() == draw(html).render(scale=1).to_pil().tobytes()


@pytest.mark.parametrize("name", ["player-sheet", "card:bill", "poster:weapons", "tokens"])
def test_sheets_have_the_same_bytes_without_the_shortcuts(monkeypatch, name):
    job = prepare("left-416-dead", {"only": (name,)}, Problems())
    quick = draw_sheet(job.sheets[0], job.settings).pdf
    without_shortcuts(monkeypatch)
    assert quick == draw_sheet(job.sheets[0], job.settings).pdf


def test_only_the_glyphs_in_use_are_embedded(draw):
    page, saved = draw("<p><i>Zoë</i></p>"), BytesIO()
    page.pdf.save(saved)
    with pikepdf.open(saved) as pdf:
        fonts = [font.DescendantFonts[0] for _, font in pdf.pages[0].Resources.Font.items()]
        [italic] = [font for font in fonts if "Italic" in str(font.BaseFont)]
        glyphs = TTFont(BytesIO(italic.FontDescriptor.FontFile2.read_bytes()))["glyf"]
    assert "Zoë" in page_text(page)
    assert 3 <= sum(glyphs[name].numberOfContours != 0 for name in glyphs.glyphOrder) <= 6


@pytest.mark.parametrize(
    "html",
    [
        *STYLED,
        "<table><td a b=''>Unclosed &amp; &nbsp;<tr><td><p>twice<p>over</table>tail",
        "<b>Crossed <i>tags</b> stay</i><br>\r\n<user-text printkit-text=1>李 🧟</user-text>",
        '<svg viewBox="0 0 1 1"><linearGradient id="a"/><use xlink:href="#a"/></svg><p>After',
    ],
)
def test_html_is_parsed_as_weasyprint_parses_it(html):
    assert tostring(parsed(html)) == tostring(HTML(string=html).etree_element)
