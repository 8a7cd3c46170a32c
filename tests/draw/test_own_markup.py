"""A pack's own templates may use any HTML, and users' text must not disturb it."""

from itertools import pairwise

import pytest

from printkit.draw.worker_tasks import draw as draw_sheet
from printkit.pipeline.job import prepare
from printkit.problems import ContentError, Location, Problems, Text
from tests.packs import write_pack
from tests.pages import MM, build, page_text

HERE = Location("survivors/meg.yaml", 7)
LOGO = '<svg width="9" height="9" style="position:absolute;top:30mm;left:8mm">{}<rect/></svg>'


def pixels(page):
    return page.render(scale=1).to_pil().tobytes()


@pytest.mark.parametrize("display", ["flex", "grid"])
def test_text_with_emphasis_is_one_item_of_its_box(draw, display):
    html = '<div style="display:%s">{{ rule|inline }}</div>'
    rule = Text("Roll **two** dice for every attack", HERE)
    assert pixels(draw(html % display, rule=rule)) == pixels(draw(html % "block", rule=rule))


def test_a_templates_attribute_is_not_taken_for_tracing(draw):
    html = '<style>b::before{content:attr(data-n) ". "}</style><b data-n="12">{{ name }}</b>'
    assert "12. Meg" in page_text(draw(html, name=Text("Meg", HERE)))


def test_users_text_can_be_an_attribute(draw):
    html = '<style>.meg::before{content:attr(title)}</style><p class="{{ id }}" title="{{ job }}">'
    page = draw(html, id=Text("meg", HERE), job=Text('Nurse <"A&E">', HERE))
    assert 'Nurse <"A&E">' in page_text(page)
    assert "user-text" not in page_text(page)


@pytest.mark.parametrize(
    "html", ["<p>{{ nothing }}</p>Kept", "<p><b></b></p>Kept", "<a><div>Kept</div></a>"]
)
def test_an_empty_line_overflows_nothing(draw, html):
    assert "Kept" in page_text(draw(html, nothing=Text("", HERE)))


@pytest.mark.parametrize(
    "notes",
    [
        "<title>Logo</title>",
        "<desc>Our club's</desc>",
        "<defs><style>rect{fill:red}</style></defs>",
        "<metadata><dc:format>image/svg+xml</dc:format></metadata>",
    ],
)
def test_what_editors_note_in_an_svg_is_not_lost_text(draw, notes):
    assert "Kept" in page_text(draw(LOGO.format(notes) + "Kept"))


def test_words_drawn_in_an_svg_are_refused(refused):
    assert [problem.code for problem in refused(LOGO.format("<text>Hi</text>"))] == ["lost-text"]


@pytest.mark.parametrize("rows", [200, 2000])
def test_a_tag_left_open_in_a_loop_is_the_templates_fault(refused, rows):
    [problem] = refused("{% for _ in range(rows) %}<div>Row{% endfor %}", rows=rows)
    assert problem.where.file == "templates/trial-0.html"
    assert "not closed" in problem.message


def cutting_file(folder, page):
    template = '{% extends "cutting.html" %}{% block page %}' + page + "{% endblock %}"
    pack = write_pack(folder, {"templates/cutting.html": template})
    job = prepare(str(pack), {"only": ("minis:bill",), "svg": True}, Problems())
    return draw_sheet(job.sheets[0], job.settings).pages[0].svgs


def test_a_templates_own_svg_leaves_the_cutting_file_alone(tmp_path):
    plain = cutting_file(tmp_path / "plain", "{{ super() }}")
    assert cutting_file(tmp_path / "logo", LOGO.format("") + "{{ super() }}") == plain


def test_a_cutting_file_needs_the_pieces_on_the_page(tmp_path):
    with pytest.raises(ContentError) as caught:
        cutting_file(tmp_path, "")
    [problem] = caught.value.problems
    assert "plate(pieces)" in problem.message


@pytest.mark.parametrize(
    ("base", "template", "sheet"),
    [
        ("left-416-dead", "left416/range-map", "range-map:general"),
        ("left-416-dead", "left416/gm-guide", "gm-guide:guide"),
        ("infestation", "infestation/chart", "chart:blank"),
    ],
)
def test_own_content_is_not_put_in_the_bundled_grid(tmp_path, base, template, sheet):
    content = '<p>One</p><p>Two</p><p style="height: 150mm">Three</p>'
    page = f'{{% extends "base.html" %}}{{% block content %}}{content}{{% endblock %}}'
    pack = write_pack(tmp_path, {f"templates/{template}.html": page}, f"extends: {base}")
    text = build(tmp_path / "out", pack, "--only", sheet).pdf[0].get_textpage()
    words = ("One", "Two", "Three")
    tops = [text.get_charbox(text.search(word, match_case=True).get_next()[0])[3] for word in words]
    assert all(2 < (upper - lower) / MM < 9 for upper, lower in pairwise(tops))
