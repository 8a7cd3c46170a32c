"""Reads the values of an SVG element's attributes."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from PIL import ImageColor

from printkit.art.colour import Pigment
from printkit.art.geometry import IDENTITY, Transform

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_STEP = re.compile(r"(\w+)\s*\(([^)]*)\)")


def properties(element: Element) -> dict[str, str]:
    """Its attributes, and over them whatever its `style` sets."""
    if "style" not in element.attrib:
        return element.attrib
    declarations = (each.partition(":") for each in element.attrib["style"].split(";"))
    return element.attrib | {name.strip(): value.strip() for name, _, value in declarations}


def length(value: str | None) -> float:
    return float(value.removesuffix("px")) if value else 0


@lru_cache(maxsize=2048)
def pigment(value: str) -> Pigment:
    red, green, blue, *_ = ImageColor.getrgb(value)
    return Pigment(red / 255, green / 255, blue / 255)


def transform(value: str) -> Transform:
    whole = IDENTITY
    for name, numbers in _STEP.findall(value):
        whole = _step(name, list(map(float, _NUMBER.findall(numbers)))).then(whole)
    if not math.isfinite(sum(whole)):
        raise ValueError(f"{value} is too large")
    return whole


def _step(name: str, numbers: list[float]) -> Transform:
    match name, numbers:
        case "translate", [x, *y]:
            return IDENTITY.moved(x, y[0] if y else 0)
        case "scale", [x, *y]:
            return IDENTITY.scaled(x, *y)
        case "rotate", [degrees]:
            return IDENTITY.turned(degrees)
        case "rotate", [degrees, x, y]:
            return IDENTITY.turned(degrees, (x, y))
        case "skewX", [degrees]:
            return Transform(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Transform(b=math.tan(math.radians(degrees)))
        case "matrix", _:
            return Transform(*numbers)
    raise ValueError(f"{name} is not a transform")


def path_data(tag: str, own: Mapping[str, str]) -> str:
    """Of any of `SHAPES`."""
    if tag == "path":
        return own.get("d", "")
    if tag in ("polyline", "polygon"):
        return f"M{own.get('points')}" + "Z" * (tag == "polygon")
    if tag == "line":
        return "M{} {}L{} {}".format(*(length(own.get(key)) for key in ("x1", "y1", "x2", "y2")))
    across = length(own.get("r") or own.get("rx") or own.get("ry"))
    down = length(own.get("ry")) or across
    if tag == "rect":
        x, y, width, height = (length(own.get(key)) for key in ("x", "y", "width", "height"))
        return _rounded(x, y, width, height, min(across, width / 2), min(down, height / 2))
    x, y, arc = length(own.get("cx")), length(own.get("cy")), f"A{across} {down} 0 0 1"
    return f"M{x + across} {y}{arc} {x - across} {y}{arc} {x + across} {y}Z"


def _rounded(x: float, y: float, width: float, height: float, across: float, down: float) -> str:
    if not across:
        return f"M{x} {y}h{width}v{height}H{x}Z"
    arc, wide, high = f"a{across} {down} 0 0 1", width - 2 * across, height - 2 * down
    return (
        f"M{x + across} {y}h{wide}{arc} {across} {down}v{high}{arc} {-across} {down}"
        f"h{-wide}{arc} {-across} {-down}v{-high}{arc} {across} {-down}Z"
    )
