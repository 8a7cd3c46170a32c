"""Builds real PDFs for tests, and reads them back."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

import pypdfium2 as pdfium
from PIL import ImageStat
from typer.testing import CliRunner

from printkit.art.text.numerals import Numeral
from printkit.cli import app
from printkit.pipeline.job import prepare
from printkit.plan.print_guide import contents
from printkit.problems import Problems

MM = 72 / 25.4


def run(*arguments):
    """Call the command line in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def only(*names):
    """The arguments that print just these sheets."""
    return [word for name in names for word in ("--only", name)]


def problems(folder):
    """What `printkit check --json` reports."""
    return json.loads(run("check", folder, "--json").stdout)["problems"]


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def page_text(page):
    """Its words, with single spaces between them."""
    return " ".join(page.get_textpage().get_text_range().split())


def row_text(page, words):
    """All that is level with these words, from left to right, whatever its order in the file."""
    text = page.get_textpage()
    _, low, _, high = text.get_charbox(text.search(words).get_next()[0])
    boxes = sorted(map(text.get_rect, range(text.count_rects())))
    level = (box for box in boxes if box[1] < (low + high) / 2 < box[3])
    return " ".join(word for box in level for word in text.get_text_bounded(*box).split())


def numerals(pack, kind, **options):
    """How often each number is drawn on the pieces of a kind. A PDF has these only as outlines."""
    job = prepare(str(pack), {"only": (kind,), **options}, Problems())
    pages = (page for sheet in job.sheets for page in sheet.compose(job.settings))
    labels = (label for page in pages for label, _ in page.cutting.labels())
    return Counter(int(label.text) for label in labels if isinstance(label, Numeral))


def page_size(page):
    return tuple(round(side / MM, 1) for side in page.get_size())


def ink_cover(page):
    return 1 - ImageStat.Stat(page.render(scale=1).to_pil().convert("L")).mean[0] / 255


@dataclass
class Printed:
    path: Path
    pdf: pdfium.PdfDocument | list[pdfium.PdfPage]
    manifest: list

    @cached_property
    def texts(self):
        return [page_text(page) for page in self.pdf]

    @property
    def text(self):
        return " ".join(self.texts)

    def text_of(self, kind):
        return self.part(kind).text

    def part(self, *kinds):
        """Its pages of these kinds. `path` is still the whole file."""
        kept = [n for n, entry in enumerate(self.manifest) if entry["kind"] in kinds]
        return Printed(self.path, [self.pdf[n] for n in kept], [self.manifest[n] for n in kept])


def build(out, *arguments):
    """Run `printkit build`, which must succeed, and open what it wrote.

    Nobody reads its warnings, so it does not search the other sheets for unprinted text.
    """
    with patch("printkit.pipeline.build.report_unprinted"):
        result = run("build", "--out", out, *arguments)
    assert result.exit_code == 0, result.output
    return opened(out, is_selection="--only" in arguments)


def build_uncounted(out, *arguments):
    """As `build`, but a cover lists each sheet as one page, and so need not lay them all out."""

    def one_page_each(job, workers):
        whole = replace(job, options=replace(job.options, only=()))
        return contents((sheet, 1) for sheet in whole.sheets)

    with patch("printkit.pipeline.build.whole_contents", one_page_each):
        return build(out, *arguments)


def opened(out, is_selection=False):
    pdf, manifest = ("selection",) * 2 if is_selection else ("pack", "manifest")
    pages = json.loads((out / f"{manifest}.json").read_bytes())["pages"]
    path = out / f"{pdf}.pdf"
    return Printed(path, pdfium.PdfDocument(path.read_bytes()), pages)
