import re

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image

from scripts.references import REFERENCES, changes, page_pictures
from tests.packs import ROOT, write_pack
from tests.pages import build, ink_cover, only, opened, page_text, run

NOT_NEUTRAL = re.compile(
    r"(?i)zombie|infect|surviv|horde|quarantine|emergenc|end of the world|keep calm|office|civil"
    r"|continuity|\bform [a-z]-|public (information|notice)"
)
SENTENCE = "Draw up to five cards, and then choose one of them to play face down. "


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    out = tmp_path_factory.mktemp("example")
    result = run("build", ROOT / "examples/barrow-deep", "--out", out, "--extras")
    assert result.exit_code == 0, result.output
    assert "warning" not in result.output
    return opened(out)


def test_the_example_has_every_kind_of_sheet(example):
    kinds = {page["kind"] for page in example.manifest}
    assert kinds == {"cover", "poster", "card", "minis", "building", "deck"}
    assert "Might Wits Move Hearts 4 2 4 6" in example.text_of("card")
    assert "push the foe one square" in example.text_of("poster")
    assert "Goblin 6" in example.text_of("minis")


def test_its_pages_match_their_references(example):
    found = changes(REFERENCES / "barrow-deep", page_pictures(example.path.parent))
    assert not [name for name, *_ in found], "See them with `make references`."


def test_no_file_says_anything_of_zombies_or_the_office(example, tmp_path):
    files = sorted(example.path.parent.glob("*.pdf"))
    assert {"test-page.pdf", "rules.pdf", "posters-a3.pdf"} < {file.name for file in files}
    for file in files:
        with pikepdf.open(file) as pdf, pdf.open_outline() as outline:
            words = [str(pdf.docinfo), str(pdf.open_metadata()), *(x.title for x in outline.root)]
        words += map(page_text, pdfium.PdfDocument(file.read_bytes()))
        assert not NOT_NEUTRAL.findall(" ".join(words)), file.name
    assert NOT_NEUTRAL.search(build(tmp_path, "the-fight", *only("test-page")).text)


def test_a_poster_is_sparing_of_ink(example):
    assert ink_cover(example.part("poster").pdf[0]) < 0.2


def longest_gap(page):
    """The share of its height that is the tallest band of bare paper."""
    picture = page.render(scale=0.5).to_pil().convert("L")
    rows = picture.resize((1, picture.height), Image.Resampling.BOX).tobytes()
    return max(map(len, re.findall(b"[\xfe\xff]*", rows))) / len(rows)


def test_rules_of_any_length_fill_their_pages_and_secrets_stay_with_the_gm(tmp_path):
    files = {
        "rules/1.md": "# Short\n\nBe kind :heart: to all.\n",
        "rules/2.md": f"# Long\n{SENTENCE * 60}\n## Map\n![Key](art/a%20map.png)\n\n"
        "### Twist (GM)\nThe butler.\n#### More\nHis twin.\n### After\nRoll `2d6`.\n",
        "rules/gm.md": "The cellar is flooded.\n",
    }
    pack = write_pack(tmp_path / "pack", files, "extends: blank\n")
    (pack / "rules/art").mkdir()
    Image.new("RGB", (1200, 500), "teal").save(pack / "rules/art/a map.png")
    assert "warning" not in run("check", pack).output
    printed = build(tmp_path / "out", pack, "--paper", "letter", *only("poster", "gm-poster"))
    public, secret = printed.text_of("poster"), printed.text_of("gm-poster")
    assert public.count("face down.") == 60
    assert "Roll 2d6." in public
    for word in ("butler", "twin", "cellar"):
        assert word in secret
        assert word not in public
    assert max(map(longest_gap, printed.pdf)) < 0.08
    assert max(len(text.split()) for text in printed.texts) < 600


def test_stats_that_one_card_cannot_hold_go_on_to_another(tmp_path):
    stats = {f"Skill {n}": f"+{n}" for n in range(40)} | {"Story": SENTENCE * 13 + "The end."}
    table = "Name,{}\nAl,{}\n".format(",".join(stats), ",".join(f'"{x}"' for x in stats.values()))
    pack = write_pack(tmp_path / "pack", {"characters/all.csv": table}, "extends: blank\n")
    text = build(tmp_path / "out", pack, *only("card")).text
    assert {f"+{n}" for n in range(40)} <= set(text.split())
    assert "The end." in text


def test_with_nobody_to_picture_a_poster_shows_the_players_cards_and_not_the_gms(tmp_path):
    files = {"rules/play.md": "# Play\n\nDraw a card.", "decks/d.csv": "Name,Picture\nOne,art.png"}

    def shows_the_card(gm_only):
        pack = write_pack(tmp_path, files, f"extends: blank\ndecks: {{d: {{gm_only: {gm_only}}}}}")
        Image.new("RGB", (600, 600), "magenta").save(pack / "decks/art.png")
        (page,) = build(tmp_path / "output", pack, *only("poster")).pdf
        red, green, blue = (
            page.render(scale=0.2).to_pil().convert("RGB").resize((9, 9)).getpixel((4, 5))
        )
        return min(red, blue) - green > 100

    assert shows_the_card("no") and not shows_the_card("yes")
