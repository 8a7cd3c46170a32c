from xml.etree.ElementTree import tostring

import pytest

from printkit.draw.engine.document import HTML
from printkit.draw.html_tree import html_tree


@pytest.mark.parametrize(
    "body",
    [
        'Lead <div class="a" data-art=1 data-over-art>R &amp; R<br><img src="art:1"> tail</div>',
        "<table>\n<colgroup><col></colgroup> <tr><td><p>A</p></td></tr>\n<tr></tr>\n</table> on",
        "<p><span><div>not closed&nbsp;&copy",
        "<b><i>crossed</b></i><table>stray</table>",
        "<style>b > i { color: red }</style>",
        '<svg viewbox="0 0 1 1"><lineargradient id="a"/><use xlink:href="#a"/></svg><b>after</b>',
    ],
)
def test_html_is_read_as_weasyprint_would_read_it(body):
    html = f"<!doctype html><html lang=fr><title>T</title><body class=a4>{body}"
    assert tostring(html_tree(html)) == tostring(HTML(string=html).etree_element)


def test_a_comment_is_left_out_and_the_text_round_it_is_kept():
    assert html_tree("<p>Run<!-- or not --> and hide").findtext("body/p") == "Run and hide"
