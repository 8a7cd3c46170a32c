import re

import pypdfium2 as pdfium
import pytest

from scripts.manual import DOCS, tutorial
from scripts.manual.pages import generated_pages
from tests.pages import page_text

TUTORIAL = tutorial.PAGE.read_text("utf-8")


def test_the_generated_pages_are_current():
    stale = [
        name for name, text in generated_pages().items() if (DOCS / name).read_text("utf-8") != text
    ]
    assert not stale, "Run `make docs`."


@pytest.mark.parametrize("page", ["add-a-survivor.md", "starting.md", "gallery.md", "reference.md"])
def test_links_and_pictures_lead_somewhere(page):
    targets = re.findall(r"]\(([^)#]+)", (DOCS / page).read_text("utf-8"))
    assert targets
    assert [target for target in targets if not (DOCS / target).exists()] == []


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
