"""A-frames: rectangles that fold at the head and stand on two overlapping floor flaps.

They are drawn in rows with the head fold on y = 0, so one ruled line scores or cuts a whole row.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, line, polygon, union
from printkit.art.miniatures.liveries import LIVERIES
from printkit.art.miniatures.model import Block, Miniature, Rank, Typeface
from printkit.art.miniatures.nameplates import Nameplate
from printkit.art.papercraft import AREA, cut, fold

FLOOR_SHARE = 0.38  # of a face's height
LEAST_GLUE = 6.0

_MARGIN = 0.9  # beside a figure
_HEADROOM = 1.3
_TRIM = 0.5
_LEAST_FLOOR = 9.0
_ROOM = AREA.grown(-0.2)  # less the width of the cut line


@dataclass(frozen=True)
class _Frame:
    plate: Nameplate
    width: float

    @property
    def mini(self) -> Miniature:
        return self.plate.mini

    @property
    def height(self) -> float:
        """Of one face, at the least."""
        return self.plate.height(self.width) + _TRIM + self.mini.art.height + _HEADROOM

    def face(self, figure: Group, height: float) -> Group:
        """Hanging from the head fold, and centred on x = 0."""
        livery = LIVERIES[self.mini.rank]
        whole = Box(-self.width / 2, 0, self.width / 2, height)
        plate = whole._replace(top=height - self.plate.height(self.width))
        scene = whole._replace(bottom=plate.top - _TRIM)
        return group(
            livery.backdrop(scene, self.mini.art.width),
            figure.moved(0, scene.bottom),
            Shape(plate._replace(top=scene.bottom).polygon, livery.trim),
            Shape(plate.polygon, livery.plate),
            self.plate.in_a_row(plate, livery.lettering),
        )


@dataclass(frozen=True)
class _Row:
    frames: Sequence[_Frame]

    @property
    def height(self) -> float:
        return max(frame.height for frame in self.frames)

    @property
    def floor(self) -> float:
        return max(_LEAST_FLOOR, FLOOR_SHARE * self.height)

    @property
    def spans(self) -> list[tuple[float, float]]:
        edges = accumulate((frame.width for frame in self.frames), initial=0.0)
        return list(pairwise(edges))

    def drawings(self, *, strip: bool) -> list[Group]:
        """One drawing, or one for each side of figures too tall for a page to hold both."""
        spans = [(0.0, self.spans[-1][1])] if strip else self.spans
        flap = min(self.floor, _ROOM.height / 2 - self.height)
        joined = 2 * flap - self.floor >= LEAST_GLUE
        flap = flap if joined else self.floor
        front, back = self._sides(spans, flap, strip=strip)
        end = self.height + flap
        if joined:
            return [group(front, back, _lines(spans, -end, end, (-self.height, 0, self.height)))]
        tabs = (_glue(Box(left, 0, right, LEAST_GLUE)) for left, right in spans)
        return [
            group(front, _lines(spans, 0, end, (self.height,))),
            group(back, tabs, _lines(spans, -end, LEAST_GLUE, (-self.height, 0))),
        ]

    def tents(self) -> list[Group]:
        """With no floors to glue, unless a page is too short to hold both sides."""
        height = self.height
        if 2 * height > _ROOM.height:
            return self.drawings(strip=False)
        return [group(*self._faces(), _lines(self.spans, -height, height, (0,)))]

    def _faces(self) -> tuple[list[Group], list[Group]]:
        fronts, backs = [], []
        for frame, (left, right) in zip(self.frames, self.spans, strict=True):
            art, middle = frame.mini.art, (left + right) / 2
            fronts.append(frame.face(art.front, self.height).moved(middle, 0))
            backs.append(frame.face(art.back, self.height).turned(180).moved(middle, 0))
        return fronts, backs

    def _sides(
        self, spans: Sequence[tuple[float, float]], flap: float, *, strip: bool
    ) -> tuple[Group, Group]:
        height, (fronts, backs) = self.height, self._faces()
        for frame, (left, right) in zip(self.frames, self.spans, strict=True):
            fronts.append(_underside(frame.plate, Box(left, height, right, height + flap)))
        if strip:
            fronts += [_snip(left, height) for left, _ in self.spans[1:]]
        tip, overlap = -height - flap, 2 * flap - self.floor
        glue = (_glue(Box(left, tip, right, tip + overlap)) for left, right in spans)
        return group(fronts), group(backs, glue)


def a_frames(minis: Sequence[Miniature], face: Typeface, *, strips: bool = False) -> list[Block]:
    """With `strips`, each row of the crowd is one piece, to fold and glue in one go."""
    return _blocks(minis, face, lambda row, rank: row.drawings(strip=strips and rank is Rank.CROWD))


def tents(minis: Sequence[Miniature], face: Typeface) -> list[Block]:
    """A-frames that stand on their two edges, so that one fold makes them."""
    return _blocks(minis, face, lambda row, _: row.tents())


def _blocks(
    minis: Sequence[Miniature], face: Typeface, draw: Callable[[_Row, Rank], list[Group]]
) -> list[Block]:
    frames = [_frame(Nameplate(mini, face)) for mini in minis]
    return [
        Block(drawing, tuple(frame.mini.id for frame in row.frames))
        for rank, alike in groupby(frames, lambda frame: frame.mini.rank)
        for row in _rows(list(alike), alone=rank is Rank.MONSTER)
        for drawing in draw(row, rank)
    ]


def _frame(plate: Nameplate) -> _Frame:
    return _Frame(plate, max(plate.mini.art.width + 2 * _MARGIN, plate.least_width))


def _rows(frames: Sequence[_Frame], *, alone: bool) -> Iterator[_Row]:
    """Monsters stand `alone`, as they differ too much in height to share their folds."""
    row: list[_Frame] = []
    for frame in frames:
        if row and (alone or sum(each.width for each in (*row, frame)) > _ROOM.width):
            yield _Row(row)
            row = []
        row.append(frame)
    yield _Row(row)


def _lines(
    spans: Sequence[tuple[float, float]], top: float, bottom: float, folds: Sequence[float]
) -> Group:
    return group(
        (fold(line((left, y), (right, y))) for left, right in spans for y in folds),
        (cut(Box(left, top, right, bottom).polygon) for left, right in spans),
    )


def _underside(plate: Nameplate, flap: Box) -> Group:
    """The outer flap, which faces the table."""
    room = Box.around(flap.centre, flap.width, plate.height(flap.width))
    return plate.in_a_row(room, Role.MUTED)


def _glue(patch: Box) -> Group:
    word = Label("glue", Box.around(patch.centre, patch.width, 3), 6, "body", Role.MUTED)
    return group(Shape(patch.polygon, Role.PANEL, Role.RULE, sharp=True), word)


def _snip(x: float, height: float) -> Group:
    """Arrowheads at the ridge and the floor, between which a glued strip can be cut."""
    heads = (
        polygon([(x - 0.9, y), (x + 0.9, y), (x, y + reach)])
        for y, reach in ((0, 1.8), (0, -1.8), (height, -1.8), (-height, 1.8))
    )
    return group(Shape(union(heads), Role.INK))
