"""Finds what a facade asks for that its building cannot carry."""

from collections.abc import Iterable, Iterator

from printkit.art.buildings.facades import layout
from printkit.art.buildings.facades.features import FEATURES
from printkit.art.buildings.facades.roofings import HELIPAD
from printkit.art.buildings.facades.spec import NONE, Facade
from printkit.art.buildings.spec import SIDES, Form, Kind, Roof

Fault = tuple[str, str]

_PROP_FIELDS = {"colour", "trim", "sign", "wear"}
_STAND_UP_FIELDS = {"picture", "sign"}


def faults(facade: Facade, form: Form, sides: Iterable[str] = SIDES) -> Iterator[Fault]:
    """Each as the field to blame, the facade's or else the form's, and a message."""
    yield from _unused_fields(facade, form.shape)
    if form.shape is Kind.STAND_UP and facade.picture is None:
        yield "picture", "A stand-up needs a picture. Add one, as in `facade: {picture: train}`."
    if form.shape is Kind.BUILDING:
        yield from _clashes(facade, form)
        for side in sides:
            for storey in range(min(form.storeys, 2)):
                yield from _misfits(facade, form, side, storey)


def _clashes(facade: Facade, form: Form) -> Iterator[Fault]:
    given = facade.model_fields_set
    if facade.roofing == HELIPAD and form.roof is not Roof.FLAT:
        yield "roofing", "A helipad needs a level place. Set `roof: flat`, or change the roofing."
    if "gable" in given and form.roof is not Roof.GABLE:
        yield "gable", f"A {form.roof} roof has no gable. Set `roof: gable`, or remove `gable`."
    if "upstairs" in given and form.storeys == 1:
        yield "upstairs", "One storey has no upstairs. Raise `storeys`, or remove `upstairs`."
    if "door" in given and facade.ground.front is not None:
        yield "door", "`ground` already lists the front wall. Name the door there; remove `door`."
    if "windows" in given and facade.windows != NONE:
        for message in _too_tall((facade.windows,), form, "choose another"):
            yield "windows", message


def _too_tall(names: tuple[str, ...], form: Form, remedy: str) -> Iterator[str]:
    for name in dict.fromkeys(names):
        if (metres := FEATURES[name].height / 100) > form.storey_height:
            yield (
                f"The {name} is {metres:g} m tall, taller than its wall: a storey is "
                f"{form.storey_height:g} m. Raise `storey_height`, or {remedy}."
            )


def _unused_fields(facade: Facade, kind: Kind) -> Iterator[Fault]:
    by_kind = {Kind.BUILDING: {*Facade.model_fields} - {"picture"}, Kind.STAND_UP: _STAND_UP_FIELDS}
    for field in sorted(facade.model_fields_set - by_kind.get(kind, _PROP_FIELDS)):
        yield field, f"A {kind} has no `{field}`. Remove it, or change the `shape`."


def _misfits(facade: Facade, form: Form, side: str, storey: int) -> Iterator[Fault]:
    size, width = layout.size_along(side), layout.wall_length(form, side)
    names = layout.row(facade, side, storey, width, 100 * form.storey_height)
    listed = (facade.upstairs if storey else facade.ground).row(side) is not None
    field = ("upstairs" if storey else "ground") if listed else "door"
    remedy = "take something out" if listed else "set `door: none` under `facade`"
    chosen = field in facade.model_fields_set
    for message in _too_tall(names, form, remedy):
        yield field if chosen else "storey_height", message
    if (wide := layout.needed(names)) > round(width):
        yield (
            field if chosen else size,
            f"The {side} wall is {width / 100:g} m long, but needs {wide / 100:g} m to hold "
            f"{', '.join(names)}. Raise `{size}`, or {remedy}.",
        )
