import re
from functools import partial

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image

import printkit
from tests.games.yonkers.packs import SECRET
from tests.packs import ROOT, extending, write_pack
from tests.pages import MM, page_text, run

DECKS = {
    "decks/events.csv": "Name,Text,Copies\nSquall,Everyone gets wet.,2\nFog,Nobody sees.,1\n",
    "decks/omens.csv": "Name,Text\nTraitor,The purser lies.\n",
}
MANIFEST = "title: Ferry\nextends: {}\ndecks: {{omens: {{gm_only: {}}}}}\n"


def ferry(folder, base="yonkers", secret="true"):
    return write_pack(folder / "pack", DECKS, MANIFEST.format(base, secret))


def names(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def public(folder):
    return {name for name in names(folder) if not name.startswith(("gm/", ".printkit/"))}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    result = run(
        "export", ferry(folder), "--for", "shop", "--only", "deck", "--out", folder / "out"
    )
    assert result.exit_code == 0, result.output
    return folder / "out"


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screen")
    sheets = ["card:bill", "minis:bill,boomer", "handout", "deck"]
    pack = ferry(folder, "left-416-dead")
    return printkit.export(pack, to="screen", only=sheets, out=folder / "out").folder


def test_a_shop_gets_each_copy_on_a_page_with_true_boxes(shop):
    with pikepdf.open(shop / "events.pdf") as pdf:
        assert len(pdf.pages) == 3
        for page in pdf.pages:
            trim, bleed = ([float(x) / MM for x in box] for box in (page.TrimBox, page.BleedBox))
            assert trim == pytest.approx([3.175, 3.175, 66.675, 92.075], abs=0.01)
            assert bleed == pytest.approx([0, 0, 69.85, 95.25], abs=0.01)
    pages = list(pdfium.PdfDocument((shop / "events.pdf").read_bytes()))
    assert [page_text(page).split()[0] for page in pages] == ["SQUALL", "SQUALL", "FOG"]
    for text in (page.get_textpage() for page in pages):
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, 69.85 * MM - right, 95.25 * MM - top) >= 6.35 * MM


@pytest.mark.parametrize("name", ["faces/events/squall.png", "backs/events.png"])
def test_a_poker_card_is_825_by_1125_with_colour_to_its_edges(shop, name):
    with Image.open(shop / name) as card:
        assert (card.size, round(card.info["dpi"][0])) == ((825, 1125), 300)
        assert (255, 255, 255) not in {card.getpixel((x, y)) for x in (0, 824) for y in (0, 1124)}


def test_gear_goes_to_a_shop_at_poker_size_and_an_add_on_has_only_its_own(tmp_path):
    pack = extending("the-fight", tmp_path, weapons="{name: Boathook, skill: Strike, damage: 2}")
    built = printkit.export(pack, to="shop", own=True, only="gear", out=tmp_path / "output")
    faces = {file.name: Image.open(file).size for file in built.folder.glob("faces/gear/*")}
    assert faces == {"boathook.png": (825, 1125)}


def test_screens_get_files_named_by_id(screen):
    assert public(screen) >= {
        *("pages/card-bill.png", "cards/card/bill-front.png", "cards/card/bill-back.png"),
        *("cards/events/fog.png", "figures/boomer-back.png", "tokens/boomer.png", "credits.txt"),
    }
    assert len(list(screen.glob("handouts/hospital-*.png"))) == 3
    assert Image.open(screen / "pages/card-bill.png").size == (1754, 1240)
    assert Image.open(screen / "cards/events/fog.png").size == (750, 1050)
    assert "Gregor Hutton" in (screen / "credits.txt").read_text("utf-8")


def test_a_tent_cards_front_is_upright(screen):
    """Its portrait is then on the left."""
    left, right = (
        Image.open(screen / "cards/card/bill-front.png").convert("L").resize((2, 1)).tobytes()
    )
    assert left < right - 30


@pytest.mark.parametrize("name", ["bill-front", "bill-back", "boomer-front"])
def test_a_figure_stands_whole_on_transparency(screen, name):
    alpha = Image.open(screen / f"figures/{name}.png").getchannel("A")
    left, top, right, bottom = alpha.getbbox()
    assert min(left, top, alpha.width - right, alpha.height - bottom) > 0
    assert 0.2 < alpha.histogram()[255] / (alpha.width * alpha.height) < 0.8
    assert alpha.height > 500


