"""Lines that could mislead whoever cuts, and the files for cutting machines, in every game."""

import re
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pypdfium2 as pdfium
import pytest
import weasyprint

from printkit.art.colour import Palette, Pigment, Role
from printkit.art.drawing import Layer, Shape, group
from printkit.art.geometry import Box, line, rounded
from printkit.art.papercraft import cut
from printkit.art.writers.machines import machine_files
from printkit.art.writers.pdf import to_pdf
from printkit.art.writers.svg import to_layered_svg
from printkit.options import Ink
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.cut_lines import misleading_lines
from tests.pages import MM, build, only, page_text

SVG = "{http://www.w3.org/2000/svg}"
PIECES = {
    "left-416-dead": "tokens gear:uzi,molotov minis:bill,horde,hunter building:shop,helicopter",
    "yonkers": "crates loot markers ruler helipad gm-pieces building:frame-house,taxi",
    "the-fight": "threat wheel clock ammunition map",
    "infestation": "scenario dice template square-tile:high-street,wards hex-tile:diversion",
}
SHEETS = [(game, sheet) for game, sheets in PIECES.items() for sheet in sheets.split()]
CARD = Box(0, 0, 30, 40)


@cache
def pieces_of(game, name, **options):
    job = prepare(game, {"only": (name,), **options}, Problems())
    return [page.cutting for sheet in job.sheets for page in sheet.compose(job.settings)]


def with_pictures(page):
    """With its labels' pictures, as large as they can be."""
    labels = [(label, place) for label, place in page.labels() if label.picture]
    return group(page, (label.picture(label.bounds).transformed(to) for label, to in labels))


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_no_line_can_be_mistaken(game, sheet):
    pages = map(with_pictures, pieces_of(game, sheet))
    assert [fault for page in pages for fault in misleading_lines(page)] == []


@pytest.mark.parametrize("ink", [Ink.LOW, Ink.MONO])
def test_paler_art_leaves_no_misleading_line_on_tiles(ink):
    [page] = pieces_of("infestation", "square-tile:high-street,wards")
    assert misleading_lines(page, Palette(ink)) == []


@pytest.mark.parametrize(
    ("art", "fault"),
    [
        (Shape(Box(0, 30, 30, 30.5).polygon, Role.INK), "line across"),
        (Shape(line((12, 1), (12, 39)), stroke=Role.INK), "line across"),
        (Shape(rounded(CARD.grown(-1).polygon, 1), stroke=Role.INK, width=0.35), "second outline"),
        (Shape(Box(20, 5, 40, 15).polygon, Role.INK), "lost cut"),
    ],
)
def test_each_kind_of_misleading_line_is_found(art, fault):
    pair = group(cut(CARD.polygon), group(cut(CARD.polygon)).moved(30, 0))
    assert misleading_lines(pair) == []
    assert {name for name, _ in misleading_lines(group(art, pair))} == {fault}


@pytest.mark.parametrize("game", ["left-416-dead", "the-fight", "infestation"])
def test_the_table_sees_no_note_for_the_printer(game, tmp_path):
    job = prepare(game, {}, Problems())
    [cards] = (kind for kind in job.kinds if kind.name == "card")
    [page] = build(tmp_path, game, *only(f"card:{cards.choices(job.content, job.options)[0]}")).pdf
    facing_the_table = page.get_textpage().get_text_bounded(bottom=page.get_height() / 2)
    assert facing_the_table
    assert not re.search(r"--only|page \d", facing_the_table)
    assert re.search(r"--only.*page 1", page_text(page))
    assert "seed" not in page_text(page)


def paths_in(svg, layer):
    (found,) = (each for each in ElementTree.fromstring(svg) if each.get("id") == layer)
    return found.findall(f"{SVG}path")


def assert_a_cricut_opens(svg):
    root = ElementTree.fromstring(svg)
    width, height = (float(root.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert (width <= 189, height <= 252) == (True, True)
    assert "clip" not in svg
    assert svg.count("<path") <= 5000
    drawn = "".join(path.get("d") for path in root.iter(f"{SVG}path"))
    points = np.array(re.findall(r"-?[\d.]+", drawn), float).reshape(-1, 2)
    assert (points > -0.05).all()
    assert (points < (width + 0.05, height + 0.05)).all()


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_every_piece_is_in_one_file_that_a_cricut_opens(game, sheet):
    page = pieces_of(game, sheet)[-1]
    files = machine_files(page, group(), Palette())
    for svg in files:
        assert_a_cricut_opens(svg)
    for layer in (Layer.CUT, Layer.SCORE):
        lines = [leaf for leaf, _ in page.leaves() if getattr(leaf, "layer", None) is layer]
        assert sum(len(paths_in(svg, layer.value)) for svg in files) == len(lines)


def test_the_heaviest_page_is_within_a_cricuts_limits():
    pages = pieces_of("yonkers", "minis", scale=15)
    heaviest = max(pages, key=lambda page: sum(1 for _ in page.leaves()))
    assert sum(1 for _ in heaviest.leaves()) > 5000
    for svg in machine_files(heaviest, group(), Palette()):
        assert_a_cricut_opens(svg)


def test_too_many_paths_are_shared_between_files(monkeypatch):
    monkeypatch.setattr("printkit.art.writers.machines.MOST_PATHS", 50)
    spots = [Box.sized(1 + n, 1, 0.3, 0.3).polygon for n in range(26)]
    left, right = (
        group(
            (Shape(spot, Pigment.of(f"#{red}{n:04x}")) for n, spot in enumerate(spots)),
            cut(CARD.polygon),
        )
        for red in ("00", "ff")
    )
    files = machine_files(group(left, right.moved(30, 0)), group(), Palette())
    assert [len(paths_in(svg, "art")) for svg in files] == [27, 27]  # with the square's caption


def test_flattening_and_sharing_paths_leave_the_picture_alone():
    [sheet] = prepare("infestation", {"only": ("scenario",)}, Problems()).sheets
    scenes = (card.picture.paint(Box(1.2, 1.2, 93, 38)) for card in sheet.deck.cards[:2])
    page = group(scene.moved(94 * n, 0) for n, scene in enumerate(scenes))
    page = page.clipped(Box(3, 3, 120, 36))
    svg = to_layered_svg(page, page.bounds, Palette())
    art = re.sub(r'<g id="cut".*?</g>', "", svg)
    style = "<style>@page { size: 117mm 33mm; margin: 0 } svg { position: fixed; inset: 0 }</style>"
    pdfs = weasyprint.HTML(string=style + art).write_pdf(), to_pdf([page], Palette())
    ours, true = (
        np.asarray(pdfium.PdfDocument(pdf)[0].render(scale=7.99 / MM).to_pil(), int)[:260, :700]
        for pdf in pdfs
    )
    assert (np.abs(ours - true).max(axis=2) > 100).mean() < 0.002
