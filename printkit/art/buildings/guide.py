"""A model's name, its minutes and its numbered steps, as a block that takes many shapes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from printkit.art.buildings.steps import Step
from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box
from printkit.art.packing import fits
from printkit.art.papercraft import AREA, STEP_NUMBER, step_number

GOOD_FRAME, LEAST_FRAME = 38, 31
_FRAME_WIDTHS = (92, 62, 47, GOOD_FRAME, LEAST_FRAME)
_FLATTEST, _LOW, _TALLEST = 0.55, 0.66, 1.0  # a picture's height, as a share of its frame's width
_GUTTER, _RULE = 2.0, 0.6
_AIR = 1.2  # above a step, and between its number and its picture
_HEADING, _HEADING_LETTER = 6.0, 0.9  # its depth, and the width of line that each letter may have
_NOTE = 3.6  # the depth of a line of the note
_ONE_LINE = 120  # the width from which the note goes beside the name


class Grid(NamedTuple):
    """One way to set the steps out."""

    frame: float  # its width
    depth: float  # of its picture
    columns: int
    size: Box

    @property
    def picture(self) -> float:
        """A measure of how large the pictures are."""
        return math.sqrt(self.frame * self.depth / _LOW)


class Guide:
    def __init__(self, name: str, steps: Sequence[Step]) -> None:
        self._name, self._steps = name, steps
        shapes = [step.picture.bounds for step in steps]
        self._widest = max(GOOD_FRAME, *(it.width for it in shapes))  # no larger than life
        best = min(max(_FLATTEST, *(0.9 * it.height / it.width for it in shapes)), _TALLEST)
        self._depths = sorted({min(best, depth) for depth in (_LOW, (_LOW + _TALLEST) / 2, best)})

    @cached_property
    def grids(self) -> list[Grid]:
        """The grids that fit a page: widest frames first, and then the least room."""
        count, grids = len(self._steps), []
        for frame in (frame for frame in _FRAME_WIDTHS if frame <= self._widest):
            captions = [_caption(step, frame).likely_height for step in self._steps]
            widths = {math.ceil(count / rows) for rows in range(1, count + 1)}
            for columns, share in product(widths, self._depths):
                width, depth = columns * frame, share * frame
                height = self._heading_depth(width) + sum(_rows(captions, depth, columns))
                grids.append(Grid(frame, depth, columns, Box(0, 0, width, height)))
        grids = [grid for grid in grids if fits(grid.size, AREA, turn=False)]
        return sorted(grids, key=lambda grid: (-grid.frame, grid.size.width * grid.size.height))

    def least_sizes(self, frame: float) -> tuple[Box, ...]:
        """Its sizes with the lowest pictures, in frames that wide or as wide as a page allows."""
        frame = min(frame, self.grids[0].frame)
        depth = frame * self._depths[0]
        return tuple(it.size for it in self.grids if (it.frame, it.depth) == (frame, depth))

    def drawn(self, grid: Grid, note: str) -> Group:
        width = grid.size.width
        name, foot = self._name_box(width), self._heading_depth(width) - _GUTTER
        label = Label(note, Box(0, name.bottom, width, foot - 0.8), 8, "body", align="left")
        if width >= _ONE_LINE:
            label = replace(label, bounds=Box(name.right, 0, width, name.bottom), align="right")
        return group(
            Label(self._name, name, 13, "display", align="left", min_size=7).sized_by_length(),
            label.sized_by_length(),
            Shape(Box(0, foot - _RULE, width, foot).polygon, fill=Role.SIGNAL),
            self._frames(grid, foot + _GUTTER),
            # It is closed off, so that a piece beneath it is not taken for one more step.
            Shape(grid.size._replace(top=grid.size.bottom - _RULE).polygon, fill=Role.SIGNAL),
        )

    def _name_box(self, width: float) -> Box:
        """A long name takes more lines, at a smaller size."""
        width = width if width < _ONE_LINE else width - 72
        return Box(0, 0, width, _HEADING * max(1, len(self._name) * _HEADING_LETTER / width))

    def _heading_depth(self, width: float) -> float:
        note = _NOTE * math.ceil(80 / width) if width < _ONE_LINE else 0
        return self._name_box(width).bottom + note + 0.8 + _GUTTER

    def _frames(self, grid: Grid, top: float) -> Iterator[Group]:
        frame, depth, columns, _ = grid
        captions = [_caption(step, frame) for step in self._steps]
        rows = _rows([caption.likely_height for caption in captions], depth, columns)
        for n, (step, caption) in enumerate(zip(self._steps, captions, strict=True)):
            row, column = divmod(n, columns)
            picture = Box(STEP_NUMBER + _AIR, _AIR, frame - _GUTTER / 2, depth)
            below = caption.bounds._replace(top=picture.bottom + 0.8, bottom=rows[row] - _RULE)
            yield group(
                step.picture.fitted(picture),
                step_number(n + 1).moved(STEP_NUMBER / 2, _AIR + STEP_NUMBER / 2),
                replace(caption, bounds=below),
            ).moved(column * frame, top + sum(rows[:row]))


def _caption(step: Step, frame: float) -> Label:
    size, box = 7 if frame <= GOOD_FRAME else 8.5, Box(0, 0, frame - _GUTTER, 0)
    return Label(step.caption, box, size, "body", align="left", anchor="top")


def _rows(captions: Sequence[float], picture: float, columns: int) -> list[float]:
    """The depth of each row of steps."""
    starts = range(0, len(captions), columns)
    return [picture + max(captions[n : n + columns]) + 1.5 * _GUTTER for n in starts]
