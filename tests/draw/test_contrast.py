"""Text and pictograms can be read on their ground, whatever colours a theme gives."""

import random

import numpy as np
import pytest

from printkit.art.colour import Palette, Pigment, Role, text_on
from printkit.options import Ink
from tests.packs import extending, problems_of
from tests.pages import build, only

SCALE = 3  # pixels to the point
AWKWARD = (
    "theme: {colours: {signal: '#5b1a8b', banner: '#ffe9c9', wash: '#203050', panel: '#333', "
    "danger: '#ffc0cb', safe: '#cfc', muted: '#ddd'}}"
)


def faint_letters(page):
    """Those whose box has no contrast of 3 to 1 within it."""
    pixels = np.asarray(page.render(scale=SCALE).to_pil().convert("RGB"))
    text, height, faint = page.get_textpage(), page.get_height(), ""
    for index in range(text.count_chars()):
        if (char := text.get_text_range(index, 1)).isalnum():
            left, bottom, right, top = (round(edge * SCALE) for edge in text.get_charbox(index))
            rows = slice(round(height * SCALE) - top - 1, round(height * SCALE) - bottom + 1)
            box = pixels[rows, left - 1 : right + 1].reshape(-1, 3) / 255
            darkest, lightest = (Pigment(*box[pick(box.sum(1))]) for pick in (np.argmin, np.argmax))
            faint += char * int(darkest.contrast(lightest) < 3)
    return faint


def test_text_can_be_read_in_a_theme_of_awkward_colours(tmp_path):
    pack = extending("left-416-dead", tmp_path / "pack", AWKWARD)
    printed = build(tmp_path / "out", pack, *only("gm-guide:variants", "tokens", "poster:hunter"))
    assert [faint_letters(page) for page in printed.pdf] == [""] * len(printed.pdf)


def test_a_colour_that_has_to_change_is_reported(tmp_path):
    problems = problems_of(extending("left-416-dead", tmp_path, AWKWARD))
    roles = {each.message.split("`")[1] for each in problems if each.code == "contrast"}
    assert roles == {"wash", "panel", "danger", "safe", "muted"}
    assert {(each.severity, each.where.line) for each in problems} == {("warning", 2)}


def test_faint_letters_are_found(draw):
    assert faint_letters(draw('<p style="padding:2mm;background:#5b1a8b">Dim</p>')) == "Dim"


@pytest.mark.parametrize("ink", Ink)
def test_every_ground_has_a_colour_of_text_that_can_be_read_on_it(ink):
    chance = random.Random(1)
    grounds = set(Role) - {Role.RULE, Role.ON_SIGNAL, Role.ON_BANNER}
    for _ in range(40):
        roles = chance.sample(list(Role), chance.randint(0, len(Role)))
        palette = Palette(ink, tuple((role, f"#{chance.getrandbits(24):06x}") for role in roles))
        for ground in grounds:
            contrast = palette.resolve(ground).contrast(palette.resolve(text_on(ground)))
            assert contrast >= 2.5, (ground, palette)


def test_colours_that_can_be_read_are_kept():
    own = {"signal": "#5b1a8b", "on-signal": "#ffee00", "danger": "#aa0044", "wash": "#cceeff"}
    palette = Palette(overrides=tuple(own.items()))
    assert {role: palette.resolve(Role(role)).hex for role in own} == own
