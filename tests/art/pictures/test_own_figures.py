import subprocess
import sys

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from printkit.art.colour import Palette
from printkit.art.figures.look import Look
from printkit.art.figures.survivors import survivor
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.model import Miniature, Rank
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.pictures.pixels import pixels_of
from printkit.art.scenes.staging import Actor
from printkit.art.scenes.stand_ins import drawn_or_pictured
from printkit.art.writers.pdf import to_pdf
from tests.art.pictures.looking import patch
from tests.art.pictures.samples import GREEN, MAGENTA, figure, headshot
from tests.packs import content_of, problems_of, write_pack
from tests.pages import MM, build, only

PEOPLE = {
    "left-416-dead": "survivors: concept: Cook, fa: 4, nfa: 7, main_weapon: Uzi, goal: Live.",
    "infestation": "characters: role: Civilian",
    "the-fight": "characters: concept: Cook, brawn: 1, weapon: Pistol",
}


def pack_with(folder, game, picture, *people):
    """Each of `people` is more keys for somebody, whose id is their number."""
    kind, usual = PEOPLE[game].split(": ", 1)
    rows = (f"- {{name: P{n}, {usual}, {keys}}}\n" for n, keys in enumerate(people))
    write_pack(folder, {f"{kind}/own.yaml": "".join(rows)}, f"extends: {game}\n")
    picture.save(folder / kind / "own.png", compress_level=1)
    return folder


def robed():
    image = Image.new("RGBA", (600, 1000))
    ImageDraw.Draw(image).rectangle((150, 200, 450, 990), MAGENTA)
    ImageDraw.Draw(image).circle((300, 110), 100, GREEN)
    return image


@pytest.mark.parametrize("width", [2, 14])
def test_the_lines_of_line_art_show_on_a_flat(tmp_path, width):
    image = Image.new("RGBA", (1600, 2400))
    pen = ImageDraw.Draw(image)
    pen.circle((800, 300), 200, outline="black", width=width)
    pen.line([(800, 500), (800, 1400), (500, 2300), (800, 1400), (1100, 2300)], "black", width)
    image.save(tmp_path / "own.png", compress_level=1)
    art = OwnPictures.of(None, None, tmp_path / "own.png", None).artwork(28)
    [flat] = flats([Miniature("ada", art, Rank.HERO, "Ada", "anchor")])
    page = pdfium.PdfDocument(to_pdf([flat.drawing], Palette()))[0]
    grey = np.asarray(page.render(scale=24 / MM).to_pil().convert("L"))
    waist = grey[round((14 - flat.drawing.bounds.top) * 24)]
    border = np.flatnonzero(waist < 60)
    inside = waist[border[0] : border[-1]]
    paper = np.flatnonzero(inside > 245)
    assert len(paper) > 16
    assert inside[paper[0] : paper[-1]].min() < 230  # the line, with paper on each side


def test_mini_front_is_traced_whatever_its_shape(tmp_path):
    squat = robed().resize((900, 500))
    squat.save(tmp_path / "own.png")
    own = OwnPictures.of(None, None, tmp_path / "own.png", None)
    assert own.is_traced
    assert not OwnPictures.of(tmp_path / "own.png", None, None, None).is_traced


@pytest.mark.parametrize("key", ["mini_front", "portrait"])
def test_a_robed_figure_stands_whole_on_her_card(tmp_path, key):
    pack = pack_with(tmp_path / "pack", "left-416-dead", robed(), f"{key}: own.png")
    [page] = build(tmp_path / "out", pack, *only("card:p0")).pdf
    head, robe = (np.ptp(np.argwhere(patch(page, each))[:, 0]) for each in (GREEN, MAGENTA))
    assert robe / head == pytest.approx(4, rel=0.1)


def test_a_framed_photo_is_on_no_drawn_body(tmp_path):
    headshot().save(tmp_path / "own.png")
    own = OwnPictures.of(tmp_path / "own.png", None, None, None)
    actors = (Actor(survivor(Look(build=build_), "meg")) for build_ in ("tall", "heavy"))
    first, second = (to_pdf([drawn_or_pictured(actor, own, 0.5)], Palette()) for actor in actors)
    assert b"/Image" in first
    assert first == second


