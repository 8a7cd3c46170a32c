"""The parts of a look: how the form groups them, how they are rolled, and their pictures."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from printkit.art.colour import Palette
from printkit.art.descriptions.claims import Description
from printkit.art.drawing import Group
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look
from printkit.art.figures.painting import paint
from printkit.art.geometry import Box
from printkit.art.signs import emblem
from printkit.art.writers.svg import to_layered_svg
from printkit.games.figures import Likeness
from printkit.options import Paper
from printkit.plan.pages.tents import PORTRAIT_SIZE

EMBLEM = "emblem"
PORTRAIT = Box(0, 0, *PORTRAIT_SIZE[Paper.A4])


class View(Enum):
    """What the pictures of a part's options show."""

    HEAD = auto()
    BODY = auto()
    LEGS = auto()
    FIGURE = auto()
    WHOLE = auto()  # with all that they hold, and whatever is beside them
    PORTRAIT = auto()
    EMBLEM = auto()


def _seen(view: View, keys: str) -> dict[str, View]:
    return dict.fromkeys(keys.split(), view)


#: A part that is in no group joins the last, and is seen whole.
GROUPS = {
    "Body": _seen(View.FIGURE, "build") | _seen(View.HEAD, "features age skin"),
    "Face": _seen(View.HEAD, "face expression eye_colour glasses face_marks mask"),
    "Hair": _seen(View.HEAD, "hair hair_colour facial_hair beard_colour headwear headwear_colour"),
    "Clothes": _seen(View.FIGURE, "top")
    | _seen(View.BODY, "top_colour trim_colour pattern")
    | _seen(View.LEGS, "legwear legwear_colour footwear footwear_colour"),
    "Pose": _seen(View.WHOLE, "pose facing")
    | _seen(View.PORTRAIT, "backdrop")
    | _seen(View.EMBLEM, EMBLEM),
    "Extras": _seen(View.BODY, "accessories accessory_colour body_marks"),
}
#: The colours that mean nothing while another part is `none`.
COLOUR_OF = {"beard_colour": "facial_hair", "headwear_colour": "headwear", "dog_colour": "dog"}

_VIEWS = {key: view for group in GROUPS.values() for key, view in group.items()}
#: What would hide a part, and so comes off for its pictures.
_HIDDEN_BY = {
    "hair": ("headwear",),
    "hair_colour": ("headwear",),
    "eye_colour": ("glasses",),
    **dict.fromkeys(("face", "expression", "facial_hair", "beard_colour"), ("mask",)),
}
_FACE = Box(0, 0, 30, 30)  # mm
_LARGE_SCALE = 54  # mm to the eyes, at which a miniature has all its detail
_TALLEST = 112  # figure units; builds share one scale, so that a child looks small


def view_of(key: str) -> View:
    return _VIEWS.get(key, View.WHOLE)


def settled(
    look: Mapping[str, Any], loose: Collection[str], seed: str, id_: str, words: Description
) -> dict[str, Any]:
    """The `look` to write, so that the character `id_` is drawn as if their id were `seed`.

    The `loose` parts give way to the words.
    """
    overruled = {said.key for said in words.said if said.direct}.intersection(loose)
    written = {key: value for key, value in look.items() if key not in overruled}
    wanted = _completed(written, seed or id_, words)
    while True:
        drawn = _completed(written, id_, words)
        rolled = {key: value for key, value in wanted.items() if drawn.get(key) != value}
        if rolled.items() <= written.items():
            return written
        written |= rolled


def _completed(look: Mapping[str, Any], seed: str, words: Description) -> dict[str, Any]:
    return parts_of(complete(as_look(look), seed, words))


def as_look(parts: Mapping[str, Any]) -> Look:
    """Without a faulty part, or an emblem that is a file: those are for a trial to judge."""
    named = {key: value for key, value in parts.items() if not isinstance(value, Path)}
    try:
        return Look.model_validate(named)
    except ValidationError as error:
        faulty = {fault["loc"][0] for fault in error.errors()}
        return Look.model_validate({k: v for k, v in named.items() if k not in faulty})


def parts_of(look: Look) -> dict[str, Any]:
    parts = ((key, value) for key, value in look if value is not None and key != EMBLEM)
    return {key: list(value) if isinstance(value, tuple) else value for key, value in parts}


def words_for(who: Likeness) -> dict[str, Any]:
    """For each part that the description speaks of: its words, and whether they are heeded."""
    drawn = parts_of(who.drawn)

    def heeds(key: str, values: Collection[str]) -> bool:
        value = drawn.get(key)
        return any(
            str(x).lower() in values for x in (value if isinstance(value, list) else [value])
        )

    return {
        said.key: {"words": said.words, "heeded": heeds(said.key, said.values)}
        for said in who.description.said
        if said.direct or heeds(said.key, said.values)
    }


def figure_pictures(who: Likeness, palette: Palette) -> dict[str, str]:
    """The portrait, both sides of the miniature and the emblem, as SVG."""
    art = who.miniature(_LARGE_SCALE).art
    height = max(art.height, _LARGE_SCALE * 1.15) + 1
    room = Box(-art.width / 2 - 1, -height, art.width / 2 + 1, 1)
    return {
        "portrait": to_layered_svg(
            who.portrait(PORTRAIT.width, PORTRAIT.height), PORTRAIT, palette
        ),
        "front": to_layered_svg(art.front, room, palette),
        "back": to_layered_svg(art.back, room, palette),
        EMBLEM: _whole(emblem(who.emblem), palette),
    }


def part_picture(who: Likeness, key: str, palette: Palette) -> str:
    """As much of them as shows the part `key`, as SVG."""
    view = view_of(key)
    if view is View.EMBLEM:
        return _whole(emblem(who.emblem), palette)
    bare = dict.fromkeys(_HIDDEN_BY.get(key, ()), "none")
    who = replace(who, look=who.drawn.model_copy(update=bare), pictures=None)
    if view is View.PORTRAIT:
        return to_layered_svg(who.portrait(PORTRAIT.width, PORTRAIT.height), PORTRAIT, palette)
    figure = who.figure()
    head, bounds = figure.head, figure.bounds
    (x, y), side = head.centre, max(head.height + 5, 30)
    top = min(head.top - 2, -_TALLEST if key == "build" else 0)
    window = {
        View.HEAD: Box.around((x, y + 1), side, side),
        View.BODY: Box.around((x, head.top + 29), 62, 62),
        View.LEGS: Box(bounds.centre[0] - 31, -59, bounds.centre[0] + 31, 3),
        View.FIGURE: Box(x + top / 3, top, x - top / 3, 2),
        View.WHOLE: bounds.grown(2),
    }[view]
    drawing = paint([part for part in figure.front if part.shape.intersects(window.polygon)], 1)
    drawing = drawing.moved(-window.centre[0], 0)
    page = window._replace(left=-window.width / 2, right=window.width / 2)
    return to_layered_svg(drawing.mirrored() if figure.framing.mirrored else drawing, page, palette)


def face_picture(who: Likeness, palette: Palette) -> str:
    return to_layered_svg(who.portrait(_FACE.width, _FACE.height), _FACE, palette)


def _whole(drawing: Group, palette: Palette) -> str:
    return to_layered_svg(drawing, drawing.bounds.grown(0.3), palette)
