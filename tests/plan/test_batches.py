from dataclasses import replace

import pypdfium2 as pdfium

from benchmarks.packs import crowd, write_pack
from printkit.draw.draw_sheet import draw_sheet
from printkit.games.left416.sheets.table.minis import MINIS
from printkit.pipeline.job import prepare
from printkit.plan.pages import tents
from printkit.plan.selection import plan
from printkit.problems import Problems
from tests.pages import build, page_text


def test_a_crowd_is_shared_between_sheets_of_bounded_size(tmp_path):
    job = prepare(str(write_pack(tmp_path, crowd(1000))), {"only": ("card",)}, Problems())
    assert max(len(sheet.ids) for sheet in job.sheets) == tents.BATCH_SIZE
    ids = [id_ for sheet in job.sheets for id_ in sheet.ids]
    assert ids == [*(f"citizen-{number}" for number in range(1, 1001)), "blank"]


def test_batches_of_cards_print_as_one_run_with_no_spare_between_them(tmp_path):
    size = tents.BATCH_SIZE + 1
    printed = build(tmp_path / "out", write_pack(tmp_path / "pack", crowd(size)), "--only", "card")
    ids = [id_ for page in printed.manifest for id_ in page["ids"]]
    assert ids == [*(f"citizen-{number}" for number in range(1, size + 1)), "blank"]
    assert len(printed.pdf) == (size + 1) / 2
    assert [mark.get_title() for mark in printed.pdf.get_toc()] == ["Survivor cards"]


def test_each_batch_of_miniatures_names_its_set():
    job = prepare(None, {"only": ("minis:zoey,bill,louis",)}, Problems())
    sheets = plan([replace(MINIS, batch_size=2)], job.content, job.options)
    [first], [second] = (pdfium.PdfDocument(draw_sheet(each, job.settings).pdf) for each in sheets)
    assert "Set 1: 28 mm scale, sheet 1 of 1" in page_text(first)
    assert "Set 2: 28 mm scale, sheet 1 of 1" in page_text(second)
    assert "LOUIS" in page_text(second).upper()
    assert "ZOEY" not in page_text(second).upper()
