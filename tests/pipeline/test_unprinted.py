import pytest
from PIL import Image

from printkit.pipeline import unprinted
from printkit.resources import FONTS
from tests.packs import extending, write_pack
from tests.pages import only, problems, run

MEG = """\
name: Meg
concept: Unflappable Teacher
fa: 4
nfa: 7
main_weapon: uzi
goal: Find the school bus.
about: Straße, İzmir and ırmak.
"""


def reported(pack):
    return [(each["code"], each["file"], each["line"]) for each in problems(pack)]


@pytest.fixture
def filled(monkeypatch):
    """The names of the sheets that are filled in."""
    names, page_texts = [], unprinted.page_texts

    def noting(sheet, settings):
        names.append(sheet.name)
        return page_texts(sheet, settings)

    monkeypatch.setattr(unprinted, "page_texts", noting)
    return names


def test_only_the_sheets_with_a_packs_own_text_are_filled(filled, tmp_path):
    assert reported("left-416-dead") == reported(write_pack(tmp_path)) == filled == []
    files = {"survivors/meg.yaml": MEG, "rules/gm.md": "## Plan\n1. Run *fast*.\n2. Hide."}
    assert reported(write_pack(tmp_path, files)) == []
    assert filled == ["card:meg", "gm-guide:guide"]


def test_a_text_that_the_packs_template_drops_is_reported_by_check_and_build(tmp_path):
    pack = extending(
        "the-fight",
        tmp_path / "pack",
        weapons="name: Rake\ndamage: 1\nskill: Shoot\nabout: For leaves.",
    )
    assert reported(pack) == []
    write_pack(pack, {"templates/cutting.html": "<p>Rake</p>"}, "extends: the-fight")
    assert reported(pack) == [("unprinted-text", "weapons/own.yaml", 4)]
    built = run("build", pack, "--out", tmp_path / "out", *only("character-sheet:blank"))
    assert built.exit_code == 0
    assert "weapons/own.yaml:4: warning: No page prints this `about` of `rake`" in built.output


def test_an_item_that_nothing_uses_is_reported_once(tmp_path):
    kit = "name: Harpoon\nuse: gun\ncounts_as: Spear"
    assert reported(extending("yonkers", tmp_path, kit=kit)) == [
        ("unprinted-item", "kit/own.yaml", 1)
    ]


def test_a_heading_with_no_place_is_reported_only_if_it_was_changed(tmp_path):
    rules = "## Sign-off {#line-sign-off}\nQueue.\n## Goodbye {#down-sign-off}\nGo back."
    assert reported(extending("the-fight", tmp_path, rules=rules)) == [
        ("unprinted-text", "rules/own.md", 3)
    ]


def test_a_caption_of_no_effect_is_reported(tmp_path):
    pack = extending("left-416-dead", tmp_path, rules="## It sings {#caption-lullaby}\nSleep.")
    assert reported(pack) == [("unprinted-item", "rules/own.md", 1)]


def test_pictures_and_fonts_that_nothing_names_are_reported(tmp_path):
    files = {"survivors/meg.yaml": MEG + "portrait: MEG.png", "README.md": "![](shot.png)"}
    theme = "{fonts: {fallback: fonts/used.ttf}, colours: {signal: '#7fd1e8'}}"
    pack = write_pack(tmp_path, files, f"extends: left-416-dead\ntheme: {theme}")
    pictures = ("survivors/meg.png", "art/a.JPG", "art/b.png", "_spare/c.png", "output/d.png")
    for name in (*pictures, "shot.png"):
        (pack / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (600, 600), "teal").save(pack / name)
    (pack / "fonts").mkdir()
    for name in ("used.ttf", "idle.ttf"):
        (pack / "fonts" / name).write_bytes((FONTS / "Cousine_400Regular.ttf").read_bytes())
    assert reported(pack) == [("unused-file", "art/a.JPG", 1), ("unused-file", "fonts/idle.ttf", 1)]
    assert "nor 1 other beside it" in problems(pack)[0]["message"]