@pytest.mark.parametrize("game", PEOPLE)
def test_a_figure_follows_build_or_height(tmp_path, game):
    keys = ("look: {}", "look: {build: child}", "height: 130 cm")
    people = (f"mini_front: own.png, {each}" for each in keys)
    pack = pack_with(tmp_path / "pack", game, robed(), *people)
    [page] = build(tmp_path / "out", pack, *only("minis:p0,p1,p2"), "--scale", 28).pdf
    robes = patch(page, MAGENTA, 4).sum(axis=0) / 4 / MM
    runs = np.split(robes, np.flatnonzero(np.diff(robes > 0)) + 1)[1::2]
    heights = sorted(run.max() * 980 / 790 for run in runs)
    assert heights == pytest.approx([21.7, 1300 / 56, 28 / 0.93], abs=0.5)


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("concept: Wheelchair Racer", 0.78),
        ("look: {aid: wheelchair}", 0.78),
        ("concept: Lost Kid", 0.72),
        ("concept: Lost Kid, look: {build: tall}", 1.08),
        ("concept: Wheelchair Racer, height: 168.6", 1),
        ("look: {build: short}", 0.87),
    ],
)
def test_a_figure_is_as_tall_as_its_words_say_unless_its_keys_differ(tmp_path, keys, size):
    pack = pack_with(tmp_path, "infestation", robed(), f"mini_front: own.png, {keys}")
    assert content_of(pack).characters["p0"].pictures.size == pytest.approx(size)


def test_a_vast_animation_is_refused_before_it_is_decoded(tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.read.limits.ANIMATION_PIXELS", 100)
    pack = pack_with(tmp_path, "infestation", robed(), "portrait: own.webp")
    frames = [Image.new("RGB", (20, 20), colour) for colour in (GREEN, MAGENTA)]
    frames[0].save(pack / "characters/own.webp", save_all=True, append_images=frames[1:])
    assert any("Save one frame" in each.message for each in problems_of(pack))


@pytest.mark.parametrize(
    ("typed", "is_read"),
    [
        *(
            (each, True)
            for each in ("130", "1.3", "'1,30 m'", "130cm", "4 ft 3 in", "4\u20193\u201d")
        ),
        *((each, False) for each in ("5", "tall", "4 cm", "130 m")),
    ],
)
def test_a_height_is_typed_in_any_usual_way(tmp_path, typed, is_read):
    pack = pack_with(tmp_path, "infestation", figure(), f"mini_front: own.png, height: {typed}")
    if is_read:
        assert content_of(pack).characters["p0"].height == pytest.approx(130, abs=0.5)
    else:
        [problem] = problems_of(pack)
        assert "like `130 cm`" in problem.message


def test_a_height_with_no_picture_is_reported(tmp_path):
    [problem] = problems_of(pack_with(tmp_path, "infestation", figure(), "height: 130"))
    assert "follows its `look`" in problem.message


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
@pytest.mark.parametrize("name", ["own.png", "own.webp"])
def test_a_large_picture_is_held_about_once(tmp_path, name):
    image = Image.new("RGBA", (4000, 4000))
    image.paste(MAGENTA, (100, 100, 3900, 3900))
    image.save(tmp_path / name, compress_level=1, lossless=True, method=0)
    program = (
        "import re, sys; from pathlib import Path;"
        "from printkit.art.pictures.pixels import pixels_of;"
        "status = Path('/proc/self/status').read_text;"
        "peak = lambda: int(re.search(r'HWM:\\s*(\\d+)', status())[1]);"
        "before = peak(); pixels_of(Path(sys.argv[1])); print(peak() - before)"
    )
    kilobytes = int(subprocess.check_output([sys.executable, "-c", program, tmp_path / name]))
    assert kilobytes * 1024 < 2.5 * 4 * 4000**2


def test_a_small_figure_on_a_vast_canvas_keeps_its_pixels(tmp_path):
    image = Image.new("LA", (3000, 3000))
    image.paste((90, 255), (1000, 1000, 1300, 1900))
    image.paste((0, 0), (1000, 1000, 1100, 1100))
    image.save(tmp_path / "own.png", compress_level=1)
    assert pixels_of(tmp_path / "own.png").size == (300, 900)
