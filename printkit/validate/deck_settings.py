"""What `decks` in `pack.yaml` may say of a deck."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema

from printkit.art.geometry import MM_PER_INCH
from printkit.fields import LINE, Line, Name, NotTypeset
from printkit.problems import in_place_of
from printkit.validate.files import PICTURE_FILE, picture_file
from printkit.validate.models import Model
from printkit.wording import did_you_mean, quoted

SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (70.0, 70.0),
}
#: In millimetres. The largest card and its back must fit one page.
_LEAST_SIDE, _MOST_SHORT_SIDE, _MOST_LONG_SIDE = 30, 127, 178
_UNITS = {"mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH}
_LENGTH = r'(\d{1,3}(?:[.,]\d{1,4})?) ?(mm|cm|in|")?(?:ch|ches)?'


def _size(value: object) -> tuple[float, float]:
    typed = " x ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if (words := typed.strip().lower()) in SIZES:
        return SIZES[words]
    found = re.fullmatch(f"{_LENGTH} ?(?:[x×*, ]|by) ?{_LENGTH}", words)
    if not found:
        raise ValueError(
            f"{quoted(typed)} is not a size.{did_you_mean(typed, SIZES)} Give "
            f"{', '.join(map(quoted, SIZES))}, or a width and height, as in `70 x 100 mm`."
        )
    width, height = (
        round(float(number.replace(",", ".")) * _UNITS[unit or found[4] or found[2] or "mm"], 3)
        for number, unit in (found.group(1, 2), found.group(3, 4))
    )
    short, long = sorted((width, height))
    if not _LEAST_SIDE <= short <= _MOST_SHORT_SIDE or long > _MOST_LONG_SIDE:
        raise ValueError(
            f"This is {width:g} × {height:g} mm, and a card is from {_LEAST_SIDE} × {_LEAST_SIDE} "
            f"to {_MOST_SHORT_SIDE} × {_MOST_LONG_SIDE} mm. Write inches like `2.5 x 3.5 in`."
        )
    return width, height


def _picture_or_name(value: object, info: ValidationInfo) -> Path | str:
    name = LINE.clean(value)
    return picture_file(name, info) if PICTURE_FILE.search(name) else name


def _back(value: object, info: ValidationInfo) -> Path | str | bool:
    switches = {"yes": True, "true": True, "no": False, "false": False, "none": False}
    word = str(value).lower()
    return switches[word] if word in switches else _picture_or_name(value, info)


def _in_templates(name: str) -> str:
    return in_place_of(name, name.replace("\\", "/").removeprefix("./").removeprefix("templates/"))


#: A name is looked up once the rest of the pack has been read.
PictureOrName = Annotated[Path | str, PlainValidator(_picture_or_name, json_schema_input_type=str)]


class DeckSettings(Model):
    """How one deck of `decks/` is printed."""

    title: Name | None = Field(None, description="Printed on its cards. Default: the file's name.")
    size: Annotated[
        tuple[float, float], PlainValidator(_size), WithJsonSchema({"type": ["string", "array"]})
    ] = Field(
        SIZES["poker"],
        description="`poker`, `bridge`, `tarot`, `mini`, `square`, or as in `70 x 100 mm`.",
    )
    back: Annotated[Path | str | bool, PlainValidator(_back, json_schema_input_type=str)] = Field(
        False, description="`yes` for a back with its title, a drawing's name, or a picture file."
    )
    template: Annotated[Line, AfterValidator(_in_templates), NotTypeset] | None = Field(
        None, description="A file in `templates/` that lays out each card."
    )
    colours: dict[Name, Literal["banner", "danger", "safe", "signal", "muted", "rule"]] = Field(
        default_factory=dict, description="The theme's colour for a Type, as in `{Hazard: danger}`."
    )
    gm_only: bool = Field(False, description="Whether it is kept from the players.")
