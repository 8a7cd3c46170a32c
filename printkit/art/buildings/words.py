"""Words in a picture: signwriting and spray paint, as outlines in centimetres."""

import math
import textwrap
from pathlib import Path

import shapely

from printkit.art.buildings import pen
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Geometry, fitted, line, pieces, union
from printkit.art.text.lettering import DISPLAY, lettering
from printkit.art.text.scripts import is_right_to_left
from printkit.art.text.typefaces import FACES, font_stack, own_fonts
from printkit.i18n import active_theme
from printkit.problems import in_place_of
from printkit.theme import Theme

_HAND = FACES["italic"]
_SHORTEST_OUTLINE = 1  # of a letter, in ems
_LEADING = 0.98  # ems
_MOST_LINES = 3
_RAGGEDNESS = 3  # letters by which a line may outrun its even share
_PALE = 0.62  # the luma from which a ground takes black letters

Fonts = tuple[Path, ...]


def _block(text: str, into: Box, fonts: Fonts) -> Geometry:
    """Centred lines, 1 to the em, broken as typed, or else wherever that lets them be largest."""
    if "\n" in text:
        return _stacked(text, text.split("\n"), fonts)
    whole = lettering(text, fonts)
    if whole.is_empty:
        return whole
    own = Box(*whole.bounds)

    def size(lines: list[str]) -> float:
        """Guessed from the number of letters, so that only the best is set."""
        wide = own.width * max(map(len, lines)) / len(text)
        return Box(0, 0, wide, own.height + _LEADING * (len(lines) - 1)).scale_to_fit(into)

    breaks = (
        textwrap.wrap(text, len(text) // count + _RAGGEDNESS, break_long_words=False)
        for count in range(2, _MOST_LINES + 1)
    )
    lines = max([[text], *breaks], key=size)
    return whole if len(lines) == 1 else _stacked(text, lines, fonts)


def _stacked(text: str, lines: list[str], fonts: Fonts) -> Geometry:
    direction = is_right_to_left(text)
    rows = (lettering(in_place_of(text, row), fonts, right_to_left=direction) for row in lines)
    return union(
        IDENTITY.moved(-Box(*row.bounds).centre[0], number * _LEADING).apply(row)
        for number, row in enumerate(rows)
        if not row.is_empty
    )


def written(text: str, into: Box) -> Geometry:
    """A signwriter's letters, as large as fit."""
    return fitted(_block(text, into, (DISPLAY, *own_fonts(active_theme()))), into)


def typeset(text: str, into: Box, theme: Theme) -> Geometry:
    """The office's letters, as large as fit."""
    return fitted(_block(text, into, font_stack(theme, "display")), into)


def painted_on(letters: Geometry, ground: Pigment) -> Group:
    """Black on a pale ground. On a dark one, white edged in black, which survives low ink."""
    if ground.luma > _PALE:
        return group(pen.flat(letters, Role.INK))
    return group(pen.stroke(letters, Role.INK, 2.4), pen.flat(letters, Role.PAPER))


def signboard(text: str, within: Box, colour: Pigment) -> Group:
    """A painted board, no wider than its words need."""
    margin = within.height * 0.22
    letters = written(text, within.grown(-min(margin, within.width / 4)))
    wide = 0 if letters.is_empty else Box(*letters.bounds).width
    board = Box.around(within.centre, min(within.width, wide + 4 * margin), within.height).polygon
    return group(
        pen.inked(board, colour),
        pen.stroke(board.buffer(-margin * 0.42).boundary, colour.lighter(0.7)),
        painted_on(letters, colour),
    )


def sprayed(text: str, into: Box) -> Geometry:
    """An unsteady hand, and runs of paint."""
    block = _block(text, into, (_HAND, *own_fonts(active_theme()))).simplify(0.006)
    in_order = sorted(pieces(block), key=lambda letter: letter.bounds)  # A union's is arbitrary.
    letters = [_jogged(letter, number) for number, letter in enumerate(in_order)]
    runs = (_run(letters[n], n) for n in range(1, len(letters), 4) if _may_run(letters[n]))
    wet = union([*shapely.buffer(letters, 0.024, quad_segs=2), *runs])
    return fitted(IDENTITY.turned(-4).apply(wet.simplify(0.008)), into)


def _jogged(letter: Geometry, number: int) -> Geometry:
    centre = Box(*letter.bounds).centre
    return (
        IDENTITY.turned(7 * math.sin(number * 2.4), centre)
        .moved(0, 0.045 * math.sin(number * 1.7))
        .apply(letter)
    )


def _may_run(letter: Geometry) -> bool:
    """A run would make a Q of an O, and a comma of a full stop."""
    return not shapely.get_num_interior_rings(letter) and letter.length > _SHORTEST_OUTLINE


def _run(letter: Geometry, number: int) -> Geometry:
    x, y = max(shapely.get_coordinates(letter).tolist(), key=lambda point: point[1])
    return line((x, y - 0.02), (x, y + 0.14 + 0.07 * (number % 3))).buffer(0.02, quad_segs=1)
