from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.pages import Printed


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
def whole(bundled):
    """The default pack with its SVG files."""
    printed = bundled("yonkers")
    folder = printed.path.parent
    return Whole(folder, folder.with_suffix(".txt").read_text("utf-8"), printed)
