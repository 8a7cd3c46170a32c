"""Numbered pictures of how to make up each format."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Label, Shape, filled_area, group
from printkit.art.geometry import Box, Geometry, Point, Transform, area, curve, ellipse, line, union
from printkit.art.papercraft import MOUNTAIN_DASH, step_number
from printkit.art.signs import arrow, pictogram
from printkit.i18n import N_, gettext
from printkit.options import MiniFormat

_STEP = Box(0, 0, 46.4, 24)
_PICTURE = Box(1.5, 1.5, 21.5, 22.5)
_GUTTER = 1.1  # so that a row of steps fits a cutting machine
_LINE = 0.3


def guides(format_: MiniFormat) -> list[Group]:
    """The steps in a row, a square and a column; then the same without words, for less room."""
    steps = list(enumerate(_STEPS[format_], 1))
    pictures = {number: draw() for number, (draw, _, _) in steps}
    told = [
        _step_with_words(number, pictures[number], gettext(verb), gettext(words))
        for number, (_, verb, words) in steps
    ]
    shown = [_wordless_step(number, picture) for number, picture in pictures.items()]
    return [_grid(cells, columns) for cells in (told, shown) for columns in (4, 2, 1)]


def wordless_guide(format_: MiniFormat) -> Group:
    """The steps in a row."""
    return _grid(
        [_wordless_step(n, draw()) for n, (draw, _, _) in enumerate(_STEPS[format_], 1)], 4
    )


def _grid(cells: Sequence[Group], columns: int) -> Group:
    across, down = cells[0].bounds.width + _GUTTER, cells[0].bounds.height + _GUTTER
    return group(
        cell.moved(n % columns * across, n // columns * down) for n, cell in enumerate(cells)
    )


def _step_with_words(number: int, picture: Group, verb: str, words: str) -> Group:
    text = Box(_PICTURE.right + 1.5, 7, _STEP.right - 0.8, _STEP.bottom - 0.5)
    return group(
        Shape(_STEP.polygon, Role.PANEL),
        picture.fitted(_PICTURE),
        step_number(number).moved(text.left + 2, 3.8),
        Label(verb, Box(text.left + 5, 1.6, text.right, 6.2), 11, "display", align="left"),
        Label(words, text, 7, "body", align="left", anchor="top"),
    )


def _wordless_step(number: int, picture: Group) -> Group:
    return group(
        Shape(Box(0, 0, 21, 18).polygon, Role.PANEL),
        picture.fitted(Box(5, 1, 20, 17)),
        step_number(number).moved(2.6, 2.6),
    )


def _card(shape: Geometry, colour: Role = Role.PAPER) -> Shape:
    return Shape(shape, colour, Role.INK, _LINE)


def _edge(path: str) -> Shape:
    """A thick line, which shows card from the side."""
    return Shape(curve(path), stroke=Role.INK, width=0.7)


def _dashed(lines: Geometry) -> Shape:
    return Shape(lines, stroke=Role.INK, width=HAIRLINE * 1.2, dash=MOUNTAIN_DASH, sharp=True)


def _turn(start: Point, end: Point, bend: float) -> Group:
    return arrow(start, end, 0.7, bend=bend, colour=Role.DANGER)


def _unfolded(figures: int, floors: bool = True) -> Group:
    width, end = 5.5 * figures, 10 if floors else 7
    person = pictogram("person", 5.6).moved(0, 3.7)
    return group(
        _card(Box(0, -end, width, end).polygon),
        Shape(Box(0.15, -7, width - 0.15, 7).polygon, Role.WASH),
        (group(person, person.turned(180)).moved(2.75 + 5.5 * n, 0) for n in range(figures)),
        _dashed(union(line((0, y), (width, y)) for y in (-7, 0, 7) if abs(y) < end)),
    )


def _scored_row(floors: bool = True) -> Group:
    return group(_unfolded(3, floors), pictogram("pencil", 7, Role.DANGER).moved(18, -3.4))


def _cut_apart(floors: bool = True) -> Group:
    snip = pictogram("scissors", 7, Role.DANGER).turned(-90).moved(7.6, 8)
    one = _unfolded(1, floors)
    return group(one, one.moved(10, -1), one.moved(15.5, -1), snip)


def _cut_whole() -> Group:
    return group(_unfolded(3), pictogram("scissors", 7, Role.DANGER).turned(-90).moved(17.5, 7))


def _folded_frame() -> Group:
    return group(
        _edge("M-1 18.5L-7 15L0 0L7 15L1.4 16.4"),
        _turn((-10, 6), (-9.4, 14), -0.25),
        _turn((10, 6), (9.4, 14), 0.25),
        _turn((-4, 20), (4, 18.6), -0.25),
    )


def _folded_tent() -> Group:
    return group(
        _edge("M-5 17L0 0L5 17"), _turn((-10, 6), (-7, 14), -0.25), _turn((10, 6), (7, 14), 0.25)
    )


def _standing_frame(figures: int = 1, floors: bool = True) -> Group:
    width, lean = 9.0 * figures, Transform(1, 0, -0.14, 1)
    face = group(
        _card(Box(0, 0, width, 17).polygon, Role.WASH),
        _card(Box(0, 14.6, width, 17).polygon, Role.INK),
        (pictogram("person", 11.5).moved(4.5 + 9 * n, 8.4) for n in range(figures)),
    )
    floor = [_card(area("M5 14.4L-2.4 17L-2 14.4Z"), Role.RULE)] if floors else []
    inside = group(_card(area(f"M0 0L5 14.4L{'-2.4 17' if floors else '-2 14.4'}Z")), floor)
    return group(inside.moved(width, 0), face.transformed(lean))


def _standing_strip() -> Group:
    snip = pictogram("scissors", 9, Role.DANGER).turned(90).moved(18.4, -4)
    return group(_standing_frame(3), snip)


def _cutout() -> Group:
    """A bordered figure, standing on y = 0."""
    person = pictogram("person", 13, Role.PAPER).moved(0, -7)
    return group(Shape(filled_area(person).buffer(1.5).buffer(-0.7), Role.INK), person)


def _scored_flat() -> Group:
    side = group(_card(area("M-6 0A6 6 0 0 0 6 0Z"), Role.WASH), _cutout()).moved(0, 14)
    folds = _dashed(union(line((-10, y), (10, y)) for y in (-14, 0, 14)))
    pencil = pictogram("pencil", 11, Role.DANGER).moved(14, -5.5)
    return group(side, side.turned(180), folds, pencil)


def _folded_flat() -> Group:
    return group(
        _edge("M-9.5 19L-2.6 17L0 0L2.6 17L9.5 19"),
        _turn((-9, 8), (-3, 8), 0),
        _turn((9, 8), (3, 8), 0),
        pictogram("glue", 5.5).moved(6.5, 1.5),
    )


def _trimmed_flat() -> Group:
    return group(
        _card(Box(-7, -16, 7, 1).polygon),
        _cutout(),
        pictogram("scissors", 7, Role.DANGER).turned(-90).moved(6, -3),
    )


def _based_flat() -> Group:
    return group(
        _card(union([ellipse((0, 7.4), 7, 2.2), Box(-7, 6.4, 7, 7.4).polygon]), Role.RULE),
        _card(ellipse((0, 6.4), 7, 2.2), Role.PAPER),
        _card(ellipse((0, 0), 7.6, 2.4), Role.WASH),
        _cutout(),
        _turn((10, 7), (10, 0), -0.3),
    )


_SCORE = (
    _scored_row,
    N_("Score"),
    N_("Run a dry ballpoint along each dashed line, right across the row."),
)
_CUT = N_("Cut on the solid lines. All are straight, and neighbours share them.")
_FOLD = (_folded_frame, N_("Fold"), N_("Fold at the head, print outside. Tuck both flaps under."))
_STEPS: dict[MiniFormat, Sequence[tuple[Callable[[], Group], str, str]]] = {
    MiniFormat.A_FRAME: (
        _SCORE,
        (_cut_apart, N_("Cut"), _CUT),
        _FOLD,
        (
            _standing_frame,
            N_("Glue"),
            N_("Stick the named flap over the patch. A coin inside steadies it."),
        ),
    ),
    MiniFormat.STRIPS: (
        _SCORE,
        (_cut_whole, N_("Cut"), N_("Cut on the solid lines. A numbered strip stays in one piece.")),
        _FOLD,
        (
            _standing_strip,
            N_("Glue"),
            N_("Stick the flaps together. Snip a strip at its arrows if you like."),
        ),
    ),
    MiniFormat.TENT: (
        (
            partial(_scored_row, floors=False),
            N_("Score"),
            N_("Run a scissor tip lightly along the dashes."),
        ),
        (partial(_cut_apart, floors=False), N_("Cut"), _CUT),
        (_folded_tent, N_("Fold"), N_("Fold at the head, print outside, and crease it hard.")),
        (
            partial(_standing_frame, floors=False),
            N_("Stand"),
            N_("Ease it open until it stands. No glue."),
        ),
    ),
    MiniFormat.FLAT: (
        (_scored_flat, N_("Score"), N_("Score between the ticks at the head, and under the feet.")),
        (
            _folded_flat,
            N_("Glue"),
            N_("Cut out roughly. Glue back to back, with the base bent outwards."),
        ),
        (_trimmed_flat, N_("Trim"), N_("When it is dry, cut round the border and the base.")),
        (_based_flat, N_("Weight"), N_("Glue a coin or a washer under the base.")),
    ),
}
