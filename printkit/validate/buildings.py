"""Buildings and props as content, and the rules for what can be made of card."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from pydantic import Field

from printkit.art.buildings import checks
from printkit.art.buildings.assembly import planned
from printkit.art.buildings.blocks import Block, blocks_of
from printkit.art.buildings.design import Design, Wing
from printkit.art.buildings.facades.checks import faults
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.houses import SHALLOWEST_WING, SMALLEST_SIDE
from printkit.art.buildings.model import Model
from printkit.art.buildings.props import joined_edges
from printkit.art.buildings.shapes import millimetres_per_metre, model_of
from printkit.art.buildings.spec import Form, Kind, Roof
from printkit.art.papercraft import AREA
from printkit.art.solids.solid import SHORTEST_EDGE
from printkit.problems import Location, Problems
from printkit.validate.models import Item, unless_broken
from printkit.validate.models import Model as ContentModel

MOST_PAGES_OF_CARD = 30

_Found = Iterator[tuple[Location, str, str]]  # with the problem's code and message
_Faults = Iterable[tuple[str, str]]  # a field, and what is wrong with it
_ONLY_FOR_BUILDINGS = (
    "storeys",
    "storey_height",
    "roof",
    "pitch",
    "ridge",
    "overhang",
    "lift_off",
    "wings",
    "extras",
)


class PlacedFacade(ContentModel, Facade):
    """How a model is finished. Anything left out suits its form, and varies with its id."""


class PlacedWing(ContentModel, Wing):
    """A block that stands against one wall. What it leaves out is as on the building."""

    facade: PlacedFacade = Field(
        default_factory=PlacedFacade, description="Its own materials, openings and signs."
    )


class Building(Item, Design):
    """A building, prop or stand-up to cut out and fold."""

    appearance = tuple(Design.model_fields)

    wings: tuple[PlacedWing, ...] = Field(
        (), max_length=6, description="Up to six blocks against its walls."
    )
    facade: PlacedFacade = Field(
        default_factory=PlacedFacade, description="Its materials, openings and signs."
    )


def check_building(building: Building, scale: float, problems: Problems) -> None:
    """Reports whatever stops it being made at `scale`. A draft is checked as far as it can be."""
    with unless_broken():
        for fault in _at(building, "building-key", _idle_keys(building)):
            problems.error(*fault)
    with unless_broken():
        # Each stage needs a shape that has passed those before it.
        for stage in (_sizes, _shape, _facades, _extras):
            found = [*stage(building, scale)]
            for fault in found:
                problems.error(*fault)
            if found:
                break


def _at(owner: ContentModel, code: str, found: _Faults) -> _Found:
    return ((owner.at(field), code, message) for field, message in found)


def _sizes(building: Building, scale: float) -> _Found:
    if building.shape is not Kind.BUILDING:
        yield from _at(building, "building-size", _prop_faults(building, scale))
    elif small := [*_at(building, "building-size", _small_walls(building, scale))]:
        yield from small
    else:
        for wing in building.wings:
            yield from _at(wing, "building-size", _small_walls(wing, scale))
            yield from _at(wing, "building-wing", checks.misfits(wing, building))


def _shape(building: Building, scale: float) -> _Found:
    if building.shape is Kind.BUILDING:
        _, *wings = blocks = blocks_of(building, millimetres_per_metre(scale))
        card = sum(map(_card, blocks))
        yield from _at(building, "building-size", _too_large(building, card, scale))
        for wing, block in zip(building.wings, wings, strict=True):
            yield from _at(wing, "building-wing", checks.clashes(block, wings))


def _facades(building: Building, scale: float) -> _Found:
    yield from _in_facade(building, faults(building.facade, building))
    if building.shape is not Kind.BUILDING or not building.wings:
        return
    main, *wings = planned(building, millimetres_per_metre(scale))
    yield from _in_facade(building, checks.unshown(main, wings))
    for side, message in checks.crowded_out(main, wings):
        wing = next(wing for wing in building.wings if wing.side == side)
        yield wing.where, "building-wing", message
    for wing, block in zip(building.wings, wings, strict=True):
        yield from _in_facade(wing, checks.wing_facade_faults(block))


def _extras(building: Building, scale: float) -> _Found:
    if building.shape is Kind.BUILDING:
        found = checks.missing_extras(building, millimetres_per_metre(scale))
        yield from _at(building, "building-key", found)


def _prop_faults(form: Form, scale: float) -> list[tuple[str, str]]:
    if not (form.width or form.depth or form.height):
        return []  # Each usual size folds at every scale.
    model = model_of(form, scale)
    card = sum(face.polygon.area for face in model.faces)
    return [*_short_edges(model, scale)] or [*_too_large(form, card, scale)]


def _in_facade(owner: Building | PlacedWing, found: _Faults) -> _Found:
    for field, message in found:
        if field in owner.facade.model_fields_set:
            where = owner.facade.at(field)
        else:
            where = owner.at(field if field in Form.model_fields else "facade")
        yield where, "building-facade", message


def _card(block: Block) -> float:
    """Roughly, in square millimetres."""
    plan, body = block.body.plan, block.body
    return plan.polygon.length * (body.eaves + 2 * body.parapet) + plan.polygon.area * math.hypot(
        1, body.steepness
    )


def _idle_keys(form: Design) -> _Faults:
    """Keys that would do nothing, and so are probably mistakes."""
    if form.shape is not Kind.BUILDING:
        why = f"a {form.shape} has only a size"
        idle = dict.fromkeys(_ONLY_FOR_BUILDINGS, why)
        if form.shape is Kind.STAND_UP:
            idle["depth"] = "a stand-up’s depth follows from its height"
    else:
        idle = {"height": "a building’s height comes from `storeys` and `storey_height`"}
        if form.roof is Roof.FLAT:
            idle["pitch"] = "only a gable, shed or hip `roof` slopes"
            if not form.wings:
                idle["overhang"] = idle["pitch"]
        if form.roof in (Roof.FLAT, Roof.HIP):
            idle["ridge"] = "only a gable or shed `roof` can be turned"
    for field, why in idle.items():
        if getattr(form, field) != Design.model_fields[field].default:
            yield field, checks.idle(field, why)


def _small_walls(form: Form | Wing, scale: float) -> _Faults:
    for field in ("width", "depth", "storey_height"):
        smallest = SHALLOWEST_WING if isinstance(form, Wing) and field == "depth" else SMALLEST_SIDE
        metres, least = getattr(form, field), smallest / millimetres_per_metre(scale)
        if metres is None and field != "storey_height":
            yield field, f"A building needs a `{field}`, in metres. Add `{field}: 6`, say."
        elif metres is not None and metres < least:
            rule = f"a wall must be at least {smallest:g} mm each way"
            yield field, _too_small(field, metres, least, scale, rule)


def _short_edges(model: Model, scale: float) -> _Faults:
    """Edges too short to fold, each blamed on the size that it mostly runs along."""
    edges = joined_edges(model.form.shape) * (model.width, model.depth, model.eaves)
    short = edges[np.linalg.norm(edges, axis=1) < SHORTEST_EDGE]
    sizes = [("width", model.width), ("depth", model.depth), ("height", model.eaves)]
    if model.form.shape is Kind.STAND_UP:
        sizes[1] = sizes[2]
    least: dict[tuple[str, float], float] = {}
    for edge in short:
        size = sizes[edge.argmax()]
        least[size] = max(least.get(size, 0), size[1] * SHORTEST_EDGE / edge.max())
    rule = f"every edge must be at least {SHORTEST_EDGE:g} mm long"
    for (field, actual), needed in least.items():
        yield field, _too_small(field, actual / model.metre, needed / model.metre, scale, rule)


def _too_small(field: str, metres: float, least: float, scale: float, rule: str) -> str:
    return (
        f"A `{field}` of {metres:g} m is too small to fold at {scale:g} mm scale: {rule}. "
        f"Make it {math.ceil(least * 10) / 10:g} m or more, or build with a larger --scale."
    )


def _too_large(form: Form, card: float, scale: float) -> _Faults:
    pages = card / AREA.polygon.area
    if pages > MOST_PAGES_OF_CARD:
        yield (
            "width" if (form.width or 0) >= (form.depth or 0) else "depth",
            f"At {scale:g} mm scale this has {math.ceil(pages)} pages’ worth of card; one model "
            f"may have {MOST_PAGES_OF_CARD}. Sizes are in metres, and table buildings are smaller "
            "than real ones: shrink it, or make it as several buildings.",
        )
