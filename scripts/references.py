"""Compares the bundled pages and the gallery of parts with their pictures in tests/references/.

Each change is written to output/changes/ as one picture: before, after, and where they differ.
"""

import argparse
import json
import shutil
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter

from printkit.cli import app
from printkit.read.chain import bundled_packs
from scripts.manual import gallery
from scripts.manual.images import printed

_ROOT = Path(__file__).resolve().parents[1]
REFERENCES, CHANGES = _ROOT / "tests" / "references", _ROOT / "output" / "changes"
GALLERY = "gallery"
_EXAMPLES = {"barrow-deep": str(_ROOT / "examples" / "barrow-deep")}  # `blank` has only a cover

_SHORT_SIDE = 360  # pixels
_QUALITY = 36  # of AVIF, which is a third lighter than WebP
_KINDS_OF_MANY_DESIGNS = ("poster", "reference")
# Rasterisers disagree about edges, but not about how much ink is near a point.
_BLUR = 2  # pixels
_TOLERANCE = 24  # of 255, in lightness or hue. Compression alone moves them by up to 18.

#: A picture's name, its reference and its present look. Either may be missing.
Change = tuple[str, Image.Image | None, Image.Image | None]


def page_pictures(built: Path, only: Container[str] = ()) -> Iterator[tuple[str, Image.Image]]:
    """The first and last page of each kind of sheet in a build's folder, and every poster."""
    kinds = defaultdict(list)
    for index, page in enumerate(json.loads((built / "manifest.json").read_bytes())["pages"]):
        if only and page["kind"] not in only:
            continue
        has_own_design = page["kind"] in _KINDS_OF_MANY_DESIGNS
        kinds["-".join([page["kind"], *page["ids"][:has_own_design]])].append(index)
    pdf = pdfium.PdfDocument((built / "pack.pdf").read_bytes())
    for kind, indices in kinds.items():
        for name, index in zip(
            (kind, f"{kind}-last"), (indices[0], *indices[1:][-1:]), strict=False
        ):
            width, height = (page := pdf[index]).get_size()
            yield name, printed(page, round(_SHORT_SIDE * width / min(width, height)))


def gallery_pictures() -> Iterator[tuple[str, Image.Image]]:
    return ((Path(file).stem, image) for file, image in gallery.pictures())


def difference(before: Image.Image, after: Image.Image) -> Image.Image:
    """A mask, the size of the larger, of where they differ by more than the tolerance."""
    size = max(before.width, after.width), max(before.height, after.height)
    blur = ImageFilter.GaussianBlur(_BLUR)
    blurred = (_padded(each, size).filter(blur).convert("YCbCr") for each in (before, after))
    largest = reduce(ImageChops.lighter, ImageChops.difference(*blurred).split())
    return largest.point(lambda level: 255 * (level > _TOLERANCE))


def changes(folder: Path, pictures: Iterable[tuple[str, Image.Image]]) -> Iterator[Change]:
    """The pictures that differ from those in `folder`, are new to it, or are gone."""
    files = {file.stem: file for file in folder.glob("*.avif")}
    for name, after in pictures:
        before = _opened(files.pop(name)) if name in files else None
        if before is None or difference(before, after).getbbox():
            yield name, before, after
    yield from ((name, _opened(file), None) for name, file in files.items())


def accept(folder: Path, name: str, picture: Image.Image | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if picture:
        picture.save(folder / f"{name}.avif", quality=_QUALITY, subsampling="4:4:4")
    else:
        (folder / f"{name}.avif").unlink()


def side_by_side(before: Image.Image | None, after: Image.Image | None) -> Image.Image:
    blank = Image.new("RGB", (1, 1), "white")
    before, after = before or blank, after or blank
    mask = difference(before, after)
    marked = _padded(after, mask.size).point(lambda level: 170 + level // 3)
    marked.paste("red", mask=mask)
    across, down = (0, mask.height + 8) if mask.width > 2 * _SHORT_SIDE else (mask.width + 8, 0)
    sheet = Image.new("RGB", (mask.width + 2 * across, mask.height + 2 * down), "grey")
    for place, picture in enumerate((before, after, marked)):
        sheet.paste(picture, (place * across, place * down))
    return sheet


def _opened(file: Path) -> Image.Image:
    with Image.open(file) as image:
        return image.convert("RGB")


def _padded(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    padded = Image.new("RGB", size, "white")
    padded.paste(image)
    return padded


def _pictures(album: str) -> Mapping[str, Image.Image]:
    if album == GALLERY:
        return dict(gallery_pictures())
    with TemporaryDirectory() as folder:
        pack = _EXAMPLES.get(album, album)
        if status := app(["build", pack, "--out", folder], standalone_mode=False):
            raise SystemExit(status)
        return dict(page_pictures(Path(folder)))


def main() -> None:
    albums = [*bundled_packs(), *_EXAMPLES, GALLERY]
    parser = argparse.ArgumentParser("make references", description=__doc__)
    parser.add_argument("--only", choices=albums, action="append", help="compare only these")
    parser.add_argument("--accept", action="store_true", help="make the changes the references")
    arguments = parser.parse_args()
    found = []
    for album in arguments.only or albums:
        shutil.rmtree(CHANGES / album, ignore_errors=True)
        for name, before, after in changes(REFERENCES / album, _pictures(album).items()):
            (CHANGES / album).mkdir(parents=True, exist_ok=True)
            side_by_side(before, after).save(CHANGES / album / f"{name}.png")
            found.append(f"{album}/{name}.png")
            if arguments.accept:
                accept(REFERENCES / album, name, after)
    print(f"Changes in {CHANGES}: {len(found)}", *found, sep="\n  ")
    if found and not arguments.accept:
        raise SystemExit("If they are right, accept them: make references ARGS=--accept")


if __name__ == "__main__":
    main()
