import os
import subprocess
import sys

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from PIL import ImageChops

from tests.pages import MM, build, page_size, page_text


@pytest.mark.parametrize(
    ("paper", "name", "size"), [("a4", "a3", (297, 420)), ("letter", "tabloid", (279.4, 431.8))]
)
def test_a_large_poster_fills_its_paper_with_text_and_lines(tmp_path, paper, name, size):
    small = build(tmp_path, "--only", "poster:health", "--extras", "--paper", paper)
    (page,) = pdfium.PdfDocument(tmp_path / f"selection-posters-{name}.pdf")
    assert page_size(page) == size
    assert sorted(page_text(page).split()) == sorted(small.text.split())
    assert not list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    left, top, right, bottom = ImageChops.invert(page.render().to_pil().convert("L")).getbbox()
    margins = (left / MM, top / MM, size[0] - right / MM, size[1] - bottom / MM)
    assert all(6.5 < margin < 16.5 for margin in margins)


def test_a_build_without_extras_removes_those_that_would_go_stale(tmp_path):
    build(tmp_path, "--only", "card:blank", "--extras")
    assert (tmp_path / "selection-fillable-card.pdf").exists()
    build(tmp_path, "--only", "card:blank")
    assert [file.name for file in tmp_path.glob("*.pdf")] == ["selection.pdf"]


def test_another_process_writes_the_same_bytes(quick, own_pack, tmp_path):
    options = ["--quick", "--extras", "--players", "3", "--out", tmp_path]
    command = [sys.executable, "-m", "printkit", "build", own_pack, *options]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "7"})
    written = sorted(tmp_path.glob("*.pdf"))
    assert len(written) == 8
    for file in written:
        assert file.read_bytes() == quick.path.with_name(file.name).read_bytes(), file.name
