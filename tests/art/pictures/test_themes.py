import pikepdf
import pytest
from PIL import Image

from printkit.art.colour import Palette, Role
from printkit.problems import Problems
from printkit.validate.opening import open_pack
from tests.art.pictures.looking import images, patch
from tests.art.pictures.samples import MAGENTA, write_font
from tests.packs import write_pack
from tests.pages import build, problems, run

YELLOWS = (0xF7, 0xBD, 0x0A), (0xFC, 0xD2, 0x3E)
MINI = ("--only", "minis:meg")
SHED = "name: Shed\nwidth: 5\ndepth: 3\nstoreys: 1\nroof: flat\nfacade: {wear: 2}\n"


def fonts_on(page):
    return " ".join(str(font.BaseFont) for _, font in page.Resources.Font.items())


def test_a_theme_reaches_every_kind_of_page(pack, album, tmp_path):
    Image.new("RGB", (200, 200), MAGENTA).save(album.parent / "badge.png")
    write_font(album.parent / "bars.ttf", {"M": 700, "C": 700})
    theme = (
        "office: Ministry of Calm, emblem: badge.png, colours: {signal: '#2fa8d8'}, "
        "fonts: {body: bars.ttf, display: bars.ttf}"
    )
    sheets = ("card:meg", "minis:meg", "leaflet", "player-sheet")
    only = [word for sheet in sheets for word in ("--only", sheet)]
    printed = build(tmp_path / "out", pack(theme=theme), *only, "--paper", "letter")
    with pikepdf.open(printed.path) as pdf:
        assert all("Trial" in fonts_on(page) for page in pdf.pages)
    for page, text in zip(printed.pdf, printed.texts, strict=True):
        assert "inistry" in text.lower().replace(" ", "")  # The M is in another font.
        assert "continuity" not in text.lower()
        assert patch(page, MAGENTA).any()
    assert len(images(printed)) == 2  # large and small, however many pages carry them
    card = printed.pdf[[page["kind"] for page in printed.manifest].index("card")]
    assert all(patch(card, yellow, 1).mean() < 0.002 for yellow in YELLOWS)


def test_the_offices_notices_on_a_building_carry_its_emblem(pack, album, tmp_path):
    Image.new("RGB", (200, 200), MAGENTA).save(album.parent / "badge.png")
    folder = pack(theme="emblem: badge.png", files={"buildings/shed.yaml": SHED})
    [page] = build(tmp_path / "out", folder, "--only", "building:shed").pdf
    assert patch(page, MAGENTA)[150:].any()  # below the masthead


def test_a_wide_font_is_made_to_fit(pack, album, tmp_path):
    write_font(album.parent / "wide.ttf", dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 700))
    heading = '<h1 style="width: 40mm">Evacuate</h1><h2 style="width: 7mm; font-size: 7pt">Illicit'
    page = '{% extends "cutting.html" %}{% block page %}<main>' + heading + "</h2>{% endblock %}"
    folder = pack(theme="fonts: {display: wide.ttf}", files={"templates/cutting.html": page})
    assert build(tmp_path / "out", folder, *MINI).text.startswith("EVACUATE ILLICIT")


@pytest.mark.parametrize("signal", ["#102050", "#2fa8d8", "#ffffff"])
def test_a_signal_colour_brings_a_pale_wash_of_itself(signal):
    palette = Palette(overrides=(("signal", signal),))
    wash = palette.resolve(Role.WASH)
    assert wash.luma > 0.81
    assert wash.blue >= wash.red


def test_a_wash_is_kept_only_with_the_signal_it_was_chosen_for(tmp_path):
    base = "extends: left-416-dead\ntheme: {colours: {signal: '#f00', wash: '#fee'}}"
    write_pack(tmp_path / "base", manifest=base)
    write_pack(tmp_path / "own", manifest="extends: ../base\ntheme: {colours: {signal: '#00f'}}")
    base, own = (open_pack(str(tmp_path / name), Problems()).theme for name in ("base", "own"))
    assert Palette(overrides=base.colours).resolve(Role.WASH).hex == "#ffeeee"
    assert own.colours == (("signal", "#0000ff"),)


def test_templates_and_styles_add_to_those_beneath_them(pack, tmp_path):
    def adding(word):
        return (
            '{% extends "cutting.html" %}{% block page %}{{ super() }}'
            f'<div class="{word}">{word}</div>{{% endblock %}}'
        )

    def placing(word, top):
        return f".{word} {{ position: absolute; top: {top}mm; left: 150mm; background: #e614e6 }}"

    pack(files={"templates/cutting.html": adding("Aa"), "templates/theme.css": placing("Aa", 200)})
    files = {"templates/cutting.html": adding("Bb"), "templates/cutting.css": placing("Bb", 220)}
    files["templates/theme.css"] = ".form { text-transform: lowercase !important }"
    printed = build(
        tmp_path / "out", write_pack(tmp_path / "own", files, "extends: ../pack"), *MINI
    )
    assert {"Aa", "Bb", "MEG", "form"} <= set(printed.text.split())
    assert patch(printed.pdf[0], MAGENTA).any()


def test_a_template_saved_on_windows_prints_as_typed(pack, tmp_path):
    folder = pack(files={"templates/cutting.html": ""})
    page = '{% extends "cutting.html" %}\r\n{% block page %}<main>Søren’s club</main>{% endblock %}'
    (folder / "templates/cutting.html").write_text(page, encoding="cp1252")
    assert "Søren’s club" in build(tmp_path / "out", folder, *MINI).text


def test_a_fault_in_a_style_is_located(pack, tmp_path):
    folder = pack(files={"templates/theme.css": "h1 { color: red }\nh2 { colour: red }"})
    result = run("build", folder, "--out", tmp_path / "out", *MINI)
    assert result.exit_code == 1
    assert "templates/theme.css:2" in result.output


@pytest.mark.parametrize(
    ("emblem", "words"), [("ancor", "`anchor`"), ("lost.png", "no file"), ("tiny.png", "150 ppi")]
)
def test_an_emblem_is_checked(pack, album, emblem, words):
    Image.new("RGB", (16, 16)).save(album.parent / "tiny.png")
    [problem] = problems(pack(theme=f"emblem: {emblem}"))
    assert problem["line"] == 2
    assert words in problem["message"]
