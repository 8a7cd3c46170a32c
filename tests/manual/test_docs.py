import re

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
    return anchor in (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)


def test_links_and_pictures_lead_somewhere():
    pages = [DOCS.parent / "README.md", *DOCS.glob("*.md")]
    links = [(link, page) for page in pages for link in LINK.findall(page.read_text("utf-8"))]
    assert links
    assert [(link, page.name) for link, page in links if not leads_somewhere(link, page)] == []
    assert not leads_somewhere("packs.md#nonesuch", tutorial.PAGE)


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
