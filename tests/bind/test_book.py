import json
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pikepdf
import pypdfium2 as pdfium
import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Label, Shape, group
from printkit.art.geometry import Box, ellipse, line
from printkit.art.papercraft import cut, fold
from printkit.bind.book import bind
from printkit.bind.files import pack_files
from printkit.draw.draw_sheet import draw_sheet
from printkit.options import Options
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page, PageSettings, Sheet, Stock
from printkit.theme import Theme
from tests.pages import page_text

SVG = "{http://www.w3.org/2000/svg}"


def pieces(settings):
    disc = group(Shape(ellipse((10, 10), 8), Role.SIGNAL), shared=True)
    piece = group(disc, cut(Box(0, 0, 40, 20).polygon), fold(line((20, 0), (20, 20))))
    named = group(piece.moved(0, 30), Label("<b>&", Box(20, 30, 40, 50)))
    return [cutting_page(group(piece, named), "Tokens", ["disc"])]


def bound():
    sheets = [
        Sheet("form", "Form", "T-1", lambda settings: [Page("base.html")], copies=3),
        Sheet("leaflet", "Leaflet", "T-2", lambda settings: [Page("base.html")] * 2, sides=2),
        Sheet("tokens", "Discs", "T-3", pieces, ids=("disc",), stock=Stock.CARD),
        Sheet("plot", "Plot", "T-4", lambda settings: [Page("base.html")], gm_only=True),
    ]
    settings = PageSettings(Options(svg=True), Theme(), "Trial pack")
    sheets = [replace(sheet, section=sheet.kind.title()) for sheet in sheets]
    return pack_files(bind("Trial pack", {sheet: draw_sheet(sheet, settings) for sheet in sheets}))


@pytest.fixture(scope="module")
def files():
    return bound()


def texts(pdf):
    return [page_text(page) for page in pdfium.PdfDocument(pdf)]


def test_each_copy_has_its_own_page_number_and_its_reprint_name(files):
    pages = texts(files["pack.pdf"])
    assert [text.rpartition("page ")[2] for text in pages] == list("1234567")
    assert "--only tokens:disc" in pages[5]


def test_the_manifest_describes_every_page(files):
    pages = json.loads(files["manifest.json"])["pages"]
    assert [page["kind"] for page in pages] == [*["form"] * 3, *["leaflet"] * 2, "tokens", "plot"]
    assert [page["page"] for page in pages if page["gm_only"]] == [7]
    assert pages[5]["ids"] == ["disc"]


def test_each_page_is_in_the_file_for_its_tray(files):
    whole = texts(files["pack.pdf"])
    print_files = [
        texts(files[f"{name}.pdf"]) for name in ("paper", "two-sided", "card", "gm-only")
    ]
    assert print_files == [whole[:3], whole[3:5], whole[5:6], whole[6:]]


def test_bookmarks_lead_to_their_sheets(files):
    marks = pdfium.PdfDocument(files["pack.pdf"]).get_toc()
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in marks] == [
        ("Form", 0),
        ("Leaflet", 3),
        ("Tokens", 5),
        ("Discs", 5),
        ("Plot", 6),
    ]


def test_viewers_are_told_not_to_scale_and_how_to_flip(files):
    with pikepdf.open(BytesIO(files["two-sided.pdf"])) as pdf:
        preferences = pdf.Root.ViewerPreferences
        assert (preferences.PrintScaling, preferences.Duplex) == ("/None", "/DuplexFlipShortEdge")


def test_art_that_sheets_repeat_is_stored_once(files):
    with pikepdf.open(BytesIO(files["pack.pdf"])) as pdf:
        forms = [
            each.read_bytes()
            for each in pdf.objects
            if isinstance(each, pikepdf.Stream) and "/BBox" in each
        ]
    assert len(forms) == len(set(forms)) > 7


def test_the_cutting_file_has_a_layer_for_each_tool(files):
    svg = ElementTree.fromstring(files["pack-06-tokens.svg"])
    layers = {layer.get("id"): list(layer.iter(f"{SVG}path")) for layer in svg.findall(f"{SVG}g")}
    assert svg.get("width") == f"{svg.get('viewBox').split()[2]}mm"
    assert [path.get("d")[-1] for path in layers["cut"]] == ["Z", "Z"]
    assert layers["score"][0].get("d") == "M20.08 0.08L20.08 20.08"
    assert not any(path.get("stroke-dasharray") for path in layers["score"])
    assert len(layers["reference"]) == 1
    assert len(layers["art"]) == 2  # the discs share a path, and so do the words


def test_the_same_input_gives_the_same_bytes(files):
    assert bound() == files
