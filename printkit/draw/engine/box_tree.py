"""Reads WeasyPrint's box tree into a `Layout`."""

from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.layout.replaced import replacedbox_layout

from printkit.art.geometry import IDENTITY, MM_PER_INCH, Box, Transform
from printkit.draw.form_fields import is_blank
from printkit.draw.measured_layout import Layout, Overflow, Panel, Placement, Rgb, Run
from printkit.draw.stacked_rows import WRAPPERS

MM_PER_PIXEL = MM_PER_INCH / 96
POINTS_PER_PIXEL = 72 / 96
_SLACK = 0.25  # mm by which contents may pass their box: rounding, and collapsed borders
_TABLE_PARTS = (boxes.TableBox, boxes.TableRowGroupBox, boxes.TableRowBox)


def read_layout(root: Element, page: Any) -> Layout:
    paper = page._page_box
    layout = Layout(root, _content(paper))
    for box in paper.children:
        _visit(box, root, IDENTITY, layout)
    return layout


def _visit(box: Any, block: Element, outer: Transform, layout: Layout) -> Box | None:
    """Record a box and all in it. Returns the room that it takes in its parent's flow."""
    box = getattr(box, "_box", box)  # absolute boxes are wrapped
    if box.style["visibility"] != "visible":
        return None
    if isinstance(box, boxes.TextBox):
        return _visit_text(box, block, outer, layout)
    if isinstance(box, boxes.LineBox):
        block = box.element
    own = _transform(box)
    to_page = own.then(outer)
    edge = _mm(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())
    _record(box, edge, to_page, layout)
    rooms = {child: _visit(child, block, to_page, layout) for child in getattr(box, "children", ())}
    contents = [room for room in rooms.values() if room]
    if isinstance(box, boxes.LineBox | boxes.InlineBox):
        # Tight leading lets letters stand out of their line, so only their width counts.
        reach = Box.enclosing(contents or [edge])
        if not (reach.width or edge.height):  # a line with only empty elements on it
            return None
        floats = [room for child, room in rooms.items() if room and child.is_floated()]
        return Box.enclosing([Box(reach.left, edge.top, reach.right, edge.bottom), *floats])
    if box.element_tag in WRAPPERS:  # Rows are moved out of these, so their holder is checked.
        return Box.enclosing([edge, *contents])
    if contents and not isinstance(box, _TABLE_PARTS):
        _check_room(box, Box.enclosing(contents), layout)
    return None if box.is_absolutely_positioned() else own.box(edge)


def _visit_text(box: Any, block: Element, to_page: Transform, layout: Layout) -> Box | None:
    if not box.text.strip():
        return None
    room = _mm(box.position_x, box.position_y, box.width, box.height)
    origin = room.left, room.top + box.baseline * MM_PER_PIXEL
    size = box.style["font_size"] * POINTS_PER_PIXEL
    setting = box.style["direction"] == "rtl", tuple(box.style["font_family"])
    weight, italic = box.style["font_weight"], box.style["font_style"] != "normal"
    layout.runs.append(
        Run(
            box.element,
            block,
            box.text,
            size,
            origin,
            room.width,
            to_page,
            *setting,
            weight=weight,
            italic=italic,
            colour=_rgb(box, "color"),
        )
    )
    return room


def _record(box: Any, edge: Box, to_page: Transform, layout: Layout) -> None:
    if isinstance(box, boxes.LineBox) or box.element is None:
        return
    inside = _mm(
        box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height()
    )
    if box.element not in layout.boxes:  # Anonymous boxes within it share its element.
        layout.boxes[box.element] = inside
        if "data-art" in box.element.attrib:
            layout.pictures.append(Placement(box.element, inside, to_page))
    if isinstance(box, boxes.ReplacedBox):
        width, height, x, y = replacedbox_layout(box)
        layout.pictures.append(Placement(box.element, _mm(x, y, width, height), to_page))
    if box.background or edge.width + edge.height > inside.width + inside.height + 1e-6:
        layout.panels.append(_panel(box, edge, to_page))
    if "data-page-number" in box.element.attrib:
        layout.page_numbers.append(Placement(box.element, edge, to_page))
    if is_blank(box.element):
        layout.blanks.append(Placement(box.element, edge, to_page))
    if "data-fit" in box.element.attrib:
        layout.fitted_sizes.setdefault(box.element, box.style["font_size"] * POINTS_PER_PIXEL)


def _panel(box: Any, edge: Box, to_page: Transform) -> Panel:
    radii = tuple(across * MM_PER_PIXEL for across, _ in box.rounded_border_box()[4:])
    borders = tuple(
        (getattr(box, f"border_{side}_width") * MM_PER_PIXEL, _rgb(box, f"border_{side}_color"))
        for side in ("top", "right", "bottom", "left")
    )
    return Panel(box.element, edge, to_page, _rgb(box, "background_color"), radii, borders)


def _rgb(box: Any, key: str) -> Rgb | None:
    """None if it is transparent."""
    colour = box.style["color"] if box.style[key] == "currentcolor" else box.style[key]
    if not colour.alpha:
        return None
    red, green, blue = (colour if colour.space == "srgb" else colour.to("srgb")).coordinates
    return red, green, blue


def _check_room(box: Any, contents: Box, layout: Layout) -> None:
    room = _content(box)
    need = Box.enclosing([room, contents])
    across, down = (
        wanted / max(given, _SLACK) if wanted > given + _SLACK else 1
        for wanted, given in ((need.width, room.width), (need.height, room.height))
    )
    if across > 1 or down > 1:
        excess = need.height - room.height if down > 1 else 0
        layout.overflows.append(Overflow(box.element, across, down, excess))


def _content(box: Any) -> Box:
    return _mm(box.content_box_x(), box.content_box_y(), box.width, box.height)


def _transform(box: Any) -> Transform:
    if not box.transformation_matrix:
        return IDENTITY
    a, b, c, d, e, f = box.transformation_matrix.values
    return Transform(a, b, c, d, e * MM_PER_PIXEL, f * MM_PER_PIXEL)


def _mm(x: float, y: float, width: float, height: float) -> Box:
    return Box.sized(*(length * MM_PER_PIXEL for length in (x, y, width, height)))
