"""Field types for the pictures and fonts that content names."""

import math
import os
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Annotated, Any

from PIL import Image
from pydantic import (
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from printkit.art.choices import OneOf
from printkit.art.drawing import Bitmap
from printkit.art.figures.look import Look
from printkit.art.gear import GEAR, GearDrawing, OwnDrawing, gear_for
from printkit.art.geometry import Box, Point
from printkit.art.miniatures.standees import ADULT_HEIGHT, BUILD_HEIGHTS, SEATED_HEIGHT, OwnPictures
from printkit.art.pictures.photos import Photo
from printkit.art.pictures.pixels import FORMATS, pixels_of, resolution
from printkit.art.pictures.svg_files import is_svg
from printkit.art.signs import EMBLEMS
from printkit.art.svg import SvgError
from printkit.fields import LINE
from printkit.problems import ContentError, Location, Problems, where_of
from printkit.read import limits
from printkit.read.source import Source, in_any_case
from printkit.validate.context import Context, context_of
from printkit.validate.models import Item
from printkit.wording import did_you_mean, quoted

#: Tells the name of a file from words, such as the name of a drawing.
PICTURE_FILE = re.compile(r"\S\.[A-Za-z]{3,4}$")

_LEAST_PPI = 150
# The largest that each prints, in millimetres.
_EMBLEM, _GEAR = Box(0, 0, 10, 10), Box(0, 0, 50, 50)
_COVER, _BACKDROP = Box(0, 0, 190, 130), Box(0, 0, 242, 90)
_NUMBER = r"(\d{1,3}(?:[.,]\d{1,3})?)"
_METRIC = _NUMBER + " ?(?:cm|m)?"
_FEET, _INCHES = "ft[.]?|feet|foot|['\u2019\u2032]", "in[.]?|inch|inches|''|[\"\u201d\u2033]"
_IMPERIAL = f"{_NUMBER} ?(?:{_FEET}),? ?(?:{_NUMBER} ?(?:{_INCHES})?)?"
_LEAST_HEIGHT, _MOST_HEIGHT = 30, 300  # cm
_FILE_NAME = r"\.[A-Za-z]+$"
_PER_CENT = r"(\d{1,3}(?:\.\d+)?) ?%?"


def _resolved(value: object, info: ValidationInfo, limit: int) -> Path:
    """The real path of a file that is named relative to the one being validated."""
    name = LINE.clean(value)
    file = context_of(info).file
    if file is None:
        raise ValueError("Only a pack's own files can name another file.")
    if PureWindowsPath(name).anchor:
        raise ValueError(
            f"{quoted(name)} is an absolute path, and a pack may use only its own files. Copy the "
            "file into the pack, and name it relative to this one."
        )
    target = Source(in_any_case(file.path.parent, name), name, file.roots)
    try:
        if os.path.lexists(target.real_path()):
            return target.checked_file(limit)
        folder = Source(target.path.parent, "", file.roots)
        neighbours = folder.children() if folder.is_folder else []
        raise ValueError(
            f"There is no file {quoted(name)}; paths start from this file's folder."
            + did_you_mean(target.path.name, (near.path.name for near in neighbours))
        )
    except ContentError as error:
        raise ValueError(error.problems[0].message) from error


def checked_picture(name: str, context: Context) -> Path:
    """The file of a picture that no model names. Raises ValueError if it cannot be used."""
    try:
        return TypeAdapter(Picture).validate_python(name, context=context)
    except ValidationError as error:
        raise ValueError(str(error.errors()[0]["ctx"]["error"])) from error


def picture_file(value: object, info: ValidationInfo) -> Path:
    path = _resolved(value, info, limits.PICTURE_BYTES)
    if not is_svg(path):
        _check_header(path, value)
    try:
        pixels_of(path)
    except SvgError as error:
        raise ValueError(f"{quoted(value)} {error}") from error
    except Exception as error:  # A damaged file can make Pillow raise nearly anything.
        raise ValueError(
            f"{quoted(value)} is damaged or cut short. Copy or save it again."
        ) from error
    if Photo(path).subject.is_empty:
        raise ValueError(f"{quoted(value)} is wholly transparent. Name a picture that shows.")
    return path


def sharp_picture_file(value: object, info: ValidationInfo, largest: Box) -> Path:
    """As `picture_file`, with a warning if it would be blurred in the `largest` box it fills."""
    file, problems = picture_file(value, info), context_of(info).problems
    if problems is not None and (where := where_of(LINE.clean(value))):
        check_sharpness(Photo(file).within(largest), where, problems)
    return file


def _check_header(path: Path, value: object) -> None:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=FORMATS) as picture,
        ):
            is_too_large = picture.width * picture.height > limits.PICTURE_PIXELS
            is_animation = picture.format == "WEBP" and getattr(picture, "is_animated", False)
    except Image.DecompressionBombError:
        is_too_large = True
    except (OSError, ValueError) as error:
        raise ValueError(
            f"{quoted(value)} is not a PNG, JPEG, WebP or SVG picture. Save it as one of those."
        ) from error
    if is_too_large:
        raise ValueError(
            f"{quoted(value)} has more than {limits.PICTURE_PIXELS // 1_000_000} million pixels, "
            "which is the limit. Scale it down."
        )
    if is_animation and picture.width * picture.height > limits.ANIMATION_PIXELS:
        raise ValueError(
            f"{quoted(value)} is an animation of more than {limits.ANIMATION_PIXELS // 1_000_000} "
            "million pixels, which is the limit. Save one frame of it."
        )


