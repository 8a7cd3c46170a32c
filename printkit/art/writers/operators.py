"""Drawings as the operators of a PDF's content stream, in steps, with y down."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import Bitmap, Group, Shape, Stencil
from printkit.art.geometry import IDENTITY, Geometry, Transform
from printkit.art.text.numerals import Numeral
from printkit.art.writers.paths import STEPS_PER_MM, Move, trace

_PENS = np.frombuffer(b"mlh", np.uint8)  # for each `Move`
_CLIP = b" W* n "
_NO_PATH = b"0 0 m"  # for what is too small to trace: it paints nothing, and clips all away
_TRACED_AT_ONCE = 1000  # geometries. More take more memory, and no less time.
_USUAL_REACH = 2**14  # steps, which is more than a page
_SETTINGS_KEPT = 4096

Steps = tuple[int, int]
_Words = list[bytes | int]  # operators, and the numbers of paths


class Insert(NamedTuple):
    """What a PDF stores by itself, and only refers to from a stream."""

    item: Group | Bitmap
    magnification: float


class Content(NamedTuple):
    operators: bytes
    inserts: tuple[Insert, ...]  # which it calls /X0, /X1 and so on


def contents(drawings: Iterable[Group], palette: Palette) -> list[Content]:
    """Each is as it would be alone, but they are traced together, as the cost is for each call."""
    placed: list[tuple[Geometry, Transform]] = []
    turned = cache(partial(_Turned, placed))
    streams = [_Stream(drawing, palette, turned) for drawing in drawings]
    starts = range(0, len(placed), _TRACED_AT_ONCE)
    paths = [path for at in starts for path in _paths(placed[at : at + _TRACED_AT_ONCE])]
    return [stream.content(paths) for stream in streams]


class _Turned:
    """Numbers the geometries that are to be traced with one turn and size, each of them once."""

    def __init__(self, placed: list[tuple[Geometry, Transform]], *matrix: float) -> None:
        self.turn, self._placed = Transform(*matrix), placed
        self._numbers: dict[int, int] = {}

    def number(self, geometry: Geometry) -> int:
        if (number := self._numbers.get(id(geometry))) is None:
            number = self._numbers[id(geometry)] = len(self._placed)
            self._placed.append((geometry, self.turn))
        return number


class _Stream:
    """The operators of one drawing, with a number in the place of each path.

    A path is traced about its own origin, and the origin is moved to it. So a part of a figure has
    the same bytes each time that it is painted, and they compress to almost nothing.
    """

    def __init__(self, drawing: Group, palette: Palette, turned: Callable[..., _Turned]) -> None:
        self._colour, self._turned = _colours(palette), turned
        self._words: _Words = []
        self._inserts: dict[Insert, int] = {}
        # What has been set, and need not be set again.
        self._origin: Steps = 0, 0
        self._fill: Colour | None = None
        self._pen: tuple[bytes, ...] = b"", b"", b""
        self._group(drawing, IDENTITY, turned(1, 0, 0, 1), (0, 0))

    def content(self, paths: Sequence[bytes]) -> Content:
        words = [paths[word] if isinstance(word, int) else word for word in self._words]
        return Content(b"".join(words), tuple(self._inserts))

    def _group(self, group: Group, to_page: Transform, paths: _Turned, origin: Steps) -> None:
        """`to_page` places what the group is in. It is `paths`' turn, and a move to `origin`."""
        if group.transform is not IDENTITY:
            a, b, c, d, x, y = to_page = group.transform.then(to_page)
            paths, origin = self._turned(a, b, c, d), _steps(x, y)
        if group.clip is not None:
            clips: list[_Words] = [[paths.number(group.clip), _CLIP]]
        elif group.stencil:
            clips = _openings(group.stencil, paths)
        else:
            self._items(group, to_page, paths, origin)
            return
        self._move_to(origin)
        words, self._words = self._words, []
        settings = self._origin, self._fill, self._pen
        self._items(group, to_page, paths, origin)
        for clip in clips:
            words += b"q ", *clip, *self._words, b"Q\n"
        self._words = words
        self._origin, self._fill, self._pen = settings

    def _items(self, group: Group, to_page: Transform, paths: _Turned, origin: Steps) -> None:
        for item in group.items:
            if isinstance(item, Shape):
                if origin != self._origin:
                    self._move_to(origin)
                self._shape(item, paths)
            elif isinstance(item, Group):
                if item.shared:
                    self._shared(item, to_page)
                else:
                    self._group(item, to_page, paths, origin)
            elif isinstance(item, Bitmap):
                self._bitmap(item, to_page)
            elif isinstance(item, Numeral):
                self._group(item.drawn, to_page, paths, origin)

    def _shape(self, shape: Shape, paths: _Turned) -> None:
        geometry, fill, stroke, width, dash, sharp, _ = shape
        if fill and fill != self._fill:
            self._fill = fill
            self._words.append(self._colour(fill, b"rg"))
        if stroke:
            pen = self._colour(stroke, b"RG"), *_line_style(width, dash, sharp, paths.turn)
            if pen != self._pen:
                self._words += (new for new, old in zip(pen, self._pen, strict=True) if new != old)
                self._pen = pen
            self._words += paths.number(geometry), b" B*\n" if fill else b" S\n"
        elif fill:
            self._words += paths.number(geometry), b" f*\n"

    def _shared(self, group: Group, to_page: Transform) -> None:
        # It is written near its printed size, so that rounding is about as fine as on the page.
        size = 2 ** round(math.log2(to_page.magnification))
        self._insert(Insert(group, size), IDENTITY.scaled(1 / size / STEPS_PER_MM).then(to_page))

    def _bitmap(self, bitmap: Bitmap, to_page: Transform) -> None:
        box = bitmap.bounds
        upright = Transform(box.width, 0, 0, -box.height, box.left, box.bottom)
        self._insert(Insert(bitmap, to_page.magnification), upright.then(to_page))

    def _insert(self, insert: Insert, place: Transform) -> None:
        self._move_to((0, 0))
        number = self._inserts.setdefault(insert, len(self._inserts))
        operators = b"q %.6f %.6f %.6f %.6f %.1f %.1f cm /X%d Do Q\n"
        self._words.append(operators % (*place.scaled(STEPS_PER_MM), number))

    def _move_to(self, origin: Steps) -> None:
        if origin != self._origin:
            self._words.append(_move(origin[0] - self._origin[0], origin[1] - self._origin[1]))
            self._origin = origin


