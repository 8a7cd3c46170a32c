import json
import re

import pytest
import shapely

from printkit.art.drawing import Label, Layer, Shape
from printkit.art.geometry import Box
from printkit.games.yonkers.sheets import cast
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.filler import words
from tests.games.yonkers.packs import SECRET, bundled, own_pack
from tests.packs import content_of
from tests.pages import build, ink_cover, numerals, only

TO_READ = ("cover", "briefing", "reference", "roster", "victory", "set-up", "gm-notes")


def text_of(whole, kind):
    pages = zip(whole.printed.manifest, whole.printed.texts, strict=True)
    return " ".join(text for page, text in pages if page["kind"] == kind).lower()


def pieces(kind, pack="yonkers"):
    """What a sheet hands to the printer and to a cutting machine."""
    job = prepare(str(pack), {"only": (kind,)}, Problems())
    return [page.cutting for page in job.sheets[0].compose(job.settings)]


def cuts(page):
    leaves = page.leaves()
    return [
        to.apply(leaf.geometry)
        for leaf, to in leaves
        if isinstance(leaf, Shape) and leaf.layer is Layer.CUT
    ]


def test_every_passage_and_loot_is_printed(whole):
    table, sealed = bundled().table, bundled().sealed
    squeezed = re.sub(r"\W", "", whole.printed.text.lower())
    for each in (*table.passages, *table.loot, *sealed.notes):
        assert re.sub(r"\W", "", each.text.lower()) in squeezed, each.id


def test_every_page_has_a_form_of_this_game(whole):
    assert all("FORM Y-" in text for text in whole.printed.texts)
    assert whole.printed.path.stat().st_size < 4_000_000


def test_the_roster_and_the_miniatures_have_everyone(whole):
    humans = bundled().table.humans
    for kind in ("roster", "minis"):
        text = text_of(whole, kind)
        assert all(human.name.lower() in text for human in humans)
    assert numerals("yonkers", "minis") == dict.fromkeys(range(1, 61), 3)
    assert text_of(whole, "minis").count("spare") >= 2 * 10
    assert len(whole.pages("minis")) == 4
    assert "25 mm scale" in text_of(whole, "minis")


def test_twenty_crates_differ_only_within_the_disc_underneath():
    *nets, flats = (net for page in pieces("crates") for net in page.items[0].items if cuts(net))
    assert len(nets) == len(cuts(flats)) == 20
    marks = [
        {
            (leaf.fill, to.apply(leaf.geometry).wkb)
            for leaf, to in net.items[0].leaves()
            if isinstance(leaf, Shape)
        }
        for net in nets
    ]
    blank = marks[-1]
    numbers = [own - blank for own in marks]
    assert [len(number) for number in numbers] == [1] * 10 + [0] * 10
    figures = [shapely.from_wkb(shape) for number in numbers for _, shape in number]
    assert len({figure.wkb for figure in figures}) == 10
    discs = [shapely.from_wkb(shape) for fill, shape in blank if fill == "paper"]
    assert any(all(disc.contains(figure) for figure in figures) for disc in discs)


@pytest.mark.parametrize(("side", "sheets"), [(10, 1), (20, 1), (25, 2), (30, 3)])
def test_the_helipads_tiles_add_up_to_its_true_size(tmp_path, side, sheets):
    pages = pieces("helipad", own_pack(tmp_path, f"house_rules: {{board: {{pad: {side}}}}}\n"))
    assert len(pages) == sheets
    labels = [leaf for page in pages for leaf, _ in page.leaves() if isinstance(leaf, Label)]
    tabs = [each.bounds for each in labels if each.text.endswith("glue")]
    outlines = [outline for page in pages for outline in cuts(page)]
    assert len(tabs) >= len(outlines) - 1
    glued = sum(tab.height * (tab.width - tab.height) for tab in tabs)  # less their shoulders
    assert sum(each.area for each in outlines) - glued == pytest.approx((side * 10) ** 2, rel=1e-4)


def test_a_ruler_is_true_and_names_each_distance(whole):
    (page,) = pieces("ruler")
    heights = {
        leaf.text: to.point(leaf.bounds.centre)[1]
        for leaf, to in page.leaves()
        if isinstance(leaf, Label)
    }
    assert heights["19"] - heights["1"] == pytest.approx(180)
    lengths = sorted(round(Box(*outline.bounds).height) for outline in cuts(page))
    assert lengths == [160, 160, 200, 200, 214, 214]
    for phrase in (
        "open a crate",
        "groans heard",
        "gunfire heard",
        "a crate reloads",
        "zombies see",
        "4 cm",
    ):
        assert phrase in text_of(whole, "ruler")


def test_nothing_is_laid_inside_the_square_that_must_be_clear():
    corners = [
        each for each in cuts(pieces("gm-pieces")[0]) if len(shapely.get_coordinates(each)) == 7
    ]
    assert len(corners) == 4
    for corner in map(shapely.Polygon, map(shapely.get_coordinates, corners)):
        assert Box(*(corner.envelope - corner).bounds).width == pytest.approx(50)


