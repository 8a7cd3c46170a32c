"""Which features each storey of a wall has, and where they go. Sizes are in centimetres."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.buildings.facades.features import FEATURES
from printkit.art.buildings.facades.spec import NONE, Facade
from printkit.art.buildings.spec import Form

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
