"""Paints a prop: each face is drawn at its usual size, and stretched to the size it has."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from printkit.art.buildings import pen
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.scheme import pigment
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form, Kind
from printkit.art.buildings.vehicles import cover, traffic
from printkit.art.buildings.words import painted_on, written
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Geometry
from printkit.i18n import N_, gettext

Painter = Callable[[Pigment], Group]


class _Prop(NamedTuple):
    paints: tuple[str, ...]
    flank: Painter
    plate: Box  # where its sign goes on the flank
    panels: Mapping[str, Painter]
    legend: str = ""
    behind: Pigment | None = None  # the colour under the sign, if it is not the paint


_PROPS = {
    Kind.CAR: _Prop(
        ("teal", "red", "blue", "cream", "moss"),
        traffic.car_flank,
        pen.box(142, 46, 284, 72),
        {
            "tail": traffic.car_tail,
            "boot": traffic.car_boot,
            "rear-window": traffic.car_rear_window,
            "top": traffic.car_top,
            "windscreen": traffic.car_windscreen,
            "bonnet": traffic.car_bonnet,
            "nose": traffic.car_nose,
        },
    ),
    Kind.BUS: _Prop(
        ("yellow", "red", "sky"),
        traffic.bus_flank,
        pen.box(244, 92, 516, 134),
        {
            "tail": traffic.bus_tail,
            "top": traffic.bus_top,
            "windscreen": traffic.bus_windscreen,
            "nose": traffic.bus_nose,
        },
    ),
    Kind.SKIP: _Prop(
        ("yellow", "orange"),
        cover.skip_flank,
        pen.box(78, 42, 222, 86),
        {"tail": cover.skip_end, "top": cover.skip_top, "nose": cover.skip_end},
    ),
    Kind.CRATE: _Prop(
        ("timber",),
        cover.crate_flank,
        pen.box(21, 36, 91, 74),
        dict.fromkeys(("tail", "top", "nose"), cover.braced_crate_side),
    ),
    Kind.BARRICADE: _Prop(
        ("sandstone",),
        cover.barricade_flank,
        pen.box(102, 54, 198, 90),
        {"tail": cover.barricade_end, "top": cover.barricade_top, "nose": cover.barricade_end},
        N_("KEEP BACK"),
        pen.WHITE,
    ),
}


def prop_face(finish: Finish, kind: Kind, outline: Geometry, side: str) -> Group:
    prop, own = _PROPS[kind], Box(*outline.bounds)
    colour = pigment(finish.facade.colour or finish.dice("paint").choice(prop.paints)).lighter(0.15)
    width, height = _usual_sizes(kind)[side]
    onto_face = IDENTITY.scaled(own.width / width, own.height / height).moved(own.centre[0], 0)
    ground = pen.flat(pen.bled(outline), colour)
    if side in prop.panels:
        return group(ground, prop.panels[side](colour).transformed(onto_face))
    place = IDENTITY.moved(-width / 2, 0).scaled(1 if side == "front" else -1, 1).then(onto_face)
    legend = finish.facade.sign or (prop.legend and gettext(prop.legend))
    words = written(legend, place.box(prop.plate))
    return group(
        ground, prop.flank(colour).transformed(place), painted_on(words, prop.behind or colour)
    )


@cache
def _usual_sizes(kind: Kind) -> dict[str, tuple[float, float]]:
    """Of each side, in centimetres."""
    usual = model_of(Form(shape=kind))
    unit = usual.centimetre
    return {face.side: (face.box.width / unit, face.box.height / unit) for face in usual.faces}
