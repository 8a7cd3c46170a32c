"""A model's picture and assembly steps, and where they go among its pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.art.buildings.model import Model, Section
from printkit.art.buildings.spec import Kind, Roof
from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Paragraph, Shape, group
from printkit.art.geometry import Box
from printkit.art.packing import fits, spare
from printkit.art.papercraft import step_number
from printkit.art.solids.unfolding import Net
from printkit.i18n import gettext, ngettext

_GAP = 4.0
_PICTURE_SIDES = (130, 110, 90, 75, 60, 50, 42, 34)
_STEPS_WIDTHS = (94, 76, 62, 50, 130, 186)
_HEADING, _HEADING_LETTER = 7.0, 0.9  # its depth, and the width of line that each letter may have
_UNDER_HEADING = 2.4
_LINE = 3.5  # the depth of a line of the steps


class Spot(NamedTuple):
    page: int
    box: Box


class Fitting(NamedTuple):
    """Where a guide goes."""

    side: float  # of the square that the picture fills
    picture: Spot
    steps: Spot


class Guide:
    def __init__(self, name: str, picture: Group, steps: Sequence[str], largest: float) -> None:
        self._picture = picture
        own = picture.bounds
        self._pictures = {
            side: own.fitting(Box(0, 0, side, side)).box(own)
            for side in _PICTURE_SIDES
            if side <= largest
        }
        columns = (_told(name, steps, width) for width in _STEPS_WIDTHS)
        self._columns = {column.bounds: column for column in columns}

    def fitting(self, pages: Sequence[Sequence[Box]]) -> Fitting:
        """With the largest picture that there is room for, or else on a page after these."""
        rooms = [spare(page, _GAP) for page in pages]
        return next(self._fittings(rooms), None) or next(self._fittings([*rooms, spare([], _GAP)]))

    def drawn(self, fitting: Fitting) -> Iterator[tuple[int, Group]]:
        """The picture and the steps in their places, each with the index of its page."""
        yield fitting.picture.page, self._picture.fitted(fitting.picture.box)
        page, box = fitting.steps
        size = min(self._columns, key=lambda size: abs(size.width - box.width))
        yield page, self._columns[size].moved(box.left, box.top)

    def _fittings(self, rooms: Sequence[Sequence[Box]]) -> Iterator[Fitting]:
        for side, picture in self._pictures.items():
            for shown in _spots([picture], rooms):
                rest = list(rooms)
                rest[shown.page] = spare([shown.box], _GAP, within=rooms[shown.page])
                if spots := list(_spots(list(self._columns), rest)):
                    yield Fitting(side, shown, _nearest(spots, shown))


def _nearest(spots: Sequence[Spot], picture: Spot) -> Spot:
    """On the picture's page if possible, and reaching little further down than it."""

    def cost(spot: Spot) -> tuple[bool, int]:
        return spot.page != picture.page, round(max(spot.box.bottom, picture.box.bottom) / _LINE)

    return min(spots, key=cost)


def _spots(sizes: Sequence[Box], rooms: Sequence[Sequence[Box]]) -> Iterator[Spot]:
    for page, on_page in enumerate(rooms):
        for room in on_page:
            for size in sizes:
                if fits(size, room, turn=False):
                    yield Spot(page, Box.sized(room.left, room.top, size.width, size.height))


def _told(name: str, steps: Sequence[str], width: float) -> Group:
    """A heading over the numbered steps. A long name takes more lines, at a smaller size."""
    heading = Box(0, 0, width, _HEADING * max(1, len(name) * _HEADING_LETTER / width))
    text = tuple(Paragraph(step, bullet=step_number(n)) for n, step in enumerate(steps, 1))
    told = Label(text, heading, 9, "body", align="left", anchor="top")
    room = Box.sized(0, heading.bottom + _UNDER_HEADING, width, told.likely_height + _LINE)
    return group(
        Label(name, heading, 15, "display", align="left", min_size=7).sized_by_length(),
        Shape(Box.sized(0, heading.bottom, width, 0.6).polygon, fill=Role.SIGNAL),
        replace(told, bounds=room),
    )


def assembly_steps(model: Model, net: Net) -> Iterator[str]:
    shape = model.form.shape
    if len(net.pieces) > 1:
        yield gettext(
            "Score the folds. Cut out, pencilling the outside numbers and letters on the back."
        )
    else:
        yield gettext("Score the folds. Cut out, pencilling the outside numbers on the back.")
    if any(not join.bend for piece in net.pieces for join in piece.shell.joins):
        yield gettext("Glue the tabs that have no fold line first, flat on the table.")
    if shape is Kind.STAND_UP:
        yield gettext(
            "Fold into a tent and glue each tab behind its number. A coin inside steadies it."
        )
    elif shape is not Kind.BUILDING:
        yield gettext("Fold, then glue each tab behind its number, reaching in from below.")
    else:
        yield gettext("Fold the walls and close them, with each tab glued behind its number.")
        yield from _lid(model) if model.form.lift_off else _fixed_roof(model)


def _fixed_roof(model: Model) -> Iterator[str]:
    if model.form.roof is Roof.FLAT:
        yield gettext("Fold the roof into a tray, print inside, and glue its corners.")
        yield from _joists(model)
        yield gettext(
            "Fold the walls’ top tabs right down inside. Glue them, and press the tray in flush."
        )
    elif model.form.roof is Roof.SHED:
        yield gettext("Glue the roof on, one edge at a time, pressing from inside.")
    else:
        yield gettext("Fold the roof and glue it on, one edge at a time, pressing from inside.")


def _lid(model: Model) -> Iterator[str]:
    yield gettext("Glue the floor into a tray, print inside, and then into the foot of the walls.")
    if model.form.roof is Roof.FLAT:
        yield gettext(
            "Glue the roof into a tray too. Turn its rim down outside and glue the corners."
        )
        yield from _joists(model)
    else:
        yield gettext("Fold the roof into a lid and glue its tabs.")
    yield gettext("Set the roof on dry, so that it lifts off.")


def _joists(model: Model) -> Iterator[str]:
    count = sum(solid.faces[0].section == Section.JOIST for solid in model.solids)
    if count:
        yield ngettext(
            "Glue the joist into a tube, then under the middle of the roof, the short way.",
            "Glue the joists into tubes, then under the roof, the short way and evenly spaced.",
            count,
        )
