import numpy as np
import pytest
from PIL import Image, ImageDraw

from printkit.art.colour import Palette
from printkit.art.drawing import group
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.model import Miniature, Rank
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.packing import fits
from printkit.art.writers.pdf import to_pdf
from tests.art.pictures.samples import figure


def strokes(*lines, width=2):
    image = Image.new("RGBA", (900, 900))
    for line in lines:
        ImageDraw.Draw(image).line(line, "red", width)
    return image


ODD = {
    "dot": lambda: Image.new("RGB", (1, 1)),
    "ribbon": lambda: Image.new("RGB", (5000, 1)),
    "veil": lambda: Image.new("RGBA", (50, 50), (200, 0, 0, 20)),
    "noise": lambda: Image.fromarray(
        np.random.default_rng(1).integers(0, 256, (120, 120, 4), np.uint8)
    ),
    "hair": lambda: strokes((5, 5, 890, 890), width=1),
    "pancake": lambda: strokes((5, 400, 890, 420)),
    "islands": lambda: strokes((50, 50, 90, 200), (800, 700, 850, 890), width=40),
}


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize("side", ["front", "back"])
def test_any_picture_makes_a_portrait_and_a_miniature(tmp_path, name, side):
    files = {"front": tmp_path / "figure.png", "back": None, side: tmp_path / "odd.png"}
    figure().save(tmp_path / "figure.png")
    ODD[name]().save(tmp_path / "odd.png")
    portrait = tmp_path / "figure.png" if side == "front" else tmp_path / "odd.png"
    own = OwnPictures.of(portrait, None, **files)
    mini = Miniature("meg", own.artwork(28), Rank.HERO, "Meg", "anchor")
    [block] = flats([mini])
    assert fits(block.drawing.bounds)
    assert b"/Image" in to_pdf([group(block.drawing, own.portrait(58, 86))], Palette())
