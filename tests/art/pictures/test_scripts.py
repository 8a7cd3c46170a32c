import re
from contextvars import copy_context
from statistics import mode

import numpy as np
import pytest

from printkit.art.geometry import pieces
from printkit.art.text.lettering import DISPLAY, lettering, line_width
from printkit.art.text.scripts import is_right_to_left, visual_order
from printkit.i18n import activate
from printkit.problems import ContentError, Location, Text
from printkit.theme import Theme
from tests.art.pictures.samples import write_font
from tests.pages import build

BARS = {"א": 200, "ב": 400, "ג": 600, "山": 800}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("אב Jo Li גד!", "!דג Jo Li בא"),
        ("Jo אב גד 12 go", "Jo 12 דג בא go"),
        ("אב 1.5% ג", "ג 1.5% בא"),
        ("اب 12, Jo 3", "Jo 3 ,12 با"),
        ("Jo (1-2)", "Jo (1-2)"),
        ("Jo אב (1)", "Jo (1) בא"),
        ("א\u05b8ב", "בא\u05b8"),
        ("", ""),
    ],
)
def test_mixed_text_is_put_in_order(typed, shown):
    assert visual_order(typed, right_to_left=is_right_to_left(typed)) == shown


def test_lettering_mixes_fonts_and_directions(tmp_path):
    fonts = DISPLAY, write_font(tmp_path / "bars.ttf", BARS)
    letters = sorted(pieces(lettering("אב I山 ג", fonts)), key=lambda letter: letter.bounds)
    assert [round(-letter.bounds[1], 1) for letter in letters] == [0.6, 0.7, 0.8, 0.4, 0.2]


def test_lettering_names_the_letter_that_no_font_has():
    where = Location("buildings/shop.yaml", 4)
    with pytest.raises(ContentError, match="U\\+5C71") as caught:
        lettering(Text("Café 山", where))
    assert caught.value.problems[0].where == where


def test_a_line_is_measured_in_the_fallback_fonts_of_the_active_theme(tmp_path):
    theme = Theme(fallback_fonts=(write_font(tmp_path / "bars.ttf", BARS),))
    context = copy_context()
    context.run(activate, theme)
    assert context.run(line_width, "אב", "body") == pytest.approx(1)
    assert line_width("AV", "body") < line_width("A", "body") + line_width("V", "body")


def test_greek_and_cyrillic_names_print_on_cards_and_miniatures(pack, tmp_path):
    folder = pack(name="Αλέξης José Ёж")
    for text in build(tmp_path / "out", folder, "--only", "card:meg", "--only", "minis:meg").texts:
        assert {"ΑΛΕΞΗΣ", "JOSÉ", "ЁЖ"} <= set(text.split())


def test_a_right_to_left_sentence_starts_on_the_right_of_each_line(pack, album, tmp_path):
    write_font(album.parent / "bars.ttf", BARS)
    keys = f"about: ג Q {'אבא ' * 7}Z {'אבא ' * 12}山"
    folder = pack(keys, "fonts: {fallback: bars.ttf}")
    text = build(tmp_path / "out", folder, "--only", "card:meg").pdf[0].get_textpage()
    boxes = {text.get_text_range(n, 1): text.get_charbox(n) for n in range(text.count_chars())}
    # That half of the card is upside down, so left is right and the top is the bottom.
    assert boxes["ג"][0] < boxes["Q"][0]
    assert boxes["ג"][1] < boxes["山"][1] - 5


def test_the_cutting_file_letters_a_name_in_two_scripts(pack, album, tmp_path):
    write_font(album.parent / "bars.ttf", BARS)
    folder = pack(theme="fonts: {fallback: bars.ttf}", name="אבג I")
    build(tmp_path / "out", folder, "--only", "minis:meg", "--svg")
    [svg] = (tmp_path / "out").rglob("*.svg")
    paths = re.findall(r'<path d="([^"]+)" fill="#5b594f"', svg.read_text())
    quads = re.findall(r"M[^LZ]+(?:L[^LZ]+){3}Z", "".join(paths))
    corners = [np.array(re.findall(r"[\d.]+", quad), float) for quad in quads]
    baseline = mode(each[1::2].max() for each in corners)
    bars = [each for each in corners if each[1::2].max() == baseline]
    assert len(bars) == 4
    heights = [np.ptp(bar[1::2]) for bar in sorted(bars, key=lambda bar: bar[0])]
    assert heights == sorted(heights, reverse=True)
