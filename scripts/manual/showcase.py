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

#: Rows of pages. Each is the first of its kind, or the first of its kind to show that id.
_SPREAD = (
    ("cover", "poster:hunter", "poster:fight", "minis"),
    ("card:zoey", "spider", "gear:molotov", "building:hospital", "range-map:general"),
)
_WIDTH = 1760


def pictures() -> Iterator[tuple[str, Image.Image]]:
    with TemporaryDirectory() as folder:
        app(["build", DEFAULT_PACK, "--out", folder], standalone_mode=False)
        pdf = pdfium.PdfDocument(Path(folder, "pack.pdf").read_bytes())
        manifest = json.loads(Path(folder, "manifest.json").read_bytes())
    first: dict[str, int] = {}
    for index, page in enumerate(manifest["pages"]):
        for name in (page["kind"], *(f"{page['kind']}:{id_}" for id_ in page["ids"])):
            first.setdefault(name, index)
    rows = [[_shown(pdf[first[name]], name) for name in row] for row in _SPREAD]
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
