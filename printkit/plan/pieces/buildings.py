"""The sheets of buildings and props, for any game."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.layout import Kit, lay_out
from printkit.art.buildings.picture import assembled, elevation, facing_front, in_view
from printkit.art.buildings.shapes import USUAL_SCALE, model_of
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.steps import minutes, sketched
from printkit.art.buildings.vehicles.designs import usual_picture
from printkit.art.drawing import Group, Leaf, Shape, group
from printkit.art.papercraft import VALLEY_DASH
from printkit.art.solids.marking import PartnerLabel
from printkit.i18n import N_, gettext, listed
from printkit.plan.pieces.cutting import Key, centred, cutting_page, scale_notes
from printkit.plan.sheet_ids import fit_a_footer
from printkit.plan.sheets import Page, PageSettings, Sheet, Stock
from printkit.theme import Theme
from printkit.validate.buildings import Building

KIND = "building"

_MOST_MODELS = 6  # that share pages, so that nobody hunts far for a piece
_LONGEST_TITLE = 40
_DETAILED_FROM, _SKETCH_DETAIL = 20, 6  # mm across; how much finer than a step's picture
_model = lru_cache(maxsize=64)(model_of)  # The same one each time, so that it is painted once.


def building_sheets(
    buildings: Iterable[Building], form: str, scale: float = USUAL_SCALE
) -> list[Sheet]:
    """As few as a footer can name, so that the models share pages."""
    return [
        Sheet(
            KIND,
            _title(models),
            form,
            partial(_compose, models),
            tuple(model.id for model in models),
            Stock.CARD,
            minutes=sum(minutes(_model(each, scale)) for each in models),
        )
        for models in _batches(buildings)
    ]


def _batches(buildings: Iterable[Building]) -> list[list[Building]]:
    batches: list[list[Building]] = []
    for building in buildings:
        batch = [*batches[-1], building] if batches else []
        if 0 < len(batch) <= _MOST_MODELS and fit_a_footer(each.id for each in batch):
            batches[-1] = batch
        else:
            batches.append([building])
    return batches


def stand_up_for(building: Building) -> Building:
    """A rescue in the round as a stand-up, which is far quicker to make. Others are unchanged."""
    if not (picture := usual_picture(building.shape)):
        return building
    size = {"shape": Kind.STAND_UP, "width": 9, "depth": None, "height": 3.8}
    facade = building.facade.model_copy(update={"picture": picture})
    return building.model_copy(update={**size, "facade": facade})


@lru_cache(maxsize=16)
def building_picture(building: Building, theme: Theme) -> Group:
    """The finished model, for any page that shows it."""
    model = _model(building, USUAL_SCALE)
    return assembled(model, paint(building.facade, model, building.id, theme, only=in_view(model)))


@lru_cache(maxsize=32)
def building_front(building: Building, theme: Theme, width: float) -> Group:
    """Seen square on, at the usual scale, with only the detail that shows when `width` mm wide."""
    model = _model(building, USUAL_SCALE)
    faces, scale = facing_front(model), width / model.width
    art = paint(building.facade, model, building.id, theme, only=faces)
    if width < _DETAILED_FROM:
        art = {face: sketched(drawing, _SKETCH_DETAIL * scale) for face, drawing in art.items()}
    return group(elevation(faces, art, 0.25 / scale), shared=True)


@lru_cache(maxsize=16)
def _kit(building: Building, scale: float, theme: Theme) -> Kit:
    model = _model(building, scale)
    return Kit(model, building.name, paint(building.facade, model, building.id, theme))


def _title(buildings: Sequence[Building]) -> str:
    if len(buildings) == 1:
        return buildings[0].name
    names = listed(building.name for building in buildings)
    return names if len(names) <= _LONGEST_TITLE else gettext("Buildings and props")


def _compose(buildings: Sequence[Building], settings: PageSettings) -> list[Page]:
    pages = _packed(tuple(buildings), settings.options.scale, settings.theme)
    notes = scale_notes(settings, len(pages))
    return [_page(*page, note) for page, note in zip(pages, notes, strict=True)]


@lru_cache(maxsize=1)  # The pieces are the same on each paper and in each ink.
def _packed(
    buildings: tuple[Building, ...], scale: float, theme: Theme
) -> list[tuple[Group, list[Building]]]:
    """Each page's drawing, and the models that have something on it."""
    kits = {_kit(each, scale, theme): each for each in buildings}
    return [(page.drawing, [kits[kit] for kit in page.kits]) for page in lay_out(list(kits))]


def _page(drawing: Group, buildings: Sequence[Building], heading: str) -> Page:
    """A page whose legend and note explain only the marks that are on it."""
    leaves = list(_marks(drawing))
    has_valleys = any(isinstance(leaf, Shape) and leaf.dash == VALLEY_DASH for leaf in leaves)
    legend = [key for key in Key if key is not Key.VALLEY or has_valleys]
    notes = [
        heading,
        gettext("A mountain fold leaves the print outside; a valley fold, inside.")
        if has_valleys
        else gettext("A mountain fold leaves the print outside."),
    ]
    if tab := next((leaf for leaf in leaves if isinstance(leaf, PartnerLabel)), None):
        meaning = N_("“{label}” meets edge {edge} of piece {piece}.")
        notes.append(gettext(meaning, label=tab.text, edge=tab.edge, piece=tab.piece))
    ids = (building.id for building in buildings)
    return cutting_page(centred(drawing), _title(buildings), ids, legend, " ".join(notes))


def _marks(drawing: Group) -> Iterator[Leaf]:
    """What is not part of a face's art."""
    for item in drawing.items:
        if not isinstance(item, Group):
            yield item
        elif item.clip is None:
            yield from _marks(item)