def _openings(stencil: Stencil, paths: _Turned) -> list[_Words]:
    """A clip for each, since a PDF can narrow a clip but cannot add to it."""
    left, top, right, bottom = paths.turn.box(stencil.box)
    (left, top), (width, height) = _steps(left, top), _steps(right - left, bottom - top)
    uncovered: _Words = []
    for geometry, step in stencil.covers:
        x, y = _steps(*paths.turn.point(step))
        frame = b"%d %d %d %d re " % (left - x, top - y, width, height)
        uncovered += _move(x, y), frame, paths.number(geometry), _CLIP, _move(-x, -y)
    openings = [uncovered]
    for geometry, step in stencil.holes:
        x, y = _steps(*paths.turn.point(step))
        openings.append([_move(x, y), paths.number(geometry), _CLIP, _move(-x, -y)])
    return openings


def _steps(x: float, y: float) -> Steps:
    return round(x * STEPS_PER_MM), round(y * STEPS_PER_MM)


def _move(x: int, y: int) -> bytes:
    return b"1 0 0 1 %d %d cm " % (x, y) if x or y else b""


@lru_cache(maxsize=4)
def _colours(palette: Palette) -> Callable[[Colour, bytes], bytes]:
    """What sets a colour with an operator. A palette is too slow to hash for every shape."""

    @lru_cache(maxsize=_SETTINGS_KEPT)
    def setting(colour: Colour, operator: bytes) -> bytes:
        return b"%.3f %.3f %.3f %b " % (*palette.resolve(colour), operator)

    return setting


@lru_cache(maxsize=_SETTINGS_KEPT)
def _line_style(
    width: float, dash: tuple[float, ...], sharp: bool, turn: Transform
) -> tuple[bytes, bytes]:
    steps = turn.magnification * STEPS_PER_MM
    lengths = b" ".join(b"%.1f" % (length * steps) for length in dash)
    return b"%.1f w " % (width * steps), b"%d J %d j [%b] 0 d " % (not sharp, not sharp, lengths)


def _paths(placed: Sequence[tuple[Geometry, Transform]]) -> list[bytes]:
    """The outline of each geometry. A pack has a million points, which is too many for a loop."""
    moves, points, owners = trace(placed)
    reach = max(_USUAL_REACH, 2 ** int(np.abs(points).max(initial=0)).bit_length())
    numerals = _numerals(reach)
    points[moves == Move.CLOSE] = reach
    rows = numerals.take(points + reach).view(np.uint8).reshape(-1, 2 * numerals.itemsize)
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    rows[:, 0], rows[:, -1] = ord(" "), _PENS[moves]
    rows[starts, 0] = ord("|")
    _, *traced = rows.tobytes().translate(None, b"\0").split(b"|")
    paths = dict(zip(owners[starts].tolist(), traced, strict=True))
    return [paths.get(number, _NO_PATH) for number in range(len(placed))]


@cache
def _numerals(reach: int) -> NDArray[np.bytes_]:
    """From `-reach` up, and a blank last. Each is padded with zero bytes, at both ends."""
    numerals = [b"\0%d " % number for number in range(-reach, reach)]
    return np.array([*numerals, b""], f"S{len(numerals[0]) + 1}")
