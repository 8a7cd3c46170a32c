"""A page of pieces as a cutting machine wants it, with its labels turned to outlines."""

from collections.abc import Iterator

from printkit.art.colour import Palette
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box
from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import font_stack
from printkit.art.writers.machines import machine_files
from printkit.draw.fonts import Fonts
from printkit.draw.layout import Layout, Placement
from printkit.draw.page_assets import PageAssets

_UNDERLINE = Box(0, 0.1, 1, 0.17)  # in run widths across and in ems down


def cutting_files(
    pieces: Group, layout: Layout, assets: PageAssets, fonts: Fonts, palette: Palette
) -> tuple[str, ...] | None:
    """Each SVG file, or None if the page does not show the pieces, as their labels come from it."""
    shown = {assets.pictures.get(each.element.get("src", "")): each for each in layout.pictures}
    if pieces not in shown:
        return None
    labels = group(_lettering(pieces, shown[pieces], layout, assets, fonts))
    return machine_files(pieces, labels, palette)


def _lettering(
    pieces: Group, plate: Placement, layout: Layout, assets: PageAssets, fonts: Fonts
) -> Iterator[Shape]:
    """Each label's lines, broken and sized as on the printed page."""
    left, top, _, _ = plate.to_page.box(plate.box)
    to_pieces = IDENTITY.moved(pieces.bounds.left - left, pieces.bounds.top - top)
    _, holder, *_ = layout.lineage(plate.element)
    for run in layout.runs:
        element = layout.nearest(run.element, "data-label")
        if element is None or element not in list(holder):
            continue
        label = assets.labels[int(element.attrib["data-label"])]
        em = run.size * MM_PER_POINT
        letters = lettering(
            run.text, font_stack(fonts.theme, label.face), right_to_left=run.right_to_left
        )
        outline = IDENTITY.scaled(em).apply(letters)
        if label.underline:
            outline = outline.union(IDENTITY.scaled(run.width, em).box(_UNDERLINE).polygon)
        place = IDENTITY.moved(*run.origin).then(run.to_page).then(to_pieces)
        yield Shape(place.apply(outline), label.colour)
