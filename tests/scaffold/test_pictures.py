import pytest
from PIL import Image

from tests.packs import content_of
from tests.pages import run
from tests.scaffold.helpers import loaded, snapshot


@pytest.mark.parametrize(
    ("given", "named", "pictures"),
    [("../Me.PNG", "meg-portrait.png", 2), ("me.png", "../me.png", 1)],
)
def test_a_picture_is_copied_only_from_outside_the_pack(pack, given, named, pictures):
    Image.new("RGB", (600, 800)).save(given)
    result = run("new", "survivor", "Meg", "--portrait", given, "--focus", "50, 30")
    assert result.exit_code == 0, result.output
    assert loaded(pack / "survivors/meg.yaml")["portrait"] == named
    assert content_of(pack).survivors["meg"].portrait.is_relative_to(pack)
    assert sum(path.suffix.lower() == ".png" for path in snapshot(pack.parent)) == pictures


def test_a_copy_of_an_inherited_survivor_brings_its_picture(pack):
    Image.new("RGB", (600, 800)).save("me.png")
    run("new", "survivor", "Meg", "--portrait", "me.png", "--focus", "20, 30")
    child = pack.parent / "child"
    run("init", child, "--extends", pack)
    assert run("new", "survivor", "Meg", "--pack", child).exit_code == 0
    copy, original = (content_of(folder).survivors["meg"] for folder in (child, pack))
    assert (copy.portrait.parent, copy.focus) == (child / "survivors", original.focus)


def test_a_missing_or_false_picture_is_refused(pack):
    assert "There is no file" in run("new", "survivor", "Meg", "--portrait", "me.png").output
    (pack / "me.png").write_text("words")
    assert "is not a PNG" in run("new", "survivor", "Meg", "--portrait", "me.png").output
    assert not (pack / "survivors").exists()
