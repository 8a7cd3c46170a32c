"""The README's picture of the pack."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image

from printkit.cli import app
from printkit.read.chain import DEFAULT_PACK
from scripts.manual.images import printed, tent_faces
from scripts.manual.spreads import in_rows

#: Rows of pages. Each is a kind or a sheet, and an index into the pages that show it.
_SPREAD = (
    (("cover", 0), ("poster:hunter", 0), ("route-map", 0), ("minis", 0)),
    (("card:zoey", 0), ("mission", 2), ("people", 0), ("building:hospital", -1), ("building", -1)),
)
_WIDTH = 1760


def pictures() -> Iterator[tuple[str, Image.Image]]:
    with TemporaryDirectory() as folder:
        app(["build", DEFAULT_PACK, "--out", folder], standalone_mode=False)
        pdf = pdfium.PdfDocument(Path(folder, "pack.pdf").read_bytes())
        manifest = json.loads(Path(folder, "manifest.json").read_bytes())
    pages: dict[str, list[int]] = {}
    for index, page in enumerate(manifest["pages"]):
        for name in (page["kind"], *(f"{page['kind']}:{id_}" for id_ in page["ids"])):
            pages.setdefault(name, []).append(index)
    rows = [[_shown(pdf[pages[name][n]], name) for name, n in row] for row in _SPREAD]
    yield "pack.png", in_rows(rows, _WIDTH)


def _shown(page: pdfium.PdfPage, name: str) -> Image.Image:
    """A page as printed, except that a tent card is shown with both faces upright."""
    if not name.startswith("card"):
        return printed(page, _WIDTH // 2)
    *_, front, back = tent_faces(page)
    card = Image.new("RGB", (front.width, front.height + back.height))
    card.paste(front)
    card.paste(back, (0, front.height))
    return card