def test_a_quick_pack_has_no_sheet_that_needs_glue():
    job = prepare("yonkers", {"quick": True}, Problems())
    assert not {"building", "helipad", "ruler"} & {sheet.kind for sheet in job.sheets}
    (crates,) = (sheet for sheet in job.sheets if sheet.kind == "crates")
    (page,) = crates.compose(job.settings)
    assert len(cuts(page.cutting)) == 20


def test_ink_cover_in_colour(whole):
    assert max(ink_cover(page) for kind in TO_READ for page in whole.pages(kind)) <= 0.20
    assert max(map(ink_cover, whole.pages("roster"))) <= 0.12


def test_ink_cover_in_low_ink_on_letter(tmp_path):
    printed = build(
        tmp_path,
        "yonkers",
        *only("briefing", "reference:grabs"),
        "--ink",
        "low",
        "--paper",
        "letter",
    )
    assert max(map(ink_cover, printed.pdf)) <= 0.10


def test_house_rules_reach_every_page_that_mentions_them_even_in_larger_type(tmp_path):
    pack = own_pack(
        tmp_path / "pack",
        "house_rules: {die: 8, zombies: {sight: 55, count: 72}, headshot: {needs: 7}}\n",
        humans="name: Ζωή Жукова\nrole: Nurse\ncounts_as: soldier\nquality: hero\nkit: [shotgun]\n",
        rules="## Shot in the dark\nZombies see {{ rules.zombies.sight // 5 }} cm at night.\n",
    )
    (pack / "templates").mkdir()
    (pack / "templates/theme.css").write_text("body { font-size: 10pt }")
    kinds = only("reference", "roster", "victory", "set-up")
    printed = build(tmp_path / "out", pack, *kinds, "--players", "2", "--paper", "letter")
    for phrase in (
        "within 55 cm",
        "7 OR MORE",
        "2 IN 8",
        "Spread 72",
        "all 19 humans",
        "7–10",
        "see 11 cm at night",
    ):
        assert phrase in printed.text
    assert printed.text.count("ЖУКОВА") == 2


def test_the_largest_legal_pack_prints_on_the_shorter_paper(tmp_path):
    rules = {
        "die": 10,
        "qualities": ["Green", "Average", "Veteran", "Hero", words(16)],
        "zombies": {"count": 99, "pace": 15, "sight": 80, "groan": 21, "gunfire": 22},
        "headshot": {"needs": 10, "modifiers": [{"name": words(80), "bonus": 5}] * 30},
        "crates": {"count": 40, "numbered": 11, "reach": 1},
        "board": {"width": 180, "length": 90, "clearance": 40, "pad": 30},
    }
    gun = {"name": words(32), "use": "gun", "headshot": 5, "counts_as": words(16)}
    tool = {"name": words(31), "id": "tool", "use": "melee", "counts_as": words(16)}
    human = {"name": words(48), "role": words(120), "counts_as": "soldier", "quality": words(16)}
    kits = [[gun["name"]] * 20, ["tool"] * 20, [], ["Grenade"] * 20]
    items = {
        "kit": [gun, tool],
        "humans": [{**human, "id": f"h{n}", "kit": kits[n] if n < 4 else []} for n in range(21)],
        "loot": {"name": words(48), "crate": 11, "text": words(260)}
        | {"gives": [{"kit": gun["name"], "count": 20}] * 4},
    }
    secret = SECRET.replace("d4+2", "d12").replace("zone: 10", "zone: 18")
    secret = secret.replace("patience: 2", "patience: 4").replace("to_win: 11", "to_win: 39")
    kinds = {kind: json.dumps(each) for kind, each in items.items()}
    pack = own_pack(tmp_path / "pack", f"house_rules: {json.dumps(rules)}", secrets=secret, **kinds)
    sheets = only(*TO_READ[1:], "crates", "loot", "ruler", "gm-pieces", "minis:h0")
    printed = build(tmp_path / "out", pack, "--paper", "letter", *sheets)
    assert printed.text_of("reference").count("+5") == 31  # on as many pages as they need
    on_roster = [
        id_ for page in printed.manifest if page["kind"] == "roster" for id_ in page["ids"]
    ]
    assert sorted(on_roster) == sorted(content_of(pack).table.humans.ids)
    assert "all 39 humans" in printed.text_of("set-up")
    assert "18 × 18 CM" in printed.text_of("gm-pieces")


def test_the_smallest_legal_pack_prints(tmp_path):
    settings = """
        omit: {humans: all, loot: all, kit: all, secrets: all}
        house_rules:
          die: 4
          infection: 4
          ammunition: {single: 4, burst: 1}
          headshot: {needs: 1, modifiers: []}
          zombies: {count: 1, pace: 2, sight: 1, groan: 1, gunfire: 1, strays: 0}
          crates: {count: 1, numbered: 0}
          board: {width: 60, length: 90, clearance: 5, pad: 10}
          victory: [{soldiers: 0+, civilians: 0+, result: complete-human}]
    """
    human = "{name: Al, role: Cook, counts_as: civilian, quality: Green}"
    pack = own_pack(tmp_path / "pack", settings, humans=human)
    printed = build(tmp_path / "out", pack, *only(*TO_READ, "crates", "loot", "ruler", "minis"))
    assert all(who.weapon for who in cast.soldiers(content_of(pack).table, 2))  # for their gunfire
    assert "1 CIVILIAN" in printed.text_of("briefing")
