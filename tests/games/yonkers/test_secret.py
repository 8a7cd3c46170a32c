"""The GM's secret is on GM-only pages, and nowhere else in anything that a build leaves."""

import pickle
import re

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from printkit.games.yonkers import GAME
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.yonkers.packs import SECRET, Built, bundled, own_pack
from tests.pages import build, build_uncounted, only, opened, page_text, run

GIVEAWAYS = re.compile(
    r"helicopter|chopper|radio|transmit|rescue|airlift|\bland(s|ed|ing)?\b|aboard|boarding|outright"
    r"|circl(es|ing)|takes off|authorities|(?<!combat )\bzone\b|d4\+2|\b11\+|\b10 × 10",
    re.IGNORECASE,
)
COORDINATES = re.compile(r' d="[MLZ0-9. -]*"')  # megabytes, with no room for a word
OTHER_SECRET = (
    SECRET.replace("transmitter", "torch")
    .replace("elicopter", "ovoy")
    .replace("picture: hovoy", "picture: convoy")
    .replace("d4+2", "d6")
    .replace("zone: 10", "zone: 16")
    .replace("nerve: 20", "nerve: 35")
    .replace("to_win: 11", "to_win: 7")
)


@pytest.fixture(scope="module")
def cutting(tmp_path_factory):
    """With SVG files, this game's own pieces. Miniatures and buildings are those of any game."""
    folder = tmp_path_factory.mktemp("cutting")
    kinds = only("crates", "loot", "markers", "ruler", "helipad", "gm-pieces")
    result = run("build", "yonkers", "--svg", "--out", folder, *kinds)
    assert result.exit_code == 0, result.output
    return Built(folder, result.output, opened(folder, is_selection=True))


def test_the_gms_pages_tell_all_of_it_and_come_last(whole):
    marked = [page["gm_only"] for page in whole.printed.manifest]
    assert marked == sorted(marked)
    texts = [
        page_text(page) for page in pdfium.PdfDocument((whole.folder / "gm-only.pdf").read_bytes())
    ]
    assert len(texts) == sum(marked)
    assert all("GM ONLY" in text and GIVEAWAYS.search(text) for text in texts)
    for fact in (
        "Large radio",
        "d4+2 turns",
        "any part of the pad",
        "10 × 10 cm",
        "2 turns at most",
        "1 AP",
        "within 20 cm",
        "11 humans or more",
    ):
        assert fact.lower() in texts[0].lower()


def test_no_other_page_says_it(whole):
    pages = zip(whole.printed.manifest, whole.printed.texts, strict=True)
    assert [
        page["page"] for page, text in pages if not page["gm_only"] and GIVEAWAYS.search(text)
    ] == []


def test_no_footer_bookmark_manifest_file_name_or_message_says_it(whole, cutting):
    outside = [
        *(each.terminal.replace(str(each.folder), "") for each in (whole, cutting)),
        (whole.folder / "manifest.json").read_text("utf-8"),
        *(path.name for each in (whole, cutting) for path in each.folder.rglob("*")),
        *(name for text in whole.printed.texts for name in re.findall(r"--only \S+", text)),
        run("list", "yonkers").output,
        run("check", "yonkers", "--json").output,
        run("build", "yonkers", "--only", "building:nothing").output,
        run("build", "yonkers", "--only", "nothing").output,
        *(sheet.name for sheet in prepare("yonkers", {}, Problems()).sheets),  # as progress shows
    ]
    for path in whole.folder.glob("*.pdf"):
        pdf = pdfium.PdfDocument(path.read_bytes())
        outside += [
            *(mark.get_title() for mark in pdf.get_toc()),
            *pdf.get_metadata_dict().values(),
        ]
    assert any("gm-pieces.svg" in text for text in outside)
    assert "GM’s pieces" in outside
    assert [text for text in outside if GIVEAWAYS.search(text)] == []


def test_no_public_cutting_file_says_it(cutting):
    public = {page["page"] for page in cutting.printed.manifest if not page["gm_only"]}
    svgs = cutting.folder.glob("*.svg")
    files = [path for path in svgs if int(path.name.split("-")[1]) in public]
    assert files
    words = {path.name: COORDINATES.sub("", path.read_text("utf-8")) for path in files}
    assert [name for name, text in words.items() if GIVEAWAYS.search(text)] == []


def _public_work(pack):
    sheets = prepare(str(pack), {}, Problems()).sheets
    return {sheet.name: pickle.dumps(sheet.compose) for sheet in sheets if not sheet.gm_only}


def test_public_sheets_are_drawn_from_the_same_data_whatever_the_secret(tmp_path):
    usual = _public_work(own_pack(tmp_path, secrets=SECRET))
    assert _public_work(own_pack(tmp_path, secrets=OTHER_SECRET)) == usual
    assert not any(b"elicopter" in work or b"transmitter" in work for work in usual.values())


def test_the_pictures_nearest_to_it_are_the_same_whatever_it_is(whole, tmp_path):
    pack = own_pack(tmp_path / "pack", secrets=OTHER_SECRET)
    kinds = ("loot", "helipad", "gm-pieces")
    other = build(tmp_path / "out", pack, *(word for kind in kinds for word in ("--only", kind)))
    usual = [page for kind in kinds for page in whole.pages(kind)]
    assert other.manifest[len(usual) - 1]["gm_only"]
    for page, twin, facts in zip(other.pdf, usual, other.manifest, strict=False):
        above_footer = (
            each.render(crop=(0, 36, 0, 0)).to_pil().convert("RGB") for each in (page, twin)
        )
        assert bool(ImageChops.difference(*above_footer).getbbox()) == facts["gm_only"]


def test_the_files_to_share_hold_none_of_it(whole):
    shared = [path for path in whole.folder.glob("*.pdf") if path.stem not in ("pack", "gm-only")]
    assert {"paper.pdf", "card.pdf"} <= {path.name for path in shared}
    for path in shared:
        assert not GIVEAWAYS.search(" ".join(map(page_text, pdfium.PdfDocument(path.read_bytes()))))


def test_the_reading_edition_has_the_rules_but_not_the_secret():
    words = repr(GAME.rulebook(bundled()))
    assert "Crate 9: Zombie Decoy" in words
    assert not GIVEAWAYS.search(words)


def test_a_pack_can_do_without_it(tmp_path):
    pack = own_pack(
        tmp_path / "pack", "omit: {secrets: all}\nhouse_rules: {crates: {numbered: 9}}\n"
    )
    assert not any(sheet.gm_only for sheet in prepare(str(pack), {}, Problems()).sheets)
    printed = build_uncounted(tmp_path / "out", pack, "--only", "loot", "--only", "cover")
    assert "ASK THE GM" not in printed.text.upper()
    assert "the GM takes the last pages" not in printed.text
