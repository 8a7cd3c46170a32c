"""Text prints as it was typed: its line breaks, quotation marks, accents and symbols."""

import random
import re
import unicodedata

import numpy as np
import pikepdf
import pytest
from fontTools.ttLib import TTCollection, TTFont

from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import BUNDLED_FALLBACKS, font_at, missing_letters
from printkit.fields import NAME, Typed
from printkit.i18n import in_quotation_marks
from printkit.problems import Location, Text
from printkit.theme import Theme
from tests.art.pictures.looking import patch
from tests.art.pictures.samples import write_font
from tests.packs import extending, problems_of, write_pack
from tests.pages import build, only, page_text, run

SURVIVORS = '''Name,Concept,FA,NFA,Main Weapon,Goal,Quote,About
"Ada
Byron",Nurse,4,7,Uzi,"Find the bus
Feed the dog","""Stay close."" - Mum",★ ✓ ✅ non\u2011stop
Bɐz ★,Cook,4,7,Uzi,"{}",Run.,Find the last of our tele\xadcommuni\xadcations engineers.
'''.format("\n".join(f"Step {number}" for number in range(12)))
SHED = "name: Shed\nwidth: 5\ndepth: 3\nstoreys: 1\nroof: flat\nfacade: {sign: 🍕 ★ 山}\n"


def lines_of(page):
    return [line.strip() for line in page.get_textpage().get_text_range().splitlines()]


def start_of(page, words):
    text = page.get_textpage()
    return text.get_charbox(text.search(words).get_next()[0])[:2]


