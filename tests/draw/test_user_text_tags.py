from xml.etree.ElementTree import fromstring, tostring

import pytest

from printkit.draw.user_text_tags import drop_needless_wrappers

GOAL = '<user-text printkit-text="1">Run</user-text>'


def dropped(html):
    drop_needless_wrappers(root := fromstring(html))
    return tostring(root, encoding="unicode")


def test_an_element_with_no_other_words_stands_for_its_text():
    assert dropped(f"<p>{GOAL}</p>") == '<p printkit-text="1">Run</p>'
    assert dropped(f"<p><b>Aim</b>: {GOAL}.</p>") == '<p printkit-words="1"><b>Aim</b>: Run.</p>'


@pytest.mark.parametrize("html", [f"<p>Aim: {GOAL}</p>", f"<p>{GOAL} {GOAL}</p>"])
def test_a_text_among_other_words_keeps_its_wrapper(html):
    assert dropped(html) == html
