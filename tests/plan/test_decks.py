"""Decks, from a pack's tables to the finished PDF."""

import json
from functools import cache
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pypdfium2 as pdfium
import pytest
from PIL import Image

from printkit.draw.draw_sheet import draw_sheet
from printkit.pipeline.job import prepare
from printkit.pipeline.unprinted import report_unprinted
from printkit.plan.decks.sheets import back_sheet, decks_of, face_sheets
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import ContentError, Problems
from printkit.validate.deck_settings import SIZES
from tests.art.pictures.looking import patch
from tests.art.pictures.samples import MAGENTA
from tests.packs import problems_of, write_pack
from tests.pages import MM, build, page_size, page_text, run

EVENTS = """\
Name,Type,Text,Flavor,Qty,Picture,Range (m)
Power Cut,Hazard,"Everyone tests **NFA**.
Take 1 :skull: at 4:16:30.",Who paid?,2,torch,007
Never,,,,0,,
Quiet,,<b>{{ 1 }}</b>,,,,
"""
HEADINGS = [f"Stat {n}" for n in range(17)] + ["Attacks in each round of combat", "Home", "Loot"]
ODD = "\n".join(
    [
        ",".join(["Name", "Picture", "Text", *HEADINGS]),
        ",".join(["Ogre,art.png,Hits twice.", *map(str, range(100, 118)), "Any damp cellar", "2"]),
        f"Essay,art.png,{'All work and no play. ' * 28}",
        f"{'Long name ' * 7},,",
    ]
)
BLEED = 3.175


def pack_of(folder, table=EVENTS, settings="", **files):
    manifest = f"extends: left-416-dead\ndecks:\n  events: {{{settings}}}\n"
    files = {f"templates/card.{ending}": text for ending, text in files.items()}
    write_pack(folder, {"decks/events.csv": table, **files}, manifest)
    if "art.png" in table + settings:
        Image.new("RGB", (900, 900), MAGENTA).save(folder / "decks" / "art.png")
    return folder


def job_of(pack, **options):
    return prepare(str(pack), {"only": ["deck"], **options}, Problems())


def drawn(sheet, job):
    return pdfium.PdfDocument(draw_sheet(sheet, job.settings).pdf)


def pixels(page):
    """Four to the millimetre."""
    return np.asarray(page.render(scale=4 / MM).to_pil().convert("RGB"))


def magenta(page):
    return patch(page, MAGENTA[:3], 4 / MM, within=40)


