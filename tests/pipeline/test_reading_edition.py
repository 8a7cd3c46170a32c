"""What can be proved without veraPDF, which `make check-reading` runs."""

import pikepdf
import pypdfium2 as pdfium
import pytest

from printkit.draw.reading_edition import draw_reading_edition
from printkit.pipeline.job import prepare
from printkit.problems import ContentError, Problems
from printkit.resources import CONTENT
from tests.packs import write_pack
from tests.pages import page_text


@pytest.fixture(scope="module")
def rules(quick):
    with pikepdf.open(quick.path.with_name("rules.pdf")) as pdf:
        yield pdf


def tags(element):
    yield str(element.S)
    for child in element.K:
        if isinstance(child, pikepdf.Dictionary) and "/S" in child:
            yield from tags(child)


def text_of(pdf):
    return " ".join(map(page_text, pdfium.PdfDocument(pdf)))


def reading_edition(pack):
    job = prepare(str(pack), {}, Problems())
    return draw_reading_edition(job.game.rulebook(job.content), job.settings)


def test_it_declares_pdf_ua_a_language_and_a_title(rules):
    metadata = rules.open_metadata()
    assert metadata["{http://www.aiim.org/pdfua/ns/id/}part"] == "1"
    assert metadata["dc:title"] == "Friday group: the rules"
    assert str(rules.Root.Lang) == "en-GB"
    assert rules.Root.MarkInfo.Marked


def test_headings_descend_a_level_at_a_time_and_lists_and_tables_are_tagged(rules):
    found = list(tags(rules.Root.StructTreeRoot.K[0]))
    assert list(dict.fromkeys(t for t in found if t[1] == "H")) == ["/H1", "/H2", "/H3"]
    assert {"/L", "/LI", "/Link", "/Table", "/TH", "/TD"} <= set(found)


def test_it_has_the_specials_the_gear_and_a_packs_own_rules_as_typed(quick):
    text = text_of(quick.path.with_name("rules.pdf"))
    for words in ("It spews", "Sniper Rifle", "Τσάι <b>first</b>", "Stop for tea & cake"):
        assert words in text


def test_a_letter_that_no_font_has_is_blamed_on_its_line(tmp_path):
    pack = write_pack(tmp_path, {"rules/tea.md": "## Tea {#tea-break}\nDrink 茶.\n"})
    with pytest.raises(ContentError) as raised:
        reading_edition(pack)
    (problem,) = raised.value.problems
    assert (problem.code, problem.where.line) == ("missing-glyph", 2)


@pytest.mark.parametrize("pack", sorted({each.name for each in CONTENT.iterdir()} - {"blank"}))
def test_every_bundled_pack_has_one(pack):
    assert len(text_of(reading_edition(pack)).split()) > 500
