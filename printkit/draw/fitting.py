"""Shrinks text to fit. A box with `data-fit="9"` may go down to 9 pt, and no further."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element

from printkit.draw.checks import BODY_TYPE
from printkit.draw.layout import Layout

_TRIES = 12
_LEAST_STEP = 0.975


def fitted(lay_out: Callable[[], Layout]) -> Layout:
    """Lay out until all fits, or all that overflows is as small as it may be."""
    layout = lay_out()
    for tries_left in reversed(range(_TRIES)):
        sizes = _smaller_sizes(layout, last_try=not tries_left)
        if not sizes:
            break
        for element, size in sizes.items():
            element.set("style", f"{element.get('style', '')};font-size:{size:.2f}pt")
        layout = lay_out()
    return layout


def _smaller_sizes(layout: Layout, *, last_try: bool) -> dict[Element, float]:
    sizes: dict[Element, float] = {}
    for overflow in layout.overflows:
        box = layout.nearest(overflow.element, "data-fit")
        if box is None or box not in layout.fitted_sizes:
            continue
        size, least = layout.fitted_sizes[box], _least_size(box)
        if size > least + 0.01:
            # Wrapped text takes room by the square of its size; in steps, so undershoot.
            step = min(1 / overflow.across, 1 / math.cbrt(overflow.down), _LEAST_STEP)
            sizes[box] = min(sizes.get(box, size), least if last_try else max(least, size * step))
    return sizes


def _least_size(box: Element) -> float:
    try:
        return float(box.attrib["data-fit"])
    except ValueError:  # a bare `data-fit`
        return BODY_TYPE
