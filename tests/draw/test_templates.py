import sys

import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import Box
from printkit.options import Ink, Options, Paper
from printkit.problems import Location, Text
from tests.pages import MM, page_size, page_text

HERE = Location("survivors/meg.yaml", 1)
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory.")
SQUARE = group(Shape(Box(5, 5, 45, 25).polygon, Role.DANGER))


@pytest.mark.parametrize("name", ["<b>{{ 7*7 }}</b> & co", "Søren Ωμέγα Жанна Nguyễn", "007"])
@pytest.mark.parametrize(
    "html", ["{{ name }}", "{{ [name]|listed }}", "{{ name|inline }}", "{{ name|tied }}"]
)
def test_users_text_prints_as_typed(draw, html, name):
    assert name in page_text(draw(f"<p>{html}</p>", name=Text(name, HERE)))


@pytest.mark.parametrize(("filter_", "last_line"), [("string", "it."), ("tied", "hit it.")])
def test_a_tied_last_word_takes_another_down_with_it(draw, filter_, last_line):
    html = f'<p style="font-family:var(--mono-font);width:14.5ch">{{{{ rule|{filter_} }}}}</p>'
    lines = draw(html, rule=Text("Only a six hit it.", HERE)).get_textpage().get_text_range()
    assert last_line in [" ".join(line.split()) for line in lines.splitlines()]


def test_rules_text_is_markdown(draw):
    page = draw("{{ rule|prose }}", rule=Text("Take a **hit**.\n\n- Then *run*.", HERE))
    assert "Take a hit." in page_text(page)
    assert "*" not in page_text(page)


@pytest.mark.parametrize(
    ("paper", "size"), [(Paper.A4, (210, 297)), (Paper.LETTER, (215.9, 279.4))]
)
def test_art_is_stamped_at_true_size_where_the_layout_put_it(draw, paper, size):
    page = draw("{{ picture(art) }}", Options(paper=paper), art=SQUARE)
    red = page.render(scale=10 / MM).to_pil().convert("RGB").getchannel("G")
    main = red.crop((0, 210, red.width, 1000)).point(lambda green: 255 * (green < 128))
    assert page_size(page) == size
    assert main.getbbox() == pytest.approx((110, 20, 510, 220), abs=1)


def test_mono_reaches_both_styles_and_art(draw):
    page = draw('<h1 class="danger">Run</h1>{{ picture(art) }}', Options(ink=Ink.MONO), art=SQUARE)
    assert page.render().to_pil().convert("HSV").getchannel("S").getextrema() == (0, 0)


@pytest.mark.parametrize(
    "html",
    [
        "{{ press.theme.template_folders[0].parent.joinpath('secret').read_text() }}",
        "{{ sheet.compose.__globals__ }}",
        "{{ pictogram('hit').items[0].geometry.wkt }}",
        "{% include '../secret' %}",
        "{{ misspelt }}",
        "{{ 1 // 0 }}",
        "{% if %}",
    ],
)
def test_a_packs_template_is_sandboxed_and_its_errors_are_located(refused, tmp_path, html):
    (tmp_path / "secret").write_text("hunter2")
    [problem] = refused(html)
    assert problem.where == Location("templates/trial-0.html", 2)
    assert "hunter2" not in problem.message


def test_a_template_cannot_fetch_a_file(refused, tmp_path):
    picture = tmp_path / "own.svg"
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    [problem] = refused(f'<img src="{picture.as_uri()}">')
    assert "cannot fetch files" in problem.message


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        (
            "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
            "steps",
        ),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ 'a' * 600000 }}", "characters of HTML"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "recursion"),
        pytest.param("{{ 'a'|center(10 ** 10) }}", "too much memory", marks=ON_LINUX),
    ],
)
def test_a_template_that_would_never_finish_is_refused(refused, html, reason):
    [problem] = refused(html)
    assert problem.where.file == "templates/trial-0.html"
    assert reason in problem.message


def test_a_templates_own_svg_counts_as_a_picture(refused):
    svg = '<svg width="90" height="90"><rect width="90" height="90"/></svg>'
    [problem] = refused(svg + '<p style="position: absolute; top: 9mm">Hidden</p>')
    assert problem.code == "text-over-picture"


@pytest.mark.parametrize("how", ["tied", "inline", "prose"])
def test_a_number_stays_with_its_unit(draw, how):
    page = draw(f'<div style="width: 24mm">{{{{ "Zombies move 30 cm a turn"|{how} }}}}</div>')
    lines = page.get_textpage().get_text_range().splitlines()
    assert "Zombies move" in lines
