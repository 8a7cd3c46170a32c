"""Which features each storey of a wall has, and where they go. Sizes are in centimetres."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from printkit.art.buildings.facades.features import FEATURES, SILLS
from printkit.art.buildings.facades.spec import NONE, Facade, Storey
from printkit.art.buildings.spec import Form
from printkit.art.geometry import Box, Geometry, Point, pieces, union

_CORNER = 26.0  # kept clear at each end of a wall
_LEAST_GAP = 6.0
_USUAL_GAP = 36.0
_BAY_GAP = 70.0
_HEADROOM = 62.0  # left above a door that grows, for the sign


class Bay(NamedTuple):
    feature: str
    centre: float
    width: float


def size_along(side: str) -> str:
    """The field of a form that gives a wall's length."""
    return "width" if side in ("front", "back") else "depth"


def wall_length(form: Form, side: str) -> float:
    return round(100 * float(getattr(form, size_along(side))), 6)


def placed(facade: Facade, form: Form, side: str, storey: int, covered: Geometry) -> list[Bay]:
    """On the stretches that are not `covered`. The usual row replaces a listed one with no room."""
    width, height = wall_length(form, side), 100 * form.storey_height
    names = row(facade, side, storey, width, height)
    if covered.is_empty or not names:
        return list(bays(names, width))
    low = storey * height + min(SILLS.get(name, 0) for name in names)
    high = storey * height + max(height_of(name, height) for name in names)
    stretches = _stretches(covered, width, min(low, high - 1), high)
    widths = [end - start for start, end in stretches]
    if (facade.upstairs if storey else facade.ground).row(side) is not None:
        if not (rows := _shared_out(names, widths)):
            usual = facade.model_copy(update={"ground": Storey(), "upstairs": Storey()})
            return placed(usual, form, side, storey, covered)
    else:
        doorless = facade.model_copy(update={"door": NONE})
        rows = [row(doorless, side, storey, each, height) for each in widths]
        if widths and needed(own := row(facade, side, storey, max(widths), height)) <= max(widths):
            rows[widths.index(max(widths))] = own
    return [
        bay._replace(centre=start + bay.centre)
        for (start, end), each in zip(stretches, rows, strict=False)
        for bay in bays(each, end - start)
    ]


def _stretches(covered: Geometry, width: float, low: float, high: float) -> list[Point]:
    """The ends of each part of a wall that is clear between two heights."""
    spans = (Box(*part.bounds) for part in pieces(covered & Box(0, -high, width, -low).polygon))
    blocked = union(span._replace(top=-1, bottom=2).polygon for span in spans if span.width)
    clear = (Box(*part.bounds) for part in pieces(Box(0, 0, width, 1).polygon - blocked))
    return sorted((round(box.left), round(box.right)) for box in clear if box.width > 2 * _CORNER)


def _shared_out(names: tuple[str, ...], widths: list[float]) -> list[tuple[str, ...]]:
    """In order, a row for each width, with the fullest as loose as it can be."""

    @cache
    def best(first: int, stretch: int) -> tuple[float, list[tuple[str, ...]]]:
        if stretch == len(widths):
            return (0 if first == len(names) else math.inf), []
        ways = []
        for last in range(first, len(names) + 1):
            fullness, rest = best(last, stretch + 1)
            own = names[first:last]
            ways.append((max(fullness, needed(own) / widths[stretch]), [own, *rest]))
        return min(ways, key=lambda way: way[0])

    fullness, rows = best(0, 0)
    return rows if fullness <= 1 else []


def row(facade: Facade, side: str, storey: int, width: float, height: float) -> tuple[str, ...]:
    """As the facade lists it, or else as many windows as fit, and a door at the front."""
    listed = (facade.upstairs if storey else facade.ground).row(side)
    if listed is not None:
        return listed
    door = (facade.door,) if (side, storey) == ("front", 0) and facade.door != NONE else ()
    if facade.windows == NONE or FEATURES[facade.windows].height > round(height):
        return door
    window = FEATURES[facade.windows]
    most = round((width - 2 * _CORNER) / (max(window.width, window.widest * 0.7) + _BAY_GAP))
    for bays in range(max(1, most), 0, -1):
        before = (bays - len(door)) // 2
        names = (facade.windows,) * before + door + (facade.windows,) * (bays - len(door) - before)
        if needed(names) <= width:
            return names
    return door


def needed(names: tuple[str, ...]) -> float:
    """The narrowest wall that holds these features."""
    if not names:
        return 0
    return sum(FEATURES[name].width + _LEAST_GAP for name in names) - _LEAST_GAP + 2 * _CORNER


def bays(names: tuple[str, ...], width: float) -> Iterator[Bay]:
    """Even bays where they fit, so that windows stand over one another; otherwise even gaps."""
    if not names:
        return
    clear = width - 2 * _CORNER
    features = [FEATURES[name] for name in names]
    spare = clear - sum(feature.width + _USUAL_GAP for feature in features)
    stretches = [max(0, feature.widest - feature.width) for feature in features]
    share = min(1, max(0, spare) / (sum(stretches) or 1))
    widths = [round(f.width + share * more) for f, more in zip(features, stretches, strict=True)]
    even = max(widths) + _LEAST_GAP <= clear / len(names)
    gap = (clear - sum(widths)) / len(names)
    left = _CORNER
    for name, own in zip(names, widths, strict=True):
        bay = clear / len(names) if even else own + gap
        yield Bay(name, left + bay / 2, own)
        left += bay


def height_of(name: str, storey: float) -> float:
    feature = FEATURES[name]
    room = storey if feature.climbs else storey - _HEADROOM
    return max(feature.height, min(feature.tallest, room))
