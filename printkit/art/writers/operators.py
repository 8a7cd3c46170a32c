"""Shapes and clips as the operators of a PDF's content stream, in steps, with y down."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import Bitmap, Group, Item, Shape
from printkit.art.geometry import Geometry, Transform
from printkit.art.writers.paths import STEPS_PER_MM, Move, trace

_WORD = np.dtype("S10")  # padded with zero bytes
_PEN = np.array([b"m ", b"l ", b"h "], _WORD)  # for each `Move`
_PAINT = {(True, False): "f*", (False, True): "S", (True, True): "B*"}  # if filled, and if stroked
_USUAL_REACH = 2**14  # steps, which is more than a page
_COLOURS_KEPT = 4096
_END_OF_CLIP = "Q"


class Insert(NamedTuple):
    """What a PDF stores by itself, and only refers to from the stream."""

    item: Group | Bitmap
    to_page: Transform


class _Clip(NamedTuple):
    geometry: Geometry


def operators(group: Group, outer: Transform, palette: Palette) -> Iterator[str | Insert]:
    steps = list(_steps(group, outer))
    # A part of a figure is painted several times. Moved but not traced again, it compresses well.
    traced = {
        (id(item.geometry), to_page[:4]): (item.geometry, to_page)
        for item, to_page in steps
        if isinstance(item, Shape | _Clip)
    }
    paths = dict(zip(traced, _paths(list(traced.values())), strict=True)) if traced else {}
    state: dict[str, str] = {}  # the operands that each setting was last given
    for item, to_page in steps:
        match item:
            case Shape() | _Clip():
                key = id(item.geometry), to_page[:4]
                path, (_, traced_at) = paths[key], traced[key]
                x = round((to_page.e - traced_at.e) * STEPS_PER_MM)
                y = round((to_page.f - traced_at.f) * STEPS_PER_MM)
                move = f"1 0 0 1 {x} {y} cm " if x or y else ""
                if isinstance(item, _Clip):
                    yield f"q {move}{path}W* n" + (move and f" 1 0 0 1 {-x} {-y} cm")
                elif path and (item.fill or item.stroke):
                    painted = path + _PAINT[bool(item.fill), bool(item.stroke)]
                    settings = _settings(item, to_page, palette, state)
                    yield settings + (f"q {move}{painted} Q" if move else painted)
            case Group() | Bitmap():
                yield Insert(item, to_page)
            case str():
                state.clear()
                yield item


def _steps(group: Group, outer: Transform) -> Iterator[tuple[Item | _Clip | str, Transform]]:
    """All that is in a group, in order. Shared groups stay whole."""
    to_page = group.transform.then(outer)
    if group.clip is not None:
        yield _Clip(group.clip), to_page
    for item in group.items:
        if isinstance(item, Group) and not item.shared:
            yield from _steps(item, to_page)
        else:
            yield item, to_page
    if group.clip is not None:
        yield _END_OF_CLIP, to_page


def _settings(shape: Shape, to_page: Transform, palette: Palette, state: dict[str, str]) -> str:
    """The colours and the pen for a shape, without those that are set already."""
    wanted = {"rg": _channels(shape.fill, palette)} if shape.fill else {}
    if shape.stroke:
        steps = to_page.magnification * STEPS_PER_MM
        dash = " ".join(f"{length * steps:.1f}" for length in shape.dash)
        wanted["RG"] = _channels(shape.stroke, palette)
        wanted["w"] = f"{shape.width * steps:.1f}"
        wanted["d"] = f"{'0 J 0 j' if shape.sharp else '1 J 1 j'} [{dash}] 0"
    changed = [f"{value} {key} " for key, value in wanted.items() if state.get(key) != value]
    state |= wanted
    return "".join(changed)


@lru_cache(maxsize=_COLOURS_KEPT)
def _channels(colour: Colour, palette: Palette) -> str:
    return " ".join(f"{channel:.3f}" for channel in palette.resolve(colour).channels)


def _paths(placed: Sequence[tuple[Geometry, Transform]]) -> list[str]:
    """The outline of each geometry. A pack has a million points, which is too many for a loop."""
    moves, points, owners = trace(placed)
    reach = max(_USUAL_REACH, 2 ** int(np.abs(points).max(initial=0)).bit_length())
    words = np.empty((len(moves), 3), _WORD)
    words[:, :2] = _numerals(reach)[points + reach]
    words[:, 2] = _PEN[moves]
    words[moves == Move.CLOSE, :2] = b""
    ends = owners.searchsorted(np.arange(len(placed) + 1)).tolist()
    padded = (words[start:end].tobytes() for start, end in pairwise(ends))
    return [path.translate(None, b"\0").decode() for path in padded]


@cache
def _numerals(reach: int) -> NDArray[np.bytes_]:
    return np.array([b"%d " % number for number in range(-reach, reach)], _WORD)
