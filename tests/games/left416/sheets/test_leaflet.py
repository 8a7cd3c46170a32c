import pypdfium2 as pdfium
import pytest

from tests.games.left416.packs import bundled
from tests.games.left416.sheets.handouts import extreme_pack, letter_edges, places
from tests.pages import build, ink_cover, page_text, run

FOLDS = {"a4": [(97, 197), (100, 200)], "letter": [(92, 185.7), (93.7, 187.4)]}


@pytest.fixture(scope="module", params=FOLDS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def leaflet(tmp_path_factory, paper):
    out = tmp_path_factory.mktemp("leaflet")
    return build(out, "--only", "leaflet", "--paper", paper, "--ink", "low")


def test_it_is_both_sides_of_one_sheet_and_light_on_ink(leaflet):
    assert [page["sides"] for page in leaflet.manifest] == [2, 2]
    assert max(map(ink_cover, leaflet.pdf)) <= 0.10


def test_text_keeps_6_mm_from_every_fold(leaflet, paper):
    for page, folds in zip(leaflet.pdf, FOLDS[paper], strict=True):
        assert min(abs(edge - fold) for edge in letter_edges(page) for fold in folds) > 5.7


def test_the_outside_reads_flap_back_front(leaflet, paper):
    titles = ("MAKE A SURVIVOR", "KNOW THE WORDS", "SO YOU ARE")
    flap, back, front = (places(leaflet.pdf[0], title)[0].x for title in titles)
    first, second = FOLDS[paper][0]
    assert flap < first < back < second < front


def test_it_has_all_that_a_newcomer_is_told(leaflet):
    topics = ("intro", "test", "play", "create", "achievement", "term")
    passages = [each for topic in topics for each in bundled().passages.under(topic)]
    assert [each.id for each in passages if each.text not in leaflet.text] == []


def test_house_rules_reach_it(tmp_path):
    pack = extreme_pack(tmp_path)
    printed = build(tmp_path / "out", pack, "--only", "leaflet", "--paper", "letter")
    for words in ("Roll a d12.", "You have 4 Revelations.", "Flamethrower", "Hamstrung"):
        assert words in printed.text


def test_a_reprint_says_that_it_is_two_sided(tmp_path):
    said = run("build", "--only", "leaflet", "--out", tmp_path).output
    texts = [said, *map(page_text, pdfium.PdfDocument(tmp_path / "selection.pdf"))]
    assert all("both sides, flipping on the short edge" in text for text in texts)
