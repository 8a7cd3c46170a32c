"""Finds what a facade asks for that its building cannot carry."""

from collections.abc import Iterator

from printkit.art.buildings.facades import layout
from printkit.art.buildings.facades.features import FEATURES
from printkit.art.buildings.facades.roofs import HELIPAD
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.houses import SIDES
from printkit.art.buildings.model import Model
from printkit.art.buildings.spec import Kind, Roof

Fault = tuple[str, str]

_PROP_FIELDS = {"colour", "sign"}
_STAND_UP_FIELDS = {"picture", "sign"}


def faults(facade: Facade, model: Model) -> Iterator[Fault]:
    """Each as the facade's field to blame, and what to tell its author."""
    form = model.form
    yield from _unused_fields(facade, form.shape)
    if form.shape is Kind.STAND_UP and facade.picture is None:
        yield "picture", "A stand-up needs a picture. Add one, as in `facade: {picture: train}`."
    if form.shape is Kind.BUILDING:
        if facade.roofing == HELIPAD and form.roof is not Roof.FLAT:
            yield "roofing", "A helipad needs a level place. Set `roof: flat`, or choose another."
        if form.storeys == 1 and facade.upstairs.model_fields_set:
            yield "upstairs", "One storey has no upstairs. Raise `storeys`, or remove `upstairs`."
        for side in SIDES:
            for storey in range(min(form.storeys, 2)):
                yield from _misfits(facade, model, side, storey)


def _unused_fields(facade: Facade, kind: Kind) -> Iterator[Fault]:
    by_kind = {Kind.BUILDING: {*Facade.model_fields} - {"picture"}, Kind.STAND_UP: _STAND_UP_FIELDS}
    for field in sorted(facade.model_fields_set - by_kind.get(kind, _PROP_FIELDS)):
        yield field, f"A {kind} has no `{field}`. Remove it, or change the `shape`."


def _misfits(facade: Facade, model: Model, side: str, storey: int) -> Iterator[Fault]:
    size = "width" if side in ("front", "back") else "depth"
    width = 100 * (model.width if size == "width" else model.depth) / model.metre
    height = 100 * model.form.storey_height
    names = layout.row(facade, side, storey, width, height)
    if (facade.upstairs if storey else facade.ground).row(side) is None:
        field, remedy = "door", "set `door: none` under `facade`"
    else:
        field, remedy = "upstairs" if storey else "ground", "take something out"
    for name in dict.fromkeys(names):
        if (tall := FEATURES[name].height) > round(height):
            yield (
                field,
                f"The {name} is {tall / 100:g} m tall, taller than its wall: a storey is "
                f"{height / 100:g} m. Raise `storey_height`, or {remedy}.",
            )
    if (wide := layout.needed(names)) > round(width):
        yield (
            field,
            f"The {side} wall is {width / 100:g} m long, but needs {wide / 100:g} m to hold "
            f"{', '.join(names)}. Raise `{size}`, or {remedy}.",
        )