def check_sharpness(bitmap: Bitmap, where: Location, problems: Problems) -> None:
    """`bitmap` is at its printed size."""
    if (ppi := resolution(bitmap)) < _LEAST_PPI:
        sides = pixels_of(bitmap.file).size
        wanted = " × ".join(str(math.ceil(side * _LEAST_PPI / ppi)) for side in sides)
        problems.warn(
            where,
            "low-resolution",
            f"{quoted(bitmap.file.name)} prints at {math.floor(ppi)} ppi, and looks blurred below "
            f"{_LEAST_PPI} ppi. Use a copy of at least {wanted} pixels.",
        )


@dataclass(frozen=True, eq=False)
class NameOrFile:
    """Annotates one of a registry's names, or a picture file, which `own` may then wrap."""

    choice: OneOf
    largest: Box = _EMBLEM
    own: Callable[[Path, ValidationInfo], object] = lambda file, _: file

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        as_typed = core_schema.plain_serializer_function_ser_schema(_name_or_file, when_used="json")
        return core_schema.with_info_plain_validator_function(self._read, serialization=as_typed)

    def __get_pydantic_json_schema__(self, *_: object) -> JsonSchemaValue:
        names = {"type": "string", "enum": list(self.choice.names)}
        file = {"type": "string", "pattern": _FILE_NAME, "title": "a picture file"}
        return {"anyOf": [names, file]}

    def _read(self, value: object, info: ValidationInfo) -> object:
        if re.search(_FILE_NAME, name := LINE.clean(value)):
            return self.own(sharp_picture_file(name, info, self.largest), info)
        return self.choice.checked(name)


def _name_or_file(value: GearDrawing | Path) -> str:
    return str(value.file if isinstance(value, OwnDrawing) else value)


def _own_drawing(file: Path, info: ValidationInfo) -> OwnDrawing:
    """A picture of gear, held like what its item's name or else its file's name suggests."""
    like = gear_for(info.data.get("name", "") if info.data else "") or gear_for(file.stem)
    return OwnDrawing(file, like or "assault-rifle", file.stat().st_mtime_ns)


def _focus(value: object) -> Point:
    typed = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    found = re.fullmatch(f"{_PER_CENT}[,; ]+{_PER_CENT}", typed.strip())
    if not found or max(map(float, found.groups())) > 100:
        raise ValueError(
            f"{quoted(typed)} is not a point in a picture. Give per cent across and per cent "
            "down, each from 0 to 100, as in `50 30`."
        )
    return float(found[1]) / 100, float(found[2]) / 100


def _height(value: object) -> float:
    """In centimetres. A bare number is metres if it is too small to be centimetres."""
    typed, height = str(value).strip().lower(), 0.0
    if found := re.fullmatch(_METRIC, typed) or re.fullmatch(_IMPERIAL, typed):
        first, *inches = (float(number.replace(",", ".")) for number in found.groups("0"))
        if inches:
            height = (first * 12 + inches[0]) * 2.54
        else:
            in_metres = not typed.endswith("cm") and (typed.endswith("m") or first < _LEAST_HEIGHT)
            height = first * 100 if in_metres else first
    if not _LEAST_HEIGHT <= height <= _MOST_HEIGHT:
        raise ValueError(
            f"{quoted(value)} is not a height from {_LEAST_HEIGHT} to {_MOST_HEIGHT} cm. Write it "
            "like `130 cm`, `1.3 m` or `4 ft 3 in`."
        )
    return height


