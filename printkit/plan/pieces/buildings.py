"""The sheets of buildings and props, for any game."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.layout import lay_out
from printkit.art.buildings.picture import assembled, in_view
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Kind
from printkit.art.drawing import Group, Shape, group
from printkit.art.packing import arrange
from printkit.art.papercraft import VALLEY_DASH
from printkit.art.solids.marking import PartnerLabel
from printkit.i18n import N_, gettext
from printkit.plan.pieces.cutting import Key, centred, cutting_page, scale_notes
from printkit.plan.sheet_ids import fit_a_footer
from printkit.plan.sheets import Page, PageSettings, Sheet, Stock
from printkit.theme import Theme
from printkit.validate.buildings import Building

KIND = "building"

_BETWEEN_PROPS = 5.0


def building_sheets(buildings: Iterable[Building], form: str) -> list[Sheet]:
    """A sheet for each building, and as few as may be for the props."""
    wanted = list(buildings)
    sets = [[building] for building in wanted if building.shape is Kind.BUILDING]
    sets += _batches(prop for prop in wanted if prop.shape is not Kind.BUILDING)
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
    ]


def _batches(props: Iterable[Building]) -> list[list[Building]]:
    batches: list[list[Building]] = []
    for prop in props:
        if batches and fit_a_footer(each.id for each in (*batches[-1], prop)):
            batches[-1].append(prop)
        else:
            batches.append([prop])
    return batches


def building_picture(building: Building, theme: Theme) -> Group:
    """The finished model, for any page that shows it."""
    model = model_of(building)
    return assembled(model, paint(building.facade, model, building.id, theme, only=in_view(model)))


@lru_cache(maxsize=16)  # A sheet's buildings are the same on each paper and in each ink.
def _drawings(building: Building, scale: float, theme: Theme) -> list[Group]:
    """One drawing for each of its pages."""
    model = model_of(building, scale)
    art = paint(building.facade, model, building.id, theme)
    return lay_out(model, building.name, art, assembled(model, art))


def _title(buildings: Sequence[Building]) -> str:
    return buildings[0].name if len(buildings) == 1 else gettext("Props and stand-ups")


def _compose(buildings: Sequence[Building], settings: PageSettings) -> list[Page]:
    setting = settings.options.scale, settings.theme
    drawn = [(each, page) for each in buildings for page in _drawings(each, *setting)]
    if len(buildings) > 1:
        scale = gettext("{scale} mm scale.", scale=format(settings.options.scale, "g"))
        return [_page(drawing, shown, scale) for shown, drawing in _shared(drawn)]
    notes = zip(drawn, scale_notes(settings, len(drawn)), strict=True)
    return [_page(drawing, buildings, scale) for (_, drawing), scale in notes]


def _shared(drawn: Sequence[tuple[Building, Group]]) -> Iterator[tuple[Sequence[Building], Group]]:
    """Pages of several props, each kept together with its own picture and steps."""
    for page in arrange([drawing.bounds for _, drawing in drawn], _BETWEEN_PROPS, turn=False):
        shown = {drawn[n][0].id: drawn[n][0] for n in page}
        yield list(shown.values()), group(drawn[n][1].transformed(to) for n, to in page.items())


def _page(drawing: Group, buildings: Sequence[Building], heading: str) -> Page:
    """A page whose legend and note explain only the marks that are on it."""
    leaves = [leaf for leaf, _ in drawing.leaves()]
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
