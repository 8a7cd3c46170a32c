import re
from base64 import b64decode

import numpy as np
import pikepdf
import pytest
from PIL import ExifTags, Image, ImageCms

from printkit.art.drawing import Bitmap, group
from printkit.art.geometry import Box
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.pictures.photos import Photo
from printkit.art.pictures.pixels import encoded, pixels_of
from printkit.options import Ink
from printkit.pipeline.job import prepare
from printkit.preview.file_watcher import snapshot
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import Problems
from tests.art.pictures.looking import images, patch
from tests.art.pictures.samples import BLUE, GREEN, MAGENTA, RED, figure, headshot
from tests.pages import build, problems, run

CARD, MINI = ("--only", "card:meg"), ("--only", "minis:meg")


def test_a_phones_photo_prints_upright_at_300_ppi_and_without_its_metadata(pack, album, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "SECRET"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SECRET"
    sideways = headshot((1500, 2000)).rotate(90, expand=True)
    sideways.save(album / "meg.jpg", exif=exif, comment="SECRET", xmp=b"SECRET")
    printed = build(tmp_path / "out", pack("portrait: meg.jpg"), *CARD, *MINI, "--svg")

    card, mini = printed.pdf
    cap, shoulders = (np.argwhere(patch(card, colour)).mean(axis=0) for colour in (MAGENTA, GREEN))
    assert cap[0] > shoulders[0] + 100  # that half of the card is upside down until it is folded
    assert cap[1] == pytest.approx(shoulders[1], abs=25)
    assert patch(mini, MAGENTA).any()
    standee, portrait = sorted(images(printed), key=lambda image: image.height)
    assert (standee.format, portrait.format) == ("JPEG", "JPEG")
    assert portrait.height == pytest.approx(86.5 / 25.4 * 300, rel=0.1)

    with pikepdf.open(printed.path) as pdf:
        stored = [each.read_raw_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream)]
    [svg] = (tmp_path / "out").rglob("*.svg")
    inline = [b64decode(data) for data in re.findall(r'base64,([^"]+)', svg.read_text())]
    assert len(inline) == 2
    assert not any(b"SECRET" in data or b"Exif" in data for data in (*stored, *inline))


def test_a_spreadsheet_names_pictures_and_a_focus(pack, album, tmp_path):
    headshot((3000, 1000), at=0.85).save(album / "wide.jpg")
    table = (
        "Name,Concept,FA,NFA,Main Weapon,Goal,Portrait,Focus\n"
        "Ann,Calm Cook,4,7,Uzi,Live.,wide.jpg,85% 40%\nBo,Calm Cook,4,7,Uzi,Live.,wide.jpg,\n"
    )
    folder = pack(files={"survivors/cast.csv": table})
    [page] = build(tmp_path / "out", folder, "--only", "card:ann,bo").pdf
    ann, bo = np.array_split(patch(page, MAGENTA), 2, axis=1)
    assert ann.any()
    assert not bo.any()


@pytest.mark.parametrize("ink", ["mono", "low"])
def test_pictures_follow_the_ink(pack, album, tmp_path, ink):
    Image.new("RGB", (600, 800), BLUE).save(album / "meg.png")
    [image] = images(build(tmp_path / "out", pack("portrait: meg.png"), *MINI, "--ink", ink))
    expected = {"mono": (43, 43, 43), "low": (114, 114, 234)}[ink]
    assert image.convert("RGB").getpixel((9, 9)) == pytest.approx(expected, abs=4)


def test_a_cut_out_is_traced_and_backed_by_its_silhouette(pack, album, tmp_path):
    figure().save(album / "meg.png")
    printed = build(tmp_path / "out", pack("mini_front: meg.png"), *MINI, "--minis", "flat")
    [page], [image] = printed.pdf, images(printed)
    assert not (np.asarray(image.convert("RGB")) == RED).all(axis=2).any()
    coat, back = patch(page, MAGENTA, 4), patch(page, (0x6A, 0x70, 0x80), 4)
    assert back.sum() > coat.sum() > 1000
    row, column = np.argwhere(coat.T)[-1][::-1]  # the fingertips
    assert patch(page, (0x17, 0x16, 0x0F), 4)[row, column + 3 : column + 8].all()


def test_front_and_back_are_separate_from_the_portrait(pack, album, tmp_path):
    figure().save(album / "front.png")
    figure(GREEN).save(album / "back.webp", lossless=True)
    Image.new("RGB", (600, 800), (0, 255, 255)).save(album / "meg.png")
    keys = "portrait: meg.png\nmini_front: front.png\nmini_back: back.webp"
    card, mini = build(tmp_path / "out", pack(keys), *CARD, *MINI).pdf
    colours = (0, 255, 255), MAGENTA, GREEN
    assert [patch(card, colour).any() for colour in colours] == [True, False, False]
    assert [patch(mini, colour).any() for colour in colours] == [False, True, True]


def test_a_figure_stands_at_scale_without_its_margins_or_specks(tmp_path):
    figure().save(tmp_path / "meg.png")
    art = OwnPictures.of(tmp_path / "meg.png", None, None, None).artwork(28)
    assert art.height == pytest.approx(28 / 0.93, abs=0.1)
    assert art.silhouette.geom_type == "Polygon"
    assert art.silhouette.area < 0.5 * art.width * art.height