def test_a_token_is_an_opaque_disc(screen):
    alpha = Image.open(screen / "tokens/bill.png").getchannel("A")
    assert (alpha.size, alpha.getpixel((0, 0))) == ((512, 512), 0)
    assert alpha.histogram()[255] / 512**2 == pytest.approx(3.1416 / 4, abs=0.01)


def test_not_even_the_name_of_a_secret_is_outside_gm(shop, screen):
    assert {"gm/omens.pdf", "gm/faces/omens/traitor.png"} <= names(shop)
    assert {"gm/pages/deck-omens.png", "gm/cards/omens/traitor.png"} <= names(screen)
    for folder in (shop, screen):
        ledgers = [file.read_text() for file in (folder / ".printkit").iterdir()]
        said = " ".join([*public(folder), *ledgers])
        assert not any(word in said for word in ("omens", "traitor"))


def test_yonkers_secret_changes_nothing_outside_gm(tmp_path):
    def exported(name, secret):
        pack = write_pack(
            tmp_path / name, {"secrets/own.yaml": secret}, "title: Y\nextends: yonkers"
        )
        built = printkit.export(pack, to="screen", only=["gm-notes", "loot"], out=pack / "output")
        return {file.relative_to(built.folder): file.read_bytes() for file in built.files}

    one, other = exported("a", SECRET), exported("b", SECRET.replace("zone: 10", "zone: 16"))
    assert {path.parts[0] for path in one if one[path] != other[path]} == {"gm"}
    assert "pages" in {path.parts[0] for path in one}


def test_peoples_secrets_change_none_of_their_cards_or_tokens(tmp_path):
    def exported(scenario):
        pack = write_pack(tmp_path, {"scenarios/own.yaml": scenario})
        built = printkit.export(pack, to="screen", only="people", out=pack / "output")
        return {file.relative_to(built.folder): file.read_bytes() for file in built.files}

    scenario = (ROOT / "content/left-416-dead/scenarios/1-hospital.yaml").read_text("utf-8")
    changed, count = re.subn(r"(?m)^    secret: (?!>).*", "    secret: Bitten.", scenario)
    files = exported(scenario)
    assert count and files == exported(changed)
    assert {"tokens/dot.png", "cards/people/dot.png"} <= {path.as_posix() for path in files}


def test_an_export_replaces_only_what_it_wrote(tmp_path):
    out = tmp_path / "out"

    def export(secret):
        printkit.export(ferry(tmp_path, secret=secret), to="shop", only="deck:omens", out=out)

    export("false")
    (out / "backs/mine.png").write_bytes(b"mine")
    export("true")
    assert public(out) == {"backs/mine.png", "credits.txt"}
    assert not (out / "faces").exists()
    (out / "omens.pdf").write_bytes(b"annotated")
    before = names(out)
    with pytest.raises(printkit.UsageError, match=r"omens\.pdf was not written by printkit"):
        export("false")
    assert names(out) == before


def test_the_example_is_exported_both_ways_into_one_folder(tmp_path):
    export = partial(printkit.export, ROOT / "examples/out-of-season", own=True, publish=True)
    export(to="shop", only="deck", out=tmp_path)
    export(to="screen", only="minis", out=tmp_path)
    assert names(tmp_path) >= {"events.pdf", "faces/events/gulls.png", "tokens/barker.png"}
    assert "\nOut of Season is an example" in (tmp_path / "credits.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "advice"),
    [({"to": "web"}, "shop, screen"), ({"to": "shop", "only": "ruler"}, "no cards")],
)
def test_a_wrong_call_says_why(tmp_path, options, advice):
    with pytest.raises(printkit.UsageError, match=advice):
        printkit.export("yonkers", out=tmp_path, **options)


def test_an_export_warns_of_a_card_that_is_not_translated(tmp_path):
    files = {"decks/keys.csv": "Name,Text\nKey,Open a door.\n"}
    pack = write_pack(tmp_path / "pack", files, "extends: blank\n")
    done = printkit.export(pack, to="shop", language="fr", out=tmp_path / "out")
    assert [each.code for each in done.warnings] == ["untranslated"]
