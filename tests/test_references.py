import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from printkit.read.chain import bundled_packs
from scripts import references
from scripts.references import GALLERY, REFERENCES, accept, changes, gallery_pictures, page_pictures
from tests.packs import ROOT

ADVICE = "See them with `make references`."

# In a process of its own, as drawings are cached. With their noses, the plates are unchanged.
DELETE_THE_NOSE = """
import sys
from itertools import islice
from scripts.references import GALLERY, REFERENCES, changes, gallery_pictures

for name, module in list(sys.modules.items()):
    if name.startswith("printkit.art.") and callable(getattr(module, "nose", None)):
        module.nose = lambda *args, **kwargs: ()
found = changes(REFERENCES / GALLERY, islice(gallery_pictures(), 3))
print(next((name for name, before, after in found if before and after), ""))
"""


def changed(folder, pictures):
    return [name for name, *_ in changes(folder, pictures)]


@pytest.mark.parametrize("pack", bundled_packs())
def test_pages_match_their_references(bundled, pack):
    assert not changed(REFERENCES / pack, page_pictures(bundled(pack).path.parent)), ADVICE


def test_the_gallery_matches_its_references():
    assert not changed(REFERENCES / GALLERY, gallery_pictures()), ADVICE


def test_deleting_the_nose_is_a_change():
    assert subprocess.check_output([sys.executable, "-c", DELETE_THE_NOSE], cwd=ROOT).split()


def test_another_rasteriser_is_no_change(bundled, tmp_path, monkeypatch):
    def otherwise(page, width):
        """Text is smoothed for an LCD, and everything lies a quarter of a pixel off."""
        image = page.render(scale=2 * width / page.get_width(), optimize_mode="lcd").to_pil()
        moved = image.rotate(0, Image.Resampling.BILINEAR, translate=(0.5, 0.5), fillcolor="white")
        return moved.convert("RGB").reduce(2)

    built, kinds = bundled("the-fight").path.parent, ("card", "cover")
    for name, picture in page_pictures(built, kinds):
        accept(tmp_path, name, picture)
    monkeypatch.setattr(references, "printed", otherwise)
    assert len(list(tmp_path.iterdir())) == 3
    assert not changed(tmp_path, page_pictures(built, kinds))


def test_pictures_that_are_altered_new_or_gone_are_changes_until_accepted(tmp_path):
    blank = Image.new("RGB", (60, 60), "white")
    for name in ("same", "altered", "gone"):
        accept(tmp_path, name, blank)
    dotted = blank.copy()
    ImageDraw.Draw(dotted).rectangle((9, 9, 11, 11), "black")
    pictures = [("same", blank), ("altered", dotted), ("new", blank)]
    assert changed(tmp_path, pictures) == ["altered", "new", "gone"]
    for name, before, after in list(changes(tmp_path, pictures)):
        assert references.side_by_side(before, after).width > 3 * blank.width
        accept(tmp_path, name, after)
    assert not changed(tmp_path, pictures)