def extent(mask):
    """Left, top, right and bottom, in millimetres."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 4


@pytest.fixture(scope="module")
def events(tmp_path_factory):
    folder = tmp_path_factory.mktemp("events")
    return build(folder / "out", pack_of(folder / "pack"), "--only", "deck:events", "--svg")


def test_each_row_prints_as_often_as_it_says(events):
    assert [events.text.count(name) for name in ("POWER CUT", "NEVER", "QUIET")] == [2, 0, 1]
    assert [page["ids"] for page in events.manifest] == [["events", "power-cut", "quiet"]]


def test_cells_print_as_typed_but_for_their_markdown_and_pictograms(events):
    for words in ("Everyone tests NFA.", "4:16:30", "Who paid?", "Range (m) 007", "<b>{{ 1 }}</b>"):
        assert words in events.text
    assert "skull" not in events.text


def test_a_cutting_machine_gets_the_cards_with_their_colours_and_words(events):
    [file] = events.path.parent.glob("*.svg")
    layers = {each.get("id"): list(each) for each in ElementTree.parse(file).getroot()}
    assert len(layers["cut"]) == 3
    # The card's panel is a CSS background, and only its flavour and captions are in this grey.
    assert {"#f4f2ea", "#5b594f"} <= {path.get("fill") for path in layers["art"]}


@pytest.mark.parametrize("size", SIZES)
def test_odd_columns_fit_every_size_with_their_pictures(tmp_path, size):
    job = job_of(pack_of(tmp_path, ODD, f"size: {size}"))
    pages = drawn(*face_sheets(job.decks[0], 0), job)
    ogre, essay, long_name = map(page_text, pages)
    assert page_size(pages[0]) == pytest.approx(SIZES[size], abs=0.06)
    assert all(f"{heading} {n}" in ogre for n, heading in enumerate(HEADINGS[:18], 100))
    assert (essay.count("no play."), long_name.count("NAME")) == (28, 7)
    assert min(magenta(pages[n]).sum() for n in (0, 1)) > 500


def test_text_that_cannot_fit_is_blamed_on_its_cell(tmp_path):
    job = job_of(pack_of(tmp_path, f"Name,Text\nA,Short\nB,{'Far too much. ' * 250}", "size: mini"))
    with pytest.raises(ContentError) as caught:
        drawn(*job.sheets, job)
    assert [str(each.where) for each in caught.value.problems] == ["decks/events.csv:3 (column B)"]


@pytest.mark.parametrize("size", ["poker", "127 x 100"])
def test_a_back_folds_on_to_its_face(tmp_path, size):
    settings = f"size: {size}, back: decks/art.png"
    job = job_of(pack_of(tmp_path, "Name\nOne", settings))
    [page] = job.sheets[0].compose(job.settings)
    face, back = (to.box(label.bounds) for label, to in page.cutting.labels())
    assert face.polygon.buffer(0.01).intersection(back.polygon).length > 2 * 63
    assert magenta(drawn(*job.sheets, job)[0]).sum() / 16 == pytest.approx(face.polygon.area, 0.03)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_duplex_back_lies_behind_its_face_and_moves_by_the_offset(tmp_path, paper):
    settings, css = "back: decks/art.png, template: card.html", ".bleed { background: #e614e6 }"
    pack = pack_of(tmp_path, "Name\nOne", settings, html='<div class="bleed"></div>', css=css)
    job = job_of(pack, paper=paper, duplex=True, duplex_offset="2,-1")
    front, reverse = drawn(*job.sheets, job)
    left, top, right, bottom = extent(magenta(front)) + np.array([-1, -1, 1, 1])  # its white edge
    height = page_size(front)[1]
    flipped = [left + 2, height - bottom - 1, right + 2, height - top - 1]
    assert extent(magenta(reverse)) == pytest.approx(flipped, abs=0.5)
    assert job.sheets[0].sides == 2


def test_the_gms_decks_are_one_sided_and_the_players_come_first(tmp_path):
    files = {f"decks/{name}.csv": "Name\nOne" for name in ("a", "b")}
    pack = write_pack(tmp_path, files, "extends: yonkers\ndecks: {a: {gm_only: yes, back: yes}}")
    sheets = prepare(str(pack), {"duplex": True}, Problems()).sheets
    public, secret = ([x for x in sheets if x.gm_only is side] for side in (False, True))
    assert sheets == public + secret
    assert [(x.name, x.sides) for x in (public[-1], secret[-1])] == [("deck:b", 2), ("deck:a", 1)]


def test_a_packs_own_rule_for_pictures_does_not_touch_the_copies_of_a_card(tmp_path):
    own = {"html": "<h2>{{ card.name }}</h2>", "css": "img { display: none }"}
    job = job_of(pack_of(tmp_path, "Name,Qty\nFlood,3", "template: card.html", **own))
    assert page_text(drawn(job.sheets[0], job)[0]).lower().count("flood") == 3


def test_a_dagger_in_the_name_of_a_copied_card_is_not_a_ruling(tmp_path):
    job = job_of(pack_of(tmp_path, "Name,Qty\nBill †,9"))
    assert "ruling" not in page_text(drawn(job.sheets[0], job)[1])


def test_the_longest_card_is_whole_when_it_is_turned(tmp_path):
    table = "Name,Picture,Qty\nFlood,art.png,2"
    job = job_of(pack_of(tmp_path, table, "size: 178 x 66 mm, back: yes"))
    for page in drawn(job.sheets[0], job):
        _, top, _, bottom = extent(magenta(page))
        assert bottom - top == pytest.approx(176, abs=1)


def test_for_the_preview_a_page_with_backs_does_not_depend_on_the_cards_of_another(tmp_path):
    def first_page(last_card):
        job = job_of(pack_of(tmp_path, f"Name,Qty\nFlood,4\n{last_card},1", "back: yes"))
        return fingerprint(job.sheets[0].compose(job.settings)[0], {})

    assert first_page("Fire") == first_page("Frost")


def test_turned_cards_at_the_head_and_foot_of_letter_keep_all_their_art(tmp_path):
    pack = pack_of(tmp_path, "Name,Copies\nOne,8", "back: decks/art.png")
    job = job_of(pack, paper="letter", duplex=True, duplex_offset=(0, 5))
    _, reverse = drawn(*job.sheets, job)
    assert magenta(reverse).sum() / 16 == pytest.approx(8 * 63.5 * 88.9, 0.006)


@cache
def bundled_job(game):
    return prepare(game, {}, Problems())


@pytest.mark.parametrize(
    ("game", "decks"),
    [
        ("left-416-dead", {"gear": False}),
        ("the-fight", {"gear": False}),
        ("yonkers", {"loot": False, "gm-pieces": True}),
        ("infestation", {"scenario": True}),
    ],
)
def test_the_games_own_cards_are_decks(game, decks):
    assert {deck.id: deck.gm_only for deck in decks_of(bundled_job(game).sheets)} == decks


def test_for_a_shop_colour_fills_the_bleed_and_text_keeps_clear_of_the_trim(tmp_path):
    job = job_of(pack_of(tmp_path), only=["deck", "gear:first-aid-kit"])
    gear, own = decks_of(job.sheets)
    for deck, sheet in (gear, *face_sheets(gear, BLEED)), (own, back_sheet(own, BLEED)):
        [page] = drawn(sheet, job)
        width, height = (side + 2 * BLEED for side in deck.size)
        assert page_size(page) == pytest.approx((width, height), abs=0.06)
        assert (pixels(page)[[1, 1, -2, -2], [1, -2, 1, -2]].min(axis=1) < 245).all()
        text = page.get_textpage()
        boxes = np.array([text.get_rect(n) for n in range(text.count_rects())]) / MM
        assert min(boxes.min(), *((width, height) - boxes[:, 2:]).flat) > 2 * BLEED - 0.3


def test_a_long_deck_is_drawn_in_batches_and_exported_whole(tmp_path):
    job = job_of(pack_of(tmp_path, "Name,Copies\n" + "Same,7\n" * 20))
    [deck] = decks_of(job.sheets)
    assert [sheet.batch for sheet in job.sheets] == [1, 2, 3]
    assert [card.id for card in deck.cards] == ["same", *(f"same-{n}" for n in range(2, 21))]


def test_a_template_gets_each_column_and_what_it_leaves_out_is_reported(tmp_path):
    html = "{{ card.name }} / {{ card.range_m }} / {{ card.text|prose|pictograms }} {{ card.type }}"
    problems = Problems()
    pack = pack_of(tmp_path, settings="template: card.html, gm_only: yes", html=html)
    job = prepare(str(pack), {"only": ["deck"]}, problems)
    report_unprinted(job, problems)
    assert [(str(each.where), each.code) for each in problems] == [
        ("decks/events.csv:2 (column D)", "unprinted-text")
    ]
    text = page_text(drawn(*job.sheets, job)[0])
    assert all(words in text for words in ("Power Cut / 007 /", "Quiet / /", "GM ONLY"))


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("\n{{ card.cots }}", "templates/card.html:2: .* the card has nothing called `cots`"),
        ("\n{{ card.__class__.__name__ }}", "templates/card.html:2: This template cannot be"),
        ('<div style="position: absolute; left: 1mm">Edge</div>', "trimming could cut it"),
    ],
)
def test_a_faulty_template_is_blamed(tmp_path, html, words):
    job = job_of(pack_of(tmp_path, "Name\nOne", "template: card.html", html=html))
    with pytest.raises(ContentError, match=words):
        drawn(*face_sheets(job.decks[0], BLEED), job)


@pytest.mark.parametrize(
    ("table", "settings", "where", "words"),
    [
        ("Name,Copies\nA,-1", "", "decks/events.csv:2 (column B)", "at least 0"),
        ("Name,Count\nA,lots", "", "decks/events.csv:2 (column B)", "a whole number"),
        ("Name,Copies\nA,1000000", "", "decks/events.csv:2 (column B)", "at most 200"),
        ("Name,Copies\n" + "A,200\n" * 11, "", "decks/events.csv:12 (column B)", "2,000 cards"),
        ("Name\n" + "A\n" * 2001, "", "decks/events.csv:2002", "2,000 cards"),
        ("Name,Text\n,Nameless", "", "decks/events.csv:2", "needs `name`"),
        ("Name,Picture\nA,chainsow", "", "decks/events.csv:2 (column B)", "`chainsaw`"),
        ("Name,Picture\nA,gone.png", "", "decks/events.csv:2 (column B)", "no file `gone.png`"),
        ("Name,Text\nA,:skul:", "", "decks/events.csv:2 (column B)", "`skull`"),
        ("Name,Image\nA,rat.png", "", "decks/events.csv:1 (column B)", "head it `Picture`"),
        ("Name\nA", "size: pocker", "pack.yaml:3", "`poker`"),
        ("Name\nA", "size: 2.5 x 3.5", "pack.yaml:3", "Write inches like"),
        ("Name\nA", "back: skul", "pack.yaml:3", "`skull`"),
        ("Name\nA", "template: gone.html", "pack.yaml:3", "no `gone.html` in templates/"),
        ("Name\nA", "colours: {Hazard: danger}", "pack.yaml:3", "has the type `Hazard`"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_is_located(tmp_path, table, settings, where, words):
    [problem] = problems_of(pack_of(tmp_path, table, settings))
    assert (str(problem.where), words in problem.message) == (where, True), problem


def test_any_drawing_can_be_named(tmp_path):
    names = ["Zoey", "hunter", "Safe House", "Whatever", "flashlight", "anchor", "zombie"]
    job = job_of(pack_of(tmp_path, "Name,Picture\n" + "".join(f"A,{name}\n" for name in names)))
    pictures = {pixels(page).tobytes() for page in drawn(*face_sheets(job.decks[0], 0), job)}
    assert len(pictures) == len(names)


def test_each_sheet_of_a_workbook_and_each_yaml_file_is_a_deck(tmp_path):
    yaml = "- Name: Rat\n  hit_points: 4\n  tags: [wet, cold]\n  id: V.1\n"
    write_pack(tmp_path, {"decks/Vermin.yaml": yaml, "docs/about.md": "Not a slip for decks."})
    book = openpyxl.Workbook()
    for sheet in book.active, book.create_sheet("Good Luck"):
        sheet.append(["Name", "Copies"])
        sheet.append([7, 2])
    book.save(tmp_path / "decks" / "fate.xlsx")
    decks = {deck.id: deck.cards[0] for deck in job_of(tmp_path).decks}
    assert {id_: (card.name, card.copies) for id_, card in decks.items()} == {
        "vermin": ("Rat", 1),
        "fate": ("7", 2),
        "good-luck": ("7", 2),
    }
    assert decks["vermin"].stats == [("Hit points", "4"), ("Tags", "wet, cold"), ("Id", "V.1")]
    assert problems_of(tmp_path) == []


def test_a_pack_replaces_and_omits_inherited_decks_and_keeps_their_settings(tmp_path):
    (pack_of(tmp_path / "base", settings="size: tarot") / "decks" / "loot.csv").write_text(
        "Name\nA"
    )
    own = {"decks/events.csv": "Name\nNew"}
    write_pack(tmp_path / "own", own, "extends: ../base\nomit: {decks: loot}")
    [deck] = job_of(tmp_path / "own").decks
    assert ([card.name for card in deck.cards], deck.size) == (["New"], SIZES["tarot"])


def test_new_writes_a_deck_that_list_shows_and_never_overwrites_it(tmp_path):
    write_pack(tmp_path)
    first, again = (run("new", "deck", "Bad Luck", "--pack", tmp_path) for _ in range(2))
    assert (first.exit_code, again.exit_code) == (0, 2)
    listed = json.loads(run("list", tmp_path, "--json").stdout)
    assert [each["id"] for each in listed["items"] if each["kind"] == "decks"] == ["bad-luck"]
    assert {"kind": "deck", "title": "Decks", "ids": ["bad-luck"]} in listed["sheets"]
    assert listed["problems"] == []
