"""Stacks the children of a `data-rows` box: text takes what it needs, and pictures share the rest.

A grid does this too, but WeasyPrint lays out all that is in a grid twice. Here the rows are laid
out once, with pictures at their least, in a stack that is only as tall as they are. What is spare
is then the box's height less `100%`, and CSS moves each row down by the shares of those above it.
"""

import re
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from printkit.draw.measured_layout import Layout, add_style

_STACK, _ROW = WRAPPERS = "row-stack", "stacked-row"
_HEIGHT = "data-likely-height"
_PLACEMENT = "printkit-placement"  # of a wrapper: what was added to its row's style
_WORD = re.compile(r"(?:(auto)|(\d+(?:\.\d+)?)mm)?\+?(\d+)?")
_LEAST_OF_USUAL = 1 / 8
_ROUNDING = 0.01  # mm


class _Row(NamedTuple):
    least: float | None = None  # mm, unless it is text
    shares: int = 0


def stack_rows(root: Element) -> None:
    for box in root.findall(".//*[@data-rows]"):
        stack = Element(_STACK)
        for child in box:
            SubElement(stack, _ROW).append(child)
        box[:] = [stack]
        _share_height(box)


def restack_rows(root: Element, flow: Element) -> None:
    """After some rows have been moved to the `flow`, where they share nothing."""
    for wrapper in flow.iter(_ROW):
        _unplace(wrapper)
    for box in root.findall(".//*[@data-rows]"):
        _share_height(box)


def row_holder(box: Element) -> Element:
    """The element whose children are the rows of a list, whether or not they are stacked."""
    return box[0] if "data-rows" in box.attrib else box


def unwrapped(row: Element) -> Element:
    return row[0] if row.tag == _ROW else row


def correct_heights(layout: Layout) -> bool:
    """Whether a box was not of its likely height, so that its rows need another layout."""
    wrong = [
        box
        for box, inside in layout.boxes.items()
        if "data-rows" in box.attrib and abs(inside.height - _likely_height(box)) > _ROUNDING
    ]
    for box in wrong:
        box.set(_HEIGHT, f"{layout.boxes[box].height:.3f}")
        _share_height(box)
    return bool(wrong)


def _share_height(box: Element) -> None:
    wrappers = box.findall(f"{_STACK}/{_ROW}")
    rows = [_row(word) for word in box.attrib["data-rows"].split()][: len(wrappers)]
    rows += [_Row()] * (len(wrappers) - len(rows))
    height, total, above = _likely_height(box), sum(row.shares for row in rows), 0

    def with_spare(least: float, shares: int) -> str:
        return f"max({least}mm,{least + height * shares / total:.3f}mm - {shares / total:.4%})"

    for wrapper, (least, shares) in zip(wrappers, rows, strict=True):
        _unplace(wrapper)
        if least is not None and shares:
            wrapper.set("style", f"height:{least}mm")
            style = f"position:absolute;left:0;right:0;height:{with_spare(least, shares)}"
            if drop := above / shares:  # `top` would take it from its place in the flow.
                style += f";margin-top:{-drop * least:.3f}mm;transform:translateY({drop:.4%})"
            _place(wrapper, style)
        else:
            if least is not None:
                _place(wrapper, f"height:{least}mm")
            if above:
                wrapper.set("style", f"position:relative;top:{with_spare(0, above)}")
        above += shares


def _place(wrapper: Element, style: str) -> None:
    wrapper.set(_PLACEMENT, style)
    add_style(wrapper[0], style)


def _unplace(wrapper: Element) -> None:
    if style := wrapper.get(_PLACEMENT):
        wrapper[0].set("style", wrapper[0].get("style", "").replace(style, ""))
    wrapper.attrib.clear()


def _row(word: str) -> _Row:
    """From `auto`, `20mm`, `30mm+2` for a least height and shares, or a picture's usual height.

    `auto+1` is text with a share of blank space after it.
    """
    if not (found := _WORD.fullmatch(word)):
        return _Row()
    is_text, least, shares = found[1], found[2], int(found[3] or 0)
    return _Row(None if is_text else float(least or shares * _LEAST_OF_USUAL), shares)


def _likely_height(box: Element) -> float:
    with suppress(ValueError):
        return float(box.get(_HEIGHT, 0))
    return 0
