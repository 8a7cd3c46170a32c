import re
from collections import Counter

import pypdfium2 as pdfium
import pytest

from scripts.manual import DOCS, tutorial
from scripts.manual.pages import generated_pages
from tests.pages import page_text

LINK = re.compile(r"]\((?!https:)([^)]+)\)(?!`)")  # One in backticks is an example.
TUTORIAL = tutorial.PAGE.read_text("utf-8")


def test_the_generated_pages_are_current():
    stale = [
        name for name, text in generated_pages().items() if (DOCS / name).read_text("utf-8") != text
    ]
    assert not stale, "Run `make docs`."


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.is_file()):
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8"))
    slugs = Counter(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)
    return anchor in {*slugs, *(f"{slug}-{n}" for slug in slugs for n in range(1, slugs[slug]))}


def links():
    pages = [DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md", *DOCS.rglob("*.md")]
    return [(link, page) for page in pages for link in LINK.findall(page.read_text("utf-8"))]


def test_links_and_pictures_lead_somewhere():
    assert links()
    assert [(link, page.name) for link, page in links() if not leads_somewhere(link, page)] == []
    assert not leads_somewhere("packs.md#nonesuch", tutorial.PAGE)
    assert not leads_somewhere("packs.md#items-1", tutorial.PAGE)


def test_every_page_and_picture_is_linked_to():
    linked = {(page.parent / link.partition("#")[0]).resolve() for link, page in links()}
    assert [file for file in DOCS.rglob("*.*") if file not in linked] == []


def test_the_reference_describes_what_games_share_once():
    reference = (DOCS / "reference.md").read_text("utf-8")
    for shared in ("`afro-puffs`", "`timber-frame`", "| `mini_back` |", "`assault-rifle`"):
        assert reference.count(shared) == 1, shared


def test_the_tutorial_ends_with_the_readers_own_survivors(tmp_path):
    *_, last = tutorial.follow(tmp_path, TUTORIAL)
    text = " ".join(map(page_text, pdfium.PdfDocument(last))).lower()
    for name in ("meg", "søren", "priya", "олег", "imani", "walt", "keiko"):
        assert text.count(name) >= 3, f"{name} needs two faces of a card, and a miniature"
    assert "zoey" not in text


@pytest.mark.parametrize(
    "page",
    [
        "```sh\nprintkit init a --colour\n```",
        "```sh\nprintkit check\n```\n\n```text\n1 error.\n```",
        "Save this somewhere.\n\n```yaml\nname: Meg\n```",
    ],
)
def test_a_tutorial_that_misleads_is_caught(tmp_path, page):
    with pytest.raises(tutorial.TutorialError):
        list(tutorial.follow(tmp_path, page))
