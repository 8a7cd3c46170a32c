"""Writes the generated pages and pictures of docs/. Run it with `make docs`."""

from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
PICTURES = DOCS / "pictures"
NOTICE = "<!-- Written by `make docs`. Change the code that it describes, not this page. -->"
