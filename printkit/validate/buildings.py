"""Buildings and props as content, and the rules for what can be made of card."""

import math
from collections.abc import Iterator

import numpy as np
from pydantic import Field

from printkit.art.buildings.facades.checks import faults
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.houses import SMALLEST_SIDE
from printkit.art.buildings.model import Model
from printkit.art.buildings.props import joined_edges
from printkit.art.buildings.shapes import millimetres_per_metre, model_of
from printkit.art.buildings.spec import Form, Kind, Roof
from printkit.art.papercraft import AREA
from printkit.art.solids.solid import SHORTEST_EDGE
from printkit.problems import Problems
from printkit.validate.models import Item, unless_broken
from printkit.validate.models import Model as ContentModel

MOST_PAGES_OF_CARD = 30

_Faults = Iterator[tuple[str, str]]  # a field, and what is wrong with it
_ONLY_FOR_BUILDINGS = ("storeys", "storey_height", "roof", "pitch", "ridge", "lift_off")


class PlacedFacade(ContentModel, Facade):
    """How a model is finished. Anything left out suits its form, and varies with its id."""


class Building(Item, Form):
    """A building, prop or stand-up to cut out and fold."""

    appearance = (*Form.model_fields, "facade")

    facade: PlacedFacade = Field(
        default_factory=PlacedFacade, description="Its materials, openings and signs."
    )


def check_building(building: Building, scale: float, problems: Problems) -> None:
    """Reports whatever stops it being made at `scale`. A draft is checked as far as it can be."""
    with unless_broken():
        for field, message in _idle_keys(building):
            problems.error(building.at(field), "building-key", message)
    with unless_broken():
        wrong_sizes = _size_faults(building, scale)
        for field, message in wrong_sizes:
            problems.error(building.at(field), "building-size", message)
        if not wrong_sizes:
            _check_facade(building, problems)


def _size_faults(form: Form, scale: float) -> list[tuple[str, str]]:
    """What is too small or too large. Walls come first, since small ones may make no solid."""
    if form.shape is Kind.BUILDING:
        return [*_small_walls(form, scale)] or [*_too_large(model_of(form, scale), scale)]
    model = model_of(form, scale)
    return [*_short_edges(model, scale)] or [*_too_large(model, scale)]


def _check_facade(building: Building, problems: Problems) -> None:
    facade = building.facade
    for field, message in faults(facade, building):
        if field in facade.model_fields_set:
            where = facade.at(field)
        else:
            where = building.at(field if field in Form.model_fields else "facade")
        problems.error(where, "building-facade", message)


def _idle_keys(form: Form) -> _Faults:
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
        if form.roof in (Roof.FLAT, Roof.HIP):
            idle["ridge"] = "only a gable or shed `roof` can be turned"
    for field, why in idle.items():
        if getattr(form, field) != Form.model_fields[field].default:
            yield field, f"`{field}` does nothing here: {why}. Leave it out."


def _small_walls(form: Form, scale: float) -> _Faults:
    least = SMALLEST_SIDE / millimetres_per_metre(scale)
    for field in ("width", "depth", "storey_height"):
        metres = getattr(form, field)
        if metres is None:
            yield field, f"A building needs a `{field}`, in metres. Add `{field}: 6`, say."
        elif metres < least:
            rule = f"a wall must be at least {SMALLEST_SIDE:g} mm each way"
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


def _too_large(model: Model, scale: float) -> _Faults:
    pages = sum(face.polygon.area for face in model.faces) / AREA.polygon.area
    if pages > MOST_PAGES_OF_CARD:
        yield (
            "width" if model.width >= model.depth else "depth",
            f"At {scale:g} mm scale this has {math.ceil(pages)} pages’ worth of card; one model "
            f"may have {MOST_PAGES_OF_CARD}. Sizes are in metres, and table buildings are smaller "
            "than real ones: shrink it, or make it as several buildings.",
        )