def typed(text, file="own.csv"):
    return Text(text, Location(file))


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Two cards, a miniature and a building, with a collection as the font for headings."""
    folder = tmp_path_factory.mktemp("pack")
    spare = tmp_path_factory.mktemp("fonts")
    collection = TTCollection()
    collection.fonts = [TTFont(write_font(spare / f"{n}.ttf", {"山": 700}, n)) for n in "AB"]
    collection.save(folder / "both.ttc")
    manifest = "extends: left-416-dead\ntitle: 山 club\ntheme: {fonts: {body: both.ttc}}"
    write_pack(folder, {"survivors/own.csv": SURVIVORS, "buildings/shed.yaml": SHED}, manifest)
    sheets = only("card:ada-byron", "card:baz", "minis:baz", "building:shed")
    return build(spare / "out", folder, *sheets, "--svg")


def test_a_cells_lines_print_as_lines_but_a_name_stays_whole(printed):
    first, second = (start_of(printed.pdf[0], words) for words in ("Find the bus", "Feed the dog"))
    assert second[0] == pytest.approx(first[0], abs=1)
    assert second[1] < first[1] - 9
    assert "ADA BYRON" in lines_of(printed.pdf[0])


def test_more_lines_than_fit_are_joined_with_slashes(printed):
    assert "Step 0 / Step 1 / Step 2 /" in printed.texts[0]


def test_joined_lines_are_reported_at_their_row(tmp_path):
    pack = write_pack(tmp_path, {"survivors/own.csv": SURVIVORS}, "extends: left-416-dead")
    said = run("build", pack, "--out", tmp_path / "output", *only("card:ada-byron,baz")).output
    [warning] = [line for line in said.splitlines() if "run together" in line]
    assert warning.startswith("survivors/own.csv:3 (column F): warning: The lines of `Step 0`")


def test_a_keycap_is_one_glyph_and_clear_of_the_next_letter(draw):
    page = draw('<p style="font-size:20pt">{{ t }}</p>', t=NAME.clean(typed("q1\ufe0f\u20e3z")))
    assert 30 < start_of(page, "z")[0] - start_of(page, "q")[0] < 40


def test_a_quote_has_one_pair_of_quotation_marks(printed):
    assert re.findall('[“"].*?[”"]', printed.texts[0]) == ["“Stay close.”", "“Run.”"]


def test_symbols_hyphens_and_a_letter_without_a_capital_print(printed):
    assert all(each in printed.texts[0] for each in ("★", "✓", "✅", "non-stop"))
    assert "BɐZ" in printed.text_of("minis").replace(" ", "")


def test_a_font_collection_prints(printed):
    assert "山" in printed.texts[0]


def test_each_subset_of_a_font_has_its_own_tag(printed):
    with pikepdf.open(printed.path) as pdf:
        parts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        names = [str(each.FontName) for each in parts if "/FontName" in each]
        used = {str(each.BaseFont) for each in parts if "/BaseFont" in each}
    assert len({re.match(r"/([A-Z]{6})\+", name)[1] for name in names}) == len(names)
    assert len({name[8:] for name in names}) < len(names)  # Some font has several subsets.
    assert used == set(names)


@pytest.mark.parametrize("filter_", ["", "|inline", "|prose", "|tied"])
def test_only_a_markdown_file_wraps_without_breaking(draw, filter_):
    page = draw(
        f"<div>{{{{ cell{filter_} }}}}</div><div>{{{{ rule{filter_} }}}}</div>",
        cell=typed("One\ntwo"),
        rule=typed("Three\nfour", "rules/own.md"),
    )
    assert {"One", "two", "Three four"} <= set(lines_of(page))


def test_rules_text_has_tables_and_small_headings(draw):
    rule = typed("### Finds\n| d6 | Find |\n|---|---|\n| 1 | Rope |\n| 2 | Tins |", "rules/own.md")
    page = draw("{{ rule|prose }}{{ cell|prose }}", rule=rule, cell=typed("# of tokens"))
    assert {"Finds", "d6 Find", "1 Rope", "2 Tins", "# of tokens"} <= set(lines_of(page))


def test_a_soft_hyphen_prints_where_the_line_breaks(draw):
    page = draw('<p style="width:20mm">{{ word }}</p>', word=typed("tele\xadcommuni\xadcations"))
    assert re.search(r"communi\W+cations", page_text(page))


@pytest.mark.parametrize(
    ("speech", "shown"),
    [
        ('Mum said "run".', "Mum said “run”."),
        ("'Run!' - Mum", "‘Run!’ - Mum"),
        ("'Tis Jo's", "“'Tis Jo's”"),
        ('A 6" nail, or 8"?', '“A 6" nail, or 8"?”'),
        ("«Cours !» dit-elle", "«Cours !» dit-elle"),
    ],
)
def test_speech_gets_quotation_marks_only_if_it_has_none(speech, shown):
    assert in_quotation_marks(speech) == shown


@pytest.mark.parametrize(
    ("upper", "lower"), [("Thị Ngọc", "Hill Hill"), ("Hill Hill", "Nguyễn"), ("Ịị Ịị", "ỄỄỄ")]
)
def test_accents_keep_clear_of_the_next_line(draw, upper, lower):
    line = '<h1 style="font-size:40pt;line-height:0.85;color:{}">{}</h1>'
    page = draw(line.format("#f00", upper) + line.format("#00f", lower))
    red, blue = (
        np.flatnonzero(patch(page, ink, within=1).any(1)) for ink in ((255, 0, 0), (0, 0, 255))
    )
    assert red.max() < blue.min() - 1


def test_a_heading_that_moves_for_an_accent_stays_level(draw):
    heading = '<h1 style="font-size:40pt;line-height:0.85">{}</h1>'
    page = draw(heading.format("Will Will") + heading.format("<span>Hé</span> Hill"))
    assert start_of(page, "HÉ")[1] == pytest.approx(start_of(page, "HILL")[1], abs=0.1)


def test_only_greek_capitals_lose_their_accents(draw):
    page = draw("<h2>Αλέξης Μάιρα José Λαΐς Йосип Ёлкин</h2>")
    assert "ΑΛΕΞΗΣ ΜΑΪΡΑ JOSÉ ΛΑΪΣ ЙОСИП ЁЛКИН" in page_text(page)


def test_whatever_passes_the_check_of_letters_is_printed(draw):
    """Every invisible character, and a sample of the rest, in each face and as outlines."""
    bundled = sorted({code for file in BUNDLED_FALLBACKS for code in font_at(file).face.unicodes})
    unseen = [code for code in range(0xE0200) if unicodedata.category(chr(code)) in ("Cf", "Zs")]
    codes = [*unseen, 0x34F, 0xFE0E, 0xFE0F, 0xE0100, *random.Random(1).sample(bundled, 150)]
    words = []
    for code in codes:
        try:
            word = Typed(9).clean(typed(f"a{chr(code)}b"))
        except ValueError:
            continue
        words += [] if missing_letters(word, Theme()) else [word]
    assert len(words) > 250
    assert not any(lettering(word).is_empty for word in words)
    each = "{% for word in words %}<span>{{ word }}</span> {% endfor %}"
    faces = "".join(
        f'<p class="{face}" style="line-height:2">{each}</p>' for face in ("", "display")
    )
    assert page_text(draw(faces, words=words)).count("A") > 250


def test_all_the_missing_letters_of_a_text_are_in_one_message(tmp_path):
    health = "house_rules: {health: [Fine, 山川山, Dead]}"
    problems = problems_of(extending("left-416-dead", tmp_path, health))
    [problem] = [each for each in problems if each.code == "missing-glyph"]
    assert "has 山 (U+5C71), 川 (U+5DDD), which" in problem.message
    assert problem.where.line == 2


@pytest.mark.parametrize(("rights", "codes"), [(2, ["font-licence"]), (4, []), (0, [])])
def test_a_font_that_may_not_be_embedded_gets_a_warning(tmp_path, rights, codes):
    font = TTFont(write_font(tmp_path / "own.ttf", {"山": 700}))
    font["OS/2"].fsType = rights
    font.save(tmp_path / "own.ttf")
    problems = problems_of(extending("left-416-dead", tmp_path, "theme: {fonts: {body: own.ttf}}"))
    assert [each.code for each in problems if each.severity == "warning"] == codes
