import json
from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from tests.pages import Printed, run


@dataclass
class Whole:
    folder: Path
    terminal: str
    printed: Printed

    def pages(self, kind):
        return [
            self.printed.pdf[n]
            for n, page in enumerate(self.printed.manifest)
            if page["kind"] == kind
        ]


@pytest.fixture(scope="session")
def whole(tmp_path_factory):
    """The default pack with its SVG files. It is built once, since that is slow."""
    folder = tmp_path_factory.mktemp("yonkers")
    result = run("build", "yonkers", "--out", folder, "--svg")
    assert result.exit_code == 0, result.output
    manifest = json.loads((folder / "manifest.json").read_bytes())["pages"]
    pdf = folder / "pack.pdf"
    return Whole(
        folder, result.output, Printed(pdf, pdfium.PdfDocument(pdf.read_bytes()), manifest)
    )
