import pikepdf
import pytest
from pypdfium2 import PdfDocument

from printkit.games.left416.sheets.figures import likeness
from tests.games.left416.packs import bundled, write_pack
from tests.games.left416.sheets.handouts import (
    HEALTH,
    SURVIVORS,
    extreme_pack,
    filler,
    letter_edges,
    places,
    survivor,
)
from tests.packs import content_of
from tests.pages import build, ink_cover, page_size, page_text

UPRIGHT, TURNED = (True, True), (False, False)


def upside_down(printed, number):
    page = PdfDocument(printed.path)[number]
    page.set_rotation(180)
    return page_text(page)


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    out = tmp_path_factory.mktemp("cards")
    return build(out, "--only", "card", "--survivors", "bill,hana,tariq")


def test_two_cards_fill_a_landscape_page_and_a_blank_fills_the_odd_half(cards):
    assert [page["ids"] for page in cards.manifest] == [["bill", "hana"], ["tariq", "blank"]]
    assert {page["stock"] for page in cards.manifest} == {"card"}
    assert page_size(cards.pdf[0]) == (297, 210)


def test_the_upper_half_is_turned_and_not_mirrored(cards):
    shown, own = sorted(places(cards.pdf[0], "BILL"), key=lambda place: place.y)
    assert (shown.axes, own.axes) == (TURNED, UPRIGHT)
    assert shown.y < 105 < own.y
    assert shown.size >= 36


def test_a_card_has_everything_about_its_survivor(cards):
    bill = bundled().survivors["bill"]
    wanted = [bill.concept, bill.goal, "Uzi d6 d10 0", "Pipe Bomb", "First Aid Kit"]
    wanted += ["REVELATIONS", "Goal abandoned", "REROLL", "--only card:bill", "--only card:hana"]
    assert [words for words in wanted if words not in cards.texts[0]] == []
    assert all(words in upside_down(cards, 0) for words in (bill.quote, bill.about))


def test_the_health_track_runs_in_order_along_the_bottom_edge(cards):
    found = (places(cards.pdf[0], name) for name in bundled().rules.health)
    boxes = [min(at for at in each if at.y > 150) for each in found]  # the footer says "Dead" too
    assert boxes == sorted(boxes)
    assert all(box.y > 190 for box in boxes)


def test_text_keeps_clear_of_the_cut(cards):
    assert min(abs(edge - 148.5) for edge in letter_edges(cards.pdf[0])) > 6


def test_a_blank_teaches_how_to_make_a_survivor(cards):
    text = cards.texts[1] + upside_down(cards, 1)
    steps = [each for each in bundled().passages.under("create") if each.id != "create-kit"]
    assert [each.id for each in steps if each.text not in text] == []
    assert "Tick one" in text


def test_hard_mode_drops_a_health_box_and_low_ink_is_low(tmp_path):
    printed = build(tmp_path, "--only", "card:hana,odette", "--hard-mode", "--ink", "low")
    assert "Battered" in printed.text
    assert "Bruised" not in printed.text
    assert ink_cover(printed.pdf[0]) <= 0.10


def test_a_survivor_may_be_called_blank(tmp_path):
    pack = write_pack(tmp_path, survivors=[survivor("blank", "Blank")])
    printed = build(tmp_path / "out", pack, "--only", "card", "--survivors", "blank")
    assert printed.manifest[0]["ids"] == ["blank", "blank-card"]


# Letter's cards are the narrower. scripts.extremes also sets the longest texts on A4.
@pytest.mark.parametrize(("paper", "cast"), [("a4", SURVIVORS[1:2]), ("letter", SURVIVORS)])
def test_the_longest_text_and_fullest_house_rules_fit(tmp_path, paper, cast):
    ids = ",".join(each["id"] for each in cast)
    pack = extreme_pack(tmp_path)
    printed = build(tmp_path / "out", pack, "--only", f"card:{ids},blank", "--paper", paper)
    assert all(each["goal"] in printed.text for each in cast)
    assert all(name in printed.texts[-1] for name in HEALTH[2:])
    assert max(place.size for place in places(printed.pdf[0], "Широкая")) >= 35.99


def test_a_blank_offers_no_choice_of_weapons_whose_names_it_cannot_fit(tmp_path):
    weapon = {"name": filler(40), "slot": "main", "close": "d6"}
    settings = f"house_rules: {{main_weapons: [Uzi, '{filler(40)}']}}"
    pack = write_pack(tmp_path, settings, weapons=weapon)
    printed = build(tmp_path / "out", pack, "--only", "card:blank", "--paper", "letter")
    assert "write it in" in printed.text


def test_supplies_that_a_row_cannot_offer_get_a_line_to_write_on(tmp_path):
    aids = [{"name": f"Herbal Remedy {letter}", "heals": 1} for letter in "ABCD"]
    pack = write_pack(tmp_path, first_aid=aids)
    printed = build(tmp_path / "out", pack, "--only", "card:blank", "--extras")
    assert "Herbal Remedy A" in printed.text
    assert "Herbal Remedy D" not in printed.text
    with pikepdf.open(tmp_path / "out/selection-fillable-card.pdf") as form:
        assert "Card 1: First aid: Other" in {str(each.T) for each in form.Root.AcroForm.Fields}


def test_a_goal_keeps_its_typed_lines_in_tighter_type(tmp_path):
    errands = ["Find the bus", "Feed the dog", "Phone mum", "Get home", "Sleep", "Wake"]
    pack = write_pack(tmp_path, survivors=[survivor("ada", "Ada", goal="\n".join(errands))])
    printed = build(tmp_path / "out", pack, "--only", "card:ada")
    assert len({places(printed.pdf[0], errand)[0].y // 2 for errand in errands}) == len(errands)
    assert " / " not in printed.text


def test_survivors_who_name_no_emblem_get_different_ones(tmp_path):
    people = [survivor(f"person-{n}", f"Person {n}") for n in range(20)]
    content = content_of(write_pack(tmp_path, survivors=people))
    assert len({likeness(content, who).emblem for who in content.survivors}) == 28


def test_the_shorter_health_track_of_hard_mode_fits_letter(tmp_path):
    printed = build(tmp_path, "--only", "card:blank", "--hard-mode", "--paper", "letter")
    assert "Fine Battered Messed up Crippled Dead" in printed.text
