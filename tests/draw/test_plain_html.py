import random
from xml.etree.ElementTree import tostring

import pytest

from printkit.draw.engine import document
from printkit.draw.plain_html import plain_body, split_document
from tests.pages import page_text

HTML = document.HTML
TAGS = "b br col colgroup dd div dl h1 h2 img li p span table tbody td thead tr ul user-text"
ATTRIBUTES = ("", "", ' class="a > b"', " data-x", " n=1 n=2", ' alt="&amp;&#39;"\n', " A=1", "/")
TEXTS = ("", "", "", " ", "\n", "word", "a &lt; b", "&nbsp;", "&copy", "1 < 2", "\r", "<!-- c -->")


def fully_parsed(html):
    return tostring(HTML(string=f"<!doctype html><body>{html}").etree_element.find("body"))


def markup(dice, depth):
    tag = dice.choice(TAGS.split())
    inside = "".join(markup(dice, depth - 1) for _ in range(dice.randint(0, min(depth, 2))))
    end = f"</{tag}>" if dice.random() < 0.9 else ""
    return f"<{tag}{dice.choice(ATTRIBUTES)}>{dice.choice(TEXTS)}{inside}{end}{dice.choice(TEXTS)}"


@pytest.mark.parametrize(
    "html",
    [
        'Lead <div class="a" data-art=1 data-over-art>R &amp; R<br><img src="art:1"> tail</div>',
        "<table>\n<colgroup><col></colgroup> <tr><td><p>A</p></td></tr>\n<tr></tr>\n</table> on",
        "<ul><li><b>A</b><ol><li>B</li></ol></li></ul><dl><dt>C</dt><dd>D</dd></dl>",
    ],
)
def test_plain_html_is_read_as_a_full_parser_reads_it(html):
    body = plain_body(html)
    assert body is not None
    assert tostring(body) == fully_parsed(html)


@pytest.mark.parametrize(
    "html",
    [
        "<p><span><div></div></span></p>",
        "<b><i></b></i>",
        "<div>",
        "</body>",
        "<table>stray</table>",
        "<table><tr></tr></tbody><tr></tr><td></td></table>",
        "<svg></svg>",
        "<style>b { color: red }</style>",
    ],
)
def test_other_html_is_left_whole_to_the_full_parser(html):
    page = f"<!doctype html><html><body>{html}</body></html>"
    assert split_document(page) == (page, None)


def test_random_html_is_never_misread():
    dice = random.Random(1)
    samples = [markup(dice, 3) for _ in range(4000)]
    read = {html: body for html in samples if (body := plain_body(html)) is not None}
    assert len(read) > 100
    for html, body in read.items():
        assert tostring(body) == fully_parsed(html), html


def test_the_full_parser_is_spared_the_body_of_an_ordinary_page(draw, monkeypatch):
    given = []
    monkeypatch.setattr(document, "HTML", lambda **named: given.append(named) or HTML(**named))
    assert "Run & hide" in page_text(draw("<p>{{ goal }}</p>", goal="Run & hide"))
    assert not any("hide" in each["string"] for each in given)