def _font(value: object, info: ValidationInfo) -> Path:
    from fontTools.ttLib import TTFont  # Most packs have no font.

    path = _resolved(value, info, limits.FONT_BYTES)
    try:
        with path.open("rb") as file:
            font = TTFont(file, lazy=True, fontNumber=0)  # the first, if it is a collection
            is_usable = not font.flavor and bool(font.getBestCmap())  # Pango passes over a WOFF.
            rights = font["OS/2"].fsType if "OS/2" in font else 0
    except Exception:  # A damaged file can make fontTools raise nearly anything.
        is_usable = False
    if not is_usable:
        raise ValueError(
            f"{quoted(value)} is not a TrueType or OpenType font. Name a .ttf, .otf or .ttc file."
        )
    problems, where = context_of(info).problems, where_of(LINE.clean(value))
    if problems is not None and where and _forbids_embedding(rights):
        problems.warn(
            where,
            "font-licence",
            f"{quoted(value)} is flagged as a font that may not be embedded as printkit does it: "
            "as outlines, cut down to the letters used. Check its licence before you share the "
            "PDFs, or name another font.",
        )
    return path


def _forbids_embedding(rights: int) -> bool:
    """By OpenType's `fsType`: a restricted licence, no subsetting, or bitmaps only."""
    return rights & 0x000E == 0x0002 or bool(rights & 0x0300)


_IMAGE = WithJsonSchema({"type": "string", "contentMediaType": "image/*"})
Picture = Annotated[Path, PlainValidator(picture_file), _IMAGE]
Cover = Annotated[Path, PlainValidator(partial(sharp_picture_file, largest=_COVER)), _IMAGE]
Backdrop = Annotated[Path, PlainValidator(partial(sharp_picture_file, largest=_BACKDROP)), _IMAGE]
Focus = Annotated[
    Point,
    PlainValidator(_focus),
    PlainSerializer(lambda point: f"{100 * point[0]:g} {100 * point[1]:g}"),  # as it is typed
    WithJsonSchema({"type": ["string", "array"]}),
]
Font = Annotated[Path, PlainValidator(_font, json_schema_input_type=str)]
Drawing = Annotated[GearDrawing, NameOrFile(OneOf("drawing", GEAR), _GEAR, _own_drawing)]
Emblem = Annotated[str | Path, NameOrFile(OneOf("emblem", EMBLEMS))]


class CharacterLook(Look):
    """How a character is drawn. Whatever is left out follows their description, or chance."""

    emblem: Emblem | None = Field(None, description=Look.model_fields["emblem"].description)


# The keys that give a character pictures of their own.
Portrait = Annotated[
    Picture | None,
    Field(description="A picture for the card, relative to this file. Left out, they are drawn."),
]
PortraitFocus = Annotated[
    Focus | None,
    Field(description="The point of the portrait to keep in frame: per cent across, then down."),
]
MiniFront = Annotated[
    Picture | None,
    Field(description="A picture for the miniature. A transparent figure is cut to its outline."),
]
MiniBack = Annotated[Picture | None, Field(description="A picture for the miniature's back.")]

Height = Annotated[
    Annotated[float, PlainValidator(_height), WithJsonSchema({"type": ["string", "number"]})]
    | None,
    Field(description="How tall the miniature's picture stands, as in `130 cm` or `4 ft 3 in`."),
]


class Pictured(Item):
    """A character with those keys. Its model declares them, or they would be listed first."""

    if TYPE_CHECKING:
        portrait: Portrait
        focus: PortraitFocus
        mini_front: MiniFront
        mini_back: MiniBack
        height: Height
        look: Any

    @property
    def _usual_size(self) -> float:
        """Their height against an average adult's, from their look or else their words."""
        from printkit.art.descriptions.reader import description_of  # Few packs have pictures.

        said = {each.key: each.values[0] for each in description_of(self).said}
        build, age, aid = (
            getattr(self.look, key) or said.get(key, "") for key in ("build", "age", "aid")
        )
        size = BUILD_HEIGHTS.get("child" if age == "child" and not self.look.build else build, 1)
        return size * (SEATED_HEIGHT if aid == "wheelchair" else 1)

    @property
    def pictures(self) -> OwnPictures | None:
        if not (self.portrait or self.mini_front):
            return None
        size = self.height / ADULT_HEIGHT if self.height else self._usual_size
        return OwnPictures.of(self.portrait, self.focus, self.mini_front, self.mini_back, size)
