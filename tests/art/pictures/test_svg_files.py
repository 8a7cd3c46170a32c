import pytest
from PIL import Image

from printkit.art.pictures import svg_files
from printkit.art.pictures.pixels import pixels_of
from printkit.art.svg import SvgError

ROOT = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
SQUARE = '<rect x="20" y="20" width="40" height="20" fill="#00f"/>'


def saved(folder, body, before="", size='width="210mm" height="297mm" viewBox="0 0 210 297"'):
    file = folder / "art.SVG"
    file.write_text(f"{before}{ROOT}{size}>{body}</svg>")
    return file


@pytest.mark.parametrize("size", ['viewBox="0 0 210 297"', 'width="3in" height="2in"'])
def test_a_small_drawing_on_a_large_page_is_cropped_and_sharp(tmp_path, size):
    picture = pixels_of(saved(tmp_path, SQUARE, size=size))
    assert picture.width > 2000
    assert picture.width / picture.height == pytest.approx(2, abs=0.1)


def test_an_editor_s_entities_styles_gradients_and_leftovers_are_understood(tmp_path):
    body = """<style>.a{fill:url(#b)}</style><metadata>&ns;</metadata>
        <linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>
        </linearGradient><linearGradient id="b" xlink:href="#a"/><text> </text>
        <g style="display:none"><image xlink:href="traced.png"/><text>A note</text></g>
        <a href="about.html"><rect class="a" width="100" height="100"/></a>"""
    picture = pixels_of(saved(tmp_path, body, '<!DOCTYPE svg [<!ENTITY ns "an editor">]>'))
    left, right = (picture.getpixel((x, 500))[:3] for x in (20, picture.width - 20))
    assert (left[0], right[2]) == pytest.approx((255, 255), abs=10)


def test_a_hidden_picture_that_a_clone_shows_is_not_read(tmp_path):
    Image.new("RGB", (9, 9), "red").save(private := tmp_path / "private.png")
    hidden = f'<g display="none"><image id="a" width="200" height="200" href="{private}"/></g>'
    picture = pixels_of(saved(tmp_path, f'{hidden}<use href="#a"/>{SQUARE}'))
    assert picture.convert("RGB").getchannel("R").getextrema() == (0, 0)


@pytest.mark.parametrize(
    ("body", "remedy"),
    [
        ("<text><tspan>Zap</tspan></text>", "Create Outlines"),
        ('<image href="other.png"/>', "picture inside it"),
        ('<filter><feImage href="other.png"/></filter>', "picture inside it"),
        ('<use xlink:href="other.svg#a"/>', "another file"),
        ('<style>@import "other.css";</style>', "another file"),
        ('<rect fill="url(other.svg#a)"/>', "another file"),
        ('<rect x="900" width="9" height="9"/>', "nothing on its page"),
        ("<g>" * 101 + "</g>" * 101, "over 100 deep"),
        ('<g id="a"><use href="#a"/></g>', "over 100 deep"),
        ("<g/>" * 20_000, "more than 20,000"),
        (" " * 2_000_000, "over 2 MB"),
    ],
    ids=range(11),
)
def test_what_cannot_be_drawn_is_refused_with_a_remedy(tmp_path, body, remedy):
    with pytest.raises(SvgError, match=remedy):
        pixels_of(saved(tmp_path, body))


def test_an_external_entity_is_not_read(tmp_path):
    (part := tmp_path / "part.xml").write_text(SQUARE)
    with pytest.raises(SvgError, match="plain SVG"):
        pixels_of(saved(tmp_path, "&a;", f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{part}">]>'))


def test_a_file_that_takes_too_long_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(svg_files, "MOST_SECONDS", 0)
    with pytest.raises(SvgError, match="could not be drawn"):
        pixels_of(saved(tmp_path, SQUARE))
