"""The sheets of buildings and props, for any game."""

from collections.abc import Iterable, Sequence
from functools import partial

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.layout import lay_out
from printkit.art.buildings.model import Part
from printkit.art.buildings.picture import assembled
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Kind
from printkit.art.drawing import Group, Shape, group
from printkit.art.packing import arrange
from printkit.art.papercraft import VALLEY_DASH
from printkit.plan.cutting import Key, cutting_page
from printkit.plan.sheets import Page, Press, Sheet, Stock
from printkit.validate.buildings import Building

KIND = "building"

_PROPS = "Props and stand-ups"
_BETWEEN_PROPS = 5.0


def building_sheets(buildings: Iterable[Building], form: str) -> list[Sheet]:
    """A sheet for each building, and one that all the props share."""
    wanted = list(buildings)
    sets = [[building] for building in wanted if building.shape is Kind.BUILDING]
    sets.append([prop for prop in wanted if prop.shape is not Kind.BUILDING])
    return [
        Sheet(
            KIND,
            _title(models),
            form,
            partial(_compose, models),
            tuple(model.id for model in models),
            Stock.CARD,
        )
        for models in sets
        if models
    ]


def building_drawings(building: Building, press: Press) -> list[Group]:
    """One drawing for each of its pages."""
    model = model_of(building, press.options.scale)
    art = {
        face: paint(building.facade, model, face, building.id, press.theme)
        for face in model.faces
        if face.role != Part.HIDDEN
    }
    return lay_out(model, building.name, art, assembled(model, art))


def _title(buildings: Sequence[Building]) -> str:
    return buildings[0].name if len(buildings) == 1 else _PROPS


def _compose(buildings: Sequence[Building], press: Press) -> list[Page]:
    drawn = [(each, page) for each in buildings for page in building_drawings(each, press)]
    if len(buildings) == 1:
        return [_page(drawing, buildings, press) for _, drawing in drawn]
    return [
        _page(
            group(drawn[n][1].transformed(place) for n, place in page.items()),
            list(dict.fromkeys(drawn[n][0] for n in page)),
            press,
        )
        for page in arrange([drawing.bounds for _, drawing in drawn], _BETWEEN_PROPS, turn=False)
    ]


def _page(drawing: Group, buildings: Sequence[Building], press: Press) -> Page:
    valleys = any(
        isinstance(leaf, Shape) and leaf.dash == VALLEY_DASH for leaf, _ in drawing.leaves()
    )
    legend = [key for key in Key if valleys or key is not Key.VALLEY]
    note = (
        f"{press.options.scale:g} mm scale. A mountain fold leaves the print outside"
        + ("; a valley fold, inside. " if valleys else ". ")
        + "“3 to B” is glued to edge 3 of piece B."
    )
    return cutting_page(drawing, _title(buildings), (each.id for each in buildings), legend, note)
