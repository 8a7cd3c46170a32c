"""A-frames: rectangles that fold at the head and stand on two overlapping floor flaps.

They are drawn in rows with the head fold on y = 0, so one ruled line scores or cuts a whole row.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, groupby, pairwise

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import Box, line, polygon, rounded
from printkit.art.miniatures.model import Block, Miniature, Rank
from printkit.art.miniatures.nameplates import Nameplate
from printkit.art.miniatures.rank_styles import RANK_STYLES
from printkit.art.papercraft import AREA, MACHINE_AREA, cut, fold
from printkit.art.text.lettering import lettered
from printkit.art.text.typefaces import FACES
from printkit.i18n import cache_by_theme, gettext

_FLOOR_SHARE = 0.38  # of a face's height
_LEAST_FLOOR = 9.0
_LEAST_GLUE, _MOST_GLUE = 6.0, 11.0  # how far the two flaps overlap
_MARGIN = 0.9  # beside a figure
_HEADROOM = 1.3
_ROUND_PLATE = 0.5  # of bare paper, since cuts and folds are lost on the edge of a dark plate
_ARROWHEAD = 1.8
_ROOM = AREA.grown(-0.2)._replace(right=MACHINE_AREA.right)  # less the width of the cut line

_Spans = Sequence[tuple[float, float]]  # the left and right of each piece in a row


@dataclass(frozen=True)
class _Frame:
    plate: Nameplate

    @property
    def mini(self) -> Miniature:
        return self.plate.mini

    @cached_property
    def width(self) -> float:
        return max(self.mini.art.width + 2 * _MARGIN, self.plate.least_width)

    @cached_property
    def plate_height(self) -> float:
        return self.plate.height(self.width)

    @property
    def height(self) -> float:
        """The least height of one face."""
        return self.plate_height + _ROUND_PLATE + self.mini.art.height + _HEADROOM

    def faces(self, height: float) -> tuple[Group, Group]:
        """The front and the back, either side of the head fold and centred on x = 0."""
        art, style = self.mini.art, RANK_STYLES[self.mini.rank]
        whole = Box(-self.width / 2, 0, self.width / 2, height)
        plate = whole._replace(top=height - self.plate_height)
        inked = plate.grown(-_ROUND_PLATE)._replace(top=plate.top)
        scene = whole._replace(bottom=plate.top - _ROUND_PLATE)
        backdrop = style.backdrop(scene, art.width)
        foot = group(
            Shape(rounded(inked.polygon, 0.6), style.plate),
            self.plate.in_a_row(plate, style.lettering).moved(0, -_ROUND_PLATE / 2),
        )
        front, back = (
            group(backdrop, figure.moved(0, scene.bottom), foot) for figure in (art.front, art.back)
        )
        return front, back.turned(180)

    def underside(self, flap: Box) -> Group:
        """The outer flap, which faces the table."""
        room = Box.around(flap.centre, flap.width, self.plate_height)
        return self.plate.in_a_row(room, Role.MUTED)


class _Row:
    def __init__(self, frames: Sequence[_Frame]) -> None:
        self._frames = frames
        self._height = max(frame.height for frame in frames)
        self._floor = max(_LEAST_FLOOR, _FLOOR_SHARE * self._height)
        self._spans = list(pairwise(accumulate((frame.width for frame in frames), initial=0.0)))
        self.rank = frames[0].mini.rank

    def a_frames(self, *, strip: bool = False) -> list[Block]:
        """One block, or one for each side of figures too tall for a page to hold both."""
        height, floor = self._height, self._floor
        spans = [(0.0, self._spans[-1][1])] if strip else self._spans
        full_flap = min(floor, (floor + _MOST_GLUE) / 2)
        short_flap = min(full_flap, _ROOM.height / 2 - height)
        is_joined = 2 * short_flap - floor >= _LEAST_GLUE
        flap = short_flap if is_joined else full_flap
        end = height + flap
        fronts, backs = (partial(side, spans, flap) for side in (self._fronts, self._backs))
        if is_joined:
            return [self._block(spans, -end, end, (-height, 0, height), fronts, backs)]
        ridge_tabs = partial(_glue, spans, 0, _LEAST_GLUE)
        return [
            self._block(spans, 0, end, (height,), fronts),
            self._block(spans, -end, _LEAST_GLUE, (-height, 0), backs, ridge_tabs),
        ]

    def tents(self) -> list[Block]:
        """The row without floors to glue, unless a page is too short to hold both sides."""
        height = self._height
        if 2 * height > _ROOM.height:
            return self.a_frames()
        return [self._block(self._spans, -height, height, (0,), lambda: group(self._faces))]

    def _block(
        self,
        spans: _Spans,
        top: float,
        bottom: float,
        folds: Sequence[float],
        *layers: Callable[[], Group],
    ) -> Block:
        def draw() -> Group:
            return group(
                (layer() for layer in layers),
                (fold(line((left, y), (right, y))) for left, right in spans for y in folds),
                (cut(Box(left, top, right, bottom).polygon) for left, right in spans),
            )

        bounds = Box(0, top, spans[-1][1], bottom).grown(HAIRLINE / 2)
        return Block(bounds, draw, self.rank, tuple(frame.mini.id for frame in self._frames))

    @cached_property
    def _faces(self) -> tuple[Group, Group]:
        """All the fronts, and all the backs."""
        pairs = (
            [face.moved((left + right) / 2, 0) for face in frame.faces(self._height)]
            for frame, (left, right) in zip(self._frames, self._spans, strict=True)
        )
        fronts, backs = zip(*pairs, strict=True)
        return group(fronts), group(backs)

    def _fronts(self, spans: _Spans, flap: float) -> Group:
        height = self._height
        return group(
            self._faces[0],
            (
                frame.underside(Box(left, height, right, height + flap))
                for frame, (left, right) in zip(self._frames, self._spans, strict=True)
            ),
            self._snips(spans, height),
        )

    def _backs(self, spans: _Spans, flap: float) -> Group:
        tip = -self._height - flap
        glue = _glue(spans, tip, tip + 2 * flap - self._floor)
        return group(self._faces[1], glue, self._snips(spans, -self._height))

    def _snips(self, spans: _Spans, floor: float) -> Iterator[Shape]:
        """Arrowheads at the ridge and the floor, where no cut parts two figures of a strip."""
        reach, cuts = math.copysign(_ARROWHEAD, floor), {left for left, _ in spans}
        for x in (left for left, _ in self._spans if left not in cuts):
            for y, tip in ((0, reach), (floor, floor - reach)):
                yield Shape(polygon([(x - reach / 2, y), (x + reach / 2, y), (x, tip)]), Role.INK)


def a_frames(minis: Sequence[Miniature], *, strips: bool = False) -> list[Block]:
    """With `strips`, each row of the crowd is one piece, to fold and glue in one go."""
    return [
        block
        for row in _rows(minis)
        for block in row.a_frames(strip=strips and row.rank is Rank.CROWD)
    ]


def tents(minis: Sequence[Miniature]) -> list[Block]:
    """A-frames that stand on their two edges, so that one fold makes them."""
    return [block for row in _rows(minis) for block in row.tents()]


def _rows(minis: Sequence[Miniature]) -> Iterator[_Row]:
    for _, alike in groupby(minis, lambda mini: mini.kind):
        row: list[_Frame] = []
        for frame in (_Frame(Nameplate(mini)) for mini in alike):
            if row and sum(each.width for each in (*row, frame)) > _ROOM.width:
                yield _Row(row)
                row = []
            row.append(frame)
        yield _Row(row)


def _glue(spans: _Spans, top: float, bottom: float) -> Group:
    patches = [Box(left, top, right, bottom) for left, right in spans]
    return group(
        (Shape(patch.polygon, Role.PANEL, Role.RULE, sharp=True) for patch in patches),
        (_glue_mark().moved(*patch.centre) for patch in patches),
    )


@cache_by_theme
def _glue_mark() -> Group:
    word = lettered(gettext("glue"), Box.around((0, 0), 6, 2.3), (FACES["body"],))
    return group(Shape(word, Role.MUTED), shared=True)
