"""Builds real PDFs for tests, and reads them back."""

import json
from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium
from PIL import ImageStat
from typer.testing import CliRunner

from printkit.cli import app

MM = 72 / 25.4


def run(*arguments):
    """Call the command line in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def write_pack(folder, files=(), manifest="title: Friday group\nextends: left-416-dead\n"):
    for name, text in {"pack.yaml": manifest, **dict(files)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def page_text(page):
    """Its words, with single spaces between them."""
    return " ".join(page.get_textpage().get_text_range().split())


def page_size(page):
    return tuple(round(side / MM, 1) for side in page.get_size())


def ink_cover(page):
    return 1 - ImageStat.Stat(page.render(scale=1).to_pil().convert("L")).mean[0] / 255


@dataclass
class Printed:
    path: Path
    pdf: pdfium.PdfDocument
    manifest: list

    @property
    def texts(self):
        return [page_text(page) for page in self.pdf]

    @property
    def text(self):
        return " ".join(self.texts)


def build(out, *arguments):
    """Run `printkit build`, which must succeed, and open what it wrote."""
    result = run("build", "--out", out, *arguments)
    assert result.exit_code == 0, result.output
    pdf, manifest = ("selection",) * 2 if "--only" in arguments else ("pack", "manifest")
    pages = json.loads((out / f"{manifest}.json").read_bytes())["pages"]
    path = out / f"{pdf}.pdf"
    return Printed(path, pdfium.PdfDocument(path.read_bytes()), pages)
