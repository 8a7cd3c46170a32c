import pypdfium2 as pdfium
import pytest

from printkit.draw.draw_sheet import draw_sheet
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError
from printkit.theme import Theme


@pytest.fixture
def draw(tmp_path):
    """Draw some HTML as the content of a pack's own template, and open the page."""

    def draw(html, options=None, fallback=(), display=(), **context):
        folder = tmp_path / "templates"
        folder.mkdir(exist_ok=True)
        name = f"trial-{len(list(folder.iterdir()))}.html"
        source = f'{{% extends "base.html" %}}\n{{% block content %}}{html}{{% endblock %}}'
        (folder / name).write_text(source, encoding="utf-8")
        sheet = Sheet("trial", "Trial", "T-1", lambda settings: [Page(name, context)])
        theme = Theme(template_folders=(folder,), fallback_fonts=fallback, display_fonts=display)
        settings = PageSettings(options or Options(), theme, "Trial pack")
        return pdfium.PdfDocument(draw_sheet(sheet, settings).pdf)[0]

    return draw


@pytest.fixture
def refused(draw):
    """The problems that stop some HTML from being drawn."""

    def refused(html, **context):
        with pytest.raises(ContentError) as caught:
            draw(html, **context)
        return caught.value.problems

    return refused


@pytest.fixture
def as_bundled(monkeypatch):
    """Trial templates pass for bundled ones, as only those have their repeats copied."""
    monkeypatch.setattr("printkit.theme.is_bundled", lambda path: True)