def test_a_round_avatar_is_framed(tmp_path):
    avatar = headshot((600, 600))
    avatar.putalpha(Image.radial_gradient("L").resize((600, 600)).point(lambda v: 255 * (v < 175)))
    avatar.save(tmp_path / "meg.png")
    assert not OwnPictures.of(tmp_path / "meg.png", None, None, None).is_traced


def test_a_wide_frame_keeps_the_focus_inside_the_picture(tmp_path):
    headshot((400, 800)).save(tmp_path / "meg.png")
    frame = Box(0, 0, 20, 10)
    bitmap = Photo(tmp_path / "meg.png", (0.5, 1)).filling(frame)
    assert bitmap == Bitmap(tmp_path / "meg.png", frame, Box(0, 0.75, 1, 1))
    assert group(bitmap).scaled(2).bounds == Box(0, 0, 40, 20)


def _swapped_profile():
    """sRGB, but with its red and blue primaries exchanged."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


PLAIN = Image.new("RGB", (8, 8), RED)
DEEP = Image.fromarray(np.full((8, 8), 0x8000, np.uint16))


@pytest.mark.parametrize(
    ("name", "image", "options", "colour"),
    [
        ("cmyk.jpg", PLAIN.convert("CMYK"), {}, RED),
        ("palette.png", PLAIN.quantize(), {}, RED),
        ("keyed.png", PLAIN.quantize(), {"transparency": 0}, (*RED, 0)),
        ("opaque.png", PLAIN.convert("RGBA"), {}, RED),
        ("grey.png", Image.new("LA", (8, 8), (90, 128)), {}, (90, 90, 90, 128)),
        ("bilevel.png", Image.new("1", (8, 8), 1), {}, (255, 255, 255)),
        ("deep.png", DEEP, {}, (128, 128, 128)),
        ("deep-keyed.png", DEEP, {"transparency": 0x8000}, (128, 128, 128, 0)),
        ("profiled.png", PLAIN, {"icc_profile": _swapped_profile()}, BLUE),
        ("bad-profile.jpg", PLAIN, {"icc_profile": b"nonsense"}, RED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_way_of_storing_a_colour_is_read(tmp_path, name, image, options, colour):
    image.save(tmp_path / name, **options)
    assert pixels_of(tmp_path / name).getpixel((4, 4)) == pytest.approx(colour, abs=4)


def test_a_replaced_file_is_read_again(tmp_path):
    for width, colour in ((8, RED), (900, BLUE)):
        Image.new("RGB", (width, 8), colour).save(tmp_path / "meg.png")
        assert pixels_of(tmp_path / "meg.png").getpixel((0, 0)) == colour


def test_a_picture_is_traced_and_encoded_once_until_it_is_replaced(tmp_path):
    file = tmp_path / "meg.png"

    def worked_out():
        return Photo(file).subject, encoded(Photo(file).within(Box(0, 0, 9, 9)), 1, Ink.COLOUR)

    figure().save(file)
    first, again = worked_out(), worked_out()
    figure(GREEN).rotate(180).save(file)
    for old, same, new in zip(first, again, worked_out(), strict=True):
        assert same is old != new


def test_the_preview_sees_that_a_page_changes_with_its_picture(pack, album):
    folder = pack("mini_front: meg.png")

    def page_showing(coat):
        figure(coat).save(album / "meg.png")
        job = prepare(str(folder), {"only": ("minis:meg",)}, Problems())
        return job.sheets[0].compose(job.settings), snapshot(folder).assets

    pages, before = page_showing(MAGENTA)
    same_shape, after = page_showing(GREEN)
    assert fingerprint(pages, after) == fingerprint(same_shape, after)
    assert fingerprint(pages, before) != fingerprint(same_shape, after)


@pytest.mark.parametrize(("size", "codes"), [((300, 400), ["low-resolution"]), ((420, 560), [])])
def test_check_warns_below_150_ppi(pack, album, size, codes):
    headshot(size).save(album / "meg.jpg")
    folder = pack("portrait: meg.jpg")
    found = [(each["code"], each["severity"], each["line"]) for each in problems(folder)]
    assert found == [(code, "warning", 7) for code in codes]
    assert run("check", folder).exit_code == 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("portrait: cut.jpg", "damaged"),
        ("mini_front: cut.png", "damaged"),
        ("portrait: clear.png", "wholly transparent"),
        ("portrait: vast.png", "million pixels"),
        ("mini_back: whole.png", "Add `portrait` or `mini_front`"),
        ("focus: 50 130\nportrait: whole.png", "from 0 to 100"),
    ],
)
def test_a_picture_that_cannot_be_used_is_a_located_error(pack, album, keys, words):
    for name in ("cut.jpg", "cut.png", "whole.png"):
        headshot((450, 600)).save(album / name)
    for file in album.glob("cut.*"):
        file.write_bytes(file.read_bytes()[:2000])
    Image.new("RGBA", (9, 9)).save(album / "clear.png")
    if "vast" in keys:
        Image.new("1", (9000, 9000)).save(album / "vast.png")
    [problem] = problems(pack(keys))
    assert (problem["severity"], problem["line"]) == ("error", 7)
    assert words in problem["message"]


@pytest.mark.parametrize("focus", ["[80, 25]", "80, 25", "80% 25%"])
def test_a_focus_is_typed_in_any_usual_way(pack, album, focus):
    headshot().save(album / "meg.jpg")
    assert problems(pack(f"portrait: meg.jpg\nfocus: {focus}")) == []
