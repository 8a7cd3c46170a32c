import pypdfium2.raw as raw
import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Label, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.problems import Location, Text
from tests.pages import page_text

HERE = Location("survivors/meg.yaml", 7)
BOX = '<div data-fit="9" style="width: 60mm; height: 20mm; font-size: 14pt"><p>{{ goal }}</p></div>'
DISC = group(Shape(ellipse((0, 0), 30), Role.DANGER))


def words(count):
    return Text(" ".join(f"w{n}" for n in range(count)), HERE)


def found(problems):
    return {(problem.code, problem.where) for problem in problems}


def type_size(page, word):
    text = page.get_textpage()
    index, _ = text.search(word).get_next()
    return raw.FPDFText_GetFontSize(text, index) * 0.75


def test_text_that_fits_keeps_its_size(draw):
    assert type_size(draw(BOX, goal=words(5)), "w0") == pytest.approx(14, abs=0.01)


def test_long_text_is_shrunk_and_all_printed(draw):
    page = draw(BOX, goal=words(30))
    assert words(30) in page_text(page)
    assert 9 <= type_size(page, "w0") < 14


def test_text_that_needs_many_tries_does_not_fall_to_its_least_size(draw):
    style = "height: 108mm; font-size: 60pt; line-height: 1"  # 8 mm are left, for 22 pt
    page = draw(f'<div data-fit="9" style="{style}"><div style="height: 100mm"></div>Late</div>')
    assert 18 < type_size(page, "Late") < 24


@pytest.mark.parametrize("goal", [words(90), words(9000), Text("w" * 70, HERE)], ids=len)
def test_text_too_long_for_the_smallest_type_fails_at_its_line(refused, goal):
    assert found(refused(BOX, goal=goal)) == {("overflow", HERE)}


def test_text_that_runs_off_the_foot_of_the_page_fails(refused):
    assert found(refused("<p>{{ goal }}</p>", goal=words(4000))) == {("overflow", HERE)}


def test_an_overflow_blames_the_users_text_before_longer_bundled_text(refused):
    bundled = Text("rule " * 40, Location("rules/fight.md", 3, bundled=True))
    html = BOX.replace("{{ goal }}", "{{ rule }} {{ goal }}")
    assert found(refused(html, rule=bundled, goal=words(20))) == {("overflow", HERE)}


def test_text_after_a_run_in_title_is_blamed_for_its_own_faults_alone(refused):
    title = Text("Goal 山", Location("rules/fight.md", 3))
    html = "<p><b>{{ title }}.</b> {{ goal }} <i>川</i></p>"
    problems = refused(html, title=title, goal=Text("Climb 木", HERE))
    blamed = {char: each.where for each in problems for char in "山木川" if char in each.message}
    assert blamed == {"山": title.where, "木": HERE, "川": Location("templates/trial-0.html")}


def test_a_label_too_long_for_its_piece_fails_at_its_line(refused):
    piece = group(Shape(Box(0, 0, 20, 5).polygon, Role.PANEL), Label(words(20), Box(0, 0, 20, 5)))
    assert found(refused("{{ plate(piece) }}", piece=piece.turned(90))) == {("overflow", HERE)}


@pytest.mark.parametrize(
    ("html", "code"),
    [
        ('<p style="display: none">{{ goal }}</p>', "lost-text"),
        ('<p style="visibility: hidden">{{ goal }}</p>', "lost-text"),
        ('<p style="font-size: 8pt">{{ goal }}</p>', "small-type"),
        ('<div style="font-size: 6.5pt">{{ goal }}</div>', "small-type"),
        ('<p style="transform: scale(0.5)">{{ goal }}</p>', "small-type"),
        ('<p style="position: absolute; left: -6mm">{{ goal }}</p>', "margin"),
        ('<p style="position: absolute">{{ goal }}</p><p>Underneath</p>', "text-over-text"),
        (
            '{{ picture(disc) }}<p style="position: absolute; top: 30mm">{{ goal }}</p>',
            "text-over-picture",
        ),
    ],
)
def test_each_fault_is_found_at_the_line_of_its_text(refused, html, code):
    problems = refused(html, goal=words(3), disc=DISC)
    assert {problem.code for problem in problems} == {code}
    assert code == "text-over-text" or problems[0].where == HERE


def test_a_panel_in_the_margin_is_the_templates_fault(refused):
    style = "position: absolute; left: -9mm; width: 9mm; height: 9mm; background: black"
    [problem] = refused(f'<div class="bleed" style="{style}"></div>')
    assert (problem.code, problem.where.file) == ("margin", "templates/trial-0.html")
    assert "div.bleed" in problem.message


def test_text_may_stand_in_a_pictures_empty_corner(draw):
    page = draw('{{ picture(disc) }}<p style="position: absolute; top: 0">Fig. 1</p>', disc=DISC)
    assert "Fig. 1" in page_text(page)


def test_a_letter_that_no_font_has_is_named(refused):
    [problem] = refused("<p>{{ name }}</p>", name=Text("Meg 猫", HERE))
    assert (problem.code, problem.where) == ("missing-glyph", HERE)
    assert "U+732B" in problem.message


def test_a_style_that_the_engine_ignores_fails_the_page(refused):
    [problem] = refused('<p style="colour: red">Hello</p>')
    assert "colour" in problem.message


@pytest.mark.parametrize("anchor", ["top", "middle", "bottom"])
def test_a_label_too_long_for_its_box_is_refused(refused, anchor):
    words = Text("Far too many words for so small a box as this", Location("gear.yaml", 4))
    piece = group(DISC, group(Label(words, Box(0, 0, 14, 4), anchor=anchor)).turned(30))
    [problem] = refused("{{ plate(piece) }}", piece=piece)
    assert (problem.code, problem.where) == ("overflow", words.where)


def test_an_invisible_character_is_not_printed_over_its_neighbours(draw):
    assert "left" in page_text(draw("<p><b>left</b><i>\N{ZERO WIDTH SPACE}</i><b>right</b></p>"))


@pytest.mark.parametrize("before", ["", "Words "])
def test_floats_that_wrap_past_the_foot_of_their_box_are_refused(refused, before):
    floats = '<div style="float: left; width: 30mm; height: 9mm">Cell</div> ' * 3
    problems = refused(f'<div style="width: 80mm; height: 12mm">{before}{floats}</div>')
    assert {problem.code for problem in problems} == {"overflow"}
