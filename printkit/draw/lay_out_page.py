"""Lays out one template: its fixed page, and then whatever flows on to further pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.draw.carry_over_rows import drop_empty_parts, move_overflow
from printkit.draw.diacritic_spacing import with_room_for_accents
from printkit.draw.engine.document import Document, fragment, style_faults
from printkit.draw.fault_source_lines import located
from printkit.draw.fonts import Fonts
from printkit.draw.join_crowded_lines import with_crowded_lines_joined
from printkit.draw.measured_layout import Layout, add_style
from printkit.draw.page_assets import PageAssets, art_number
from printkit.draw.page_checks import Fault, faults
from printkit.draw.page_geometry import page_size
from printkit.draw.row_heights import correct_heights, restack_rows, stack_rows
from printkit.draw.shrink_to_fit import fitted, fitted_in_own_fonts
from printkit.draw.stylesheets import stylesheets, variables
from printkit.draw.templates import Style, Templates
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem

_LEAST_FILL = 20  # mm of a last page that are worth filling
_LayOut = Callable[[], list[Layout]]


@dataclass
class LaidOut:
    page: Page
    template: Location
    assets: PageAssets
    layouts: list[Layout] = field(default_factory=list)  # one for each printed page
    rendered: list[Any] = field(default_factory=list)  # for `write_pdf`

    def printed_art(self) -> dict[int, Group]:
        """Each drawing by its number, at the size that it was given."""
        art: dict[int, Group] = {}
        sized: dict[tuple[Group, float], Group] = {}
        for place in (place for layout in self.layouts for place in layout.pictures):
            url = place.element.get("src", "")
            if (drawing := self.assets.pictures.get(url)) and place.box.width:
                factor = round(place.box.width / drawing.bounds.width, 4)
                art[art_number(url)] = sized.setdefault((drawing, factor), drawing.scaled(factor))
        return art


def lay_out_page(
    page: Page,
    html: str,
    sheet: Sheet,
    settings: PageSettings,
    assets: PageAssets,
    loaded_fonts: Any,
) -> LaidOut:
    """`html` is its template, filled with `assets`. Raises ContentError with every fault."""
    size = page_size(page, settings)
    templates, fonts = Templates(settings.theme.template_folders), Fonts(settings.theme)
    palette = Palette(settings.options.ink, settings.theme.colours)
    styles = page_styles(page, settings, assets, palette)
    _check_own_styles(styles)

    names = [*(str(each.context.get("face_template")) for each in assets.insets), page.template]
    own_template = next(filter(templates.is_own, dict.fromkeys(names)), None)
    result = LaidOut(page, templates.location(own_template or page.template), assets)
    ids = tuple(id_ for id_ in sheet.ids if id_ in page.ids) or sheet.ids
    place = f"{replace(sheet, ids=ids).name} ({settings.options.paper.title()})"
    own_style = next((style.where for style in reversed(styles) if style.where), None)
    blamed = result.template if own_template else own_style
    check = partial(faults, size=size, fonts=fonts, pictures=assets.pictures, safe=page.safe)
    problems = []
    try:
        document = Document(html, [style.source for style in styles], loaded_fonts)
        for body in document.root.findall("body"):  # So the HTML can be the same in every ink.
            body.set("class", f"{body.get('class', '')} ink-{settings.options.ink}")
        fonts.keep_lower_case(document.root)
        for lay_out in _parts(document, size):
            painted = partial(_painted, lay_out, assets, fonts)
            fit = partial(fitted_in_own_fonts, painted, check, fonts.own_families)
            layouts, found = with_room_for_accents(
                with_crowded_lines_joined(fit(), fit), fit, fonts
            )
            result.layouts += layouts
            result.rendered.append(document.rendered)
            problems += _problems(found, layouts[0], result, place, blamed)
    except RecursionError as error:
        message = f"On {place}, elements are nested too deeply. Look for a tag that is not closed."
        raise ContentError(Problem(result.template, "template", message)) from error
    if problems:
        raise ContentError(*problems)
    return result


def page_styles(
    page: Page, settings: PageSettings, assets: PageAssets, palette: Palette
) -> list[Style]:
    """The stylesheets of a page whose template has been filled."""
    names = [*assets.stylesheets, str(PurePosixPath(page.template).with_suffix(".css"))]
    values = variables(palette, Fonts(settings.theme), page_size(page, settings))
    return stylesheets(Templates(settings.theme.template_folders), names, values)


def _parts(document: Document, size: tuple[float, float]) -> Iterator[_LayOut]:
    """Yields a function to lay out the fixed page, then one for the flow, as each is set up."""
    for element in document.root.findall(".//*[@data-art]"):
        element.set("src", url := f"art:{element.get('data-art')}")
        add_style(element, f"background-image:url({url})")
    stack_rows(document.root)
    body = document.root.find("body")
    flow = None if body is None else body.find("div[@class='flow']")
    if body is None or flow is None:
        yield lambda: fitted(partial(_one_page, document, size))
        return
    body.remove(flow)
    if any(len(part) for part in body):
        yield partial(_fixed_page, document, size, flow)
    if drop_empty_parts(flow) or document.rendered is None:
        body[:] = [flow]
        yield partial(_flowing_pages, document, size, flow)


def _one_page(document: Document, size: tuple[float, float]) -> list[Layout]:
    layout = document.lay_out_page(size)
    return [document.lay_out_page(size) if correct_heights(layout) else layout]


def _fixed_page(document: Document, size: tuple[float, float], flow: Element) -> list[Layout]:
    unfitted = {each: dict(each.attrib) for each in document.root.iter()}
    while True:
        layouts = fitted(partial(_one_page, document, size))
        if not move_overflow(layouts[0], flow):
            return layouts
        # What was shrunk to make room for those rows may have its size back.
        for element, attributes in unfitted.items():
            element.attrib = dict(attributes)
        restack_rows(document.root, flow)


def _flowing_pages(document: Document, size: tuple[float, float], flow: Element) -> list[Layout]:
    """A `data-fill-page` box takes what is left of the last page, which CSS cannot ask for.

    One that has more after it takes what is left of the first page instead.
    """
    filler = flow.find("*[@data-fill-page]")
    if filler is not None:
        add_style(filler, "display:none")
    layouts = fitted(lambda: document.lay_out_pages(size))
    page, *later = layouts[-1:] if filler is flow[-1] else layouts
    foot = page.boxes[flow].bottom
    if later:  # Whatever runs on is stretched to the foot of the page.
        ended = (box for part, box in page.boxes.items() if part not in later[0].boxes)
        foot = max((box.bottom for box in ended), default=foot)
    if filler is None or (room := page.page_area.bottom - foot) < _LEAST_FILL:
        return layouts
    add_style(filler, f"display:block;margin:0;height:{room - 1:.2f}mm")
    return document.lay_out_pages(size)


def _painted(lay_out: _LayOut, assets: PageAssets, fonts: Fonts) -> list[Layout]:
    """Draws each `painted()` box at the size that it got. Labels in it take a second layout."""
    layouts = lay_out()
    labelled = False
    for layout in layouts:
        for place in layout.pictures:
            element = place.element
            if "data-art" in element.attrib:
                labels = assets.paint(element.attrib["src"], place.box, layout.areas(element))
                if labels is not None:
                    element[:] = [each for each in element if "data-label" not in each.attrib]
                    element.extend(fragment(labels))
                    fonts.keep_lower_case(element)
                    element.set("data-over-art", "")
                    labelled = True
    return lay_out() if labelled else layouts


def _problems(
    found: Sequence[Fault], layout: Layout, page: LaidOut, place: str, blamed: Location | None
) -> list[Problem]:
    return [
        *located(found, layout, page.assets, place, page.template, blamed),
        *(
            Problem(page.template, "template", f"On {place}, the template or a style is wrong: {x}")
            for x in layout.complaints
        ),
    ]


def _check_own_styles(styles: list[Style]) -> None:
    problems = [
        Problem(replace(style.where, line=line), "template", f"This style cannot be used: {fault}")
        for style in styles
        if style.where
        for line, fault in style_faults(style.source)
    ]
    if problems:
        raise ContentError(*problems)
