"""A download is what `printkit build` writes, however far the drawing has got."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from zipfile import ZipFile

import pypdfium2 as pdfium
import pytest
from PIL import Image

import printkit
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.worker_tasks import draw
from printkit.preview.load_pack import load
from printkit.preview.sheet_list import SheetList
from printkit.preview.worker_tasks import InlineWorkers, RenderRequest, render
from printkit.problems import Problems
from tests.packs import write_pack
from tests.pages import page_text
from tests.preview.running import previewing, sheet_of

QUERY = "paper=letter&svg=true&duplex=true"


@pytest.fixture
def pack(tmp_path):
    files = {"decks/events.csv": "Name,Copies\nPower Cut,10\nFlood,1\n"}
    return write_pack(tmp_path / "events", files, "game: blank\n")


def test_every_file_has_the_bytes_of_a_build(pack, tmp_path):
    with previewing(pack) as preview, ThreadPoolExecutor() as requests:
        # Nothing has been drawn yet, and the cover needs every page counted.
        paths = (f"/files/selection.pdf?{QUERY}&only=cover", f"/files.zip?{QUERY}")
        cover, archive = requests.map(preview.get, paths)
        with preview.follow(QUERY) as tab:
            state = tab.until(lambda state: state["settled"] and state)
        last = sheet_of(state, "deck")["pages"][-2]
        picture = Image.open(BytesIO(preview.get(f"{last['picture']}?width=300")))

    built = printkit.build(pack, out=tmp_path / "out", paper="letter", svg=True, duplex=True)
    written = {file.name: file.read_bytes() for file in built.files}
    with ZipFile(BytesIO(archive)) as zipped:
        assert {name: zipped.read(name) for name in zipped.namelist()} == written
    assert {file["name"] for file in state["files"]} == {x for x in written if x.endswith(".pdf")}

    pdf = pdfium.PdfDocument(written["pack.pdf"])
    assert page_text(pdfium.PdfDocument(cover)[0]) == page_text(pdf[0])
    assert state["pages"] == len(pdf)
    # What is on show is the printed page to the pixel, with its number.
    printed = pdf[last["number"] - 1]
    assert picture.tobytes() == printed.render(300 / printed.get_width()).to_pil().tobytes()
    assert "Flood" in [item["name"] for item in last["items"]]


def test_a_sheet_on_show_is_not_drawn_again_for_a_download(pack):
    edition, sheets = load(pack, {}, {}, {}).edition, SheetList()
    sheets.show(edition)
    deck = sheets.by_id["deck.events"]
    deck.update(render(RenderRequest(deck.sheet, deck.settings, {}, ())), {})
    assert len(deck.whole.pages) == len(deck.parts) == 2

    again, stand_in = load(pack, {}, {}, {}).edition, DrawnSheet(b"drawn already", ())
    workers = InlineWorkers(Problems(), {deck.fingerprint: stand_in})
    assert [*workers.run(draw, {again.sheets[-1]: again.settings}).values()] == [stand_in]
