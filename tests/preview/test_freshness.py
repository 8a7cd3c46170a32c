"""One preview runs through every kind of edit, and must end on the page that a build prints."""

from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image

from printkit.resources import FONTS, TEMPLATES
from tests.packs import write_pack
from tests.pages import build, page_text
from tests.preview.running import previewing, save, sheet_of

OWN = """\
extends: ../base
theme: {fonts: {body: [own.ttf]}}
"""
BASE = "game: blank\n"
MEG = "name: Meg\nconcept: Teacher\nquote: Single file, please.\nportrait: meg.png\n"


def photograph(colour):
    output = BytesIO()
    Image.new("RGB", (600, 800), colour).save(output, "PNG")
    return output.getvalue()


def pixels(page):
    return page.render(scale=1).to_pil().convert("RGB")


class Card:
    """Meg's card, as a running preview has it."""

    def __init__(self, preview, tab):
        self._preview, self._tab = preview, tab
        self._drawing = None
        tab.look_at(tab.until(lambda state: sheet_of(state, "card"))["id"])
        self.redrawn()

    def redrawn(self):
        self._drawing = self._tab.until(self._new_drawing)
        self.file = self._preview.get("/files/selection.pdf")
        self._pdf = pdfium.PdfDocument(self.file)
        return self._pdf[0]

    def _new_drawing(self, state):
        assert not state["problems"]
        (page,) = sheet_of(state, "card")["pages"]
        drawing = page["current"] and page["picture"].rpartition("/")[0]
        return drawing != self._drawing and drawing


def test_no_edit_leaves_a_stale_page(tmp_path):
    base = write_pack(tmp_path / "base", {"characters/meg.yaml": MEG}, BASE)
    pack = write_pack(tmp_path / "own", manifest=OWN)
    meg = base / "characters/meg.yaml"
    save(base / "characters/meg.png", photograph("#ff00ff"))
    save(pack / "own.ttf", (FONTS / "FiraSans_400Regular.ttf").read_bytes())

    with previewing(pack, "--only", "card:meg") as preview, preview.follow() as tab:
        card = Card(preview, tab)

        def colours():
            return {colour for _, colour in pixels(card.redrawn()).getcolors(1 << 20)}

        save(meg, meg.read_text().replace("Single file", "In pairs"))
        assert "In pairs" in page_text(card.redrawn())

        save(base / "characters/meg.png", photograph("#0000ff"))
        assert any(blue > 250 and red < 5 for red, _, blue in colours())

        save(
            pack / "pack.yaml",
            OWN.replace("{fonts", "{office: Night Desk, colours: {signal: '#00ffff'}, fonts"),
        )
        assert (0, 255, 255) in colours()

        save(pack / "templates/theme.css", ".half.upright .face { background: #00ff00 }")
        assert (0, 255, 0) in colours()

        # The same name, and other letters: the layout engine would go on with the old ones.
        save(pack / "own.ttf", (FONTS / "FiraSansExtraCondensed_600SemiBold.ttf").read_bytes())
        card.redrawn()

        # An override that did not exist when the bundled template was loaded.
        tents = (TEMPLATES / "tents.html").read_text().replace('_("fold")', '"bend"')
        save(pack / "templates/tents.html", tents)
        assert "bend" in page_text(card.redrawn())

    build(tmp_path / "out", pack, "--only", "card:meg")
    assert card.file == (tmp_path / "out/selection.pdf").read_bytes()
