"""The shape of an evening, as a curve of tension from one Safe House to the next."""

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, area, curve, line
from printkit.art.signs import arrow, burst, pictogram, sign

# Positions are hundredths of the frame's width, and of its height above the ground.
_TENSION = (
    "M29 0C35 0 37 30 42 30C46 30 46.5 6 50.5 6C55 6 55.5 46 60 46C63 46 63.5 26 66 26"
    "C69.5 26 70 72 74 72C77.5 72 76.5 0 80 0"
)
_FIGHTS = (((42, 30), 3.2), ((60, 46), 4.1), ((74, 70), 5.2))  # each peak, and its burst's radius
_ICON = 9


def timeline(frame: Box) -> Group:
    place = IDENTITY.scaled(frame.width / 100, -frame.height / 100).moved(frame.left, frame.bottom)

    def standing(drawing: Group, x: float, y: float = 0) -> Group:
        across, ground = place.point((x, y))
        return drawing.moved(across, ground - drawing.bounds.bottom - 0.6)

    safe_house = sign("safety", "house", _ICON)
    return group(
        Shape(place.apply(area(_TENSION + "Z")), Role.WASH),
        Shape(place.apply(curve(_TENSION)), stroke=Role.INK, width=0.4),
        (burst(place.point(peak), radius, Role.DANGER) for peak, radius in _FIGHTS),
        standing(pictogram("radio", _ICON), 2.4),
        standing(pictogram("people", _ICON), 9),
        standing(pictogram("pin", _ICON), 15.5),
        standing(safe_house, 28),
        standing(pictogram("run", 7), 33.5, 10),
        standing(pictogram("speech", 5.5), 50.5, 14),
        standing(sign("warning", "search", 6), 65.6, 38),
        standing(safe_house, 83),
        standing(pictogram("helicopter", 13), 96.4, 8),
        arrow(place.point((19, 20)), place.point((24.6, 20)), 0.9),
        arrow(place.point((86.6, 20)), place.point((92, 20)), 0.9),
        Shape(line(place.point((0, 0)), place.point((100, 0))), stroke=Role.INK, width=0.6),
    )
